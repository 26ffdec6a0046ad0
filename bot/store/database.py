"""The connections: one that writes, a transaction at a time, one that reads, and one for slow searches."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from bot.engine.refusal import Refused
from bot.store.schema import Unusable, claim, format_of, migrate, require_rights
from bot.store.syncing import LogSyncer

log = logging.getLogger(__name__)

Transaction = aiosqlite.Connection

BUSY_SECONDS = 1.0
"""How long a write waits for another program's lock: short enough to refuse a tap in time."""
REWRITABLE_BYTES = 16 * 2**20
"""The largest file that is ever rewritten, since moves wait meanwhile."""
REWRITE_SECONDS = 60 * 60
"""The least time between two rewrites that people set off."""
_FAULTS_OF_THE_FILE = (sqlite3.OperationalError, sqlite3.DatabaseError)
"""It is full, locked or unwritable; it is damaged. Other subclasses of the second are the caller's faults."""


class Database:
    def __init__(self, path: Path, temporary: str = "") -> None:
        """`temporary` is SQL that makes the writer's views and triggers, which are no part of the file."""
        self.path, self._temporary = path, temporary
        self._closing = AsyncExitStack()
        self._writing = asyncio.Lock()
        self._rewrite_turn_at: float | None = None
        self._being_copied = False

    async def open(self) -> None:
        try:
            await asyncio.to_thread(self._claim)
            self._writer = await self._connect()
            await self._writer.executescript(self._temporary)
            self._reader = await self._connect()
            self._searcher = await self._connect()
            self._syncer = LogSyncer(self.path)
            self._closing.push_async_callback(asyncio.to_thread, self._syncer.stop)
        except BaseException as error:
            await self.close()
            if isinstance(error, OSError | sqlite3.Error):
                raise Unusable(
                    f"{self.path} cannot be opened ({error}); check UNO_DATABASE and the disk."
                ) from None
            raise

    def _claim(self) -> None:
        require_rights(self.path)
        format_of(self.path)  # refuses a foreign file before anything is made beside it
        self._closing.callback(claim(self.path).release)
        migrate(self.path)

    async def _connect(self) -> aiosqlite.Connection:
        connection = await self._closing.enter_async_context(
            aiosqlite.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None)
        )
        connection.row_factory = sqlite3.Row
        # NORMAL survives a killed process. `LogSyncer` limits what a power cut can take.
        await connection.executescript(
            "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
        )
        return connection

    async def close(self) -> None:
        async with self._writing:
            await self._closing.aclose()

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        """Allows one transaction at a time, since tasks that share a connection share its transaction."""
        async with self._writing:
            try:
                yield
            except BaseException as error:
                await self._writer.rollback()
                if type(error) in _FAULTS_OF_THE_FILE:
                    log.error("Could not write to the database: %s", error, extra={"trouble": "disk"})
                    raise Refused("not-saved") from error
                raise
            finally:
                self._syncer.note_write()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._turn():
            await self._writer.execute("BEGIN IMMEDIATE")
            yield self._writer
            await self._writer.commit()

    async def write(self, sql: str, parameters: Sequence[Any] = ()) -> int:
        """One statement as a transaction of its own. Returns how many rows it changed."""
        async with self._turn():
            return (await self._writer.execute(sql, parameters)).rowcount

    async def read(self, sql: str, parameters: Sequence[Any] = ()) -> list[sqlite3.Row]:
        return list(await self._reader.execute_fetchall(sql, parameters))

    async def search(self, sql: str, parameters: Sequence[Any] = ()) -> list[sqlite3.Row]:
        """Like `read`, for a query that scans a large table. No tap's reads queue behind it."""
        return list(await self._searcher.execute_fetchall(sql, parameters))

    @asynccontextmanager
    async def batches(
        self, sql: str, parameters: Sequence[Any], size: int
    ) -> AsyncIterator[AsyncIterator[list[sqlite3.Row]]]:
        """A long result as of one moment, `size` rows at a time, on a connection of its own."""
        async with aiosqlite.connect(self.path) as connection, connection.execute(sql, parameters) as cursor:

            async def fetched() -> AsyncIterator[list[sqlite3.Row]]:
                while rows := list(await cursor.fetchmany(size)):
                    yield rows

            yield fetched()

    @asynccontextmanager
    async def being_copied(self) -> AsyncIterator[None]:
        """Puts off any `scrub`, which would wait for the copy's reader while every table waits for it."""
        async with self._writing:
            self._being_copied = True
        try:
            yield
        finally:
            self._being_copied = False

    def take_rewrite_turn(self) -> bool:
        """True at most once in `REWRITE_SECONDS`."""
        now = time.monotonic()
        if self._rewrite_turn_at is not None and now - self._rewrite_turn_at < REWRITE_SECONDS:
            return False
        self._rewrite_turn_at = now
        return True

    async def scrub(self, *, rewrite: bool = False) -> bool:
        """Leave no copy of what was deleted, while every table waits. Returns false if it could not.

        SQLite zeroes a deleted row, but older versions of it stay in the write-ahead log. Where it has moved
        rows between pages, scraps also stay in the pages' unused space, which only a `rewrite` clears.
        If a long read is in the way, the log is left for the next call to empty.
        """
        async with self._writing:
            if self._being_copied:
                return False
            try:
                [(size,)] = await self._writer.execute_fetchall(
                    "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
                )
                if rewrite and size <= REWRITABLE_BYTES:
                    await self._writer.execute("VACUUM")
                await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            except sqlite3.OperationalError as error:
                log.warning("Could not clear deleted data out of the database file: %s", error)
                return False
        return True
