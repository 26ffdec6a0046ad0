"""`uno-bot replay FILE`"""

from argparse import ArgumentParser, Namespace
from typing import Any

from bot.cli.json_lines import answer_each
from bot.engine.replay import Position, replay
from bot.paths import path_argument
from bot.store.joker_file.lenient_json import tidied


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=path_argument, help="one position a line; - reads standard input"
    )


def execute(arguments: Namespace) -> int:
    return answer_each(arguments.file, _played_out, example='{"hands": ["R1", "G2"], "discard": "R5"}')


def _played_out(fields: dict[str, Any]) -> object:
    as_in_a_joker_file = {key: tidied(fields[key], (key,)) for key in ("jokers", "rules") if key in fields}
    return replay(Position.model_validate(fields | as_in_a_joker_file))
