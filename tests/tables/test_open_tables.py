"""`OpenTables`, through which every change goes: saving, taking turns, timers and restarts."""

import asyncio

import pytest

from bot.engine.refusal import Refused
from bot.tables import deadlines, pausing, seats
from bot.tables.open_tables import RETRY_SECONDS
from bot.tables.repository import TableRepository
from bot.tables.table import Ending
from tests.fixtures.by_hand import ADA, BO, CAGLA, MATCH_CHANNEL
from tests.tables.evening import LONG_HANDS, TURN, refusal


@pytest.fixture
def disk(monkeypatch):
    """Saves fail while it is `full`."""
    save = TableRepository.save

    async def save_if_room(*arguments):
        if save_if_room.full:
            raise Refused("not-saved")
        return await save(*arguments)

    save_if_room.full = False
    monkeypatch.setattr(TableRepository, "save", save_if_room)
    return save_if_room


async def test_a_timer_that_rang_before_a_move_does_not_overwrite_it(evening, monkeypatch):
    await evening.deal(*LONG_HANDS)
    plan_for = deadlines.plan_for

    async def overtaken(table, due):
        await evening.tap(ADA, "play R1")
        return await plan_for(table, due)

    monkeypatch.setattr(deadlines, "plan_for", overtaken)
    await evening.wait(TURN)
    assert (evening.round.top, evening.sizes, evening.round.awaited) == ("R1", [3, 4, 4], (1,))
    assert [player.timeouts for player in evening.table.players] == [0, 0, 0]
    assert (await evening.restarted()).table == evening.table


async def test_changes_that_come_at_once_each_see_the_one_before(evening):
    await evening.gather()
    await asyncio.gather(*(evening.do(seats.join, person, 0) for person in (BO, CAGLA)))
    assert evening.names == ["Ada", "Bo", "Çağla"]


async def test_a_change_that_is_not_saved_is_neither_kept_nor_announced(evening, disk):
    await evening.deal(*LONG_HANDS)
    before, disk.full = evening.table, True
    assert await refusal(evening.tap(ADA, "play R1")) == "not-saved"
    assert evening.table is before is evening.open_tables.get(before.id)


async def test_a_timeout_that_is_not_saved_is_tried_again(evening, disk):
    await evening.deal(*LONG_HANDS)
    disk.full = True
    await evening.wait(TURN)
    disk.full = False
    await evening.wait(RETRY_SECONDS - 1)
    assert evening.round.awaited == (0,)
    await evening.wait(1)
    assert evening.round.awaited == (1,)


async def test_a_table_that_is_not_saved_leaves_its_channel_free(evening, disk):
    disk.full = True
    assert await refusal(evening.gather()) == "not-saved"
    disk.full = False
    await evening.gather()
    assert evening.open_tables.at(MATCH_CHANNEL) is evening.table


async def test_of_two_tables_opened_at_once_in_a_channel_one_is_refused(evening):
    _, reason = await asyncio.gather(evening.gather(), refusal(evening.gather()))
    assert (reason, len(list(evening.open_tables))) == ("channel-busy", 1)


async def test_an_ended_table_frees_its_channel_takes_no_move_and_can_still_be_read(evening):
    await evening.deal(*LONG_HANDS)
    await evening.open_tables.end(evening.table.id, Ending.CHANNEL_GONE)
    assert evening.open_tables.at(MATCH_CHANNEL) is None
    assert await refusal(evening.tap(ADA, "play R1")) == "table-over"
    assert (await evening.open_tables.find(evening.table.id)).ending is Ending.CHANNEL_GONE


async def test_a_restart_gives_the_turn_its_whole_time_again(evening):
    await evening.deal(*LONG_HANDS)
    await evening.tap(ADA, "play R1")
    later = await evening.restarted(after=10 * TURN)
    later.open_tables.wake_all()
    await later.wait(TURN - 1)
    assert later.round == evening.round
    await later.wait(1)
    assert later.round.awaited == (2,)


async def test_a_forgotten_person_is_in_no_table_open_or_finished(evening):
    await evening.deal(*LONG_HANDS)
    finished = await evening.do(pausing.stop, ADA)
    await evening.deal(*LONG_HANDS)
    going = evening.table
    await evening.open_tables.forget(BO.id)
    for table in (finished, going):
        players = (await evening.open_tables.find(table.id)).players
        assert [(p.user_id, p.name) for p in players] == [(ADA.id, "Ada"), (None, ""), (CAGLA.id, "Çağla")]
