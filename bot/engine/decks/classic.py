"""Uno Classic: 109 cards, and the table's Special Jokers."""

from typing import ClassVar

from bot.engine.card_effect import Effects, Seats
from bot.engine.cards import DRAW_TWOS, REVERSES, SHUFFLE_HANDS, SKIPS, WILD_DRAW_FOUR, Card, deck
from bot.engine.jokers.effects.hands import Redeal
from bot.engine.jokers.effects.turns import Reverse, Skip
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound
from bot.engine.penalties import PassTotal
from bot.engine.ruleset import Deck


class PrintedSkip(Skip):
    """The Joker's effect. The turn is lost at once, so it is not announced first."""

    may_fizzle: ClassVar[bool] = False

    def groups(self, state: MutableRound) -> list[Seats]:
        return [(state.after(state.turn),) if self.who is Who.NEXT else self.who.seats(state)]

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        for seat in groups[0]:
            state.skip(seat)

    def on_last_card(self, state: MutableRound, *, plays_on: bool) -> None:
        if plays_on:
            self.repeat(state)


COLOURED_ACTIONS: dict[Card, Effects] = {
    **dict.fromkeys(SKIPS, (PrintedSkip(),)),
    **dict.fromkeys(REVERSES, (Reverse(),)),
    **{card: (PassTotal(adds=card.penalty),) for card in DRAW_TWOS},
}

DECK = Deck(
    cards=deck(jokers=0),
    effects={
        **COLOURED_ACTIONS,
        WILD_DRAW_FOUR: (PassTotal(adds=WILD_DRAW_FOUR.penalty),),
        SHUFFLE_HANDS: (Redeal(sizes="even"),),
    },
)
