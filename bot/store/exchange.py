"""Exporting a server's Jokers and presets as JSON, and importing a file that people may have edited."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.engine.house_rules import HIGHEST_TARGET, LOWEST_TARGET, MERCY_LIMITS, SINGLE_ROUND
from bot.engine.jokers.branches import BRANCHES, MOST_EFFECTS
from bot.engine.jokers.effects import EFFECTS
from bot.engine.jokers.fields import written_fields
from bot.engine.jokers.joker import Joker
from bot.engine.jokers.text import plain_line
from bot.engine.refusal import Refused
from bot.reading import decode
from bot.store.allowed_values import allowed_keys, allowed_values
from bot.store.current_jokers import kept_places, update_kept
from bot.store.jokers import MOST_A_SERVER, places_by_name
from bot.store.names import folded, spelt_emoji
from bot.store.presets import MOST_PRESETS, Preset
from bot.store.setup import Place
from bot.store.store import Store
from bot.store.tidy_json import joker_json, preset_json

FORMAT = 2
"""Format 2 only adds keys and values, so a format 1 file is read in the same way."""
_MEGABYTE = 2**20
LARGEST_FILE = 3 * _MEGABYTE
_MOST_VALUES = 50_000
"""More than the fullest server's export holds, and few enough to check quickly."""
_LONGEST_TEXT = 1000
_DEEPEST = 12
_IDS = "origins"
"""The field of a setup that no file holds."""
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
_BROKEN_RULES = {
    "another branch": "import-branch-in-branch",
    "only one branch": "import-two-branches",
    "counting those in its branch": "import-too-many-effects",
    "a test has two ways": "import-test-ways",
    "from another test": "import-test-of-test",
    "single": "import-one-player",
    "you and someone else": "import-to-oneself",
    "cancelled total": "import-cancel-adds",
}
"""By a phrase of the error that a model raises for choices that do not go together."""


class Collection(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format: int = Field(FORMAT, ge=1, le=FORMAT)
    jokers: tuple[Joker, ...] = Field((), max_length=MOST_A_SERVER)
    presets: tuple[Preset, ...] = Field((), max_length=MOST_PRESETS)

    def to_file(self) -> bytes:
        lists = {
            "jokers": list(map(joker_json, self.jokers)),
            "presets": list(map(preset_json, self.presets)),
        }
        tree = {"format": FORMAT} | {key: entries for key, entries in lists.items() if entries}
        return (json.dumps(tree, indent=2, ensure_ascii=False) + "\n").encode()


async def collect(store: Store, guild_id: int) -> Collection:
    return Collection(
        jokers=tuple(saved.joker for saved in await store.jokers.all(guild_id)),
        presets=tuple(
            Preset(name=preset.name, setup=preset.setup.without_origins())
            for preset in (await store.presets.all(guild_id)).values()
        ),
    )


async def merge(store: Store, guild_id: int, collection: Collection) -> int:
    """Import everything or nothing. Returns how many Jokers and presets replaced one of the same name."""
    listed = {folded(joker.name) for joker in collection.jokers}
    async with store.database.transaction() as transaction:
        replaced = await store.jokers.merge(transaction, guild_id, collection.jokers)
        saved = await places_by_name(transaction, guild_id)
        before = {folded(preset.name): preset for preset in (await store.presets.all(guild_id)).values()}
        presets = [_linked(p, before.get(folded(p.name)), saved, listed) for p in collection.presets]
        replaced += await store.presets.merge(transaction, guild_id, presets)
    await update_kept(store, guild_id)
    return replaced


def _linked(preset: Preset, namesake: Preset | None, saved: Mapping[str, Place], listed: set[str]) -> Preset:
    """A file has no ids, so a card is the Joker of its name if that is listed, or reads the same.

    A card that reads as a ready-made one is that, unless the preset being replaced had a saved copy there.
    """
    places, before = preset.setup.without_origins().places, namesake.setup.places if namesake else []
    for index, place in enumerate(places):
        name = folded(place.joker.name)
        if not (source := saved.get(name)):
            continue
        had_it = any(old.origin.joker_id == source.origin.joker_id for old in before[index : index + 1])
        if (had_it or not place.ready_made) and (name in listed or source.joker == place.joker):
            places[index] = source
    return Preset(name=preset.name, setup=preset.setup.with_places(places))


async def overwritten(store: Store, guild_id: int, collection: Collection) -> tuple[list[str], list[str]]:
    """The names of the server's Jokers, and of its presets, that importing this would change."""
    jokers = {folded(joker.name): joker for joker in collection.jokers}
    presets = {folded(preset.name): preset.setup for preset in collection.presets}
    kept = await kept_places(store, guild_id)
    changed = []
    for saved in await store.jokers.all(guild_id):
        copies = [saved.joker, *(place.joker for place in kept if place.origin.joker_id == saved.id)]
        if any(jokers.get(folded(saved.joker.name), copy) != copy for copy in copies):
            changed.append(saved.joker.name)
    there = (await collect(store, guild_id)).presets
    return changed, [p.name for p in there if presets.get(folded(p.name), p.setup) != p.setup]


def differing_copies(collection: Collection) -> list[str]:
    """The names of listed Jokers that one of the file's presets spells out differently."""
    listed = {folded(joker.name): joker for joker in collection.jokers}
    copies = (place.joker for p in collection.presets for place in p.setup.places if not place.ready_made)
    return sorted({copy.name for copy in copies if listed.get(folded(copy.name), copy) != copy})


def require_small(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refused("import-too-large", megabytes=LARGEST_FILE // _MEGABYTE)


def read(data: bytes) -> Collection:
    """Parse a file. It is slow, so call it off the event loop. A refusal's facts are safe in inline code."""
    require_small(len(data))
    tree = _parsed(data)
    if isinstance(tree, dict) and "name" in tree and tree.keys() & {"effects", "answer"}:
        tree = {"jokers": [tree]}  # one Joker, cut out of a file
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
    return collection.model_copy(update={"format": FORMAT})


def _parsed(data: bytes) -> Any:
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
    _require_distinct(keys)
    return {key: value for key, (_, value) in zip(keys, pairs, strict=True)}


def _require_distinct(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name in seen:
            raise Refused("import-twice", name=_excerpt(name))
        seen.add(name)


def _tidied(value: Any, values: Iterator[int], key: str = "", depth: int = 0) -> Any:
    """Normalise keywords' case and spacing, and numbers' spelling. People's own text is left alone."""
    _count_value(values)
    if depth > _DEEPEST:
        raise Refused("import-too-deep")
    if isinstance(value, dict):
        return {key: _tidied(each, values, key, depth + 1) for key, each in value.items() if key != _IDS}
    if isinstance(value, list):
        if key and len(value) > MOST_A_SERVER:  # or pydantic would gather a fault for each
            raise Refused("import-too-many", place=_excerpt(key), most=MOST_A_SERVER)
        return [_tidied(each, values, key, depth + 1) for each in value]
    if isinstance(value, str) and len(value) > _LONGEST_TEXT:
        return _excerpt(value).ljust(_LONGEST_TEXT, ".")  # still too long, and quick to clean
    if isinstance(value, str) and key == "emoji":
        return spelt_emoji(value)
    if isinstance(value, str) and key not in _WRITTEN:
        return int(value) if re.fullmatch(r" *-?\d{1,9} *", value) else _keyword(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _refusal(error: ValidationError, tree: Any) -> Refused:
    fault = error.errors(include_url=False)[0]
    path, value = _follow(tree, fault["loc"])
    steps = [str(step + 1) if isinstance(step, int) else _excerpt(step) for step in path]
    if fault["type"] == "missing":
        steps.append(str(fault["loc"][-1]))
    if fault["type"] == "too_long" and path[-1:] == ["effects"]:
        return Refused("import-too-many-effects", place=" › ".join(steps[:-1]), most=MOST_EFFECTS)
    if fault["type"] == "union_tag_invalid" and "ways" in path and fault["ctx"]["tag"] in BRANCHES:
        return Refused("import-branch-in-branch", place=" › ".join(steps))
    if fault["type"] == "too_short":
        return Refused("import-too-few", place=" › ".join(steps), least=fault["ctx"]["min_length"])
    if fault["type"] == "value_error" and isinstance(value, dict):
        return _clash(fault["msg"], " › ".join(steps), value)
    other = "import-bad-emoji" if path[-1:] == ["emoji"] else "import-bad-value"
    return Refused(
        _REASONS.get(fault["type"], other),
        place=" › ".join(steps),
        value=_excerpt(value if isinstance(value, str) else json.dumps(value)),
        most=fault.get("ctx", {}).get("max_length", 0),
        effects=", ".join([*EFFECTS, *(() if "ways" in path else BRANCHES)]),
        allowed=_allowed(tree, path, unknown_key=fault["type"] == "extra_forbidden"),
    )


def _clash(message: str, place: str, fields: dict[str, Any]) -> Refused:
    reason = next((reason for phrase, reason in _BROKEN_RULES.items() if phrase in message), "import-clash")
    named = [key for key in fields if key in message.split()] or list(fields)
    return Refused(reason, place=place, most=MOST_EFFECTS, keys=", ".join(named))


def _allowed(tree: Any, path: list[str | int], *, unknown_key: bool) -> str:
    schema = Collection.model_json_schema()
    del schema["$defs"]["Setup"]["properties"][_IDS]
    if unknown_key:
        return allowed_keys(schema, tree, path[:-1])
    if path[-2:] == ["rules", "target"]:  # checked by a function, which a schema cannot show
        return f"{SINGLE_ROUND}, {LOWEST_TARGET}–{HIGHEST_TARGET}"
    if path[-2:] == ["rules", "mercy"]:
        return f"0, {MERCY_LIMITS[0]}–{MERCY_LIMITS[-1]}"
    return allowed_values(schema, tree, path) or "…"


def _follow(tree: Any, path: Sequence[str | int]) -> tuple[list[str | int], Any]:
    """The steps of pydantic's path that are in the file, and what they lead to."""
    steps = []
    for step in path:
        if (isinstance(tree, list) and isinstance(step, int)) or (isinstance(tree, dict) and step in tree):
            steps.append(step)
            tree = tree[step]  # type: ignore[index]
    return steps, tree


def _excerpt(text: str) -> str:
    return plain_line(text[:40]).replace("`", "'") or "…"
