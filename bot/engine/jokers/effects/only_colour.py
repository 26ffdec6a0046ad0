"""Only cards of one colour may be played. It is brief, since nothing else could end it."""

from typing import Literal

from bot.engine.jokers.base_effect import Seats
from bot.engine.jokers.lasting_effect import Briefly, LastingEffect, OneColour, colour_meant
from bot.engine.jokers.who import Who
from bot.engine.lasting import Behaviour, define
from bot.engine.mutable_round import MutableRound

ONLY_COLOUR = define(
    "only_colour",
    Behaviour(
        forbids=lambda rule, card: card.colour is not rule.colour,
        frees=lambda rule, card: card.colour is rule.colour,
    ),
)
"""That colour plays on anything, or under another colour there could be no card to play in the whole deck."""


class OnlyColour(LastingEffect):
    effect: Literal["only_colour"] = "only_colour"
    who: Who = Who.EVERYONE
    colour: OneColour = "named_colour"
    lasts: Briefly = "my_turn"

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        self.impose(state, ONLY_COLOUR, groups[0], colour=colour_meant(state, self.colour))
