"""Jokers as the options of a menu, no two of them labelled alike."""

from collections import Counter
from collections.abc import Mapping
from itertools import count
from typing import TypeVar

from bot.engine.jokers.joker import Joker
from bot.screens.descriptions import describe_joker
from bot.screens.setup import joker_label
from bot.store.names import folded
from bot.ui import blocks
from bot.ui.blocks import Block
from bot.ui.localizer import Localizer

Key = TypeVar("Key")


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


def joker_option(
    words: Localizer, joker: Joker, value: str, *, chosen: bool = False, label: str = ""
) -> Block:
    return blocks.option(
        label or joker_label(words, joker), value, describe_joker(words, joker), chosen=chosen
    )
