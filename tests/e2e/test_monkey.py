"""Random people at random tables. `MONKEY_SEEDS=100 MONKEY_STEPS=500` makes a long run of it."""

import os

import pytest

from tests.e2e.monkey import Monkey

SEEDS = int(os.environ.get("MONKEY_SEEDS", "2"))
STEPS = int(os.environ.get("MONKEY_STEPS", "250"))


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_no_run_of_taps_commands_waits_and_restarts_breaks_a_table(world, seed):
    monkey = Monkey(world, seed)
    await monkey.romp(STEPS)
    await monkey.walk_away()
