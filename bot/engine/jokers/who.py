"""Whom an effect falls on."""

from enum import StrEnum, auto

from bot.engine.cards import Seat
from bot.engine.mutable_round import MutableRound


class Who(StrEnum):
    ME = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CHOSEN = auto()
    OTHERS = auto()
    EVERYONE = auto()
    FEWEST = auto()
    MOST = auto()

    def seats(self, mat: MutableRound) -> tuple[Seat, ...]:
        """In the direction of play from the Joker's player, so that a tie goes to the first.

        For `CHOSEN` these are the players to choose among.
        """
        me = mat.turn
        others = mat.others(me, mat.direction)
        sizes = [len(mat.hands[seat]) for seat in others]
        return {
            Who.ME: (me,),
            Who.NEXT: others[:1],
            Who.PREVIOUS: others[-1:],
            Who.CHOSEN: others,
            Who.OTHERS: others,
            Who.EVERYONE: (*others, me),
            Who.FEWEST: (others[sizes.index(min(sizes))],),
            Who.MOST: (others[sizes.index(max(sizes))],),
        }[self]
