"""Reading a text file of any size, one line at a time."""

import codecs
import io
import json
from collections.abc import Iterator
from itertools import count
from typing import TYPE_CHECKING, BinaryIO

from bot.cli.failure import Failure

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

LONGEST_LINE = 1_000_000
"""In characters."""

_UNDECODABLE = "uno-bot.undecodable"
_SURROGATE = "\udcff"
"""No decoder lets one through alone, so it can mark the place of bytes that are not text."""


def _mark(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return _SURROGATE, error.end


codecs.register_error(_UNDECODABLE, _mark)


class _Rewound(io.RawIOBase):
    """A stream with its first bytes put back, since a pipe cannot seek."""

    def __init__(self, start: bytes, rest: io.BufferedIOBase) -> None:
        self._start, self._rest = io.BytesIO(start), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        return self._start.readinto(buffer) or self._rest.readinto1(buffer)


def numbered_lines(file: BinaryIO) -> Iterator[tuple[int, str]]:
    """UTF-8 or UTF-16, with any line ending. Raises `Failure` at a line that is too long or not text."""
    assert isinstance(file, io.BufferedIOBase)
    start = file.read(4)
    text = io.TextIOWrapper(
        io.BufferedReader(_Rewound(start, file)), json.detect_encoding(start), _UNDECODABLE
    )
    for number in count(1):
        if not (line := text.readline(LONGEST_LINE + 1)):
            return
        line = line.removesuffix("\n")
        if _SURROGATE in line:
            raise Failure(f"line {number}: not UTF-8 or UTF-16 text")
        if len(line) > LONGEST_LINE:
            raise Failure(f"line {number}: longer than {LONGEST_LINE:,} characters")
        yield number, line.removeprefix("\ufeff")  # files joined with `cat` keep their byte-order marks
