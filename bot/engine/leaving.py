"""A player leaves the match, whatever the round was waiting for."""

from bot.engine.cards import Seat
from bot.engine.events import Event, EventKind
from bot.engine.jokers import picking
from bot.engine.jokers.effects import dares
from bot.engine.mutable_round import MutableRound, neighbour, without_seat
from bot.engine.prompts import Ballot, Choose, Over, Penalty, Picks, Ways
from bot.engine.round import RIGHT
from bot.engine.ruleset import ruleset_of


def leave(state: MutableRound, seat: Seat) -> bool:
    """Remove the player and put their cards under the draw pile. Returns as `go_on_without` does."""
    following = state.after(seat)
    state.tell(Event(EventKind.LEFT, seat))
    state.draw += state.hands[seat]
    state.hands[seat] = ()
    state.clear_marks(seat)
    was_in = seat in state.order
    vacate(state, seat)
    if len(state.seated) == 1 or ruleset_of(state.rules).partners:
        state.casting = None
        state.ask(Over(None))
        return False
    return was_in and go_on_without(state, seat, following)


def go_on_without(state: MutableRound, seat: Seat, following: Seat) -> bool:
    """Stop waiting for the leaver. Returns whether the prompt may now have all its answers."""
    if seat == state.turn or len(state.order) == 1:
        state.casting = None
        state.give_turn(following)
        return False
    match state.prompt:
        case Penalty(source=source) if source == seat:
            state.give_turn(state.turn)
        case Picks():
            state.prompt = picking.excuse(state.prompt, seat)
            return True
        case Ballot():
            state.prompt = dares.excuse(state.prompt, seat)
            return True
        case Ways(chooser) if chooser == seat:  # nobody chooses, so the branch does nothing
            return True
        case Choose() if state.casting:
            state.casting = state.casting.but(chosen=without_seat(state.casting.chosen, seat))
            return True
    return False


def vacate(state: MutableRound, seat: Seat) -> None:
    """Take the seat out of the seating, for this round and those to come."""
    if state.dealer == seat:  # the deal still passes to the player on the leaver's left
        state.dealer = neighbour(state.seated, seat, RIGHT)
    state.order, state.seating = without_seat(state.order, seat), without_seat(state.seating, seat)
    state.out = tuple(out for out in state.out if out.seat != seat)
