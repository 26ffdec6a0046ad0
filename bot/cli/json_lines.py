"""Answering a file of JSON lines, a line at a time."""

import io
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from itertools import count
from pathlib import Path
from typing import Any

from bot.failure import Failure
from bot.json_input import explain, parse_json

LONGEST_LINE = 1_000_000
"""In characters. The file is read a line at a time, so it may be of any size."""


def answer_each(name: Path, answer: Callable[[dict[str, Any]], object], example: str) -> int:
    """Print the answer to each line's object. Raises `Failure` at the first line that is wrong."""
    for number, line in _lines(name):
        if not line.strip() or line.strip().lower() in ("```", "```json", "```jsonl"):
            continue
        try:
            if line.strip() == "{" or not line.lstrip().startswith("{"):
                raise ValueError(f"must be one whole JSON object, such as {example}")
            result = answer(parse_json(line))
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
