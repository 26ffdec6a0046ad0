import asyncio
from functools import partial
from itertools import count

from bot.publishing.spare_time import IDLE_TURN_SECONDS, MOST_PAUSES, SpareTime
from tests.hand_clock import HandClock


async def note(done, name):
    done.append(name)


def queue_of(*names):
    clock, done = HandClock(), []
    spare = SpareTime(clock)
    for name in names:
        spare.put(name, partial(note, done, name))
    return clock, spare, done


async def test_an_idle_loop_runs_every_job_in_order_with_no_time_passing():
    clock, spare, done = queue_of(*range(500))
    await clock.advance()
    spare.put("later", partial(note, done, "later"))
    await clock.advance()
    assert done == [*range(500), "later"]


async def test_other_work_runs_between_any_two_jobs():
    _, _, done = queue_of(*range(20))
    counts = []
    while len(done) < 20:
        counts.append(len(done))
        await asyncio.sleep(0)
    assert set(counts) == set(range(20))


async def test_a_waiting_job_can_be_replaced_or_withdrawn():
    clock, spare, done = queue_of("a", "b", "c")
    spare.put("a", partial(note, done, "new a"))
    spare.withdraw("b")
    await clock.advance()
    assert done == ["new a", "c"]


async def test_a_busy_loop_gets_a_job_only_after_many_looks():
    clock, _, done = queue_of("a", "b", "c")
    looks = count()
    clock.now = lambda: next(looks) * 2 * IDLE_TURN_SECONDS
    await clock.advance()
    assert done == ["a", "b", "c"]
    assert next(looks) > 2 * 2 * MOST_PAUSES
