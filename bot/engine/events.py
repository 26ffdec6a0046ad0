"""What happened, in the order it happened."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import lru_cache

from bot.engine.cards import Card, Cards, Colour, Seat, faces
from bot.engine.lasting import Lasting
from bot.engine.which import Banned, Which


class EventKind(StrEnum):
    """Each comment names the fields of `Event` that are set. Passing has none: it would give a card away."""

    DEALT = auto()  # seat, card turned over
    PLAYED = auto()  # seat, card, colour if named with it
    JUMPED_IN = auto()  # seat, card
    NAMED = auto()  # seat, colour
    DREW = auto()  # seat, count: by choice
    TOOK = auto()  # seat, count: as a penalty
    WILL_SKIP = auto()  # seat is to lose its next turn, or count turns
    SKIPPED = auto()  # seat
    REVERSED = auto()
    CALLED = auto()  # seat
    CAUGHT = auto()  # seat caught target
    BLUFF_FOUND = auto()  # seat challenged target, who held colour
    NO_BLUFF = auto()  # seat challenged target, who held none of colour
    SHOWN = auto()  # seat's cards, for the audience
    RESHUFFLED = auto()
    FLIPPED = auto()  # card is now on top; why: the side now in play
    LEFT = auto()  # seat
    WENT_OUT = auto()  # seat
    SWAPPED = auto()  # seat, target
    PASSED_LEFT = auto()
    PASSED_RIGHT = auto()
    REDEALT = auto()
    DISCARDED = auto()  # seat, count
    GAVE = auto()  # seat, target, count
    STOLE = auto()  # seat, target, count
    PEEKED = auto()  # seat saw target's hand
    BANNED = auto()  # seat, banned
    BANNED_ALL = auto()  # banned
    SHIELDED = auto()  # seat
    SHIELD_HELD = auto()  # seat
    COPIED = auto()  # seat, card
    RESEATED = auto()
    DARE_DONE = auto()  # seat
    DARE_FAILED = auto()  # seat
    FIZZLED = auto()  # an effect found nothing to act on
    PASSED_ON = auto()  # seat answered without a draw card, so that count faces target
    DREW_FACE_UP = auto()  # seat, count, cards
    KNOCKED_OUT = auto()  # seat reached count cards, and is out of the round
    OUT_OF_TIME = auto()  # the clock called the round, and seat held the fewest points
    OUT_OF_MOVES = auto()  # the limit on moves called it, likewise
    ROLLED = auto()  # seat rolled count
    TURNED = auto()  # seat turned card from the pile, whose number is count
    NAMED_NUMBER = auto()  # seat, count
    SINGLED_OUT = auto()  # seat, why: random, leader or last
    HELD = auto()  # seat holds some of which
    LACKED = auto()  # seat holds none of which
    NOBODY_HELD = auto()  # which
    NOBODY_LACKED = auto()  # which
    BRANCHED = auto()  # the Joker card went its way number count, from 0; why: if, chance or seat's choice
    RECALLED = auto()  # seat took card back from the discards
    IMPOSED = auto()  # lasting, on seat or on the table
    ALSO_TOOK = auto()  # seat, count: because of lasting
    CANCELLED = auto()  # seat cancelled a total of count
    CALLED_OUT = auto()  # seat says that target broke lasting
    CLEARED = auto()  # seat was called out, and the vote found no fault
    BROKE_RULE = auto()  # seat was called out, and owned up or lost the vote
    COUNTED = auto()  # seat holds count of which
    POINTED = auto()  # seat pointed at target
    POOLED = auto()  # seat put which into a pool, and was dealt from it
    PUT_OUT = auto()  # a Joker put seat out of the round
    SPRUNG = auto()  # seat drew card, a Joker that acts when drawn, and took count more


CARD_LAID = (EventKind.PLAYED, EventKind.JUMPED_IN)
"""The kinds in which a player lays a card from their hand."""


@dataclass(frozen=True, slots=True)
class Event:
    did: EventKind
    seat: Seat | None = None
    target: Seat | None = None
    card: Card | None = None
    colour: Colour | None = None
    count: int = 0
    banned: Banned | None = None
    cards: Cards = ()
    audience: Seat | None = None
    """The one seat that may know of this event. `None` is everyone."""
    which: Which | None = None
    lasting: Lasting | None = None
    why: str = ""

    def without_backs(self) -> "Event":
        if not (self.cards or (self.card and self.card.back)):
            return self
        return replace(self, card=self.card and self.card.front, cards=faces(self.cards))


Events = tuple[Event, ...]


@lru_cache(maxsize=4096)
def plain_event(did: EventKind, seat: Seat | None = None, count: int = 0) -> Event:
    """An event with no other fields. The common ones are kept, since making one takes a tenth of a move."""
    return Event(did, seat, count=count)


def seen_by(events: Iterable[Event], seat: Seat | None) -> Events:
    """The events that a seat, or with `None` an onlooker, may know of."""
    return tuple(event for event in events if event.audience in (None, seat))
