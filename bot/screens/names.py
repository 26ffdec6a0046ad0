"""Names that tell people apart on one screen."""

import unicodedata
from collections.abc import Iterable, Sequence
from operator import attrgetter

from bot.ai.level import Level
from bot.store.names import folded
from bot.tables.player import Player
from bot.ui.caches import text_cache
from bot.ui.localizer import Localizer
from bot.ui.text import short_name

_COMPUTERS = (
    *(
        "Gizmo",
        "Bleep",
        "Sparky",
        "Waffle",
        "Pixel",
        "Turbo",
        "Noodle",
        "Zappy",
        "Rusty",
        "Mochi",
        "Widget",
        "Dynamo",
    ),
    *(
        "Pickle",
        "Nano",
        "Fizz",
        "Gadget",
        "Bongo",
        "Cosmo",
        "Tofu",
        "Radar",
        "Ziggy",
        "Nacho",
        "Orbit",
        "Boop",
    ),
)
_STARS = {Level.EASY: "★", Level.NORMAL: "★★", Level.HARD: "★★★"}
_CROWDED_NAME_LENGTH = 9
_NAME_AND_LEVEL = attrgetter("name", "level")
_UNSEEN = ("Cf", "Mn", "Me")
"""Unicode categories that show too little to tell two names apart: joiners and loose accents."""


@text_cache(8192)
def _look(name: str) -> str:
    return "".join(char for char in folded(name) if unicodedata.category(char) not in _UNSEEN)


def distinct(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """The names in order, with `#2`, `#3`… after each that looks like an earlier or a `taken` one."""
    seen, labels = set(map(_look, taken)), []
    for name in names:
        label, number = name, 1
        while _look(label) in seen:
            number += 1
            label = f"{name} #{number}"
        seen.add(_look(label))
        labels.append(label)
    return labels


def computer_name(number: str) -> str:
    """The name of a table's computer, which is stored as its number from 1."""
    return _COMPUTERS[(int(number) - 1) % len(_COMPUTERS)]


def past_computer(number: str) -> str:
    """A computer in the records, which do not keep its level."""
    return f"{computer_name(number)} 🤖"


def player_label(words: Localizer, player: Player) -> str:
    """A player's name on its own. At a table, use `seat_labels`."""
    return _label(words, player.name, player.level)


def _label(words: Localizer, name: str, level: Level | None) -> str:
    if level:
        return computer_name(name) + _STARS[level]
    return short_name(name) if name else words("forgotten-name")


def seat_labels(words: Localizer, players: Sequence[Player]) -> list[str]:
    """A different name for each seat. No person's reads as a computer's at the table, or as "You"."""
    return list(_seat_labels(words, *map(_NAME_AND_LEVEL, players)))


@text_cache(1024)
def _seat_labels(words: Localizer, *players: tuple[str, Level | None]) -> Sequence[str]:
    computers = [_label(words, name, level) for name, level in players if level]
    people = (_label(words, name, level) for name, level in players if not level)
    numbered = iter(distinct(people, taken=[words("you"), *computers]))
    return tuple(_label(words, name, level) if level else next(numbered) for name, level in players)


def crowd_labels(players: Sequence[Player], labels: Sequence[str]) -> list[str]:
    """The labels cut shorter for a full table, except where two would then look alike."""
    cut = [short_name(label, _CROWDED_NAME_LENGTH) for label in labels]
    cut = [label if short == "…" else short for label, short in zip(labels, cut, strict=True)]
    looks = [_look(label) for label in cut]
    return [
        short if player.user_id and label == short_name(player.name) and looks.count(look) == 1 else label
        for player, label, short, look in zip(players, labels, cut, looks, strict=True)
    ]
