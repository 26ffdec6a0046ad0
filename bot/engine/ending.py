"""How a round ends, and how a player leaves the match whatever the round was waiting for."""

from bot.engine import lasting
from bot.engine.card_effect import Effects
from bot.engine.cards import Seat, points
from bot.engine.events import Event, EventKind
from bot.engine.jokers import picking
from bot.engine.jokers.effects import counts, dares
from bot.engine.mutable_round import MutableRound, neighbour, without_seat
from bot.engine.prompts import Ballot, Choose, Over, Penalty, Picks, Pointing, Reason, Ways
from bot.engine.round import RIGHT, Exit, Out
from bot.engine.ruleset import ruleset_of

MOST_MOVES = 1500
"""Some rules and Jokers can go on for ever, so a round is called after this many."""


def go_out(state: MutableRound, effects: Effects) -> None:
    """The player who has the turn has laid their last card, which has these effects."""
    seat, card, for_places = state.turn, state.top, ruleset_of(state.rules).play_on
    plays_on = for_places and len(state.order) > 2
    for effect in effects:
        effect.on_last_card(state, plays_on=plays_on)
    state.casting = None
    state.tell(Event(EventKind.WENT_OUT, seat))
    if for_places:
        _finish(state, seat, earns=True)
    if plays_on:
        state.lasting = lasting.after_colour(lasting.after_card(state.lasting, card), state.colour)
        state.next_turn()
    else:
        state.end(seat)


def call(state: MutableRound, reason: Reason) -> None:
    """End the round as it stands. The hand worth the fewest points wins it as if it had gone out."""
    from_turn = (state.turn, *state.others(state.turn, state.direction))
    ranked = sorted(from_turn, key=lambda seat: (points(state.hands[seat]), len(state.hands[seat])))
    state.tell(Event(EventKind.OUT_OF_TIME if reason is Reason.CLOCK else EventKind.OUT_OF_MOVES, ranked[0]))
    if ruleset_of(state.rules).play_on:
        for seat in ranked[:-1]:
            _finish(state, seat, earns=seat == ranked[0])
    state.exposed = None
    state.end(ranked[0], reason)


def _finish(state: MutableRound, seat: Seat, *, earns: bool) -> None:
    worth = sum(points(state.hands[other]) for other in state.order if other != seat)
    state.put_out(Out(seat, Exit.FINISHED, worth if earns else 0))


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
        case Pointing():
            state.prompt = counts.point(state.prompt, seat, None)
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
