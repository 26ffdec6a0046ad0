import pytest

from bot.store.store import Store


@pytest.fixture
def path(tmp_path):
    return tmp_path / "uno.sqlite3"


@pytest.fixture
async def store(path):
    store = Store(path)
    await store.database.open()
    yield store
    await store.database.close()


@pytest.fixture
def database(store):
    return store.database
