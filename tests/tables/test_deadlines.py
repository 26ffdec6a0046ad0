"""What a table does by itself as time passes."""

from bot.tables import seats
from bot.tables.deadlines import (
    COMPUTER_SECONDS,
    IDLE_SECONDS,
    deadline,
)
from bot.tables.kinds import LIVE
from bot.tables.table import Ending, Phase
from tests.fixtures.by_hand import ADA, BO
from tests.tables.evening import LONG_HANDS, TURN


async def test_a_timeout_draws_and_passes_at_the_deadline_shown(evening):
    await evening.deal(*LONG_HANDS)
    assert deadline(evening.table) == evening.clock.now() + TURN
    await evening.wait(TURN - 1)
    assert evening.sizes == [4, 4, 4]
    await evening.wait(1)
    assert (evening.sizes, evening.round.awaited) == ([5, 4, 4], (1,))


async def test_each_turn_gets_its_own_time(evening):
    await evening.deal(*LONG_HANDS)
    await evening.wait(TURN - 1)
    await evening.tap(ADA, "play R1")
    await evening.wait(TURN - 1)
    assert (evening.sizes, evening.round.awaited) == ([3, 4, 4], (1,))


async def test_after_two_timeouts_a_computer_stands_in_until_the_next_tap(evening):
    await evening.deal(*LONG_HANDS[:2])
    for action in ("play R3", "play R4"):
        assert not evening.table.players[0].away
        await evening.wait(TURN)
        await evening.tap(BO, action)
    assert (evening.table.players[0].away, evening.table.host_id) == (True, BO.id)
    await evening.wait(COMPUTER_SECONDS)
    assert evening.sizes[0] == 5
    await evening.do(seats.heard_from, ADA)
    assert evening.table.players[0].played_by is None


async def test_a_match_pauses_once_everyone_is_away(evening):
    await evening.deal(*LONG_HANDS[:2])
    await evening.wait(4 * TURN - 1)
    assert evening.table.phase is Phase.PLAYING
    await evening.wait(1)
    assert evening.table.phase is Phase.PAUSED


async def test_the_next_round_deals_itself(evening):
    await evening.deal("R1", "B1 B2")
    await evening.tap(ADA, "play R1")
    await evening.wait(LIVE.result_seconds - 1)
    assert evening.round.over
    await evening.wait(1)
    assert not evening.round.over


async def test_with_no_timer_a_silent_host_is_replaced_and_an_idle_match_pauses(evening):
    await evening.deal(*LONG_HANDS, turn_seconds=None)
    await evening.wait(IDLE_SECONDS - 1)
    assert (evening.table.host_id, evening.table.phase, evening.sizes) == (BO.id, Phase.PLAYING, [4, 4, 4])
    await evening.wait(1)
    assert evening.table.phase is Phase.PAUSED


async def test_an_unused_lobby_changes_its_host_and_then_closes(evening):
    await evening.gather(BO)
    await evening.wait(LIVE.host_seconds)
    assert evening.table.host_id == BO.id
    await evening.wait(LIVE.lobby_seconds - LIVE.host_seconds - 1)
    assert evening.table.phase is Phase.LOBBY
    await evening.wait(1)
    assert evening.table.ending is Ending.NEVER_STARTED
