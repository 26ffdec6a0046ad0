"""Changing a setup's rules or deck so that no two rules that exclude each other are left on."""

from collections.abc import Mapping

from bot.engine.decks import DECKS
from bot.engine.house_rules import HouseRules, clashes
from bot.store.setup import Setup

_OFFICIAL = Setup()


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


def with_changes(setup: Setup, changes: Mapping[str, object], usual: Setup = _OFFICIAL) -> Setup:
    """The setup with these rules changed. A change of deck also brings that deck's length and Jokers.

    `usual` is what the server's tables start with. A length that was chosen for this table is kept.
    """
    changed = setup.model_copy(update={"rules": reconciled(setup.rules, changes)})
    if changed.rules.deck == setup.rules.deck:
        return changed
    deck = DECKS[changed.rules.deck]
    if usual.rules.deck == changed.rules.deck:
        target, places = usual.rules.target, usual.places
    else:
        target, places = deck.usual_target, _OFFICIAL.places if deck.comes_with_jokers else []
    if "target" not in changes and setup.rules.target in _unchosen_targets(setup, usual):
        changed = changed.with_rules(target=target)
    return changed if deck.comes_with_jokers and setup.jokers else changed.with_places(places)


def _unchosen_targets(setup: Setup, usual: Setup) -> tuple[int, int]:
    return DECKS[setup.rules.deck].usual_target, usual.rules.target
