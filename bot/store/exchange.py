"""A server's Jokers and presets as a JSON file, and back from one that people have edited and saved."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.engine.jokers.effects import EFFECTS
from bot.engine.jokers.fields import written_fields
from bot.engine.jokers.joker import Joker
from bot.engine.jokers.text import plain_line
from bot.engine.reading import decode
from bot.engine.refusal import Refused
from bot.store.jokers import MOST_A_SERVER
from bot.store.names import folded
from bot.store.presets import MOST_PRESETS, Preset
from bot.store.store import Store

FORMAT = 1
LARGEST_FILE = 2**20
_DEEPEST = 12
_WRITTEN = {"name", "emoji", *(field for kind in EFFECTS.values() for field in written_fields(kind))}
_REASONS = {
    "missing": "import-missing",
    "extra_forbidden": "import-unknown-key",
    "string_too_short": "import-blank",
    "string_too_long": "import-too-long",
    "too_long": "import-too-many",
    "union_tag_invalid": "import-unknown-effect",
    "union_tag_not_found": "import-unknown-effect",
}


class Collection(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format: int = Field(FORMAT, ge=1, le=FORMAT)
    jokers: tuple[Joker, ...] = Field((), max_length=MOST_A_SERVER)
    presets: tuple[Preset, ...] = Field((), max_length=MOST_PRESETS)

    def to_file(self) -> bytes:
        return (self.model_dump_json(indent=2) + "\n").encode()


async def collect(store: Store, guild_id: int) -> Collection:
    return Collection(
        jokers=tuple(saved.joker for saved in await store.jokers.all(guild_id)),
        presets=tuple((await store.presets.all(guild_id)).values()),
    )


async def merge(store: Store, guild_id: int, collection: Collection) -> int:
    """All of it or nothing. Returns how many Jokers and presets took the place of a namesake."""
    async with store.database.transaction() as transaction:
        jokers = await store.jokers.merge(transaction, guild_id, collection.jokers)
        return jokers + await store.presets.merge(transaction, guild_id, collection.presets)


def require_small(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refused("import-too-big")


def read(data: bytes) -> Collection:
    """Slow on a large file, so call it off the event loop. A refusal's facts are safe in inline code."""
    require_small(len(data))
    tree = _parsed(data)
    if not isinstance(tree, dict) or not tree.keys() & Collection.model_fields.keys():
        raise Refused("import-foreign")
    if isinstance(tree.get("format"), int) and tree["format"] > FORMAT:
        raise Refused("import-newer")
    try:
        collection = Collection.model_validate(tree)
    except ValidationError as error:
        raise _refusal(error, tree) from None
    if not collection.jokers and not collection.presets:
        raise Refused("import-empty")
    for entries in (collection.jokers, collection.presets):
        _require_distinct(folded(entry.name) for entry in entries)
    return collection


def _parsed(data: bytes) -> Any:
    try:
        text = decode(data)
        if not text.strip():
            raise Refused("import-empty")
        return _tidied(json.loads(text, object_pairs_hook=_object, strict=False))
    except UnicodeError:
        raise Refused("import-not-text") from None
    except json.JSONDecodeError as error:
        raise Refused("import-not-json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise Refused("import-too-deep") from None
    except ValueError:  # a number with thousands of digits
        raise Refused("import-foreign") from None


def _keyword(text: str) -> str:
    return re.sub(r"[ -]", "_", folded(text))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    keys = [_keyword(key) for key, _ in pairs]
    _require_distinct(keys)
    return {key: value for key, (_, value) in zip(keys, pairs, strict=True)}


def _require_distinct(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name in seen:
            raise Refused("import-twice", name=_excerpt(name))
        seen.add(name)


def _tidied(value: Any, key: str = "", depth: int = 0) -> Any:
    """Keywords in any case or spacing, and numbers in any spelling. People's own text is left alone."""
    if depth > _DEEPEST:
        raise Refused("import-too-deep")
    if isinstance(value, dict):
        return {key: _tidied(each, key, depth + 1) for key, each in value.items()}
    if isinstance(value, list):
        if key and len(value) > MOST_A_SERVER:  # or pydantic would gather a fault for each
            raise Refused("import-too-many", place=_excerpt(key), most=MOST_A_SERVER)
        return [_tidied(each, key, depth + 1) for each in value]
    if isinstance(value, str) and key not in _WRITTEN:
        return int(value) if re.fullmatch(r" *-?\d{1,9} *", value) else _keyword(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _refusal(error: ValidationError, tree: Any) -> Refused:
    fault = error.errors(include_url=False)[0]
    steps, value = _follow(tree, fault["loc"])
    if fault["type"] == "missing":
        steps.append(str(fault["loc"][-1]))
    return Refused(
        _REASONS.get(fault["type"], "import-bad-value"),
        place=" › ".join(steps),
        value=_excerpt(value if isinstance(value, str) else json.dumps(value)),
        most=fault.get("ctx", {}).get("max_length", 0),
        effects=", ".join(EFFECTS),
    )


def _follow(tree: Any, path: Sequence[str | int]) -> tuple[list[str], Any]:
    """The steps of pydantic's path that are in the file, counted from 1, and what they lead to."""
    steps = []
    for step in path:
        if isinstance(tree, list) and isinstance(step, int):
            steps.append(str(step + 1))
            tree = tree[step]
        elif isinstance(tree, dict) and step in tree:
            steps.append(_excerpt(str(step)))
            tree = tree[step]
    return steps, tree


def _excerpt(text: str) -> str:
    return plain_line(text[:40]).replace("`", "'") or "…"
