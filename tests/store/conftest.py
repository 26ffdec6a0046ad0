import pytest

from bot.store.store import Store
from tests.blank_database import blank_database


@pytest.fixture
def path(tmp_path):
    return tmp_path / "uno.sqlite3"


@pytest.fixture
async def store(tmp_path):
    store = Store(blank_database(tmp_path))
    await store.database.open()
    yield store
    await store.database.close()


@pytest.fixture
def database(store):
    return store.database
