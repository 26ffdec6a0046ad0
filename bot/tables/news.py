"""What has been done to a player since their last move, kept for their hand alone."""

from collections import Counter
from dataclasses import dataclass

from bot.engine.cards import Cards, Seat
from bot.engine.events import CARD_LAID, Event, EventKind, Events, seen_by
from bot.engine.legal import fitting
from bot.engine.prompts import Drawn
from bot.engine.round import LEFT, RIGHT, Round

MOST_NEWS = 8
"""The most moves kept for one player. The oldest are dropped."""

_PASSES = {EventKind.PASSED_LEFT: LEFT, EventKind.PASSED_RIGHT: RIGHT}
_WHOLE_HANDS = {*_PASSES, EventKind.REDEALT, EventKind.FLIPPED}
_OUT = {EventKind.KNOCKED_OUT, EventKind.PUT_OUT}
_REORDER = {EventKind.RESEATED, *_OUT}
_NEWS_TO_SEAT = {
    EventKind.TOOK,
    EventKind.ALSO_TOOK,
    EventKind.DREW_FACE_UP,
    EventKind.WILL_SKIP,
    EventKind.SKIPPED,
    EventKind.SWAPPED,
    EventKind.BANNED,
    EventKind.IMPOSED,
    EventKind.SHIELD_HELD,
    *_OUT,
    EventKind.POOLED,
    EventKind.SPRUNG,
    EventKind.BLUFF_FOUND,
    EventKind.NO_BLUFF,
    EventKind.DARE_DONE,
    EventKind.DARE_FAILED,
    EventKind.CLEARED,
    EventKind.BROKE_RULE,
}
"""The kinds that are news to their `seat`. Every kind is news to its `target`."""


@dataclass(frozen=True, slots=True)
class News:
    """One move that touched a player. Its only hidden cards are ones that they hold or held."""

    events: Events
    """The move's public events, as the log has them."""
    gained: Cards = ()
    lost: Cards = ()
    fits: bool | None = None
    """For an ordinary draw: whether it brought a card that fits."""
    timed_out: bool = False
    """Whether the player had run out of time. With no events, that itself is the news."""
    hand_from: Seat | None = None
    """When the hands were passed on: whose hand the player got."""


def of_move(before: Round | None, after: Round, events: Events, seat: Seat) -> News | None:
    """What the move means to the seat, if anything. `before` is `None` for a deal."""
    public = seen_by(events, None)
    touching = [event for event in public if _touches(event, seat, before or after)]
    gained, lost = _changes(before, after, public, seat)
    if not (touching or gained or lost):
        return None
    if not touching and gained and (public[0].did, public[0].seat) == (EventKind.DREW, seat) and before:
        fits = isinstance(after.prompt, Drawn) or bool(fitting(before, seat, gained))
        return News(public, gained, fits=fits)
    return News(public, gained, lost, hand_from=_hand_from(before or after, after, public, seat))


def _hand_from(before: Round, after: Round, events: Events, seat: Seat) -> Seat | None:
    """Follow the hands through a move that passes them on. A Joker may move them more than once."""
    if not any(event.did in _PASSES for event in events):
        return None
    order, came_from = before.order, {each: each for each in before.order}
    for place, event in enumerate(events):
        if event.did in _PASSES:
            step = _PASSES[event.did]
            came_from = {each: came_from[order[(n - step) % len(order)]] for n, each in enumerate(order)}
        elif event.did is EventKind.SWAPPED and event.seat is not None and event.target is not None:
            came_from |= {event.seat: came_from[event.target], event.target: came_from[event.seat]}
        elif event.did in _OUT:
            order = tuple(each for each in order if each != event.seat)
        elif event.did is EventKind.RESEATED and not any(e.did in _REORDER for e in events[place + 1 :]):
            order = after.order
        elif event.did in (EventKind.REDEALT, EventKind.POOLED, EventKind.RESEATED):  # there is no telling
            return None
    return came_from[seat] if seat in order and came_from[seat] != seat else None


def _touches(event: Event, seat: Seat, round: Round) -> bool:
    if event.did in _WHOLE_HANDS:
        return seat in round.order
    return event.target == seat or (event.seat == seat and event.did in _NEWS_TO_SEAT)


def _changes(before: Round | None, after: Round, events: Events, seat: Seat) -> tuple[Cards, Cards]:
    """The cards that the seat gained, and those taken from it. Both are empty if the whole hand changed."""
    if before is None or not events or seat not in before.order or seat not in after.order:
        return (), ()
    if before.hands[seat] == after.hands[seat] and all(event.seat != seat for event in events):
        return (), ()
    if any(
        event.did in _WHOLE_HANDS or (event.did is EventKind.SWAPPED and seat in (event.seat, event.target))
        for event in events
    ):
        return (), ()
    laid = Counter(e.card for e in events if e.did in CARD_LAID and e.seat == seat and e.card)
    old, new = Counter(before.hands[seat]) - laid, Counter(after.hands[seat])
    chosen = bool(laid) or seat in before.awaited
    return tuple((new - old).elements()), () if chosen else tuple((old - new).elements())
