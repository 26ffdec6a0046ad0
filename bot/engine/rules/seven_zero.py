"""Both `seven_swaps` and `zero_rotates`."""

from bot.engine.rules import seven_swaps, zero_rotates
from bot.engine.ruleset import Ruleset


def amend(ruleset: Ruleset, on: bool) -> Ruleset:
    return zero_rotates.amend(seven_swaps.amend(ruleset, on), on)
