"""Exporting a server's Jokers and presets as JSON, and importing a file that people may have edited."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.engine.jokers.base_effect import BaseEffect
from bot.engine.jokers.branches import BaseBranch
from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused
from bot.store.current_setups import kept_places, update_kept
from bot.store.joker_file.import_faults import refusal
from bot.store.joker_file.lenient_json import excerpt, parsed, spelt_path
from bot.store.names import folded
from bot.store.setup import Place
from bot.store.setups.jokers import MOST_A_SERVER, places_by_name
from bot.store.setups.presets import MOST_PRESETS, Preset
from bot.store.store import Store

FORMAT = 3
"""Each format only adds keys and values, so all are read in the same way."""
_NEW_EFFECTS = ("count", "point", "out", "when_drawn")
_NEW_KEYS = {"pass": {"who", "holding", "cards"}, "redeal": {"who", "other", "holding", "cards"}}
_NEW_VALUES = {"deck": ("flip",)} | dict.fromkeys(
    ("who", "other", "giver", "receiver"), ("smallest", "largest")
)
_MEGABYTE = 2**20
LARGEST_FILE = 3 * _MEGABYTE


class Collection(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format: int = Field(FORMAT, ge=1, le=FORMAT)
    jokers: tuple[Joker, ...] = Field((), max_length=MOST_A_SERVER, fail_fast=True)
    presets: tuple[Preset, ...] = Field((), max_length=MOST_PRESETS, fail_fast=True)

    def to_file(self) -> bytes:
        lists = {
            "jokers": list(map(joker_json, self.jokers)),
            "presets": list(map(preset_json, self.presets)),
        }
        tree: dict[str, Any] = {"format": 3 if _needs_format_3(lists) else 2}
        tree |= {key: entries for key, entries in lists.items() if entries}
        return (json.dumps(tree, indent=2, ensure_ascii=False) + "\n").encode()


def _needs_format_3(part: object) -> bool:
    """Whether a part of a file has anything that a bot which knows only format 2 would refuse."""
    if not isinstance(part, dict):
        return isinstance(part, list) and any(map(_needs_format_3, part))
    effect = part.get("effect", "")
    return (
        effect in _NEW_EFFECTS
        or not part.keys().isdisjoint(_NEW_KEYS.get(effect, ()))
        or any(value in _NEW_VALUES.get(key, ()) or _needs_format_3(value) for key, value in part.items())
    )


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
    """Link an imported preset's cards to the saved Jokers by name, since a file has no ids.

    A card is linked if the file lists a Joker of its name, or if the saved one is identical. A ready-made
    card is linked only if the preset being replaced had that saved Joker in the same place.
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


def read(data: bytes, *, twins: bool = False) -> Collection:
    """Parse a file. It is slow, so call it off the event loop. A refusal's facts are safe in inline code.

    With `twins`, a name may be there twice, as it may in a deck.
    """
    require_small(len(data))
    tree = parsed(data)
    if isinstance(tree, list) and tree and isinstance(tree[0], dict) and "name" in tree[0]:
        tree = {"jokers": tree}  # the list, cut out of a file
    if isinstance(tree, dict) and "name" in tree and tree.keys() & {"effects", "answer"}:
        tree = {"jokers": [tree]}  # one Joker, cut out of a file
    if not isinstance(tree, dict) or not tree.keys() & Collection.model_fields.keys():
        raise Refused("import-foreign")
    if isinstance(tree.get("format"), int) and tree["format"] > FORMAT:
        raise Refused("import-newer")
    try:
        collection = Collection.model_validate(tree)
    except ValidationError as error:
        raise refusal(error, tree, Collection) from None
    if not collection.jokers and not collection.presets:
        raise Refused("import-empty")
    for key in () if twins else ("jokers", "presets"):
        names = [folded(entry.name) for entry in getattr(collection, key)]
        for index, name in enumerate(names):
            if name in names[:index]:
                raise Refused("import-name-twice", name=excerpt(name), place=spelt_path((key, index)))
    return collection.model_copy(update={"format": FORMAT})


def joker_json(joker: Joker) -> dict[str, Any]:
    """A Joker as a file spells it, without the keys that would say nothing."""
    spelt = {
        "name": joker.name,
        "emoji": joker.emoji,
        "effects": [_effect_json(effect) for effect in joker.effects],
        "answer": joker.answer and _effect_json(joker.answer),
    }
    return {key: value for key, value in spelt.items() if value}


def _effect_json(effect: BaseEffect) -> dict[str, Any]:
    """Its main choices, so that it can be read by itself, and any other that is not the usual one."""
    main = effect.choices.keys() & (effect.choices if effect.everyday is None else effect.everyday).keys()
    shown = {"effect", *main, *effect.model_dump(exclude_defaults=True)} - {"ways"}
    spelt = effect.model_dump(mode="json", include=shown)
    if isinstance(effect, BaseBranch):
        spelt["ways"] = [[_effect_json(each) for each in way] for way in effect.ways]
    return spelt


def preset_json(preset: Preset) -> dict[str, Any]:
    setup = preset.setup.model_dump(mode="json", exclude_defaults=True, exclude={"jokers", "origins"})
    return {"name": preset.name, "setup": setup | {"jokers": list(map(joker_json, preset.setup.jokers))}}
