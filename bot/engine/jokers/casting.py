"""Note the players and the number that a Joker's player names, for the effect that asked."""

from bot.engine.cards import Seat
from bot.engine.events import Event, EventKind
from bot.engine.mutable_round import MutableRound


def choose(mat: MutableRound, seat: Seat) -> None:
    assert mat.casting
    mat.casting = mat.casting.but(chosen=(*mat.casting.chosen, seat))


def name_number(mat: MutableRound, number: int) -> None:
    assert mat.casting
    mat.casting = mat.casting.but(number=number)
    mat.tell(Event(EventKind.NAMED_NUMBER, mat.turn, count=number))
