"""`uno-bot replay FILE`"""

import io
import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import count
from pathlib import Path
from typing import Any

from bot.engine.replay import Position, replay
from bot.failure import Failure
from bot.json_input import explain, parse_json
from bot.paths import path_argument
from bot.store.joker_file.lenient_json import tidied

LONGEST_LINE = 1_000_000
"""In characters. The file is read a line at a time, so it may be of any size."""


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


def _numbered_lines(file: Any) -> Iterator[tuple[int, str]]:
    """UTF-8 or UTF-16, with any line ending. Raises `Failure` at a line that is too long or not text."""
    buffered = io.BufferedReader(file)
    text = io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)), "replace")
    for number in count(1):
        if not (line := text.readline(LONGEST_LINE + 1)):
            return
        line = line.removesuffix("\n")
        if "\ufffd" in line:
            raise Failure(f"line {number}: not UTF-8 or UTF-16 text")
        if len(line) > LONGEST_LINE:
            raise Failure(f"line {number}: longer than {LONGEST_LINE:,} characters")
        yield number, line.removeprefix("\ufeff")  # files joined with `cat` keep their byte-order marks
