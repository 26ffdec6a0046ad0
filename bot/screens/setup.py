"""Which house rules have an effect at a table, and those rules and its Special Jokers in plain words."""

from collections.abc import Mapping
from typing import Any

from bot.engine.decks import DECKS
from bot.engine.house_rules import HouseRules
from bot.engine.jokers.joker import Joker
from bot.engine.ruleset import ruleset_of
from bot.store.setup import Setup
from bot.store.setups.styles import STYLES, turned_off
from bot.tables.table import Table
from bot.ui.blocks import Block, option
from bot.ui.localizer import Localizer
from bot.ui.text import escape, lines

Rule = tuple[str, str | int]

OFFICIAL = HouseRules()
_HALVES = ("seven_swaps", "zero_rotates")
_UNITS = {"hours": 3600, "minutes": 60, "seconds": 1}


def fixed(rules: HouseRules) -> set[str]:
    """The rules that make no difference with this deck and these other rules. No screen offers them."""
    deck = DECKS[rules.deck]
    keys = set(deck.always)
    if "seven_zero" in keys:
        keys.update(_HALVES)
    if not any(card.can_bluff for card in deck.cards):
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


def joker_label(words: Localizer, joker: Joker) -> str:
    """A Joker's name for a label. Its emoji is plain text there, since Discord refuses an unknown one."""
    return f"{joker.emoji} {words.written(joker.name)}".strip()


def joker_title(words: Localizer, joker: Joker) -> str:
    """A Joker's name, escaped for message text."""
    return escape(joker_label(words, joker))


def in_deck(words: Localizer, message: str, deck: str) -> str:
    """The message's id, or its variant for that deck, as those that name Classic's draw cards have."""
    return variant if words.has(variant := f"{message}-in-{deck}") else message


def explain_rule(words: Localizer, rule: str, value: str | int, deck: str = "classic") -> dict[str, str]:
    """A house rule's `label` and `hint`."""
    messages = {part: f"rule-{rule.replace('_', '-')}-{part}" for part in ("label", "hint")}
    return {part: words(in_deck(words, message, deck), value=value) for part, message in messages.items()}


def describe_rule(
    words: Localizer, rule: str, value: str | int, deck: str = "classic", *, brief: bool = False
) -> str:
    parts = explain_rule(words, rule, value, deck)
    return parts["label"] if brief else words("rule-line", **parts)


def describe_deck_rules(words: Localizer, rules: HouseRules, *, brief: bool = False) -> list[str]:
    """The rules that the deck brings. Its own way to stack is worded as `rule-stacking-<deck>`."""
    stacking = []
    if DECKS[rules.deck].answers:
        parts = {part: words(f"rule-stacking-{rules.deck}-{part}") for part in ("label", "hint")}
        stacking = [parts["label"] if brief else words("rule-line", **parts)]
    return [*stacking, *(describe_rule(words, *rule, brief=brief) for rule in brought_by_deck(rules))]


def describe_rules(words: Localizer, setup: Setup, *, brief: bool = False) -> list[str]:
    """A line for each of the table's own rules, and under the deck's line one for all that it brings."""
    described = [
        describe_rule(words, *rule, setup.rules.deck, brief=brief) for rule in chosen_by_table(setup.rules)
    ]
    if brought := describe_deck_rules(words, setup.rules, brief=True):
        described.insert(1, words("rule-deck-brings", rules=" · ".join(brought)))
    return described


def clash_notice(words: Localizer, before: HouseRules, changes: Mapping[str, object]) -> str:
    """Says which rules the changes turn off, and why."""
    values: dict[str, Any] = dict(before) | dict(changes)

    def label(key: str) -> str:
        return explain_rule(words, key, values[key])["label"]

    return lines(
        *(words("rule-turned-off", off=label(off), on=label(on)) for off, on in turned_off(before, changes))
    )


def style_options(words: Localizer) -> list[Block]:
    """A menu option for each style. None is marked as chosen, or Discord would not send it again."""
    return [option(words(f"style-{name}"), name, words(f"style-{name}-means")) for name in STYLES]


def describe_pace(words: Localizer, setup: Setup, table: Table | None = None) -> str:
    """The length, the clocks and the turn timer. A last round replaces the length and match clock."""
    length, timer = describe_length(words, setup.rules.target), describe_timer(words, setup.turn_seconds)
    if table and table.last_round_cause:
        length = words("round-of-last", number=table.game.round_number)
        setup = setup.model_copy(update={"match_minutes": None})
    return " · ".join((length, *describe_clocks(words, setup), timer))


def describe_length(words: Localizer, target: int) -> str:
    return words("rule-target", value=target)


def describe_timer(words: Localizer, turn_seconds: int | None) -> str:
    if turn_seconds is None:
        return words("timer-off")
    unit = next(unit for unit, seconds in _UNITS.items() if turn_seconds % seconds == 0)
    return words(f"timer-{unit}", count=turn_seconds // _UNITS[unit])


def describe_match_clock(words: Localizer, minutes: int | None) -> str:
    return words("match-clock", count=minutes or 0)


def describe_round_clock(words: Localizer, minutes: int | None) -> str:
    return words("round-clock", count=minutes or 0)


def describe_clocks(words: Localizer, setup: Setup) -> list[str]:
    """The clocks that the setup has switched on."""
    match = [describe_match_clock(words, setup.match_minutes)] if setup.match_seconds else []
    return match + ([describe_round_clock(words, setup.round_minutes)] if setup.round_seconds else [])
