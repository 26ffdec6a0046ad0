"""Changing a setup without leaving two clashing rules on, and the styles: named sets of such changes.

Each style has the messages `style-<name>` and `style-<name>-means`.
"""

from collections.abc import Mapping

from bot.engine.decks import DECKS
from bot.engine.house_rules import HouseRules, clashes
from bot.store.setup import Setup

_OFFICIAL = Setup()

Chosen = tuple[str, ...]
"""Which of `target` and `jokers` someone has chosen, which the values alone do not always show."""


def reconciled(rules: HouseRules, changes: Mapping[str, object]) -> HouseRules:
    """The rules with each change made in turn. A rule that clashes with a change goes back to official."""
    values = dict(rules)
    for key, value in changes.items():
        values[key] = value
        for one, other in clashes(values):
            loser = other if one == key else one
            values[loser] = getattr(_OFFICIAL.rules, loser)
    return HouseRules.model_validate(values)


def turned_off(before: HouseRules, changes: Mapping[str, object]) -> list[tuple[str, str]]:
    """Each rule that `reconciled` turns off, and the changed rule that excludes it."""
    values, after = dict(before) | dict(changes), reconciled(before, changes)
    pairs = (pair for one, other in clashes(values) for pair in ((one, other), (other, one)))
    lost = (key for key, value in after if value != values[key])
    causes = {loser: cause for loser, cause in pairs if getattr(after, cause) == values[cause]}
    return [(key, causes[key]) for key in lost if key in causes]


def with_changes(
    setup: Setup, changes: Mapping[str, object], usual: Setup = _OFFICIAL, chosen: Chosen = ()
) -> Setup:
    """The setup with these rules changed. A new deck brings its length and Jokers only where nobody chose.

    `usual` is what the server's tables start with.
    """
    changed = setup.model_copy(update={"rules": reconciled(setup.rules, changes)})
    if changed.rules.deck == setup.rules.deck:
        return changed
    brought, chosen = _usual_with(changed.rules.deck, usual), choices_in(setup, usual, chosen)
    if "target" not in (*chosen, *changes):
        changed = changed.with_rules(target=brought.rules.target)
    return changed if "jokers" in chosen else changed.with_places(brought.places)


def choices_in(setup: Setup, usual: Setup = _OFFICIAL, chosen: Chosen = ()) -> Chosen:
    """Add to `chosen` the target and the Jokers, if they differ from what the setup's deck comes with."""
    brought = _usual_with(setup.rules.deck, usual)
    differs = {
        "target": setup.rules.target != brought.rules.target,
        "jokers": setup.with_dares().jokers != brought.with_dares().jokers,
    }
    return tuple(part for part, it_does in differs.items() if it_does or part in chosen)


def _usual_with(name: str, usual: Setup) -> Setup:
    """A setup with the length and Jokers that this deck has until someone chooses others."""
    if usual.rules.deck == name:
        return usual
    deck = DECKS[name]
    places = (usual.places or _OFFICIAL.places) if deck.comes_with_jokers else []
    return usual.with_rules(target=deck.usual_target).with_places(places)


STYLES: dict[str, HouseRules] = {
    "official": HouseRules(),
    "family": HouseRules(stacking="same", free_draw_four=True, open_on_number=True),
    "party": HouseRules(stacking="upward", seven_zero=True, jump_in=True),
    "chaos": HouseRules(
        stacking="mixed",
        reverse_returns=True,
        skip_passes=True,
        seven_zero=True,
        jump_in=True,
        runs=True,
        draw_until_playable=True,
    ),
    "no_mercy": HouseRules(deck="no_mercy"),
    "flip": HouseRules(deck="flip"),
}
_OFFICIAL = Setup()


def with_style(setup: Setup, name: str, usual: Setup = _OFFICIAL, chosen: Chosen = ()) -> Setup:
    """The setup with the style's rules for its own. Its length and Jokers are as `with_changes` says."""
    return with_changes(setup, _without_length(STYLES[name]), usual, chosen)


def style_of(rules: HouseRules) -> str | None:
    """The style that these rules are, at any length of match."""
    chosen = _without_length(rules)
    return next((name for name, style in STYLES.items() if _without_length(style) == chosen), None)


def _without_length(rules: HouseRules) -> dict[str, object]:
    return {key: value for key, value in rules if key != "target"}
