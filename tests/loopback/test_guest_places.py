"""Where only a person has installed the application, as discord.py sees it."""

import discord
import pytest

from tests.loopback.screens import screen


@pytest.fixture(params=["group", "friend", "other server"])
def place(request, loopback, ada):
    if request.param == "other server":
        return loopback.add_other_server(ada)
    friends = [loopback.add_user(name) for name in ("Bo", "Cy")]
    return loopback.add_friends(ada, *friends[: 2 if request.param == "group" else 1])


async def test_anyone_can_tap_but_the_owner_is_the_installer(loopback, bot, place, ada):
    bo = loopback.add_user("Bo")
    with pytest.raises(ValueError, match="not installed"):
        bo.slash(place, "uno")
    command = ada.slash(place, "uno")
    await (await bot.heard()).response.send_message(view=screen("lobby", "Join"))
    bo.press((await command).message, "Join")
    tap = await bot.heard()
    assert (tap.user.id, tap._integration_owners, tap.context.dm_channel) == (bo.id, {1: ada.id}, False)
    assert tap.context.private_channel == (tap.guild_id is None) and bot.get_guild(tap.guild_id) is None


@pytest.mark.parametrize("place", ["group"], indirect=True)
async def test_a_token_has_five_follow_ups_and_the_channel_is_closed(loopback, bot, place, ada):
    ada.slash(place, "uno")
    command = await bot.heard()
    await command.response.send_message("first")
    for _ in range(5):
        await command.followup.send("more")
    with pytest.raises(discord.HTTPException, match="40094"):
        await command.followup.send("too many")
    await command.edit_original_response(content="edited")
    with pytest.raises(discord.Forbidden, match="50001"):
        await bot.get_partial_messageable(place.id).send("hello")
    assert [each.text for each in place.history()] == ["edited", *["more"] * 5]
    assert len(loopback.violations) == 1


@pytest.mark.parametrize("right", ["use_external_apps", "send_messages"])
async def test_a_public_answer_is_made_private(loopback, bot, ada, right):
    place = loopback.add_other_server(ada)
    place.deny(ada, right)
    ada.slash(place, "uno")
    command = await bot.heard()
    assert (await command.response.send_message("first")).is_ephemeral()
    await command.followup.send("more")
    assert not getattr(command.permissions, right)
    assert (place.history(), len(place.history(ada))) == ([], 2)
