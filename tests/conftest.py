import gc
import os

import pytest

from bot.host import garbage
from tests.e2e.conftest import daily_chores, deck_to_upload, trio, world  # noqa: F401

pytest.register_assert_rewrite("tests.cogs.jokers.family_cards", "tests.faults.audit", "tests.faults.club")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """A test that needs a program skips with "… is not installed". In CI that is a failure."""
    report = yield
    if os.environ.get("CI") and report.skipped and "is not installed" in str(report.longrepr):
        report.outcome, report.longrepr = "failed", f"CI may not skip this. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Two more workers than cores, since the tests over sockets spend most of their time waiting."""
    return (yield) + 2


def pytest_collection_finish():
    """Use the bot's collection thresholds. Going through every imported module each time is slow."""
    gc.freeze()
    gc.set_threshold(*garbage.THRESHOLDS)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """Free each file's garbage after its last test, or a worker would keep all of it until the end."""
    try:
        return (yield)
    finally:
        if nextitem is None or nextitem.path != item.path:
            gc.collect()
            gc.freeze()
