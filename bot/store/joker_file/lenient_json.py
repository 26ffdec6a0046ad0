"""Parse an imported file's JSON within limits, forgiving the slips that people make when they edit one."""

import json
import re
from typing import Any

from bot.engine.jokers.base_effect import written_fields
from bot.engine.jokers.effects import EFFECTS
from bot.engine.jokers.text import plain_line, start_of
from bot.engine.refusal import Refused
from bot.json_input import JsonPath, Repeated, TooDeep, TooMany, decode, parse_json, slip
from bot.store.names import folded, spelt_emoji

_MOST_VALUES = 50_000
"""More than the fullest server's export holds, and few enough to check quickly."""
_LONGEST_TEXT = 1000
IDS = "origins"
"""The field of a setup that no file holds."""
_WRITTEN = {"name", "emoji", *(field for kind in EFFECTS.values() for field in written_fields(kind))}


def parsed(data: bytes) -> Any:
    """The file as plain lists and dicts, with its keys and keywords tidied. Raises `Refused`."""
    try:
        text = decode(data)
        if not text.strip():
            raise Refused("import-empty")
        return tidied(parse_json(text, _MOST_VALUES))
    except UnicodeError:
        raise Refused("import-not-text") from None
    except json.JSONDecodeError as error:
        near = excerpt(error.doc[max(0, error.pos - 20) : error.pos + 20])
        raise Refused(
            "import-syntax", line=error.lineno, column=error.colno, near=near, slip=slip(error)
        ) from None
    except TooDeep:
        raise Refused("import-too-deep") from None
    except TooMany:
        raise Refused("import-too-many-values", most=_MOST_VALUES) from None
    except Repeated as error:
        raise Refused("import-twice", name=spelt_path(error.path)) from None


def _keyword(text: str) -> str:
    return re.sub(r"[ -]", "_", folded(text[:_LONGEST_TEXT]))


def tidied(value: Any, path: JsonPath = ()) -> Any:
    """Normalise keywords' case and spacing, and numbers in quotes. People's own text is left alone."""
    if isinstance(value, dict):
        fields: dict[str, Any] = {}
        for written, each in value.items():
            if (key := _keyword(written)) in fields:
                raise Repeated((*path, key))
            fields[key] = tidied(each, (*path, key))
        fields.pop(IDS, None)
        return fields
    if isinstance(value, list):
        return [tidied(each, (*path, index)) for index, each in enumerate(value)]
    if not isinstance(value, str):
        return value
    if len(value) > _LONGEST_TEXT:
        return excerpt(value).ljust(_LONGEST_TEXT, ".")  # still too long, and quick to clean
    if path and path[-1] in _WRITTEN:
        return spelt_emoji(value) if path[-1] == "emoji" else value
    return int(value) if re.fullmatch(r" *-?\d{1,9} *", value) else _keyword(value)


def spelt_path(path: JsonPath) -> str:
    """A place in the file as a message names it, with lists counted from 1."""
    return " › ".join(str(step + 1) if isinstance(step, int) else excerpt(step) for step in path)


def excerpt(text: str) -> str:
    """The start of some text from the file, safe to quote in inline code."""
    return plain_line(start_of(text, 40) or text[:1]).replace("`", "'") or "…"
