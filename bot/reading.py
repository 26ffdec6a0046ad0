"""Reading files as people really save them, and saying plainly what is wrong with one."""

import codecs
import json
from typing import Any

from pydantic import ValidationError

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CAUSES = {"extra_forbidden": "unknown key", "model_type": "must be a JSON object"}


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark. Raises `UnicodeDecodeError`."""
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    return data.decode(encoding or "utf-8-sig")


def parse_json(text: str) -> Any:
    """Raises `ValueError`, whatever is wrong."""
    try:
        return json.loads(text, object_pairs_hook=_each_key_once)
    except RecursionError:
        raise ValueError("nested too deeply") from None


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"the key {key!r} is given twice")
        fields[key] = value
    return fields


def explain(error: ValueError) -> str:
    """The first fault, and where it is."""
    if isinstance(error, json.JSONDecodeError):
        return f"not JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
    if not isinstance(error, ValidationError):
        return str(error)
    fault = error.errors()[0]
    place = ".".join(str(part) for part in fault["loc"])
    message = fault["msg"].removeprefix("Value error, ").replace(" after validation", "")
    cause = _CAUSES.get(fault["type"], message)
    return f"{place}: {cause}" if place else cause
