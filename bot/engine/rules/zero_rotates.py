"""A 0 passes every hand one seat in the direction of play."""

from bot.engine.cards import NUMBERS
from bot.engine.jokers.effects import Pass
from bot.engine.ruleset import Ruleset


class Rotate(Pass):
    def way(self, direction_of_play: int) -> int:
        return direction_of_play


def amend(ruleset: Ruleset, on: bool) -> Ruleset:
    return ruleset.with_effects(NUMBERS[0], Rotate())
