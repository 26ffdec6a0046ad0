"""People coming and going, and who hosts."""

import pytest

from bot.ai.level import Level
from bot.tables import lobby, seats
from bot.tables.kinds import LIVE
from bot.tables.player import Presence
from bot.tables.table import Ending
from tests.fixtures.by_hand import ADA, BO, CAGLA
from tests.tables.evening import LONG_HANDS, MODERATOR, refusal


async def test_a_latecomer_waits_for_the_next_round(evening):
    await evening.deal("R1", "B1 B2")
    await evening.do(seats.join, CAGLA, 0)
    assert (evening.table.players[2].presence, evening.round.order) == (Presence.WAITING, (0, 1))
    assert await refusal(evening.do(seats.join, CAGLA, 0)) == "already-seated"
    await evening.tap(ADA, "play R1")
    await evening.wait(LIVE.result_seconds)
    assert (evening.table.players[2].presence, sorted(evening.round.order)) == (Presence.SEATED, [0, 1, 2])


async def test_a_single_round_has_no_late_seats(evening):
    await evening.deal(*LONG_HANDS[:2], target=0)
    assert await refusal(evening.do(seats.join, CAGLA, 0)) == "no-late-seats"


async def test_a_host_who_leaves_passes_on_the_hosting_and_the_turn(evening):
    await evening.deal(*LONG_HANDS)
    await evening.do(seats.leave, ADA)
    assert (evening.names, evening.table.host_id, evening.round.awaited) == (["Bo", "Çağla"], BO.id, (1,))


async def test_the_last_player_left_wins_by_forfeit(evening):
    await evening.deal(*LONG_HANDS[:2])
    table = await evening.do(seats.leave, ADA)
    assert (table.ending, table.game.winners) == (Ending.FORFEIT, (1,))


async def test_computers_do_not_play_on_without_people(evening):
    await evening.deal(*LONG_HANDS, computers={1: Level.EASY, 2: Level.EASY})
    assert (await evening.do(seats.leave, ADA)).ending is Ending.DESERTED


@pytest.mark.parametrize("kicker", [ADA, MODERATOR])
async def test_a_host_or_moderator_kicks_for_good(evening, kicker):
    await evening.deal(*LONG_HANDS)
    assert await refusal(evening.do(seats.kick, CAGLA, BO.id)) == "not-host"
    await evening.do(seats.kick, kicker, BO.id)
    assert evening.names == ["Ada", "Çağla"]
    assert await refusal(evening.do(seats.join, BO, 0)) == "kicked"


async def test_kicking_the_last_opponent_wins_nothing(evening):
    await evening.deal(*LONG_HANDS[:2])
    table = await evening.do(seats.kick, ADA, BO.id)
    assert (table.ending, table.game.winners) == (Ending.STOPPED, ())


async def test_leaving_a_lobby_that_has_just_started_costs_no_match(evening):
    await evening.gather(BO)
    await evening.do(lobby.start, ADA)
    assert await refusal(evening.do(seats.leave_lobby, BO)) == "already-started"
