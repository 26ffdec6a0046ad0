"""Cards of one colour may be played on anything."""

from typing import Literal

from bot.engine.jokers.base_effect import Seats
from bot.engine.jokers.lasting_effect import LastingEffect, Lasts, OneColour, colour_meant
from bot.engine.jokers.who import Who
from bot.engine.lasting import Behaviour, define
from bot.engine.mutable_round import MutableRound

WILD_COLOUR = define("wild_colour", Behaviour(frees=lambda rule, card: card.colour is rule.colour))


class WildColour(LastingEffect):
    effect: Literal["wild_colour"] = "wild_colour"
    who: Who = Who.EVERYONE
    colour: OneColour = "named_colour"
    lasts: Lasts = "lap"

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        self.impose(state, WILD_COLOUR, groups[0], colour=colour_meant(state, self.colour))
