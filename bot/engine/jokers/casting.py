"""Note the players and the number that a Joker's player names, for the effect that asked."""

from bot.engine.cards import Seat
from bot.engine.events import Event, EventKind
from bot.engine.mutable_round import MutableRound


def choose(state: MutableRound, seat: Seat) -> None:
    assert state.casting
    state.casting = state.casting.but(chosen=(*state.casting.chosen, seat))


def name_number(state: MutableRound, number: int) -> None:
    assert state.casting
    state.casting = state.casting.but(number=number)
    state.tell(Event(EventKind.NAMED_NUMBER, state.turn, count=number))
