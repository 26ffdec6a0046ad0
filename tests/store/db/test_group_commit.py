import asyncio
import sqlite3
from contextlib import closing

from bot.engine.refusal import Refused
from bot.store.saved_tables import MOST_ROWS, SavedTable
from tests.store.records import NOW, column


def _save(store, table_id):
    return store.tables.save_alone(SavedTable(table_id, 1, False, None, NOW, "{}"), "draw")


async def test_moves_that_wait_share_a_statement_and_each_is_saved_before_it_returns(store, monkeypatch):
    statements, write = [], store.database.write
    monkeypatch.setattr(store.database, "write", lambda *how: statements.append(how) or write(*how))

    async def move(table_id):
        await _save(store, table_id)
        return await column(store.database, f"SELECT table_id FROM moves WHERE table_id = {table_id}")

    tables = range(2 * MOST_ROWS + 1)
    assert await asyncio.gather(*map(move, tables)) == [[table_id] for table_id in tables]
    assert len(statements) == 3


async def test_all_the_moves_of_a_failed_write_are_refused_and_the_next_is_saved(store):
    await store.database._writer.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(store.database.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        outcomes = await asyncio.gather(_save(store, 1), _save(store, 2), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [Refused, Refused]
    await _save(store, 3)
    assert await column(store.database, "SELECT id FROM tables") == [3]


async def test_a_move_that_is_cancelled_takes_no_other_with_it(store):
    first, second = asyncio.create_task(_save(store, 1)), asyncio.create_task(_save(store, 2))
    await asyncio.sleep(0)
    first.cancel()
    await second
    assert 2 in await column(store.database, "SELECT id FROM tables")
