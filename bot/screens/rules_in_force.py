"""Which of a table's house rules have an effect, given its deck and its other rules."""

from bot.engine.cards import WILD_DRAW_FOUR
from bot.engine.decks import DECKS
from bot.engine.house_rules import HouseRules
from bot.engine.ruleset import ruleset_of

Rule = tuple[str, str | int]

OFFICIAL = HouseRules()
_HALVES = ("seven_swaps", "zero_rotates")


def fixed(rules: HouseRules) -> set[str]:
    """The rules that make no difference with this deck and these other rules. No screen offers them."""
    deck = DECKS[rules.deck]
    keys = set(deck.always)
    if "seven_zero" in keys:
        keys.update(_HALVES)
    if WILD_DRAW_FOUR not in deck.cards:
        keys.update(("no_bluff", "free_draw_four"))
    if not rules.uno_call:
        keys.add("catch_draws")
    return keys


def as_played(rules: HouseRules) -> HouseRules:
    """The rules with the deck's own, and with one spelling for each that can be written in two ways."""
    played = ruleset_of(rules).rules
    both = played.seven_zero or (played.seven_swaps and played.zero_rotates)
    halves = {"seven_zero": True, **dict.fromkeys(_HALVES, False)} if both else {}
    return played.model_copy(update={**halves, "no_bluff": played.no_bluff and not played.free_draw_four})


def chosen_by_table(rules: HouseRules) -> list[Rule]:
    """What the table chose that differs from the official rules, the deck first. The target is left out."""
    left_out = {"target", *fixed(rules), *(key for key, _ in brought_by_deck(rules))}
    return sorted(
        (rule for rule in _unofficial(rules) if rule[0] not in left_out), key=lambda rule: rule[0] != "deck"
    )


def brought_by_deck(rules: HouseRules) -> list[Rule]:
    """The house rules that are on only because of the deck."""
    deck = DECKS[rules.deck]
    unset = (key for key in deck.unless_set if getattr(rules, key) == getattr(OFFICIAL, key))
    keys = {*deck.always, *unset}
    return [rule for rule in _unofficial(rules) if rule[0] in keys]


def _unofficial(rules: HouseRules) -> list[Rule]:
    return [(key, value) for key, value in as_played(rules) if value != getattr(OFFICIAL, key)]
