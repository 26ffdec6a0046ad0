"""Tests that mostly wait, run at the same time: each at a table of its own, all in one bot process."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from tests.faults.club import open_club


def together(scenario):
    """Makes a test of a coroutine that takes the club, and any parameters that the test is given."""

    @pytest.mark.asyncio(loop_scope="module")
    async def test(request, under_way, case):
        await under_way[request.node.nodeid]

    test.scenario = scenario
    return test


@asynccontextmanager
async def all_under_way(items):
    async with open_club(unhurried=True) as club:
        tasks = {}
        for item in items:
            case = item.callspec.params["case"] if hasattr(item, "callspec") else ()
            tasks[item.nodeid] = asyncio.create_task(item.function.scenario(club, *case))
        yield tasks
        await asyncio.gather(*tasks.values(), return_exceptions=True)


def cases(**named):
    """In place of `parametrize`. Each case is a tuple of arguments."""
    return pytest.mark.parametrize("case", named.values(), ids=named)
