"""A hand lies open for everyone to see."""

from typing import Literal

from bot.engine.jokers.base_effect import Seats
from bot.engine.jokers.lasting_effect import LastingEffect, Lasts
from bot.engine.jokers.who import Who
from bot.engine.lasting import Behaviour, define
from bot.engine.mutable_round import MutableRound

FACE_UP = define("face_up", Behaviour(shows_hand=True))


class FaceUp(LastingEffect):
    effect: Literal["face_up"] = "face_up"
    who: Who = Who.NEXT
    lasts: Lasts = "lap"

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        self.impose(state, FACE_UP, groups[0])
