"""The record of erasures, from which they are applied again to a restored backup.

An entry is a salt, a one-way hash of the person's or server's id, and a random number. The table `erasures`
lists those that a database has had. A file beside it lists them all, and outlives the database. So an entry
in the file alone is still to be applied, and someone who came back before a backup is not erased from it.
"""

import asyncio
import logging
import os
import re
import secrets
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from bot.store.db.daily_copies import DailyCopies
from bot.store.db.database import Database, Transaction
from bot.store.db.schema import read_only, sync_folder
from bot.store.quotas import fingerprint

log = logging.getLogger(__name__)

_ENTRY = re.compile(r"[0-9a-f]{16}:[0-9a-f]{32}:[0-9a-f]{16}")


def file_of(database: Path) -> Path:
    return Path(f"{database.resolve()}.erasures")


def in_file(database: Path) -> set[str]:
    try:
        return set(_ENTRY.findall(file_of(database).read_text(encoding="latin-1")))
    except (FileNotFoundError, NotADirectoryError):
        return set()


def in_database(path: Path) -> set[str]:
    """The entries in a database. There are none if it is missing, damaged or of an older format."""
    with suppress(sqlite3.Error), closing(read_only(path)) as connection:
        return {entry for (entry,) in connection.execute("SELECT entry FROM erasures")}
    return set()


def append(database: Path, entries: Iterable[str]) -> None:
    """Add entries to the file, and to one among the daily backups, which may be on another disk."""
    if not (text := "".join(f"{entry}\n" for entry in entries)):
        return
    _append(file_of(database), text)
    with suppress(OSError):  # there may be no such folder; if it is failing, the daily backup says so
        _append(file_of(DailyCopies(database).folder / database.name), text)


def _append(path: Path, text: str) -> None:
    path.touch(mode=0o600)
    with path.open("a", encoding="ascii") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    sync_folder(path.parent)


async def note(transaction: Transaction, erased_id: int, *, found: bool = True) -> list[str]:
    """Add an entry to the table, and return it for `keep`. A repeat that `found` nothing adds none."""
    [(first,)] = await transaction.execute_fetchall("SELECT min(entry) FROM erasures")
    who = _who(first.partition(":")[0] if first else secrets.token_hex(8), erased_id)
    if not found and await transaction.execute_fetchall(
        "SELECT 1 FROM erasures WHERE entry BETWEEN ? AND ?", (who, f"{who};")
    ):
        return []
    entry = f"{who}:{secrets.token_hex(8)}"
    await transaction.execute("INSERT INTO erasures VALUES (?)", (entry,))
    return [entry]


async def keep(database: Database, entries: Iterable[str]) -> None:
    """Add the table's new entries to the file. If that fails, the next start or restore does it."""
    try:
        await asyncio.to_thread(append, database.path, entries)
    except OSError as error:
        log.error("Could not write %s: %s", file_of(database.path), error, extra={"trouble": "disk"})


def named(entries: set[str], ids: set[int]) -> set[int]:
    """Those of `ids` that the entries are about."""
    erased = {entry.rpartition(":")[0] for entry in entries}
    salts = {entry.partition(":")[0] for entry in entries}
    return {each for each in ids for salt in salts if _who(salt, each) in erased}


def _who(salt: str, erased_id: int) -> str:
    return f"{salt}:{fingerprint(erased_id, f'erased {salt}').hex()}"
