"""How many cards each player is dealt."""

from dataclasses import replace

from bot.engine.ruleset import Ruleset


def amend(ruleset: Ruleset, size: int) -> Ruleset:
    return replace(ruleset, hand_size=size)
