"""A group DM, or a server without the bot: its own data, its rights and its limits."""

import re
from dataclasses import replace

import pytest

from bot.store.erasure import SERVER_DATA, note_presence
from bot.store.housekeeping import DAY, UNUSED_GROUP_DAYS, sweep
from bot.store.sanctions import impose
from bot.store.setup import Setup
from bot.tables import open_tables
from tests.cogs.moderating import beat
from tests.e2e.editing import write_joker


async def finish_a_round(world, host, *others):
    await world.deal(host, *others, target=0)
    await world.rig("R7", *["B1 B2"] * len(others))
    await host.press(await host.slash("uno hand"), "Red 7")
    await world.wait(5)


async def places_with_data(world):
    rows = [await world.store.database.read(f"SELECT guild_id FROM {table}") for table in SERVER_DATA]
    return {guild_id for each in rows for (guild_id,) in each}


def moved(world, person):
    """The same person, in the place that the world has gone to."""
    return type(person)(world, world.guild.add_member(person.member.user), person.name)


@pytest.mark.parametrize("place", ["group", "other server"])
async def test_what_a_group_keeps_is_seen_only_there_and_can_be_forgotten(world, place):
    world.go_to(place)
    ada, bo = world.people(2)
    await write_joker(ada, "Boom", "Draw")
    await finish_a_round(world, ada, bo)
    await world.restart()
    for command, shown in {"history": "Ada", "joker list": "Boom", "stats": "Bo"}.items():
        answer = await bo.slash(f"uno {command}")
        assert shown in answer.text and "server" not in answer.text, command
    assert "Boom" in (await bo.slash("uno practice", joker="Boom")).text
    lobby = await ada.slash("uno start")
    await ada.tap(lobby, f"uno:last-time:{world.state.id}")
    assert world.state.setup.rules.target == 0
    await ada.press(await ada.slash("uno forget"), "Erase my data")
    assert "Ada" not in (await bo.slash("uno history")).text
    world.go_to(place)
    bo = moved(world, bo)
    assert "Boom" not in (await bo.slash("uno joker list")).text
    assert "Bo" not in (await bo.slash("uno history")).text + (await bo.slash("uno leaderboard")).text


async def test_a_group_has_a_leaderboard_until_it_is_long_unused(world):
    world.go_to("group")
    ada, bo = world.people(2)
    await write_joker(ada, "Boom", "Draw")
    world.guild, guild = world.channel, world.guild  # a group's results are kept under its channel
    await beat(world, ada, bo)
    world.guild, now = guild, world.clock.wall()
    assert "No match" not in (await ada.slash("uno leaderboard")).text
    await note_presence(world.store.database, set(), now)
    await sweep(world.store, now + (UNUSED_GROUP_DAYS - 1) * DAY)
    assert await places_with_data(world) == {world.channel.id}
    await sweep(world.store, now + UNUSED_GROUP_DAYS * DAY)
    assert await places_with_data(world) == set()


async def test_in_a_group_only_the_host_stops_and_anyone_deletes_a_joker_or_sets_the_rules(world):
    world.go_to("group")
    ada, bo = world.people(2)
    await write_joker(ada, "Boom", "Draw")
    assert "Only its author" in (await bo.slash("uno joker edit", joker="Boom")).text
    await bo.press(await bo.slash("uno joker delete", joker="Boom"), "Delete")
    assert await world.store.jokers.all(world.channel.id) == []
    editor = await bo.slash("uno rules")
    assert "Save" in editor.labels
    await world.deal(ada, bo)
    assert "up to the host" in (await bo.slash("uno stop")).text
    await ada.slash("uno stop")
    assert world.state is None


async def test_a_server_without_the_bot_has_its_own_moderators(world):
    world.go_to("other server")
    ada, bo = world.people(2)
    await write_joker(ada, "Boom", "Draw")
    await world.lobby(ada)
    assert "Manage Server" in (await bo.slash("uno joker delete", joker="Boom")).text
    max_ = world.person("Max", permissions=["manage_guild", "manage_messages"])
    assert "Delete" in (await max_.slash("uno joker delete", joker="Boom")).labels
    await max_.slash("uno stop")
    assert world.state is None


async def test_bans_and_channel_limits_outlast_the_bots_removal(world):
    world.go_to("other server")
    (ada, bo), games = world.people(2), world.guild.create_text_channel("games")
    await world.store.servers.update(world.guild.id, channel_ids=[games.id], setup=Setup(turn_seconds=3600))
    async with world.store.database.transaction() as transaction:
        await impose(transaction, world.guild.id, "ban", bo.id)
    assert f"keeps tables to <#{games.id}>" in (await ada.slash("uno start")).text
    world.channel = games
    assert "banned you" in (await bo.slash("uno start")).text
    assert "added the bot" in (await ada.slash("uno start")).text and not world.state.setup.slow
    assert "banned you" in (await bo.press(world.table, "Join")).text


@pytest.mark.parametrize("way", ["rematch", "last time"])
async def test_a_slow_timer_from_when_the_server_had_the_bot_is_not_repeated(world, way):
    world.go_to("other server")
    ada, bo = world.people(2)
    lobby = await world.lobby(ada, bo, target=0)
    slow = world.state.setup.model_copy(update={"turn_seconds": DAY})
    await world.app.open_tables.change(world.state.id, "slow", lambda table, now: replace(table, setup=slow))
    await ada.press(lobby, "Start")
    await ada.slash("uno stop")
    await world.wait(3)
    if way == "rematch":
        result = world.table
        for person in (ada, bo):
            await person.press(result, "Rematch")
        assert world.state.match
    else:
        lobby = await ada.slash("uno start")
        await ada.tap(lobby, f"uno:last-time:{world.state.id}")
        assert "uno:last-time" not in str(lobby.raw.components)
    assert (world.state.setup.rules.target, world.state.setup.turn_seconds) == (0, Setup().turn_seconds)


async def test_nothing_said_in_a_group_points_to_moderators_or_dms(world):
    world.go_to("group")
    ada, bo = world.people(2)
    lobby = await world.lobby(ada, bo)
    said = [lobby.text, (await bo.press(lobby, "Start")).text]
    await ada.press(lobby, "Start")
    await ada.slash("uno pause")
    await world.wait(3)
    said += [each.text for each in (world.table, bo.hand)]
    await ada.slash("uno stop")
    for command in ("settings", "forget", "rules", "leaderboard", "stats", "history", "joker list", "help"):
        said.append((page := await bo.slash(f"uno {command}")).text)
    said += [(await bo.press(page, tab)).text for tab in ("Playing", "Commands")]
    found = [line for text in said for line in text.splitlines() if re.search("moderator|DM|remind", line)]
    assert found and all(re.search("servers? that ha(s|ve) the bot", line) for line in found), found


async def test_what_needs_a_server_says_so(world):
    world.go_to("group")
    ada = world.person("Ada")
    for command, options in {"event": {}, "leaderboard": {"period": "season"}}.items():
        assert "has added the bot" in (await ada.slash(f"uno {command}", **options)).text
    editor = await ada.slash("uno rules")
    assert "has added the bot" in (await ada.tap(editor, "uno:server-dares:0")).text
    await ada.press(editor, "Deck and time")
    assert "has added the bot" in (await ada.choose(editor, "1 hour a turn")).text
    await ada.slash("uno start")
    busy = await ada.slash("uno start")
    assert "has a table already" in busy.text and "thread" not in busy.text and not busy.labels


async def test_strangers_cannot_fill_the_bot(world, monkeypatch):
    monkeypatch.setattr(open_tables, "MOST_GUEST_SEATS", 1)
    monkeypatch.setattr(open_tables, "MOST_GUEST_TABLES", 2)
    member, home = world.person("Di"), world.channel
    world.go_to("group")
    ada = world.person("Ada")
    await ada.slash("uno start")
    world.go_to("group")
    ada = moved(world, ada)
    assert "which is the limit" in (await ada.slash("uno start")).text
    assert "which is the limit" in (await ada.press(await world.lobby(world.person("Bo")), "Join")).text
    world.go_to("group")
    assert "as many tables" in (await world.person("Cy").slash("uno start")).text
    assert "Join" in (await member.slash("uno start", home)).labels


async def test_pausing_and_resuming_does_not_get_round_the_limit_on_seats(world, monkeypatch):
    monkeypatch.setattr(open_tables, "MOST_GUEST_SEATS", 1)
    first = world.go_to("group")
    ada = world.person("Ada")
    await world.deal(ada, computers=1)
    await ada.slash("uno pause")
    world.go_to("group")
    elsewhere = moved(world, ada)
    await elsewhere.slash("uno start")
    assert "which is the limit" in (await ada.slash("uno resume", first.channel)).text
    await elsewhere.slash("uno stop")
    await ada.slash("uno resume", first.channel)
    assert not world.app.open_tables.at(first.channel.id).paused
