"""How long a move waits to be saved while someone is erased from a large database, and while it is wiped."""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store import erasure
from bot.store.db.schema import damage, migrate
from bot.store.saved_tables import SavedTable
from bot.store.store import Store
from tests.benchmarks.figures import MB, Figure, duration

LONGEST_WAIT = 0.05
PERSON = 1_234_567_890_123_456_789
_SEEDING = """
CREATE TEMP TABLE seats AS
WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers LIMIT {results} / 10)
SELECT n, abs(random()) AS table_id, {person} + iif(n % 20, abs(random() % 10000) + 1, 0) AS user_id
FROM numbers;
INSERT INTO placings (guild_id, table_id, seat, user_id, place, total, ended_at, number, name)
SELECT 1, table_id, 0, user_id, 1, 500, 0, n, 'Name ' || user_id FROM seats;
INSERT INTO rounds (guild_id, table_id, number, seat, user_id, won, points, total)
SELECT 1, table_id, value, 0, user_id, 1, 50, 500 FROM seats, json_each('[1,2,3,4,5,6,7,8,9,10]');
"""


async def erasing(results=1_000_000):
    """A table saves a move every 5 ms, while a person who has a twentieth of all results is erased."""
    with TemporaryDirectory() as folder:
        migrate(path := Path(folder, "uno.sqlite3"))
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(_SEEDING.format(results=results, person=PERSON))
        store, figures = Store(path), []
        await store.database.open()
        for name, work in (
            ("Doing nothing else", asyncio.sleep(2)),
            ("Erasing", erasure.forget(store.database, PERSON)),
            ("Wiping the file", store.database.wipe()),
        ):
            working, began, waits = asyncio.create_task(work), time.perf_counter(), []
            while not working.done():
                before = time.perf_counter()
                await store.tables.save_alone(SavedTable(1, 1, False, None, 0, f"{before:8000}"), "0 draw")
                waits.append(time.perf_counter() - before)
                await asyncio.sleep(0.005)
            await working
            waits.sort()
            figures += [
                Figure(name, duration(time.perf_counter() - began)),
                Figure("  a save's median", duration(waits[len(waits) // 2])),
                Figure("  its longest", duration(waits[-1]), "under 50 ms", waits[-1] < LONGEST_WAIT),
            ]
        await store.database.close()
        data, fault = await asyncio.to_thread(path.read_bytes), damage(path)
    left = data.count(PERSON.to_bytes(8)) + data.count(f"Name {PERSON}".encode())
    return [
        *figures,
        Figure("The file", f"{len(data) / MB:.0f} MB, {fault or 'sound'}", "sound", fault is None),
        Figure("Traces of the person", str(left), "0", left == 0),
    ]
