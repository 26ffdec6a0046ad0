"""The loopback refuses what Discord refuses."""

import discord
import pytest
from discord.http import Route

from tests.loopback import application, rest
from tests.loopback.screens import refusal, screen


async def test_a_tap_on_an_id_that_has_left_the_message_never_reaches_the_bot(
    loopback, bot, room, channel, ada
):
    sent = await room.send(view=screen("hand", "Draw"))
    hand = channel.messages[sent.id]
    await sent.edit(view=screen("hand", "Pass"))
    stale = await ada.tap(hand, "draw")
    assert (stale.rejected, stale.type, loopback.interactions.unanswered) == (True, None, 0)
    ada.tap(hand, "pass")
    assert (await bot.heard()).custom_id == "pass"
    hand.delete()
    assert (await ada.tap(hand, "pass")).rejected


@pytest.mark.parametrize(
    ("custom_id", "values"),
    [("disabled", None), ("length", ["300"]), ("length", []), ("length", None), ("draw", ["200"])],
)
async def test_only_what_a_component_offers_can_be_sent(table, ada, custom_id, values):
    assert (await ada.tap(table, custom_id, values)).rejected


async def test_a_form_holds_to_its_lengths(bot, table, ada):
    form = discord.ui.Modal(title="Name")
    form.add_item(
        discord.ui.Label(text="Name", component=discord.ui.TextInput(custom_id="name", max_length=3))
    )
    tap = ada.tap(table, "create")
    await (await bot.heard()).response.send_modal(form)
    for values in ({"name": "four"}, {"name": ""}, {}):
        with pytest.raises(ValueError, match="would not send"):
            ada.submit(await tap, values)


@pytest.mark.parametrize(
    ("subcommands", "options", "translation", "fits"),
    [(25, 2, "x" * 100, True), (26, 0, "x", False), (25, 3, "x" * 100, False), (1, 0, "x" * 101, False)],
    ids=["within the limits", "26 subcommands", "over 8,000 characters", "a long translation"],
)
async def test_commands_have_limits(loopback, bot, subcommands, options, translation, fits):
    def node(kind, number, children=()):
        words = {"name": f"n{number}", "description": "d", "description_localizations": {"tr": translation}}
        return words | {"type": kind, "options": list(children)}

    children = (node(1, n, (node(3, m) for m in range(options))) for n in range(subcommands))
    syncing = bot.http.bulk_upsert_global_commands(loopback.application.id, [node(1, 0, children)])
    if fits:
        assert len(await syncing) == 1
    else:
        assert await refusal(syncing) == (400, 50035)


async def test_an_application_has_room_for_only_so_many_emojis(loopback, bot):
    for number in range(application.MOST_EMOJIS):
        loopback.application.add_emoji(f"e{number}")
    upload = bot.http.create_application_emoji(loopback.application.id, "more", "data:image/png;base64,AAAA")
    assert await refusal(upload) == (400, 30008)


async def test_too_many_refused_requests_are_a_violation(loopback, bot, channel, room, monkeypatch):
    monkeypatch.setattr(rest, "BANNED_AFTER", 3)
    channel.deny("view_channel")
    for _ in range(3):
        assert loopback.violations == []
        await refusal(bot.http.request(Route("GET", f"/channels/{channel.id}/messages/1")))
    assert "ban" in loopback.violations[0]
