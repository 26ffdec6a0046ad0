"""The file of interaction tokens. It is no part of the database, so no backup or export can hold one.

It is a small SQLite database that only saves requests, so nothing in it is synced to the disk.
"""

import sqlite3
import threading
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from bot.store.db.schema import delete, parts

Key = tuple[int, int, int]
"""A table, the reader of one of its screens, and a slot."""
OWN, SPARE = 0, 1
"""The slots for the token that edits the screen, and for one that can open a private hand."""


class SavedToken(NamedTuple):
    table_id: int
    reader_id: int
    """0 is the public table."""
    slot: int
    """`OWN`, `SPARE`, the mark of an answer that is on its way, or the id of a copy that a hand has left."""
    expires_at: float = 0
    """One that has expired cancels the one that was kept before it."""
    secret: str = ""
    route: str = ""
    """What the token calls its message: `@original`, or an id."""
    tapper_id: int = 0
    message_id: int = 0
    ephemeral: bool = False
    dms_closed: bool = False

    @property
    def key(self) -> Key:
        return self.table_id, self.reader_id, self.slot

    def __repr__(self) -> str:
        return f"SavedToken{self.key}"


_TOKENS = TypeAdapter(list[SavedToken])
_COLUMNS = ", ".join(SavedToken._fields)
_SETUP = f"""
PRAGMA synchronous = OFF; PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS tokens (application_id, {_COLUMNS}, PRIMARY KEY (table_id, reader_id, slot))
"""


def token_files(database: Path) -> list[Path]:
    """The file, its name while it is being rewritten, and SQLite's logs of both."""
    names = Path(f"{database}.tokens"), Path(f"{database}.tokens.partial")
    return [*names, *(log for name in names for log in parts(name)[1:])]


class TokenFile:
    """Every method blocks, and raises `OSError`. Another application's tokens read as none."""

    def __init__(self, database: Path, application_id: int) -> None:
        self.path, self._partial, *_ = token_files(database)
        self._application_id = application_id
        self._writing = threading.Lock()

    def read(self) -> list[SavedToken]:
        """A file that is damaged, or is of another format, holds none."""
        address = f"{self.path.absolute().as_uri()}?mode=rw"
        query = f"SELECT {_COLUMNS} FROM tokens WHERE application_id = ? ORDER BY table_id, reader_id, slot"
        with suppress(sqlite3.Error, ValidationError), closing(sqlite3.connect(address, uri=True)) as file:
            return _TOKENS.validate_python(file.execute(query, (self._application_id,)).fetchall())
        return []

    def append(self, tokens: Sequence[SavedToken]) -> None:
        """Each replaces the token with the same key."""
        with self._writing:
            self._insert(self.path, tokens)

    def rewrite(self, tokens: Sequence[SavedToken]) -> None:
        """Leave these and no trace of any other. With none, there is no file."""
        with self._writing:
            delete(self._partial)
            if tokens:
                self._insert(self._partial, tokens)
                Path(f"{self.path}-journal").unlink(missing_ok=True)
                self._partial.replace(self.path)
            else:
                delete(self.path)

    def discard(self) -> None:
        """Remove all that can be removed. It never raises."""
        with self._writing:
            for path in (self.path, self._partial):
                with suppress(OSError):
                    delete(path)

    def _insert(self, path: Path, tokens: Sequence[SavedToken]) -> None:
        path.touch(mode=0o600)
        try:
            with closing(sqlite3.connect(path)) as file, file:
                file.executescript(_SETUP).executemany(
                    f"INSERT OR REPLACE INTO tokens VALUES (?{', ?' * len(SavedToken._fields)})",
                    ((self._application_id, *token) for token in tokens),
                )
        except sqlite3.Error as error:
            raise OSError(str(error)) from None
