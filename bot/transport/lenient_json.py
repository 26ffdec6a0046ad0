"""JSON to and from Discord: by orjson, which is fast, and by the standard library where orjson refuses.

JSON may hold half of a UTF-16 pair, as in a name that was cut in the middle of an emoji. orjson raises on
that, and discord.py ends the whole bot on any error in reading the gateway.
"""

import json
from typing import Any

import orjson


def loads(text: str | bytes) -> Any:
    """Half a pair becomes U+FFFD, since neither SQLite nor a snapshot could hold it."""
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError:
        unescaped = json.dumps(json.loads(text), ensure_ascii=False)
        return json.loads(unescaped.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def encoded(value: Any) -> bytes:
    """It also takes half a pair, an integer of over 64 bits, and a key that is not a plain string."""
    try:
        return orjson.dumps(value)
    except orjson.JSONEncodeError:
        return json.dumps(value).encode()


def dumps(value: Any) -> str:
    return encoded(value).decode()
