from bisect import bisect_left

import pytest

from bot.publishing.pacer import MOST_URGENT, Pacer
from bot.publishing.priority import Priority
from bot.publishing.publisher import COUNTED_A_SECOND, COUNTED_AT_ONCE
from tests.hand_clock import HandClock


class Bench:
    def __init__(self, per_second=1, burst=0, reserve=0):
        self.clock, self.held, self.started = HandClock(now=1000.0), False, {}
        self.pacer = Pacer(self.clock, per_second, burst, held=lambda: self.held, reserve=reserve)

    def put(self, key, need=Priority.TABLE, **how):
        async def job():
            assert key not in self.started
            self.started[key] = self.clock.now()

        self.pacer.put(key, need, job, **how)

    def most_in_a_second(self):
        times = sorted(self.started.values())
        return max(bisect_left(times, time + 1) - index for index, time in enumerate(times))


@pytest.fixture
async def busy():
    """It has just started a job, so the next ones wait."""
    bench = Bench()
    bench.put("first")
    return bench


async def test_the_most_urgent_goes_first_and_equals_keep_their_order(busy):
    needs = {
        "watch": Priority.WATCH,
        "table": Priority.TABLE,
        "reminder": Priority.REMINDER,
        "a": Priority.ACT,
        "b": Priority.ACT,
    }
    for key, need in needs.items():
        busy.put(key, need)
    await busy.clock.advance(10)
    assert list(busy.started) == ["first", "a", "b", "reminder", "table", "watch"]


async def test_a_job_put_again_keeps_its_place_and_runs_once(busy):
    for key in "aba":
        busy.put(key)
    await busy.clock.advance(10)
    assert list(busy.started) == ["first", "a", "b"]


async def test_a_waiting_job_can_be_hurried_or_withdrawn(busy):
    for key in "abc":
        busy.put(key)
    busy.put("c", Priority.ACT)
    busy.pacer.withdraw("a")
    await busy.clock.advance(10)
    assert list(busy.started) == ["first", "c", "b"]


async def test_counted_requests_stay_within_fifty_in_any_second_even_after_a_rest():
    bench = Bench(COUNTED_A_SECOND, COUNTED_AT_ONCE)
    for wave in range(2):
        for number in range(200):
            bench.put((wave, number))
        await bench.clock.advance(60)
    assert len(bench.started) == 400
    assert COUNTED_A_SECOND <= bench.most_in_a_second() <= 50


async def test_nothing_starts_during_a_global_limit_and_no_burst_follows_it():
    bench = Bench(COUNTED_A_SECOND, COUNTED_AT_ONCE)
    bench.held = True
    for number in range(200):
        bench.put(number)
    await bench.clock.advance(10)
    assert not bench.started
    bench.held = False
    await bench.clock.advance(10)
    assert len(bench.started) == 200
    assert bench.most_in_a_second() <= 50


async def test_setting_the_time_back_stalls_nothing(busy):
    await busy.clock.advance()
    busy.clock._now -= 3600
    busy.put("next")
    await busy.clock.advance(1)
    assert "next" in busy.started


async def test_a_patient_job_lets_later_ones_pass_until_it_is_due(busy):
    busy.put("patient", patience=2.5)
    for key in "abcd":
        busy.put(key)
        await busy.clock.advance(1)
    await busy.clock.advance(10)
    assert list(busy.started) == ["first", "a", "b", "c", "patient", "d"]


async def test_a_job_that_loses_its_patience_counts_from_when_it_came(busy):
    busy.put("patient", patience=30)
    await busy.clock.advance(0.5)
    busy.put("later")
    busy.put("patient")
    await busy.clock.advance(10)
    assert list(busy.started) == ["first", "patient", "later"]


@pytest.mark.parametrize("after", [1, 10, 25])
async def test_a_server_with_many_jobs_does_not_hold_up_one_with_few(after):
    bench = Bench(per_second=2)
    for number in range(64):
        bench.put(number, server=1)
    await bench.clock.advance(after)
    came = bench.clock.now()
    bench.put("other", server=2)
    await bench.clock.advance(40)
    assert bench.started["other"] - came <= 0.5
    assert max(bench.started.values()) - min(bench.started.values()) == 32  # and no turn is left unused


@pytest.mark.parametrize("need", [Priority.ACT, Priority.REMINDER])
async def test_a_flood_of_urgent_jobs_does_not_starve_another_servers_table(need):
    bench = Bench(COUNTED_A_SECOND)
    for number in range(1200):
        bench.put(number, need, server=1)
    came = bench.clock.now()
    bench.put("table", server=2, patience=3)
    await bench.clock.advance(30)
    assert bench.started.pop("table") - came <= (MOST_URGENT + 2) / COUNTED_A_SECOND
    assert list(bench.started) == list(range(1200))


async def test_a_servers_waiting_tables_do_not_set_back_its_hands(busy):
    for number in range(2 * MOST_URGENT):
        busy.put(number, server=1)
    busy.put("hand", Priority.ACT, server=1)
    busy.put("other hand", Priority.ACT, server=2)
    await busy.clock.advance(2)
    assert list(busy.started) == ["first", "hand", "other hand"]


async def test_a_servers_jobs_keep_their_order_while_its_queue_shrinks():
    bench = Bench()
    for number in range(10):
        bench.put(number, server=1)
    await bench.clock.advance(5)
    bench.put(10, server=1)
    await bench.clock.advance(10)
    assert list(bench.started) == list(range(11))


async def test_the_reserve_is_kept_from_the_server_that_spent_the_burst():
    bench = Bench(per_second=2, burst=10, reserve=4)
    for number in range(64):
        bench.put(number, server=1)
    await bench.clock.advance(5.25)
    assert len(bench.started) == 11 + 10
    for key in "abcd":
        bench.put(key, server=2)
    await bench.clock.advance()
    assert list(bench.started)[21:] == [*"abcd"]
    await bench.clock.advance(5)
    assert len(bench.started) == 11 + 20  # the four are paid back


async def test_many_servers_share_one_reserve():
    bench = Bench(per_second=2, burst=10, reserve=4)
    for number in range(64):
        bench.put(number, server=number)
    await bench.clock.advance(10)
    assert len(bench.started) == 11 + 4 + 20


async def test_the_backlog_counts_only_jobs_that_still_wait(busy):
    for number in range(500):
        busy.put(number)
    for number in range(497):
        busy.pacer.withdraw(number)
    assert busy.pacer.backlog == 3
    await busy.clock.advance(10)
    assert list(busy.started) == ["first", 497, 498, 499]


@pytest.mark.parametrize(("servers", "for_them", "for_another"), [(1, True, False), (10, True, True)])
async def test_one_servers_queue_swamps_only_itself(servers, for_them, for_another):
    bench = Bench()
    bench.held = True
    for number in range(10):
        bench.put(number, server=number % servers)
    assert (bench.pacer.swamped_for(0), bench.pacer.swamped_for(99)) == (for_them, for_another)
