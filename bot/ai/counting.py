"""Counting cards: which are still unseen, and what each hidden hand can hold."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, repeat

from bot.ai.card_kinds import SUITS, Kinds, in_the_box
from bot.ai.memory import ALL, BITS, CARD_OF, Hand, bit_of, bits_of, recall
from bot.engine.cards import Card, Colour, Seat, faces, without
from bot.engine.colours import Side
from bot.engine.events import CARD_LAID, Event, EventKind, Events
from bot.engine.round import Round
from bot.engine.ruleset import Ruleset
from bot.engine.view import View


@lru_cache(maxsize=256)
def _box(ruleset: Ruleset, jokers: int, boxes: int, side: Side) -> tuple[dict[Card, int], int]:
    """How many copies of each card a round has, and the same as bits."""
    copies = dict(Counter(card.front for card in in_the_box(ruleset, jokers, boxes, side)))
    return copies, sum(bit_of(card, copy) for card in copies for copy in range(copies[card]))


@lru_cache(maxsize=256)
def _in_front_of(ruleset: Ruleset, jokers: int, side: Side) -> dict[Card | None, int]:
    """What a card can be, by its back. The pairing is fixed in print, so most backs leave only two faces."""
    fronts: defaultdict[Card | None, int] = defaultdict(int)
    for card in in_the_box(ruleset, jokers, 1, side):
        fronts[card.back] |= BITS[card]
    return dict(fronts)


class CardCount:
    """What one seat can work out from the events and the backs that it saw."""

    def __init__(self, view: View, history: Sequence[Event]) -> None:
        self._view, ruleset, memory = view, view.ruleset, recall(view, history)
        self._hands = memory.hands.copy()
        self.discards, self.last_action = memory.discards, memory.last_action
        for seat, backs in view.backs:
            fronts = _in_front_of(ruleset, len(view.jokers), view.side)
            self._hands[seat] = Hand(0, [fronts.get(back, ALL) for back in backs])
        for seat, cards in view.open_hands:
            self._hands[seat] = Hand.of(cards)
        box, self._unseen = _box(ruleset, len(view.jokers), view.boxes, view.side)
        self._left = box.copy()
        for card in (*view.hand, *(self.discards or [view.top])):
            if left := self._left.get(card):
                self._left[card] = left - 1
                self._unseen ^= bit_of(card, left - 1)
        self._plenty: dict[Colour, float] = {}
        self._groups: dict[Seat, list[tuple[int, int, int]]] = {}

    def lacks(self, seat: Seat, kinds: Kinds) -> float:
        """The chance that the seat holds none of these cards."""
        bits, chance = bits_of(kinds), 1.0
        for possible, copies, cards in self._grouped(seat):
            chance *= (1 - (possible & bits).bit_count() / copies) ** cards
        return chance

    def share(self, seat: Seat, kinds: Kinds) -> float:
        """How much of the seat's hand these cards are likely to make up."""
        bits, held = bits_of(kinds), 0.0
        for possible, copies, cards in self._grouped(seat):
            held += (possible & bits).bit_count() / copies * cards
        return held / max(1, self._view.counts[seat])

    def plenty(self, colour: Colour) -> float:
        """How many of the colour are unseen, where 1 is the average of the four."""
        if not self._plenty:
            counts = {each: (self._unseen & bits_of(SUITS[each])).bit_count() for each in self._view.palette}
            coloured = max(1, sum(counts.values()))
            self._plenty = {each: len(counts) * count / coloured for each, count in counts.items()}
        return self._plenty.get(colour, 0.0)

    def known(self, seat: Seat) -> list[Card]:
        """The cards that the seat was seen to hold, and still does."""
        cards = self._hands[seat].cards(self._view.counts[seat])
        return [CARD_OF[can] for can in cards if can is not ALL and can in CARD_OF]  # ALL is slow to hash

    def unseen(self) -> list[Card]:
        """The cards that are neither in this seat's hand nor known to be among the discards."""
        return list(chain.from_iterable(map(repeat, self._left, self._left.values())))

    def _grouped(self, seat: Seat) -> list[tuple[int, int, int]]:
        """For each group of like cards in the hand: what they can be, how many those are, and its size."""
        if seat not in self._groups:
            cards = self._hands[seat].cards(self._view.counts[seat])
            self._groups[seat] = []
            for can in dict.fromkeys(cards):
                possible = can if can in CARD_OF else can & self._unseen or self._unseen or ALL
                self._groups[seat].append((possible, possible.bit_count(), cards.count(can)))
        return self._groups[seat]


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
