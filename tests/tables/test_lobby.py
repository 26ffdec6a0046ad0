"""A table before its first deal."""

import pytest

from bot.ai.level import Level
from bot.tables import lobby, pausing, seats
from bot.tables.table import Phase
from tests.fixtures.by_hand import ADA, BO, CAGLA
from tests.tables.evening import LONG_HANDS, MODERATOR, refusal


async def test_only_the_host_starts_and_not_alone_or_twice(evening):
    await evening.gather()
    assert await refusal(evening.do(lobby.start, ADA)) == "too-few-players"
    await evening.do(seats.join, BO, 0)
    assert await refusal(evening.do(lobby.start, BO)) == "not-host"
    assert (await evening.do(lobby.start, ADA)).phase is Phase.PLAYING
    assert await refusal(evening.do(lobby.start, ADA)) == "already-started"


async def test_a_table_takes_nine_computers(evening):
    await evening.gather()
    for _ in range(9):
        await evening.do(lobby.add_computer, ADA)
    assert await refusal(evening.do(lobby.add_computer, ADA)) == "too-many-computers"
    await evening.do(lobby.set_computer, ADA, "2", None)
    await evening.do(lobby.add_computer, ADA)
    assert evening.names == ["Ada", *"134567892"]


@pytest.fixture
async def changed(evening):
    """Ada has changed the rules since Bo and Çağla joined."""
    await evening.gather(BO, CAGLA)
    await evening.do(lobby.change_setup, ADA, evening.table.setup.with_rules(jump_in=True))
    return evening


async def test_changed_rules_need_everyones_approval(changed):
    for person in (BO, CAGLA):
        assert await refusal(changed.do(lobby.start, ADA)) == "awaiting-approval"
        await changed.do(lobby.approve, person, changed.table.edition)
    await changed.do(lobby.start, ADA)
    assert changed.round.rules.jump_in


async def test_nobody_agrees_to_rules_that_they_were_not_shown(changed):
    assert await refusal(changed.do(lobby.approve, BO, 0)) == "rules-changed"
    assert await refusal(changed.do(seats.join, MODERATOR, 0)) == "rules-changed"


async def test_the_host_may_start_without_those_who_do_not_approve(changed):
    await changed.do(lobby.approve, CAGLA, changed.table.edition)
    await changed.do(lobby.start, ADA, without_objectors=True)
    assert (changed.names, changed.table.phase) == (["Ada", "Çağla"], Phase.PLAYING)


async def test_a_rematch_seats_only_who_asks_and_starts_when_all_are_back(evening):
    await evening.deal(*LONG_HANDS, computers={2: Level.HARD})
    finished = await evening.do(pausing.stop, ADA)
    table = await evening.open_tables.open(lobby.rematch(finished, evening.clock.now(), BO))
    assert (evening.names, table.host_id, table.phase) == (["Bo", "2"], BO.id, Phase.LOBBY)
    assert (await evening.do(seats.join, ADA, 0)).phase is Phase.PLAYING
