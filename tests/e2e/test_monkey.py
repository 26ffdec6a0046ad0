"""Random people at random tables. `MONKEY_SEEDS` and `MONKEY_STEPS` give the run another size."""

import os

import pytest

from tests.e2e.monkey import Monkey
from tests.sizes import sized

SEEDS = int(os.environ.get("MONKEY_SEEDS", sized(2, long=20)))
STEPS = int(os.environ.get("MONKEY_STEPS", sized(125, long=500)))


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_no_run_of_taps_commands_waits_and_restarts_breaks_a_table(world, seed):
    monkey = Monkey(world, seed)
    await monkey.romp(STEPS)
    await monkey.walk_away()
