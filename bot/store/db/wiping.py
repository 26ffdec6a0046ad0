"""Clearing the last copies of deleted rows out of the database file, a megabyte at a time.

SQLite zeroes a row that it deletes. But older versions stay in the write-ahead log, and when it moves rows
between pages it leaves copies in the gap between a page's index and its rows. Its own cure is VACUUM, which
stops all writing for as long as the whole file takes. So the gaps are zeroed here. SQLite never reads them,
so a crash at any moment is harmless. See "B-tree Pages" in https://www.sqlite.org/fileformat2.html.
"""

import sqlite3
import struct
from contextlib import closing
from io import FileIO
from pathlib import Path

from bot.store.db.schema import PRAGMAS

STEP_BYTES = 2**20
_BUSY_SECONDS = 0.01
_HEADER_BYTES = {2: 12, 5: 12, 10: 8, 13: 8}
"""By a page's first byte, for the four kinds that have a gap."""
_MOST_PAGES = 2**25
"""Other pages begin with a page number, which below this cannot be taken for one of those kinds."""


def wipe_step(path: Path, file: FileIO, start: int) -> int | None:
    """Empty the log, then zero the gaps from byte `start` on. Returns the next start, or `None` at the end.

    Raises `sqlite3.OperationalError` if another connection is in the way.
    """
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", timeout=_BUSY_SECONDS, uri=True)) as connection:
        connection.executescript(f"{PRAGMAS}; PRAGMA wal_checkpoint(TRUNCATE); BEGIN IMMEDIATE")
        # With the write lock held and the log empty, the file is current and nothing else can change it.
        if Path(f"{path}-wal").stat().st_size:
            raise sqlite3.OperationalError("a long read is in the way")
        size, pages, has_pointer_maps = connection.execute(
            "SELECT * FROM pragma_page_size, pragma_page_count, pragma_auto_vacuum"
        ).fetchone()
        if has_pointer_maps or pages >= _MOST_PAGES:
            raise OSError("the file uses auto_vacuum or is too large; back it up and restore it")
        end = min(start + STEP_BYTES, size * pages)
        for offset in range(max(start, size), end, size):  # the first page holds only the schema
            file.seek(offset)
            page = file.read(size)
            gap = _gap(page)
            if page.count(0, gap.start, gap.stop) < len(gap):
                file.seek(offset + gap.start)
                file.write(bytes(len(gap)))
        return end if end < size * pages else None


def _gap(page: bytes) -> range:
    """Empty for a page that has none, and for a damaged one, whose rows may yet be recovered."""
    kind, _, cells, rows_start = struct.unpack_from(">BHHH", page)
    if kind not in _HEADER_BYTES:
        return range(0)
    gap = range(_HEADER_BYTES[kind] + 2 * cells, rows_start or 2**16)
    if not gap or gap.stop > len(page):
        return range(0)
    rows = struct.unpack_from(f">{cells}H", page, _HEADER_BYTES[kind])
    return gap if min(rows, default=gap.stop) >= gap.stop else range(0)
