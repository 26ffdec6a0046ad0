"""How a round ends: by a last card, or by being called."""

from bot.engine import lasting
from bot.engine.card_effect import Effects
from bot.engine.cards import Seat, points
from bot.engine.events import Event, EventKind
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Reason
from bot.engine.round import Exit, Out
from bot.engine.ruleset import ruleset_of

MOST_MOVES = 1500
"""Some rules and Jokers can go on for ever, so a round is called after this many."""


def go_out(state: MutableRound, effects: Effects) -> None:
    """The player who has the turn has laid their last card, which has these effects."""
    seat, for_places = state.turn, ruleset_of(state.rules).play_on
    plays_on = for_places and len(state.order) > 2
    for effect in effects:
        effect.on_last_card(state, plays_on=plays_on)
    state.casting = None
    state.tell(Event(EventKind.WENT_OUT, seat))
    if for_places:
        _finish(state, seat, earns=True)
    if plays_on:
        state.lasting = lasting.after_colour(lasting.after_card(state.lasting, state.top), state.colour)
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
