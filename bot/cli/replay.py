"""`uno-bot replay FILE`"""

import codecs
import io
import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from bot.engine.replay import Position, replay
from bot.failure import Failure
from bot.json_input import explain, parse_json
from bot.paths import path_argument
from bot.store.joker_file.lenient_json import tidied

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

LONGEST_LINE = 1_000_000
"""In characters. The file is read a line at a time, so it may be of any size."""

_UNDECODABLE = "uno-bot.undecodable"
_SURROGATE = "\udcff"
"""No decoder lets one through alone, so it can mark the place of bytes that are not text."""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=path_argument, help="one position a line; - reads standard input"
    )


def execute(arguments: Namespace) -> int:
    for number, line in _lines(arguments.file):
        if not line.strip() or line.strip().lower() in ("```", "```json", "```jsonl"):
            continue
        try:
            result = replay(_position(line))
        except ValueError as error:
            raise Failure(f"line {number}: {explain(error)}") from None
        print(json.dumps(result))
    return 0


def _lines(name: Path) -> Iterator[tuple[int, str]]:
    try:
        with nullcontext(sys.stdin.buffer) if name == Path("-") else name.open("rb") as file:
            yield from _numbered_lines(file)
    except OSError as error:
        raise Failure(f"Cannot read {name}: {error.strerror}.") from None


def _position(line: str) -> Position:
    if line.strip() == "{" or not line.lstrip().startswith("{"):
        raise ValueError('must be one whole JSON object, such as {"hands": ["R1", "G2"], "discard": "R5"}')
    fields = parse_json(line)
    as_in_a_joker_file = {key: tidied(fields[key], (key,)) for key in ("jokers", "rules") if key in fields}
    return Position.model_validate(fields | as_in_a_joker_file)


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


def _numbered_lines(file: BinaryIO) -> Iterator[tuple[int, str]]:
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
