"""Counting cards: which are still unseen, and what each hidden hand can hold."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import ClassVar

from bot.ai.card_kinds import ANY, SUITS, Kinds, followers, in_the_box, never_last
from bot.engine.cards import CARDS, Card, Colour, Seat, faces, without
from bot.engine.colours import Side
from bot.engine.events import CARD_LAID, Event, EventKind, Events
from bot.engine.mutable_round import neighbour
from bot.engine.round import LEFT, RIGHT, Round
from bot.engine.ruleset import Ruleset
from bot.engine.view import View
from bot.engine.which import among

# A set of cards is kept as an integer with a bit for every copy, so that counting one takes two operations.
_MOST_COPIES = 24
_FIRST_BIT = {card: 1 << place * _MOST_COPIES for place, card in enumerate(CARDS.values())}
_BITS = {card: first * (2**_MOST_COPIES - 1) for card, first in _FIRST_BIT.items()}
_CARD_OF = {bits: card for card, bits in _BITS.items()}
_ALL = sum(_BITS.values())


@lru_cache(maxsize=4096)
def _bits(kinds: Kinds) -> int:
    return sum(_BITS[card] for card in kinds)


@lru_cache(maxsize=256)
def _box(ruleset: Ruleset, jokers: int, boxes: int, side: Side) -> dict[Card, int]:
    return dict(Counter(card.front for card in in_the_box(ruleset, jokers, boxes, side)))


@lru_cache(maxsize=256)
def _in_front_of(ruleset: Ruleset, jokers: int, side: Side) -> dict[Card | None, int]:
    """What a card can be, by its back. The pairing is fixed in print, so most backs leave only two faces."""
    fronts: defaultdict[Card | None, int] = defaultdict(int)
    for card in in_the_box(ruleset, jokers, 1, side):
        fronts[card.back] |= _BITS[card]
    return dict(fronts)


@cache
def _copies(card: Card, count: int) -> int:
    return _FIRST_BIT[card] * ((1 << max(0, count)) - 1)


@dataclass(slots=True)
class _Hand:
    """What each card of a hand can be. Its size is left to the view, so a history may start anywhere."""

    earlier: int = _ALL
    """What the cards can be that were already there when the history begins."""
    since: list[int] = field(default_factory=list)

    @staticmethod
    def of(cards: Iterable[Card]) -> "_Hand":
        return _Hand(0, [_BITS[card] for card in cards])

    def rule_out(self, bits: int) -> None:
        """Note that the hand lacks these cards. One that was seen stays: its holder chose not to play it."""
        rest = ~bits
        self.earlier &= rest
        self.since = [possible & rest or possible for possible in self.since]

    def lose(self, card: Card) -> None:
        """Remove a played card. Taking the oldest that it could be keeps what is known of the rest true."""
        bits = _BITS[card]
        if bits in self.since:
            self.since.remove(bits)
        elif not bits & self.earlier:
            fitting = next((possible for possible in self.since if bits & possible), None)
            if fitting is None:  # the player drew though they could have played, so no draw proves much
                self.earlier, self.since = _ALL, [seen for seen in self.since if seen in _CARD_OF]
            else:
                self.since.remove(fitting)

    def cards(self, size: int) -> list[int]:
        return ([self.earlier] * size + self.since)[len(self.since) :]


class CardCount:
    """What one seat can work out from the events and backs it saw. Whoever draws is taken to have no play."""

    def __init__(self, view: View, history: Iterable[Event]) -> None:
        self._view, self._ruleset = view, view.ruleset
        self._hands: defaultdict[Seat | None, _Hand] = defaultdict(_Hand)
        self.discards: list[Card] = []
        """The cards seen played since the last reshuffle, oldest first."""
        self.last_action: Card | None = None
        self._colour: Colour | None = None
        self._drawer: Seat | None = None
        self._banned: set[Seat | None] = set()
        self._restricted: set[Seat | None] = set()
        for event in history:
            if watch := self._WATCHERS.get(event.did):
                watch(self, event)
        for seat, backs in view.backs:
            fronts = _in_front_of(self._ruleset, len(view.jokers), view.side)
            self._hands[seat] = _Hand(0, [fronts.get(back, _ALL) for back in backs])
        self._hands.update({seat: _Hand.of(cards) for seat, cards in view.open_hands})
        self._left = _box(self._ruleset, len(view.jokers), view.boxes, view.side).copy()
        for card in (*view.hand, *(self.discards or [view.top])):
            self._left[card] = self._left.get(card, 0) - 1
        self._unseen = sum(map(_copies, self._left, self._left.values()))
        self._groups: dict[Seat, list[tuple[int, int, int]]] = {}

    def lacks(self, seat: Seat, kinds: Kinds) -> float:
        """The chance that the seat holds none of these cards."""
        bits, chance = _bits(kinds), 1.0
        for possible, copies, cards in self._grouped(seat):
            chance *= (1 - (possible & bits).bit_count() / copies) ** cards
        return chance

    def share(self, seat: Seat, kinds: Kinds) -> float:
        """How much of the seat's hand these cards are likely to make up."""
        bits = _bits(kinds)
        held = sum((can & bits).bit_count() / copies * cards for can, copies, cards in self._grouped(seat))
        return held / max(1, self._view.counts[seat])

    def plenty(self, colour: Colour) -> float:
        """How many of the colour are unseen, where 1 is the average of the four."""
        coloured = (self._unseen & _COLOURED).bit_count()
        return len(self._view.palette) * (self._unseen & _bits(SUITS[colour])).bit_count() / max(1, coloured)

    def known(self, seat: Seat) -> list[Card]:
        """The cards that the seat was seen to hold, and still does."""
        return [_CARD_OF[can] for can in self._hands[seat].cards(self._view.counts[seat]) if can in _CARD_OF]

    def unseen(self) -> list[Card]:
        """The cards that are neither in this seat's hand nor known to be among the discards."""
        return [card for card, left in self._left.items() for _ in range(left)]

    def _grouped(self, seat: Seat) -> list[tuple[int, int, int]]:
        """For each group of like cards in the hand: what they can be, how many those are, and its size."""
        if seat not in self._groups:
            cards = self._hands[seat].cards(self._view.counts[seat])
            self._groups[seat] = []
            for can in dict.fromkeys(cards):
                possible = can if can in _CARD_OF else can & self._unseen or self._unseen or _ALL
                self._groups[seat].append((possible, possible.bit_count(), cards.count(can)))
        return self._groups[seat]

    def _turned_up(self, event: Event) -> None:
        assert event.card
        self.discards.append(event.card)
        self._colour = event.card.colour or event.colour

    def _played(self, event: Event) -> None:
        card, hand = event.card, self._hands[event.seat]
        assert card
        self._turned_up(event)
        if event.seat == self._drawer and event.did is EventKind.PLAYED and hand.since:
            hand.since.pop()
        else:
            hand.lose(card)
        self._drawer = None
        self._banned.discard(event.seat)
        if card in self._ruleset.copyable:
            self.last_action = card

    def _named(self, event: Event) -> None:
        self._colour = event.colour

    def _reshuffled(self, event: Event) -> None:
        del self.discards[:-1]

    def _flipped(self, event: Event) -> None:
        self.discards.clear()
        self._hands.clear()
        self._turned_up(event)

    def _drew(self, event: Event) -> None:
        hand, seat, may_play = self._hands[event.seat], event.seat, not self._ruleset.draw_ends_turn
        hand.since += [_ALL] * event.count
        free = seat not in self._banned and self._restricted.isdisjoint((seat, None))
        if self.discards and self._colour and free:
            hand.rule_out(
                _bits(followers(self.discards[-1], self._colour)) & ~_bits(never_last(self._ruleset))
            )
            if event.count and not may_play:
                hand.since[-1] = _ALL
        self._drawer = seat if may_play and event.count else None
        self._banned.discard(seat)

    def _took(self, event: Event) -> None:
        since = self._hands[event.seat].since
        place = len(since) - (event.seat == self._drawer and event.did is not EventKind.TOOK)
        since[place:place] = [_ALL] * event.count  # a card just drawn, which may yet be played, stays last

    def _took_face_up(self, event: Event) -> None:
        self._hands[event.seat].since += [_BITS[card] for card in event.cards]

    def _recalled(self, event: Event) -> None:
        assert event.card
        self._hands[event.seat].since.append(_BITS[event.card])
        if event.card in self.discards[:-1]:
            self.discards.remove(event.card)

    def _shown(self, event: Event) -> None:
        self._hands[event.seat] = _Hand.of(event.cards)

    def _lacked(self, event: Event) -> None:
        assert event.which
        self._hands[event.seat].rule_out(_bits(frozenset(among(event.which, ANY))))

    def _banned_once(self, event: Event) -> None:
        self._banned.update(self._view.order if event.seat is None else [event.seat])

    def _imposed(self, event: Event) -> None:
        if event.lasting and event.lasting.behaviour.forbids:
            self._restricted.add(event.lasting.holder)

    def _swapped(self, event: Event) -> None:
        hands = self._hands
        hands[event.seat], hands[event.target] = hands[event.target], hands[event.seat]

    def _passed(self, event: Event) -> None:
        order, direction = self._view.order, LEFT if event.did is EventKind.PASSED_LEFT else RIGHT
        self._hands.update({neighbour(order, giver, direction): self._hands[giver] for giver in order})

    def _parted(self, event: Event) -> None:
        self._hands[event.seat], self._hands[event.target] = _Hand(), _Hand()

    def _forget(self, event: Event) -> None:
        """Forget every hand. A change of seating needs this too: old passes are replayed in the new one."""
        self._hands.clear()

    _WATCHERS: ClassVar[dict[EventKind, Callable[["CardCount", Event], None]]] = {
        EventKind.DEALT: _turned_up,
        EventKind.NAMED: _named,
        EventKind.RESHUFFLED: _reshuffled,
        EventKind.FLIPPED: _flipped,
        EventKind.DREW: _drew,
        EventKind.DREW_FACE_UP: _took_face_up,
        EventKind.RECALLED: _recalled,
        EventKind.SHOWN: _shown,
        EventKind.LACKED: _lacked,
        EventKind.IMPOSED: _imposed,
        EventKind.SWAPPED: _swapped,
        **dict.fromkeys(CARD_LAID, _played),
        **dict.fromkeys((EventKind.TOOK, EventKind.ALSO_TOOK, EventKind.SPRUNG), _took),
        **dict.fromkeys((EventKind.BANNED, EventKind.BANNED_ALL), _banned_once),
        **dict.fromkeys((EventKind.PASSED_LEFT, EventKind.PASSED_RIGHT), _passed),
        **dict.fromkeys((EventKind.GAVE, EventKind.STOLE, EventKind.DISCARDED), _parted),
        **dict.fromkeys((EventKind.REDEALT, EventKind.RESEATED, EventKind.LEFT), _forget),
        **dict.fromkeys(
            (EventKind.KNOCKED_OUT, EventKind.PUT_OUT, EventKind.WENT_OUT, EventKind.POOLED), _forget
        ),
    }


_COLOURED = sum(map(_bits, SUITS.values()))


_HANDS_MOVE = (EventKind.SWAPPED, EventKind.PASSED_LEFT, EventKind.PASSED_RIGHT)


def with_hands_given_up(before: Round, events: Events) -> Events:
    """One move's events, with each player shown their own hand just before whole hands move.

    A player remembers a hand that they gave up, though no event tells of it.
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
    shown = (Event(EventKind.SHOWN, seat, cards=faces(hands[seat]), audience=seat) for seat in givers)
    return (*events[:place], *shown, *events[place:])
