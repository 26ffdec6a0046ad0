"""A player leaves the match, whatever the round was waiting for."""

from bot.engine.cards import Seat
from bot.engine.events import Event, EventKind
from bot.engine.jokers import picking, voting
from bot.engine.mutable_round import MutableRound, but, neighbour
from bot.engine.prompts import Ballot, Choose, Over, Penalty, Picks, Ways
from bot.engine.round import RIGHT
from bot.engine.ruleset import ruleset_of


def leave(mat: MutableRound, seat: Seat) -> bool:
    """Returns whether an effect that was waiting must look again at whom it waits for."""
    following = mat.after(seat)
    mat.tell(Event(EventKind.LEFT, seat))
    mat.draw += mat.hands[seat]
    mat.hands[seat] = ()
    mat.clear_marks(seat)
    was_in = seat in mat.order
    vacate(mat, seat)
    if len(mat.seated) == 1 or ruleset_of(mat.rules).partners:
        mat.casting = None
        mat.ask(Over(None))
        return False
    return was_in and go_on_without(mat, seat, following)


def go_on_without(mat: MutableRound, seat: Seat, following: Seat) -> bool:
    """The seat has just left the round. Returns whether a waiting effect must look again at its answers."""
    if seat == mat.turn or len(mat.order) == 1:
        mat.casting = None
        mat.give_turn(following)
        return False
    match mat.prompt:
        case Penalty(source=source) if source == seat:
            mat.give_turn(mat.turn)
        case Picks():
            mat.prompt = picking.excuse(mat.prompt, seat)
            return True
        case Ballot():
            mat.prompt = voting.excuse(mat.prompt, seat)
            return True
        case Ways(chooser) if chooser == seat:  # nobody chooses, so the branch does nothing
            return True
        case Choose() if mat.casting:
            mat.casting = mat.casting.but(chosen=but(mat.casting.chosen, seat))
            return True
    return False


def vacate(mat: MutableRound, seat: Seat) -> None:
    """Take the seat out of the seating, for this round and those to come."""
    if mat.dealer == seat:  # the deal still passes to the player on the leaver's left
        mat.dealer = neighbour(mat.seated, seat, RIGHT)
    mat.order, mat.seating = but(mat.order, seat), but(mat.seating, seat)
    mat.out = tuple(out for out in mat.out if out.seat != seat)
