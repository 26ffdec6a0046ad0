"""Pausing, shelving, resuming and stopping."""

import pytest

from bot.tables import pausing, seats
from bot.tables.deadlines import PAUSED_SECONDS
from bot.tables.table import Ending, Phase
from tests.fixtures.by_hand import ADA, BO, MATCH_CHANNEL
from tests.tables.evening import LONG_HANDS, TURN, refusal


@pytest.fixture
async def paused(evening):
    await evening.deal(*LONG_HANDS)
    await evening.wait(TURN - 1)
    await evening.do(pausing.pause, ADA)
    return evening


@pytest.mark.parametrize("edit", [pausing.pause, pausing.stop])
async def test_a_guest_can_neither_pause_nor_stop(evening, edit):
    await evening.deal(*LONG_HANDS)
    assert await refusal(evening.do(edit, BO)) == "not-host"


async def test_nothing_moves_in_a_pause_and_the_turn_then_starts_afresh(paused):
    assert await refusal(paused.tap(ADA, "play R1")) == "paused"
    await paused.wait(10 * TURN)
    await paused.do(pausing.resume, BO)
    await paused.wait(TURN - 1)
    assert paused.sizes == [4, 4, 4]
    await paused.wait(1)
    assert paused.sizes == [5, 4, 4]


async def test_someone_who_has_left_cannot_resume(paused):
    await paused.do(seats.leave, BO)
    assert await refusal(paused.do(pausing.resume, BO)) == "not-seated"


async def test_a_match_in_play_cannot_be_shelved(evening):
    await evening.deal(*LONG_HANDS)
    assert await refusal(evening.do(pausing.shelve)) == "not-paused"


async def test_a_shelved_match_makes_room_and_resumes_once_the_channel_is_free(paused):
    shelved = await paused.do(pausing.shelve)
    await paused.gather()

    def resume():
        return paused.open_tables.change(
            shelved.id, "resume", lambda table, now: pausing.resume(table, now, BO)
        )

    assert await refusal(resume()) == "channel-busy"
    await paused.do(pausing.stop, ADA)
    await resume()
    assert paused.open_tables.at(MATCH_CHANNEL).game == shelved.game


async def test_a_match_that_nobody_resumes_closes_on_time_whoever_leaves(paused):
    await paused.wait(PAUSED_SECONDS - 1)
    assert (await paused.do(seats.leave, BO)).phase is Phase.PAUSED
    await paused.wait(1)
    assert paused.table.ending is Ending.NEVER_RESUMED
