"""`uno-bot replay FILE`"""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from bot.cli.failure import Failure
from bot.engine.reading import decode, explain, parse_json
from bot.engine.replay import Position, replay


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
    for number, line in enumerate(text.split("\n"), start=1):
        if not line.strip():
            continue
        try:
            result = replay(Position.model_validate(parse_json(line)))
        except ValueError as error:
            raise Failure(f"line {number}: {explain(error)}") from None
        print(json.dumps(result))
    return 0
