"""What a player remembers that no event tells: the cards of a hand that they have just given up."""

from bot.engine.cards import without
from bot.engine.events import CARD_LAID, Event, EventKind, Events
from bot.engine.round import Round

_HANDS_MOVE = (EventKind.SWAPPED, EventKind.PASSED_LEFT, EventKind.PASSED_RIGHT)


def with_hands_given_up(before: Round, events: Events) -> Events:
    """One move's events, with each player shown their own hand just before whole hands move.

    Nothing is added where something else changed a hand first.
    """
    laid = events[0] if events and events[0].did in CARD_LAID else None
    place = 1 if laid else 0
    if len(events) <= place or (moved := events[place]).did not in _HANDS_MOVE:
        return events
    hands = list(before.hands)
    if laid and laid.card and laid.seat is not None:
        hands[laid.seat] = without(hands[laid.seat], [laid.card])
    givers = (seat for seat in before.order if moved.seat is None or seat in (moved.seat, moved.target))
    shown = (Event(EventKind.SHOWN, seat, cards=hands[seat], audience=seat) for seat in givers)
    return (*events[:place], *shown, *events[place:])
