"""The connections: one that writes, a transaction at a time, one that reads, and one for slow searches."""

import asyncio
import logging
import os
import sqlite3
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import aiosqlite

from bot.engine.refusal import Refused
from bot.store.db import schema
from bot.store.db.wiping import wipe_step

log = logging.getLogger(__name__)

Transaction = aiosqlite.Connection

BUSY_SECONDS = 1.0
"""How long a write waits for another program's lock: short enough to refuse a tap in time."""
WIPE_PAUSE_SECONDS = 0.02
"""The pause between two steps of a wipe, which lets moves be saved."""
WIPE_PATIENCE_SECONDS = 60
"""How long a wipe waits for a long read, such as a backup's."""
_GONE = "%s was deleted, moved or replaced while in use, so the next start will lack the latest moves"
"""SQLite itself goes on writing to the file that it opened, with no error."""
_FAULTS_OF_THE_FILE = (sqlite3.OperationalError, sqlite3.DatabaseError)
"""The first means a full, locked or unwritable file, and the second a damaged one. Subclasses are bugs."""


class Database:
    def __init__(self, path: Path, temporary: str = "") -> None:
        """`temporary` is SQL that makes the writer's views and triggers, which are no part of the file."""
        self.path, self._temporary = path, temporary
        self._closing = AsyncExitStack()
        self._writing = asyncio.Lock()
        self._next_check_at = 0.0

    async def open(self) -> None:
        try:
            await asyncio.to_thread(self._claim)
            self._writer = await self._connect()
            await self._writer.executescript(self._temporary)
            self._reader = await self._connect()
            self._searcher = await self._connect()
        except BaseException as error:
            await self.close()
            if isinstance(error, OSError | sqlite3.Error):
                raise schema.Unusable(
                    f"{self.path} cannot be opened ({error}); check UNO_DATABASE and the disk."
                ) from None
            raise

    def _claim(self) -> None:
        schema.require_rights(self.path)
        with schema.without_stray_logs(self.path) as readable:
            schema.format_of(readable)  # refuses a foreign file before anything is made beside it
        self._closing.callback(schema.claim(self.path).release)
        self._real_path = self.path.resolve()
        for stray in schema.stray_logs(self._real_path):  # a backup was copied into place by hand
            stray.unlink()
        schema.migrate(self.path)
        # It is closed after the connections, since closing a file drops the process's locks on it.
        self._file = self._closing.enter_context(self._real_path.open("r+b", buffering=0))

    async def _connect(self) -> aiosqlite.Connection:
        connection = await self._closing.enter_async_context(
            aiosqlite.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None)
        )
        connection.row_factory = sqlite3.Row
        await connection.executescript(f"{schema.PRAGMAS}; PRAGMA foreign_keys = ON")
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
            self._check_in_place()

    def _is_in_place(self) -> bool:
        with suppress(OSError):
            return os.path.samestat(self._real_path.stat(), os.fstat(self._file.fileno()))
        return False

    def _check_in_place(self) -> None:
        if not self._is_in_place() and time.monotonic() >= self._next_check_at:
            self._next_check_at = time.monotonic() + 1
            log.error(_GONE, self.path, extra={"trouble": "disk"})

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._turn():
            await self._writer.execute("BEGIN IMMEDIATE")
            yield self._writer
            await self._writer.commit()

    async def write(self, sql: str, parameters: Sequence[Any] = ()) -> int:
        """Run one statement as a transaction of its own. Returns how many rows it changed."""
        async with self._turn():
            return (await self._writer.execute(sql, parameters)).rowcount

    async def read(self, sql: str, parameters: Sequence[Any] = ()) -> list[sqlite3.Row]:
        return list(await self._reader.execute_fetchall(sql, parameters))

    async def search(self, sql: str, parameters: Sequence[Any] = ()) -> list[sqlite3.Row]:
        """Like `read`, for a query that scans a large table. No tap's reads queue behind it."""
        return list(await self._searcher.execute_fetchall(sql, parameters))

    @asynccontextmanager
    async def cursor(self, sql: str, parameters: Sequence[Any] = ()) -> AsyncIterator[aiosqlite.Cursor]:
        """For fetching a long result in batches, as of one moment. It has a connection of its own."""
        async with aiosqlite.connect(self.path) as connection, connection.execute(sql, parameters) as cursor:
            yield cursor

    async def wipe(self) -> None:
        """Leave no copy of what has been deleted, in steps so short that play goes on."""
        start: int | None = 0
        advanced_at = time.monotonic()
        try:
            while start is not None:
                try:
                    start, advanced_at = await self._wipe_step(start), time.monotonic()
                except sqlite3.OperationalError:
                    if time.monotonic() - advanced_at >= WIPE_PATIENCE_SECONDS:
                        raise
                    await asyncio.sleep(10 * WIPE_PAUSE_SECONDS)
                if start is not None:
                    await asyncio.sleep(WIPE_PAUSE_SECONDS)
            await asyncio.to_thread(os.fsync, self._file.fileno())
        except (OSError, sqlite3.Error) as error:
            log.warning("Deleted data stays in the database file until the next sweep: %s", error)

    async def begin_wipe(self) -> None:
        """Empty the write-ahead log now, unless a read is in the way. The next sweep wipes the rest."""
        with suppress(OSError, sqlite3.Error):
            await self._wipe_step(0)

    async def _wipe_step(self, start: int) -> int | None:
        async with self._writing:
            if not self._is_in_place():  # or this file's log would be emptied into another
                raise OSError("the file was moved or replaced")
            # The writer would put back the pages that it remembers, gaps and all.
            await self._writer.execute("PRAGMA shrink_memory")
            return await asyncio.to_thread(wipe_step, self._real_path, self._file, start)


class Queries:
    """The base of each part of the store that needs nothing but the database."""

    def __init__(self, database: Database) -> None:
        self._database = database
