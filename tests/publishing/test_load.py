import pytest

from bot.publishing.priority import BUSY_A_SECOND, CALM_A_SECOND, WINDOW_SECONDS, Load
from tests.hand_clock import HandClock

HALFWAY = (CALM_A_SECOND + BUSY_A_SECOND) / 2
BIG, SMALL = 1, 2


@pytest.fixture
def clock():
    return HandClock()


@pytest.fixture
def load(clock):
    return Load(clock)


def change(load, a_second, server=None):
    """A window's changes, each in a server of its own unless one is named."""
    for number in range(round(a_second * WINDOW_SECONDS)):
        load.note_change(server or 100 + number)


@pytest.mark.parametrize(
    ("a_second", "strain"), [(0, 0), (CALM_A_SECOND, 0), (HALFWAY, 0.5), (2 * BUSY_A_SECOND, 1)]
)
async def test_strain_grows_from_calm_to_busy(clock, load, a_second, strain):
    change(load, a_second)
    await clock.advance(WINDOW_SECONDS)
    assert load.strain(SMALL) == pytest.approx(strain, abs=0.02)


async def test_strain_goes_by_the_last_whole_window(clock, load):
    change(load, 2 * BUSY_A_SECOND)
    strains = []
    for _ in range(5):
        strains.append(load.strain(SMALL))
        await clock.advance(WINDOW_SECONDS / 2)
    assert strains == [0, 0, 1, 1, 0]


async def test_a_burst_long_ago_is_no_strain(clock, load):
    change(load, 2 * BUSY_A_SECOND)
    await clock.advance(10 * WINDOW_SECONDS)
    assert load.strain(SMALL) == 0


async def test_one_busy_server_strains_only_itself(clock, load):
    change(load, 2 * BUSY_A_SECOND, BIG)
    change(load, 1, SMALL)
    await clock.advance(WINDOW_SECONDS)
    assert (load.strain(BIG), load.strain(SMALL)) == (1, 0)
