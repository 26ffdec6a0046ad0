"""The file of interaction tokens. It is no part of the database, so no backup or export can hold one.

Each line is a checksum and a batch of tokens, and a later token replaces an earlier one with the same key.
The file only saves requests: whatever cannot be read is passed over, and nothing is synced to the disk.
"""

import os
import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

FORMAT = 1
_TOKENS_A_LINE = 200

Key = tuple[int, int, bool]
"""A table, the reader of one of its screens, and whether the token is their spare."""


class SavedToken(NamedTuple):
    table_id: int
    reader_id: int
    """0 is the public table."""
    spare: bool
    """Whether it is kept to open a private hand with. If not, it edits the message `message_id`."""
    expires_at: float = 0
    """One that has expired also cancels those before it."""
    secret: str = ""
    route: str = ""
    """What the token calls its message: `@original`, or an id."""
    tapper_id: int = 0
    message_id: int = 0
    ephemeral: bool = False
    dms_closed: bool = False

    @property
    def key(self) -> Key:
        return self.table_id, self.reader_id, self.spare

    def __repr__(self) -> str:
        return f"SavedToken{self.key}"


_BATCH = TypeAdapter(list[SavedToken])


def token_files(database: Path) -> tuple[Path, Path]:
    """The file, and its name while it is being rewritten."""
    return Path(f"{database}.tokens"), Path(f"{database}.tokens.partial")


class TokenFile:
    """Every method blocks, and raises `OSError`. Another application's lines, or format's, read as none."""

    def __init__(self, database: Path, application_id: int) -> None:
        self.path, self._partial = token_files(database)
        self._mark = f"{FORMAT} {application_id} ".encode()
        self._writing = threading.Lock()

    def read(self) -> list[SavedToken]:
        """The latest for each key."""
        latest: dict[Key, SavedToken] = {}
        if self.path.is_file():
            with self.path.open("rb") as file:
                for line in file:
                    checksum, _, batch = line.rstrip().partition(b" ")
                    if checksum == self._checksum(batch):
                        with suppress(ValidationError):
                            latest.update((token.key, token) for token in _BATCH.validate_json(batch))
        return list(latest.values())

    def append(self, tokens: Sequence[SavedToken]) -> None:
        with self._writing, open(self.path, "ab", opener=_for_owner_only) as file:
            file.writelines(self._lines(tokens))

    def rewrite(self, tokens: Sequence[SavedToken]) -> None:
        """Leave these and no others. With none, there is no file."""
        with self._writing:
            self._partial.unlink(missing_ok=True)
            if not tokens:
                self.path.unlink(missing_ok=True)
                return
            with open(self._partial, "xb", opener=_for_owner_only) as file:
                file.writelines(self._lines(tokens))
            self._partial.replace(self.path)

    def discard(self) -> None:
        """Remove all that can be removed. It never raises."""
        with self._writing:
            for path in (self.path, self._partial):
                with suppress(OSError):
                    path.unlink()

    def _lines(self, tokens: Sequence[SavedToken]) -> Iterator[bytes]:
        for first in range(0, len(tokens), _TOKENS_A_LINE):
            batch = _BATCH.dump_json(list(tokens[first : first + _TOKENS_A_LINE]))
            yield b"%s %s\n" % (self._checksum(batch), batch)

    def _checksum(self, batch: bytes) -> bytes:
        return b"%08x" % zlib.crc32(self._mark + batch)


def _for_owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
