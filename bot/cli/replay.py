"""`uno-bot replay FILE`"""

import json
import re
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from bot.cli.failure import Failure
from bot.engine.reading import decode, explain, parse_json
from bot.engine.replay import Position, replay

# Not `splitlines`, which also breaks at characters that a JSON string may hold.
# Files joined with `cat` keep their byte-order marks.
_LINE_BREAK = re.compile("(?:\r\n|\r|\n)\ufeff?")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="one position a line; - reads standard input")


def execute(arguments: Namespace) -> int:
    try:
        text = decode(sys.stdin.buffer.read() if arguments.file == "-" else Path(arguments.file).read_bytes())
    except OSError as error:
        raise Failure(f"Cannot read {arguments.file}: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line_number = error.object.count(b"\n", 0, error.start) + 1
        raise Failure(f"line {line_number}: not UTF-8 or UTF-16 text") from None
    for number, line in enumerate(_LINE_BREAK.split(text), start=1):
        if not line.strip():
            continue
        try:
            result = replay(_position(line))
        except ValueError as error:
            raise Failure(f"line {number}: {explain(error)}") from None
        print(json.dumps(result))
    return 0


def _position(line: str) -> Position:
    if line.strip() == "{" or not line.lstrip().startswith("{"):
        raise ValueError('must be one whole JSON object, such as {"hands": ["R1", "G2"], "discard": "R5"}')
    return Position.model_validate(parse_json(line))
