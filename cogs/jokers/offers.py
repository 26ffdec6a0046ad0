"""The Jokers that a server may use, and the menus that offer them. `dares` is whether it allows dares."""

from collections import Counter
from collections.abc import Mapping
from itertools import count
from typing import TypeVar

from bot.engine.jokers.gallery import BLANK, GALLERY, GALLERY_GROUPS
from bot.engine.jokers.joker import Joker
from bot.interactions.in_server import server_of
from bot.interactions.tap import Tap
from bot.screens.descriptions import describe_joker
from bot.screens.setup import joker_label, joker_title
from bot.store.names import folded
from bot.store.setups.jokers import SavedJoker
from bot.ui import blocks
from bot.ui.blocks import Block
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import lines

Key = TypeVar("Key")
FIRST_GROUP = next(iter(GALLERY_GROUPS))


def is_allowed(joker: Joker, dares: bool) -> bool:
    return dares or not joker.has_dare


def gallery_on_offer(dares: bool) -> dict[str, Joker]:
    """The ready-made Jokers, by name."""
    return {joker.name: joker for joker in GALLERY if is_allowed(joker, dares)}


def in_group(group: str, dares: bool) -> dict[str, Joker]:
    """One group of the ready-made Jokers, by name."""
    return {joker.name: joker for joker in GALLERY_GROUPS[group] if is_allowed(joker, dares)}


async def saved_on_offer(tap: Tap) -> list[SavedJoker]:
    """The server's own Jokers, with the tapper's first."""
    dares, saved = (await server_of(tap)).dares, await tap.app.store.jokers.all(tap.guild_id)
    allowed = (each for each in saved if is_allowed(each.joker, dares))
    return sorted(allowed, key=lambda each: each.author_id != tap.caller.id)


def distinct_labels(
    words: Localizer, jokers: Mapping[Key, Joker], notes: Mapping[Key, str] | None = None
) -> dict[Key, str]:
    """Where names read the same, a Joker gets its note, such as "ready-made", or else a number."""
    names = {key: folded(words.written(joker.name)) for key, joker in jokers.items()}
    uses, taken, labels = Counter(names.values()), set[str](), {}
    for key, joker in jokers.items():
        note = f" ({notes[key]})" if notes and key in notes and uses[names[key]] > 1 else ""
        endings = (note if number == 1 else f"{note} ({number})" for number in count(1))
        ending = next(ending for ending in endings if names[key] + ending not in taken)
        taken.add(names[key] + ending)
        labels[key] = joker_label(words, joker) + ending
    return labels


def joker_options(words: Localizer, jokers: Mapping[str, Joker]) -> list[Block]:
    """A menu's options for these Jokers, with their keys as values and no two labels alike."""
    labels = distinct_labels(words, jokers)
    return [joker_option(words, joker, key, labels[key]) for key, joker in jokers.items()]


def joker_option(words: Localizer, joker: Joker, value: str, label: str, *, chosen: bool = False) -> Block:
    return blocks.option(label, value, describe_joker(words, joker), chosen=chosen)


def group_picked(values: list[str]) -> str | None:
    """The group that was chosen in a `gallery_menu`, if it was not a Joker."""
    return next((group for group in GALLERY_GROUPS if values == [group]), None)


def gallery_menu(
    words: Localizer, to: str, dares: bool, group: str = FIRST_GROUP, *, prompt: str = "joker-editor-gallery"
) -> Block:
    """One group's Jokers, by their names, then the other groups, by their keys."""
    jokers = {name: joker for name, joker in in_group(group, dares).items() if joker != BLANK}
    options = joker_options(words, jokers)
    for other in GALLERY_GROUPS:
        names = ", ".join(words.written(name) for name in in_group(other, dares))
        if other != group:
            options.append(blocks.option(f"📂 {words(f'gallery-group-{other}')}…", other, names))
    return blocks.select(to, options, words(prompt))


def group_screen(words: Localizer, to: str, back: str, dares: bool, group: str) -> Message:
    """A group's Jokers described in full, above its `gallery_menu`."""
    entries = (
        words("labelled", label=f"**{joker_title(words, joker)}**", text=describe_joker(words, joker))
        for joker in in_group(group, dares).values()
        if joker != BLANK
    )
    return Message(
        blocks.card(
            blocks.text(lines(f"## {words(f'gallery-group-{group}')}", *entries)),
            gallery_menu(words, to, dares, group, prompt="gallery-choose"),
            *blocks.rows([blocks.button(words("label-page-back"), back)]),
        )
    )
