"""Starting and resuming a Joker's effects, and noting the players and the number that its player names."""

from bot.engine import card_effect
from bot.engine.cards import Seat
from bot.engine.events import Event, EventKind
from bot.engine.jokers.joker import Joker
from bot.engine.mutable_round import MutableRound
from bot.engine.round import Casting


def cast(mat: MutableRound, joker: Joker) -> None:
    """Begin the Joker just played."""
    card_effect.begin(mat, joker.effects, Casting())


def choose(mat: MutableRound, seat: Seat) -> None:
    assert mat.casting
    mat.casting = mat.casting.but(chosen=(*mat.casting.chosen, seat))


def name_number(mat: MutableRound, number: int) -> None:
    assert mat.casting
    mat.casting = mat.casting.but(number=number)
    mat.tell(Event(EventKind.NAMED_NUMBER, mat.turn, count=number))


def resume(mat: MutableRound, joker: Joker) -> None:
    """Go on until a prompt is asked or the Joker is spent."""
    card_effect.carry_on(mat, joker.effects)
