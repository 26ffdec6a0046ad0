"""The setting that makes a move with no alternative for its player."""

from dataclasses import replace
from statistics import median

import pytest

from bot.tables import forced_moves
from tests.e2e.ringing import DAY, HOUR, Rings, set_turn

STUCK, REDS = "B1 B2 B3", "R1 R2 R3 R4 R6 R7"


@pytest.fixture
def rings(world, monkeypatch):
    return Rings(world, monkeypatch)


async def opt_in(person, *more):
    settings = await person.slash("uno settings")
    for choice in ("Make it for me, after a pause", *more):
        await person.choose(settings, choice)


async def test_nothing_is_done_for_someone_who_has_not_asked(world, trio):
    await world.rig(STUCK, REDS, REDS)
    await world.wait(80)
    assert world.hands[0] == STUCK


@pytest.mark.parametrize("settings", [(), ("At once",), ("At once", "In the channel, privately")])
async def test_a_forced_draw_reads_like_a_tap_and_draws_no_reminder(world, trio, rings, settings):
    ada, bo, _ = trio
    await world.rig(STUCK, REDS, REDS)
    await ada.press(ada.hand, "Draw")
    tapped = world.state.log, world.state.players[0].timeouts
    await opt_in(ada, *settings)
    await world.rig(STUCK, REDS, REDS)
    while world.hands[0] == STUCK:
        await world.wait(1)
    assert (world.state.log, world.state.players[0].timeouts) == tapped
    assert "Your turn" in bo.hand.text
    assert rings.of(ada) == []


async def test_a_mention_comes_no_sooner_than_a_forced_move_could(world, trio, rings):
    await opt_in(trio[0], "At once", "In the channel, privately")
    await world.rig(REDS, REDS, REDS)
    await world.wait(23)
    assert rings == []
    await world.wait(2)
    assert (len(rings), world.hands[0]) == (1, REDS)


async def test_the_pause_follows_the_persons_own_pace(world, trio):
    ada = trio[0]
    await opt_in(ada)
    for _ in range(3):
        await world.rig(REDS, REDS, REDS)
        await world.wait(29)
        await ada.press(ada.hand, "Red 1")
    pauses = set()
    for _ in range(3):
        await world.rig(STUCK, REDS, REDS)
        asked_at = world.state.asked_at
        await world.wait(61)
        pauses.add(world.state.asked_at - asked_at)
    assert len(pauses) == 3
    assert all(12 < pause <= 60 for pause in pauses)


async def test_with_no_pace_to_go_by_the_pauses_are_spread_like_peoples(world, trio):
    game = world.state.game
    tables = (
        replace(world.state, match=replace(game, round=replace(game.round, step=n))) for n in range(500)
    )
    pauses = sorted(forced_moves.pause(table, 0, (), 25) for table in tables)
    assert len(set(pauses)) == 500
    assert 1 <= pauses[0] < 1.5 < 4 < median(pauses) < 6 < 20 < pauses[-1] <= 25


async def test_a_forced_play_waits_for_the_call_of_uno(world, trio):
    ada = trio[0]
    await opt_in(ada)
    await set_turn(world, 900)
    await world.rig("R1 B2", REDS, REDS, rules={"forced_play": True})
    await world.wait(120)
    assert world.hands[0] == "R1 B2"
    await ada.press(ada.hand, "UNO!")
    await world.wait(120)
    assert (world.hands[0], world.state.game.round.exposed) == ("B2", None)


async def test_a_forced_draw_does_not_throw_away_a_catch(world, trio):
    ada, bo, _ = trio
    await opt_in(bo)
    await world.rig("R1 R2", "B3 B4 B6", REDS)
    await ada.press(ada.hand, "Red 1")
    await world.wait(70)
    await bo.press(bo.hand, "Catch")
    assert len(world.hands[0].split()) > 1


@pytest.mark.parametrize("turn", [90, None])
async def test_forced_moves_do_not_keep_an_empty_table_going(world, turn):
    people = world.people(2)
    await world.deal(*people)
    await set_turn(world, turn)
    for person in people:
        await opt_in(person)
    await world.rig(STUCK, STUCK)
    await world.wait(HOUR if turn else DAY + HOUR)
    assert world.state.paused
    assert [player.moves_made_for for player in world.state.players] == [3, 3]


async def test_a_forced_move_waits_out_an_outage_and_a_restart(world, trio, rings):
    await opt_in(trio[0])
    await world.rig(STUCK, REDS, REDS)
    world.bot.dispatch("shard_disconnect", 0)
    await world.wait(120)
    assert world.hands[0] == STUCK
    await world.restart()
    await world.wait(61)
    assert (len(world.hands[0].split()), rings.of(trio[0])) == (4, [])


@pytest.mark.parametrize(("settings", "cards", "rung"), [((), 4, 0), (("In the channel, privately",), 3, 1)])
async def test_at_a_slow_table_the_move_is_made_only_where_the_others_cannot_see_a_ring_missing(
    world, trio, rings, settings, cards, rung
):
    await opt_in(trio[0], *settings)
    await set_turn(world, DAY)
    await world.rig(STUCK, REDS, REDS)
    rings.clear()
    await world.rig(STUCK, REDS, REDS)
    await world.wait(30)
    assert world.hands[0] == STUCK
    await world.wait(12 * HOUR)
    assert (len(world.hands[0].split()), len(rings.of(trio[0]))) == (cards, rung)
