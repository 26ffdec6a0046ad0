import logging

import pytest

from bot.store.store import Store
from bot.tables import lobby
from tests.blank_database import blank_database
from tests.tables.evening import Evening


@pytest.fixture
async def evening(tmp_path, monkeypatch, caplog):
    """A timer that fails is only logged, so a logged error fails the test."""
    monkeypatch.setattr(lobby, "new_seed", lambda: "tables")
    store = Store(blank_database(tmp_path))
    await store.database.open()
    try:
        yield Evening(store)
    finally:
        await store.database.close()
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
