"""A format that has only gained fields needs no migration, and the bots from before it refuse it."""

import pytest

from bot.store.db import schema


@pytest.fixture
def revised(tmp_path, monkeypatch):
    """A database that today's bot made, and the next revision's has opened."""
    path = tmp_path / "uno.sqlite3"
    schema.migrate(path)
    with monkeypatch.context() as later:
        later.setattr(schema, "REVISION", schema.REVISION + 1)
        schema.migrate(path)
        schema.migrate(path)
        assert schema.format_of(path) == len(schema.migrations())
    return path


def test_an_older_bot_refuses_it_and_leaves_it_untouched(revised):
    before = revised.read_bytes()
    with pytest.raises(schema.TooNew, match=f"revision {schema.REVISION + 1}"):
        schema.migrate(revised)
    assert revised.read_bytes() == before


def test_an_older_bot_can_go_back_to_the_copy_from_before(revised):
    [backup] = schema.set_aside_copies(revised)
    assert schema.format_of(backup) == len(schema.migrations())


def test_the_next_format_upgrades_it(revised, monkeypatch):
    scripts = [*schema.migrations(), "CREATE TABLE later (a)"]
    monkeypatch.setattr(schema, "migrations", lambda: scripts)
    schema.migrate(revised)
    assert schema.format_of(revised) == len(scripts)
