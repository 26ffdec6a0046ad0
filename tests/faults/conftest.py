import pytest
import pytest_asyncio

from tests.faults.club import open_club
from tests.faults.together import all_under_way


@pytest.fixture
async def club():
    """A bot process for this test alone."""
    async with open_club() as club:
        yield club


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def under_way(request):
    here = (item for item in request.session.items if item.path == request.path)
    async with all_under_way(item for item in here if hasattr(item.function, "scenario")) as tasks:
        yield tasks


@pytest.fixture
def case():
    return ()
