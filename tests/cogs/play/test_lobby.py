"""Opening a table and sitting down."""

import discord
import pytest

from bot.store.setup import Setup
from bot.store.setups.presets import Preset

MINUTE = 60


async def test_the_lobby_shows_who_is_seated_the_rules_and_the_jokers(world):
    ada, bo = world.people(2)
    lobby = await world.lobby(ada, bo)
    assert lobby.labels == ["Join", "Start", "Leave", "Rules", "One round", "Add computer", "Write a Joker"]
    for words in ("Ada (host)", "Bo", "500 points", "Official", "3 Jokers", "Your hand comes by DM"):
        assert words in lobby.text
    assert ada.dms == []


async def test_the_host_picks_the_length_and_the_computers(world):
    (ada,) = world.people(1)
    lobby = await world.lobby(ada, computers=1)
    await ada.press(lobby, "Add computer")
    await ada.choose(lobby, "Bleep · Hard")
    await ada.choose(lobby, "Remove Gizmo")
    await ada.choose(lobby, "Play to 200 points")
    assert [(player.name, player.level) for player in world.state.players] == [("Ada", None), ("2", "hard")]
    assert world.state.setup.rules.target == 200


@pytest.mark.parametrize("label", ["Start", "Add computer"])
async def test_only_the_host_runs_the_lobby(world, label):
    ada, bo = world.people(2)
    lobby = await world.lobby(ada, bo)
    before = world.state
    answer = await bo.press(lobby, label)
    assert answer.private
    assert "up to the host" in answer.text
    assert world.state is before


async def test_it_takes_two_to_start(world):
    (ada,) = world.people(1)
    assert "takes two" in (await ada.press(await world.lobby(ada), "Start")).text


async def test_a_table_seats_25(world):
    *seated, late = [world.person(f"P{n}") for n in range(26)]
    assert "seats 25" in (await late.press(await world.lobby(*seated), "Join")).text


async def test_a_target_between_0_and_50_is_refused(world):
    (ada,) = world.people(1)
    assert "50 to 1000" in (await ada.slash("uno start", target=20)).text
    assert world.state is None


async def test_a_channel_has_one_table(world):
    ada, bo = world.people(2)
    await world.lobby(ada)
    assert "has a table already" in (await bo.slash("uno start")).text
    assert world.state.host_id == ada.id


async def test_no_lobby_opens_where_the_bot_cannot_post(world):
    (ada,) = world.people(1)
    no_files = {world.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = world.guild.create_text_channel("quiet", overwrites=no_files)
    assert "Attach Files" in (await ada.slash("uno start", channel)).text
    assert list(world.app.open_tables) == []


async def test_a_lobby_survives_a_restart(world):
    ada, bo = world.people(2)
    lobby = await world.lobby(ada)
    await world.restart()
    await bo.press(lobby, "Join")
    await ada.press(lobby, "Start")
    assert "My hand" in lobby.labels


async def test_a_lobby_that_nobody_starts_closes_and_frees_the_channel(world):
    ada, bo = world.people(2)
    await world.lobby(ada)
    await world.wait(15 * MINUTE + 1)
    assert "Nobody started" in world.table.text
    assert world.table.labels == []
    assert "Bo (host)" in (await bo.slash("uno start")).text
    assert ada.dms == []


async def test_hosting_passes_on_when_the_host_leaves(world):
    ada, bo = world.people(2)
    lobby = await world.lobby(ada, bo)
    await ada.press(lobby, "Leave")
    assert "Bo (host)" in lobby.text


async def test_hosting_passes_on_when_the_host_goes_silent(world):
    ada, bo = world.people(2)
    lobby = await world.lobby(ada, bo)
    await world.wait(5 * MINUTE + 1)
    assert "Bo (host)" in lobby.text
    assert "My hand" in (await bo.press(lobby, "Start")).labels


async def test_a_late_tap_on_leave_does_not_cost_a_match(world):
    ada, bo = world.people(2)
    lobby = await world.lobby(ada, bo)
    leave = lobby.button("Leave")["custom_id"]
    await ada.press(lobby, "Start")
    assert "started already" in (await bo.tap(lobby, leave)).text
    assert bo.id in world.state.people


@pytest.mark.parametrize("command", ["hand", "table", "scores", "leave", "pause", "stop"])
async def test_a_command_in_a_channel_with_no_table_says_so(world, command):
    assert "no table in this channel" in (await world.person("Ada").slash(f"uno {command}")).text


async def test_a_name_stays_text(world):
    eve = world.person("@here [a](b.c)")
    lobby = await world.lobby(eve)
    assert "\\@\u200bhere \\[a\\]\\(b\\.c\\)" in lobby.text
    assert not lobby.raw.mention_everyone


async def test_a_preset_is_offered_as_it_is_typed_and_sets_the_rules(world):
    (ada,) = world.people(1)
    for name in ("Friday chaos", "Quiet"):
        await world.store.presets.save(
            world.guild.id, Preset(name=name, setup=Setup().with_rules(jump_in=True))
        )
    offered = await ada.member.autocomplete(world.channel, "uno start", "preset", "CHA")
    assert [choice["name"] for choice in offered] == ["Friday chaos"]
    assert "no preset called Sunday" in (await ada.slash("uno start", preset="Sunday")).text
    assert "Jump-in" in (await ada.slash("uno start", preset="friday chaos")).text
