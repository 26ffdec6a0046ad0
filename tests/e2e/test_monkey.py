"""Random people at random tables. `MONKEY_SEEDS` and `MONKEY_STEPS` give the run another size."""

import os

import pytest

from bot import client
from tests.e2e.monkey import DAY, Monkey
from tests.sizes import sized

SEEDS = int(os.environ.get("MONKEY_SEEDS", sized(2, long=20)))
STEPS = int(os.environ.get("MONKEY_STEPS", sized(250, long=500)))


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_no_run_of_taps_commands_waits_and_restarts_breaks_a_table(world, seed, monkeypatch):
    monkey = Monkey(world, seed)
    await monkey.romp(STEPS)
    monkeypatch.setattr(client, "CHORES_SECONDS", sized(DAY, long=client.CHORES_SECONDS))  # a month passes
    await monkey.walk_away()
