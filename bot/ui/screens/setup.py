"""House rules and Special Jokers in plain words."""

from bot.engine.house_rules import HouseRules
from bot.engine.jokers.base_effect import BaseEffect
from bot.engine.jokers.effects import LONGEST_DARE
from bot.engine.jokers.fields import written_fields
from bot.engine.jokers.joker import Joker
from bot.store.setup import Setup
from bot.ui.localizer import Localizer
from bot.ui.text import clip, escape, quote

OFFICIAL = HouseRules()
_UNITS = {"hours": 3600, "minutes": 60, "seconds": 1}


def joker_label(words: Localizer, joker: Joker) -> str:
    """A Joker's name for a label. Its emoji stays in the text, where an unknown one cannot fail a message."""
    return f"{joker.emoji} {words.written(joker.name)}".strip()


def joker_title(words: Localizer, joker: Joker) -> str:
    """A Joker's name, escaped for message text."""
    return escape(joker_label(words, joker))


def describe_effect(words: Localizer, effect: BaseEffect, *, brief: bool = False) -> str:
    """Describe an effect. `effect-<name>` gets the raw fields, so a language can word each case."""
    facts = {name: value if isinstance(value, int) else str(value) for name, value in effect}
    for name in written_fields(type(effect)):
        written = words.written(getattr(effect, name))
        facts[name] = quote(clip(written, LONGEST_DARE) if brief else written)
    return words(f"effect-{effect.effect}", **facts)


def describe_joker(words: Localizer, joker: Joker, *, brief: bool = False) -> str:
    """Describe a Joker. `brief` shortens only a dare full of emoji, each of which counts as two letters."""
    effects = (describe_effect(words, effect, brief=brief) for effect in joker.effects)
    return " ".join(effects) or words("effect-none")


def explain_rule(words: Localizer, rule: str, value: str | int) -> dict[str, str]:
    """A house rule's `label` and `hint`."""
    return {part: words(f"rule-{rule.replace('_', '-')}-{part}", value=value) for part in ("label", "hint")}


def unofficial(setup: Setup) -> list[tuple[str, str | int]]:
    """The house rules in force. The match's length and the timer are described apart."""
    return [
        (rule, value) for rule, value in setup.rules if rule != "target" and value != getattr(OFFICIAL, rule)
    ]


def describe_rules(words: Localizer, setup: Setup, *, brief: bool = False) -> list[str]:
    explained = (explain_rule(words, rule, value) for rule, value in unofficial(setup))
    return [parts["label"] if brief else words("rule-line", **parts) for parts in explained]


def describe_pace(words: Localizer, setup: Setup) -> str:
    return f"{describe_length(words, setup.rules.target)} · {describe_timer(words, setup.turn_seconds)}"


def describe_length(words: Localizer, target: int) -> str:
    return words("rule-target", value=target)


def describe_timer(words: Localizer, turn_seconds: int | None) -> str:
    if turn_seconds is None:
        return words("timer-off")
    unit = next(unit for unit, seconds in _UNITS.items() if turn_seconds % seconds == 0)
    return words(f"timer-{unit}", count=turn_seconds // _UNITS[unit])
