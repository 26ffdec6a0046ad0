"""Moves at a table: stale taps, the catch window, and the deal between rounds."""

import pytest

from bot.tables import gameplay, seats
from bot.tables.gameplay import GRACE_SECONDS, WINDOW_SECONDS
from bot.tables.table import Ending
from tests.fixtures.by_hand import ADA, BO, CAGLA
from tests.tables.evening import LONG_HANDS, MODERATOR, refusal


@pytest.fixture
async def exposed(evening):
    """Ada has one card and has not called. Bo is next, and Çağla could jump in."""
    await evening.deal("R1 G2", "R3 R4 B1", "R1 B3 B4", jump_in=True)
    await evening.tap(ADA, "play R1")
    return evening


async def test_the_next_move_is_held_until_the_window_closes(exposed):
    await exposed.tap(BO, "play R3")
    await exposed.wait(WINDOW_SECONDS - 0.25)
    assert exposed.round.top == "R1"
    await exposed.wait(0.25)
    assert (exposed.round.top, exposed.table.held, exposed.sizes) == ("R3", None, [1, 2, 3])


@pytest.mark.parametrize(
    ("caller", "action", "reason"),
    [(BO, "play R4", "already-held"), (BO, "draw", "already-held"), (CAGLA, "play R1", "beaten-to-it")],
)
async def test_a_second_move_does_not_replace_the_held_one(exposed, caller, action, reason):
    await exposed.tap(BO, "play R3")
    assert await refusal(exposed.tap(caller, action)) == reason
    await exposed.wait(WINDOW_SECONDS)
    assert (exposed.round.top, exposed.sizes) == ("R3", [1, 2, 3])


async def test_a_catch_waits_for_the_grace_and_lets_the_held_move_go(exposed):
    await exposed.tap(BO, "play R3")
    assert await refusal(exposed.tap(CAGLA, "catch")) == "too-early"
    await exposed.wait(GRACE_SECONDS)
    await exposed.tap(CAGLA, "catch")
    assert (exposed.round.top, exposed.sizes) == ("R3", [3, 2, 3])
    assert [player.tally.catches for player in exposed.table.players] == [0, 0, 1]


async def test_a_late_call_lets_the_held_move_go(exposed):
    await exposed.tap(BO, "play R3")
    await exposed.tap(ADA, "uno")
    assert (exposed.round.top, exposed.sizes) == ("R3", [1, 2, 3])


async def test_a_held_move_outlasts_a_restart(exposed):
    await exposed.tap(BO, "play R3")
    later = await exposed.restarted()
    later.open_tables.wake_all()
    await later.wait(WINDOW_SECONDS)
    assert later.round.top == "R3"


async def test_a_held_move_goes_with_a_player_who_leaves(exposed):
    await exposed.tap(BO, "play R3")
    await exposed.do(seats.leave, BO)
    await exposed.wait(WINDOW_SECONDS)
    assert (exposed.round.top, exposed.table.held, exposed.round.awaited) == ("R1", None, (2,))


async def test_a_tap_on_an_earlier_turn_is_refused(evening):
    await evening.deal(*LONG_HANDS[:2])
    seen = gameplay.stamp(evening.round, 0)
    await evening.tap(ADA, "play R1", seen=seen)
    assert await refusal(evening.tap(ADA, "play R2", seen=seen)) == "not-your-turn"
    await evening.tap(BO, "play R3")
    assert await refusal(evening.tap(ADA, "play R2", seen=seen)) == "stale"


async def test_a_moderator_without_a_seat_cannot_move(evening):
    await evening.deal(*LONG_HANDS)
    assert await refusal(evening.tap(MODERATOR, "draw")) == "not-seated"


async def test_the_next_round_is_dealt_once_when_everyone_is_ready(evening):
    await evening.deal("R1", "B1 B2")
    number = (await evening.tap(ADA, "play R1")).game.round_number
    await evening.do(gameplay.ready, ADA, number)
    assert evening.round.over
    await evening.do(gameplay.ready, BO, number)
    assert (evening.table.game.round_number, evening.table.game.totals) == (number + 1, (3, 0))
    assert await refusal(evening.do(gameplay.ready, BO, number)) == "already-dealt"


async def test_reaching_the_target_ends_the_table_and_rates_its_people(evening):
    await evening.deal("R1", "B1 B2", scores=[497, 0])
    table = await evening.tap(ADA, "play R1")
    assert (table.ending, table.game.winners) == (Ending.WON, (0,))
    assert table.players[0].rating[1] > table.players[1].rating[1]
