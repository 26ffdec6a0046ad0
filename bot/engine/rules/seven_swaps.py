"""A 7 swaps its player's hand with a player they then choose."""

from bot.engine import prompts
from bot.engine.card_effect import Seats
from bot.engine.cards import NUMBERS
from bot.engine.jokers.effects import Swap
from bot.engine.mutable_round import MutableRound
from bot.engine.ruleset import Ruleset


class SevenSwap(Swap):
    """The Joker's effect, asked with a prompt and a verb of its own."""

    def groups(self, state: MutableRound) -> list[Seats]:
        return [(state.turn,), state.others(state.turn, state.direction)]

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        if len(groups[1]) > 1:
            state.ask(prompts.Swap())
        else:
            super().apply(state, *groups)


def amend(ruleset: Ruleset, on: bool) -> Ruleset:
    return ruleset.with_effects(NUMBERS[7], SevenSwap())
