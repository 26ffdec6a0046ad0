"""Parse an imported file's JSON within limits, forgiving the slips that people make when they edit one."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count
from typing import Any

from bot.engine.jokers.effects import EFFECTS
from bot.engine.jokers.fields import written_fields
from bot.engine.jokers.text import plain_line, start_of
from bot.engine.refusal import Refused
from bot.reading import decode
from bot.store.jokers import MOST_A_SERVER
from bot.store.names import folded, spelt_emoji

_MOST_VALUES = 50_000
"""More than the fullest server's export holds, and few enough to check quickly."""
_LONGEST_TEXT = 1000
_DEEPEST = 12
IDS = "origins"
"""The field of a setup that no file holds."""
_WRITTEN = {"name", "emoji", *(field for kind in EFFECTS.values() for field in written_fields(kind))}


def parsed(data: bytes) -> Any:
    """The file as plain lists and dicts, with its keys and keywords tidied. Raises `Refused`."""
    try:
        text = decode(data)
        if not text.strip():
            raise Refused("import-empty")
        return _tidied(json.loads(text, object_pairs_hook=partial(_object, count()), strict=False), count())
    except UnicodeError:
        raise Refused("import-not-text") from None
    except json.JSONDecodeError as error:
        raise Refused("import-not-json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise Refused("import-too-deep") from None
    except ValueError:  # a number with thousands of digits
        raise Refused("import-foreign") from None


def _keyword(text: str) -> str:
    return re.sub(r"[ -]", "_", folded(text[:_LONGEST_TEXT]))


def _count_value(values: Iterator[int]) -> None:
    if next(values) > _MOST_VALUES:
        raise Refused("import-too-many-values", most=_MOST_VALUES)


def _object(values: Iterator[int], pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for _ in range(len(pairs) or 1):
        _count_value(values)
    keys = [_keyword(key) for key, _ in pairs]
    require_distinct(keys)
    return {key: value for key, (_, value) in zip(keys, pairs, strict=True)}


def require_distinct(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name in seen:
            raise Refused("import-twice", name=excerpt(name))
        seen.add(name)


def _tidied(value: Any, values: Iterator[int], key: str = "", depth: int = 0) -> Any:
    """Normalise keywords' case and spacing, and numbers' spelling. People's own text is left alone."""
    _count_value(values)
    if depth > _DEEPEST:
        raise Refused("import-too-deep")
    if isinstance(value, dict):
        return {key: _tidied(each, values, key, depth + 1) for key, each in value.items() if key != IDS}
    if isinstance(value, list):
        if key and len(value) > MOST_A_SERVER:  # or pydantic would gather a fault for each
            raise Refused("import-too-many", place=excerpt(key), most=MOST_A_SERVER)
        return [_tidied(each, values, key, depth + 1) for each in value]
    if isinstance(value, str) and len(value) > _LONGEST_TEXT:
        return excerpt(value).ljust(_LONGEST_TEXT, ".")  # still too long, and quick to clean
    if isinstance(value, str) and key == "emoji":
        return spelt_emoji(value)
    if isinstance(value, str) and key not in _WRITTEN:
        return int(value) if re.fullmatch(r" *-?\d{1,9} *", value) else _keyword(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def excerpt(text: str) -> str:
    """The start of some text from the file, safe to quote in inline code."""
    return plain_line(start_of(text, 40)).replace("`", "'") or "…"
