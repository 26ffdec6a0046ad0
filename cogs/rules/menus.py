"""What the rules editor offers, worked out from the fields of `HouseRules`."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Literal, get_args

from pydantic import ValidationError

from bot.engine.decks import DECKS
from bot.engine.house_rules import MERCY_LIMITS, SINGLE_ROUND, Group, HouseRules, group_of
from bot.screens.setup import OFFICIAL, as_played, fixed
from bot.store.setup import Setup

Section = Group | Literal["match"]
"""A page of the House rules tab. `match` has what belongs to no group."""
SECTIONS: tuple[Section, ...] = (Group.PLAYING, *(g for g in Group if g is not Group.PLAYING), "match")

ONE_OF = {
    "sevens": ("seven_swaps", "zero_rotates", "seven_zero"),
    "draw_four": ("no_bluff", "free_draw_four"),
}
"""On/off rules that are offered as one choice: one of them, or `NONE_OF`."""
NONE_OF = "none"

_USUAL: dict[str, tuple[Any, ...]] = {
    "mercy": (0, *MERCY_LIMITS[::5]),
    "target": (SINGLE_ROUND, 50, 100, 150, 200, 250, 300, 400, 500, 600, 750, 1000),
    "turn_seconds": (15, 30, 45, 60, 90, 120, 300, 900, 3600, 4 * 3600, 12 * 3600, 24 * 3600, None),
    "match_minutes": (None, 10, 15, 20, 30, 45, 60, 90, 120),
    "round_minutes": (None, 2, 3, 5, 8, 10, 15, 30),
}
_SMALL_NUMBERS = range(24)
_IN_A_CHOICE = {rule for rules in ONE_OF.values() for rule in rules}


def section_of(name: str) -> Section:
    """Where a rule or a menu is shown."""
    if name == "round_minutes":
        return Group.ENDING
    key = ONE_OF[name][0] if name in ONE_OF else name
    return (group_of(key) if key in HouseRules.model_fields else None) or "match"


def switches_in(section: Section, rules: HouseRules) -> dict[str, bool]:
    """The section's on/off rules, each with the value that turns it on."""
    left_out = _IN_A_CHOICE | fixed(rules)
    return {
        key: not value
        for key, value in OFFICIAL
        if isinstance(value, bool) and key not in left_out and section_of(key) == section
    }


def current_values(setup: Setup) -> dict[str, Any]:
    """What each switch and menu is set to, as the rules are played."""
    played = as_played(setup.rules)
    choices = {
        name: next((key for key in keys if getattr(played, key)), NONE_OF) for name, keys in ONE_OF.items()
    }
    return dict(setup) | dict(played) | choices


def menus_for(setup: Setup) -> dict[str, tuple[Any, ...]]:
    """The menus for a setup. A value that is not among the usual ones, as a command may set, comes first."""
    values, left_out, deck = current_values(setup), fixed(setup.rules), DECKS[setup.rules.deck]
    menus = {
        **{key: usual for key, usual in _FIELD_MENUS.items() if key not in left_out},
        **{name: (NONE_OF, *keys) for name, keys in ONE_OF.items() if left_out.isdisjoint(keys)},
        **{key: usual for key, usual in _USUAL.items() if key in Setup.model_fields},
    }
    if setup.slow:
        del menus["match_minutes"], menus["round_minutes"]
    for key in deck.unless_set.keys() & menus.keys():
        menus[key] = tuple(value for value in menus[key] if value != getattr(OFFICIAL, key))
    return {name: usual if values[name] in usual else (values[name], *usual) for name, usual in menus.items()}


def changes_for(name: str, value: object) -> Mapping[str, object]:
    """The rules that a choice in a menu sets."""
    return {key: key == value for key in ONE_OF[name]} if name in ONE_OF else {name: value}


def _values_of(key: str) -> tuple[Any, ...]:
    """A number is offered the small values that it accepts, unless `_USUAL` lists others."""
    if listed := _USUAL.get(key) or get_args(HouseRules.model_fields[key].annotation):
        return listed
    accepted = []
    for number in _SMALL_NUMBERS:
        with suppress(ValidationError):
            accepted.append(getattr(HouseRules.model_validate({key: number}), key))
    return tuple(accepted)


_FIELD_MENUS = {
    key: _values_of(key)
    for key, value in sorted(OFFICIAL, key=lambda rule: rule[0] != "deck")
    if not isinstance(value, bool)
}
