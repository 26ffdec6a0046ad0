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


def go_out(mat: MutableRound, effects: Effects) -> None:
    """The player who has the turn has laid their last card, which has these effects."""
    seat, for_places = mat.turn, ruleset_of(mat.rules).plays_on
    plays_on = for_places and len(mat.order) > 2
    for effect in effects:
        effect.on_last_card(mat, plays_on=plays_on)
    mat.casting = None
    mat.tell(Event(EventKind.WENT_OUT, seat))
    if for_places:
        _finish(mat, seat, earns=True)
    if plays_on:
        mat.lasting = lasting.after_colour(lasting.after_card(mat.lasting, mat.top), mat.colour)
        mat.next_turn()
    else:
        mat.end(seat)


def call(mat: MutableRound, reason: Reason) -> None:
    """End the round as it stands. The hand worth the fewest points wins it as if it had gone out."""
    from_turn = (mat.turn, *mat.others(mat.turn, mat.direction))
    ranked = sorted(from_turn, key=lambda seat: (points(mat.hands[seat]), len(mat.hands[seat])))
    mat.tell(Event(EventKind.OUT_OF_TIME if reason is Reason.CLOCK else EventKind.OUT_OF_MOVES, ranked[0]))
    if ruleset_of(mat.rules).plays_on:
        for seat in ranked[:-1]:
            _finish(mat, seat, earns=seat == ranked[0])
    mat.exposed = None
    mat.end(ranked[0], reason)


def _finish(mat: MutableRound, seat: Seat, *, earns: bool) -> None:
    worth = sum(points(mat.hands[other]) for other in mat.order if other != seat)
    mat.put_out(Out(seat, Exit.FINISHED, worth if earns else 0))
