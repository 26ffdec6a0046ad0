"""Reading JSON as people really save it, and saying plainly what is wrong with it."""

import json
import re
from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

JsonPath = Sequence[str | int]
"""The keys and indexes that lead to a value in a JSON document."""

_DEEPEST = 20
_TOKENS_A_VALUE = 10
_CURLY = "“”„‟«»"
_TOKEN = re.compile(
    rf"""[ \t\r\n]*+(?:
        (?P<curly> [{_CURLY}] [^"{_CURLY}]{{0,5000}}+ ["{_CURLY}] )
      | (?P<blank> [\s\u200b\u2060\ufeff]{{1,1000}} | `{{1,9}}(?i:json[5c]?)? | //[^\n]*+ )
      | (?P<plain> "[^"]*+" | [\w.+-]{{1,1000}} | [][{{}}:,] )
    )""",
    re.VERBOSE,
)
_SLIPS = {
    "quotes": 'text needs straight double quotes (") on both sides',
    "comment": "comments are not allowed",
    "end": "it ends before every bracket and quote is closed",
}
_CAUSES = {"extra_forbidden": "unknown key", "model_type": "must be a JSON object"}


class TooDeep(ValueError):
    pass


class TooMany(ValueError):
    pass


class Repeated(ValueError):
    def __init__(self, path: JsonPath) -> None:
        super().__init__(f"the key {'.'.join(map(str, path))!r} is given twice")
        self.path = path


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark. Raises `UnicodeDecodeError`."""
    return data.decode(json.detect_encoding(data))


def parse_json(text: str, most_values: int = 1_000_000) -> Any:
    """JSON as people edit it: curly quotes, odd spaces, last commas, `//` comments and code fences are read.

    Raises `ValueError`, whatever is wrong.
    """
    # An integer of thousands of digits is slow to read, and a float is not.
    return _built(
        json.loads(_mended(text, most_values), object_pairs_hook=tuple, parse_int=float, strict=False)
    )


def _mended(text: str, most_values: int) -> str:
    """Mend the slips between values, leaving every character at its line and column.

    The limits are checked here, token by token, because `json.loads` lets no other thread run until it ends.
    """
    unescaped = text.replace("\\\\", "__").replace('\\"', "__")
    pieces: list[str] = []
    at = depth = commas = 0
    last_comma = None
    while token := _TOKEN.match(unescaped, at):
        start, end = token.span(token.lastgroup or 0)
        piece = text[start:end]
        if token.lastgroup == "blank":
            piece = re.sub(".", " ", piece) if piece.isspace() else " " * len(piece)
        else:
            if piece in "]}" and last_comma is not None:
                pieces[last_comma] = " "
            last_comma = len(pieces) + 1 if piece == "," else None
            piece = f'"{piece[1:-1]}"' if token.lastgroup == "curly" else piece
        pieces += text[at:start], piece
        at, commas, depth = end, commas + (piece == ","), depth + (piece in "[{") - (piece in "]}")
        if depth > _DEEPEST:
            raise TooDeep("nested too deeply")
        if commas > most_values or len(pieces) > 2 * _TOKENS_A_VALUE * most_values:
            raise TooMany(f"more than {most_values:,} values")
    return "".join(pieces) + text[at:]


def _built(value: Any, path: JsonPath = ()) -> Any:
    """Make dicts of the pairs that were parsed, and integers of whole numbers."""
    if isinstance(value, tuple):
        fields: dict[str, Any] = {}
        for key, each in value:
            if key in fields:
                raise Repeated((*path, key))
            fields[key] = _built(each, (*path, key))
        return fields
    if isinstance(value, list):
        return [_built(each, (*path, index)) for index, each in enumerate(value)]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def slip(error: json.JSONDecodeError) -> str:
    """What most likely broke the JSON: `quotes`, `comment`, `end`, `comma` or `other`."""
    before, after = error.doc[: error.pos][-200:], error.doc[error.pos :][:200]
    if after.startswith(("/", "#")):
        return "comment"
    if re.search(f"[{_CURLY}]", before[-40:] + after[:1]) or re.match(r"['‘’]|[^\W\d]", after):
        return "quotes" if before.strip() else "other"
    if not after or (after[0] == '"' and '"' not in error.doc[error.pos + 1 :]):
        return "end"
    return "comma" if after[0] in '"[{' and not before.rstrip().endswith(tuple(",:[{")) else "other"


def explain(error: ValueError) -> str:
    """The first fault, and where it is."""
    if isinstance(error, json.JSONDecodeError):
        said = f"not JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
        return f"{said}; {hint}" if (hint := _SLIPS.get(slip(error))) else said
    if not isinstance(error, ValidationError):
        return str(error)
    fault = error.errors()[0]
    place = ".".join(str(part) for part in fault["loc"])
    message = fault["msg"].removeprefix("Value error, ").replace(" after validation", "")
    cause = _CAUSES.get(fault["type"], message)
    return f"{place}: {cause}" if place else cause
