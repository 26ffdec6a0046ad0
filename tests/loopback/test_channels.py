import io

import discord
import pytest
from discord.http import Route

from tests.loopback.limits import Limits, Rate
from tests.loopback.screens import refusal, screen


def button(custom_id="a", **fields):
    return {"type": 2, "style": 1, "label": "A", "custom_id": custom_id} | fields


def row(*items):
    return {"type": 1, "components": list(items)}


def text(length):
    return {"type": 10, "content": "x" * length}


def menu(options):
    return {"type": 3, "custom_id": "m", "options": [{"label": "x", "value": str(n)} for n in range(options)]}


def layout(*components, **fields):
    return {"flags": 1 << 15, "components": list(components)} | fields


AT_AND_PAST_THE_LIMIT = {
    "components": [layout({"type": 17, "components": [text(1)] * count}) for count in (39, 40)],
    "buttons in a row": [layout(row(*map(button, ids))) for ids in ("abcde", "abcdef")],
    "label": [layout(row(button(label="x" * length))) for length in (80, 81)],
    "custom_id": [layout(row(button("x" * length))) for length in (100, 101)],
    "unique ids": [layout(row(button("a")), row(button(second))) for second in "ba"],
    "options": [layout(row(menu(count))) for count in (25, 26)],
    "text": [layout(text(2000), text(length)) for length in (2000, 2001)],
    "content": [layout(text(1), content=content) for content in (None, "x")],
    "emoji": [layout(row(button(emoji=emoji))) for emoji in ({"name": "🟥"}, {"name": "red", "id": "1"})],
}


@pytest.mark.parametrize("limit", AT_AND_PAST_THE_LIMIT)
async def test_a_message_past_a_component_limit_is_refused_and_recorded(loopback, bot, channel, limit):
    at, past = AT_AND_PAST_THE_LIMIT[limit]
    route = Route("POST", "/channels/{channel_id}/messages", channel_id=channel.id)
    await bot.http.request(route, json=at)
    assert await refusal(bot.http.request(route, json=past)) == (400, 50035)
    assert (len(channel.history()), len(loopback.violations)) == (1, 1)


async def test_an_application_emoji_works_until_it_is_deleted(bot, room):
    await bot.create_application_emoji(name="red_7", image=b"\x89PNG\r\n\x1a\n")
    (emoji,) = await bot.fetch_application_emojis()
    view = discord.ui.LayoutView().add_item(discord.ui.ActionRow(discord.ui.Button(emoji=emoji)))
    await room.send(view=view)
    await emoji.delete()
    assert await refusal(room.send(view=view)) == (400, 50035)


async def test_a_picture_must_be_attached(channel, room):
    view = screen("top card").add_item(discord.ui.MediaGallery().add_item(media="attachment://top.png"))
    sent = await room.send(view=view, file=discord.File(io.BytesIO(b"red"), "top.png"))
    await sent.edit(view=view, attachments=[discord.File(io.BytesIO(b"blue"), "top.png")])
    assert await refusal(sent.edit(view=view, attachments=[])) == (400, 50035)
    assert channel.history()[0].files == {"top.png": b"blue"}


async def test_closed_dms_show_only_on_sending(loopback, bot, ada):
    ada.close_dms()
    loopback.limits.new_dms = Rate(1, 60)
    dm = await bot.create_dm(discord.Object(ada.id))
    assert await refusal(dm.send("hand")) == (403, 50007)
    assert await refusal(bot.create_dm(discord.Object(loopback.owner.id))) == (400, 40003)


async def test_what_was_deleted_is_unknown(channel, room, table):
    await room.get_partial_message(table.id).delete()
    assert await refusal(room.get_partial_message(table.id).edit(content="x")) == (404, 10008)
    channel.delete()
    assert await refusal(room.send("x")) == (404, 10003)


async def test_lost_permissions_stop_the_channel_but_not_a_tap(bot, channel, room, table, ada):
    channel.deny("send_messages")
    assert await refusal(room.send("x")) == (403, 50013)
    channel.deny("view_channel")
    assert await refusal(room.get_partial_message(table.id).edit(content="x")) == (403, 50001)
    ada.tap(table, "draw")
    interaction = await bot.heard()
    assert not interaction.app_permissions.view_channel
    assert not room.permissions_for(room.guild.me).view_channel
    await interaction.response.edit_message(content="answered")
    assert table.text == "answered"


async def test_a_send_wakes_an_archived_thread_but_not_a_locked_one(bot, channel):
    thread = channel.add_thread()
    room = await bot.expect("thread_create")
    table = await room.send("table")
    thread.archive()
    assert await refusal(table.edit(content="x")) == (400, 50083)
    await room.send("wake up")
    await table.edit(content="x")
    thread.lock()
    assert await refusal(room.send("wake up")) == (403, 160005)


async def test_an_old_message_is_limited_harder(loopback, channel, room):
    loopback.limits = Limits(channel=None, old_edits=Rate(0, 0.01))
    young = await room.send("young")
    await young.edit(content="x")
    channel.history()[0].mark_old()
    channel.backdate = 3700
    old = await room.send("old")
    assert (young.created_at - old.created_at).total_seconds() > 3600
    for message in (young, old):
        assert await refusal(message.edit(content="y")) == (429, 30046)
