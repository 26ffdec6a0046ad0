"""`uno-bot replay FILE`"""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from bot.cli.failure import Failure
from bot.cli.lines import numbered_lines
from bot.engine.replay import Position, replay
from bot.paths import path_argument
from bot.reading import explain, parse_json
from bot.store.joker_file.lenient_json import tidied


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
            yield from numbered_lines(file)
    except OSError as error:
        raise Failure(f"Cannot read {name}: {error.strerror}.") from None


def _position(line: str) -> Position:
    if line.strip() == "{" or not line.lstrip().startswith("{"):
        raise ValueError('must be one whole JSON object, such as {"hands": ["R1", "G2"], "discard": "R5"}')
    fields = parse_json(line)
    as_in_a_joker_file = {key: tidied(fields[key], (key,)) for key in ("jokers", "rules") if key in fields}
    return Position.model_validate(fields | as_in_a_joker_file)
