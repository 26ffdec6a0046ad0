"""The bot is killed once Discord has a message, and before it has heard so. One live copy must be left."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.faults import audit

POST, ANSWER = ("POST", "/channels/*/messages"), ("POST", "*/callback")


async def kill_at(club, act, route, *, late=False, after=True, **where):
    """`late` is a restart after Discord has forgotten every nonce and token."""
    trap = club.discord.fault(*route, after=after, reset=True, hook=lambda _: club.bot.kill(), **where)
    act()
    await club.until(lambda: trap.hits)
    await club.bot.wait()
    if late:
        club.discord.nonces.clear()
        club.discord.expire_tokens()
    await club.bot.start()


def hands(player):
    seen = (
        *player.user.dm.history(),
        *(m for m in player.channel.messages.values() if m.viewer is player.user),
    )
    return [message for message in seen if not (message.content or audit.is_signpost(message))]


async def one_of_each(party):
    await party.club.until(lambda: not party.club.sql("SELECT * FROM strays"))
    await party.goes_on()
    await party.club.until(lambda: [len(hands(player)) for player in party.players] == [1, 1])
    assert len(party.tables) == 1


@pytest.mark.parametrize("late", [False, True])
async def test_a_hand_is_taken_up(club, late):
    party = club.party()
    await party.gather()
    dm = party.host.dm
    await kill_at(club, lambda: party.host.press(party.table, "Start"), POST, at=dm, late=late)
    first = dm.history()[0]
    await one_of_each(party)
    assert hands(party.players[0]) == [first]


@pytest.mark.parametrize("late", [False, True])
async def test_a_lobby_is_taken_up(club, late):
    party = club.party()
    party.channel.history_readable = late
    await kill_at(club, lambda: party.host.slash(party.channel, "uno start"), ANSWER, late=late)
    [lobby] = party.tables
    await club.until(lambda: lobby.edits)
    assert party.tables == [lobby]


async def test_a_table_is_taken_up_by_its_nonce_where_no_history_can_be_read(club):
    party = await club.dealt()
    party.channel.history_readable = False
    await kill_at(club, party.table.delete, POST, at=party.channel)
    await one_of_each(party)


async def test_the_table_that_was_replaced_is_still_deleted(club):
    party = await club.dealt()
    await kill_at(club, lambda: party.host.slash(party.channel, "uno table"), ("DELETE", "*"), after=False)
    await one_of_each(party)


async def test_a_hand_in_the_channel_is_taken_up(club):
    party = await club.dealt()
    await club.until(lambda: not club.sql("SELECT * FROM strays"))  # or the DM would be lost as well
    await kill_at(club, lambda: party.host.slash(party.channel, "uno hand"), ANSWER)
    await club.until(lambda: audit.is_signpost(party.host.dm.history()[0]))
    await one_of_each(party)
    assert party.players[0].hand.ephemeral


async def test_a_follow_up_that_is_lost_shows_no_cards(club):
    party = club.party()
    party.host.close_dms()
    await party.gather()
    await kill_at(club, lambda: party.host.press(party.table, "Start"), ("POST", "/webhooks/*"))
    await party.host.press(party.table, "My hand")
    await one_of_each(party)


@pytest.mark.parametrize("in_dm", [False, True])
async def test_a_practice_hand_is_taken_up(club, in_dm):
    party = club.party(1)
    place = party.host.dm if in_dm else party.channel
    await kill_at(club, lambda: party.host.slash(place, "uno practice"), ANSWER)
    [hand] = place.messages.values()
    await club.until(lambda: hand.edits)
    assert [*place.messages.values()] == [hand]


@pytest.mark.parametrize("late", [False, True])
async def test_a_reminder_is_deleted(club, late):
    party = await club.dealt()
    club.bot.kill()
    await club.bot.wait()
    party.rig("R7 G2 G3", "B1 B2")
    club.sql("UPDATE people SET settings = json_set(settings, '$.reminders', 'at_once')")
    trap = club.discord.fault(*POST, after=True, reset=True, hook=lambda _: club.bot.kill())
    await club.bot.start()
    await club.until(lambda: trap.hits)
    await club.bot.wait()
    [lost] = [message for message in party.host.dm.history() if message.content]
    if late:
        club.discord.nonces.clear()
    await club.bot.start()
    await club.until(lambda: lost.deleted)


async def test_a_proxys_timeout_does_not_close_a_dm(club):
    party = club.party()
    await party.gather()
    timeout = club.discord.fault(*POST, at=party.host.dm, status=408)
    await party.start()
    assert timeout.hits
    assert not party.players[0].hand.ephemeral
    assert "No DM" not in party.table.text


async def test_a_hand_that_is_tapped_before_the_bot_knows_of_it_is_kept(club):
    party = club.party()
    await party.gather()
    club.discord.fault(*POST, at=party.host.dm, after=True, status=503, times=None)
    await party.start()
    hand = party.players[0].hand
    await party.players[0].tap(f"uno:refresh:{party.table_id}:0", checked=False)
    club.discord.faults.pop()
    await one_of_each(party)
    assert hands(party.players[0]) == [hand]


async def test_a_lost_hand_and_the_one_before_it_do_not_delete_each_other(club):
    """The old one is tapped during the search for the new one, and the new one before any deletion lands."""
    party = club.party(1)
    host, dm = party.host, party.host.dm
    await host.slash(dm, "uno practice")
    [old] = dm.history()
    await club.until(lambda: not club.sql("SELECT * FROM strays"))
    [(table_id,)] = club.sql("SELECT id FROM tables")
    hint = f"uno:hint:{table_id}"
    searched, deleted = asyncio.Event(), asyncio.Event()
    search = club.discord.fault("GET", "/webhooks/*", hook=lambda _: searched.wait())
    deletion = club.discord.fault("DELETE", "*", hook=lambda _: deleted.wait())
    await kill_at(club, lambda: host.slash(dm, "uno practice"), ANSWER)
    new = dm.history()[-1]
    await club.until(lambda: search.hits)
    await host.tap_unchecked(old, hint)
    await asyncio.sleep(0.2)  # for the bot to hear that its answer arrived
    searched.set()
    await club.until(lambda: deletion.hits)
    await host.tap_unchecked(new, hint)
    deleted.set()
    await club.until(lambda: old.deleted and not club.sql("SELECT * FROM strays"))
    assert dm.history() == [new]


async def test_a_private_hand_keeps_its_mark_until_its_token_is_saved(club):
    party = club.party(1)
    host, channel = party.host, party.channel
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as other:
        stall = f"ATTACH '{club.bot.database}.tokens' AS tokens; BEGIN IMMEDIATE"
        club.discord.fault(*ANSWER, after=True, hook=lambda _: other.executescript(stall))
        await host.slash(channel, "uno practice")
        [hand], [(table_id,)] = channel.messages.values(), club.sql("SELECT id FROM tables")
        await asyncio.sleep(0.2)  # for the bot to hear that its answer arrived
        await asyncio.wait(
            [asyncio.ensure_future(host.tap_unchecked(hand, f"uno:hint:{table_id}"))], timeout=0.3
        )
        club.bot.kill()
    edits = hand.edits
    await club.bot.start()
    await club.until(lambda: hand.edits > edits)


async def test_a_dm_that_arrives_after_its_hand_was_opened_in_the_channel_points_there(club):
    party, released = club.party(), asyncio.Event()
    await party.gather()
    slow = club.discord.fault(*POST, at=party.host.dm, hook=lambda request: released.wait())
    await party.host.press(party.table, "Start")
    await club.until(lambda: slow.hits)
    await party.host.slash(party.channel, "uno hand")
    released.set()
    await club.until(lambda: any(map(audit.is_signpost, party.host.dm.history())))
    assert [hand.ephemeral for hand in hands(party.players[0])] == [True]
