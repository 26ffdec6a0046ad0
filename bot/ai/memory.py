"""What a seat remembers of a round: the discards, and what the events say that each hand can hold."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import ClassVar

from bot.ai.card_kinds import ANY, Kinds, followers, never_last
from bot.engine.cards import CARDS, Card, Colour, Seat
from bot.engine.events import CARD_LAID, Event, EventKind
from bot.engine.mutable_round import neighbour
from bot.engine.round import LEFT, RIGHT
from bot.engine.ruleset import Ruleset
from bot.engine.view import View
from bot.engine.which import among

# A set of cards is kept as an integer with a bit for every copy, so that counting one takes two operations.
_MOST_COPIES = 24
_FIRST_BIT = {card: 1 << place * _MOST_COPIES for place, card in enumerate(CARDS.values())}
BITS = {card: first * (2**_MOST_COPIES - 1) for card, first in _FIRST_BIT.items()}
CARD_OF = {bits: card for card, bits in BITS.items()}
ALL = sum(BITS.values())


@lru_cache(maxsize=4096)
def bits_of(kinds: Kinds) -> int:
    return sum(BITS[card] for card in kinds)


@lru_cache(maxsize=4096)
def _unplayable(ruleset: Ruleset, top: Card, colour: Colour) -> int:
    """What a player can hold who draws rather than play on this card."""
    return bits_of(ANY - (followers(top, colour) - never_last(ruleset)))


@cache
def bit_of(card: Card, copy: int) -> int:
    """The bit for one copy of the card, counted from 0."""
    return _FIRST_BIT[card] << copy


@dataclass(slots=True)
class Hand:
    """What each card of a hand can be. Its size is left to the view, so a history may start anywhere."""

    earlier: int = ALL
    """What the cards can be that were already there when the history begins."""
    since: list[int] = field(default_factory=list)

    @staticmethod
    def of(cards: Iterable[Card]) -> "Hand":
        return Hand(0, [BITS[card] for card in cards])

    def narrow_to(self, rest: int) -> None:
        """Note that the hand lacks all others. One that was seen stays: its holder chose not to play it."""
        self.earlier &= rest
        self.since = [possible & rest or possible for possible in self.since]

    def lose(self, card: Card) -> None:
        """Remove a played card. Taking the oldest that it could be keeps what is known of the rest true."""
        bits = BITS[card]
        if bits in self.since:
            self.since.remove(bits)
        elif not bits & self.earlier:
            fitting = next((possible for possible in self.since if bits & possible), None)
            if fitting is None:  # the player drew though they could have played, so no draw proves much
                self.earlier, self.since = ALL, [seen for seen in self.since if seen in CARD_OF]
            else:
                self.since.remove(fitting)

    def cards(self, size: int) -> list[int]:
        return ([self.earlier] * size + self.since)[len(self.since) :]


class Memory:
    """Whoever draws is taken to have had no play."""

    def __init__(self, ruleset: Ruleset, order: tuple[Seat, ...]) -> None:
        self.ruleset, self.order = ruleset, order
        self.hands: defaultdict[Seat | None, Hand] = defaultdict(Hand)
        self.discards: list[Card] = []
        """The cards seen played since the last reshuffle, oldest first."""
        self.last_action: Card | None = None
        self._colour: Colour | None = None
        self._drawer: Seat | None = None
        self._banned: set[Seat | None] = set()
        self._restricted: set[Seat | None] = set()
        self._read = 0

    def catch_up(self, history: Sequence[Event]) -> None:
        """Read the events that have been added since the last time."""
        for event in history[self._read :]:
            if watch := self._WATCHERS.get(event.did):
                watch(self, event)
        self._read = len(history)

    def _turned_up(self, event: Event) -> None:
        assert event.card
        self.discards.append(event.card)
        self._colour = event.card.colour or event.colour

    def _played(self, event: Event) -> None:
        card, hand = event.card, self.hands[event.seat]
        assert card
        self._turned_up(event)
        if event.seat == self._drawer and event.did is EventKind.PLAYED and hand.since:
            hand.since.pop()
        else:
            hand.lose(card)
        self._drawer = None
        self._banned.discard(event.seat)
        if card in self.ruleset.copyable:
            self.last_action = card

    def _named(self, event: Event) -> None:
        self._colour = event.colour

    def _reshuffled(self, event: Event) -> None:
        del self.discards[:-1]

    def _flipped(self, event: Event) -> None:
        self.discards.clear()
        self.hands.clear()
        self._turned_up(event)

    def _drew(self, event: Event) -> None:
        hand, seat, may_play = self.hands[event.seat], event.seat, not self.ruleset.draw_ends_turn
        hand.since += [ALL] * event.count
        free = seat not in self._banned and self._restricted.isdisjoint((seat, None))
        if self.discards and self._colour and free:
            hand.narrow_to(_unplayable(self.ruleset, self.discards[-1], self._colour))
            if event.count and not may_play:
                hand.since[-1] = ALL
        self._drawer = seat if may_play and event.count else None
        self._banned.discard(seat)

    def _took(self, event: Event) -> None:
        since = self.hands[event.seat].since
        place = len(since) - (event.seat == self._drawer and event.did is not EventKind.TOOK)
        since[place:place] = [ALL] * event.count  # a card just drawn, which may yet be played, stays last

    def _took_face_up(self, event: Event) -> None:
        self.hands[event.seat].since += [BITS[card] for card in event.cards]

    def _recalled(self, event: Event) -> None:
        assert event.card
        self.hands[event.seat].since.append(BITS[event.card])
        if event.card in self.discards[:-1]:
            self.discards.remove(event.card)

    def _shown(self, event: Event) -> None:
        self.hands[event.seat] = Hand.of(event.cards)

    def _lacked(self, event: Event) -> None:
        assert event.which
        self.hands[event.seat].narrow_to(bits_of(ANY.difference(among(event.which, ANY))))

    def _banned_once(self, event: Event) -> None:
        self._banned.update(self.order if event.seat is None else [event.seat])

    def _imposed(self, event: Event) -> None:
        if event.lasting and event.lasting.behaviour.forbids:
            self._restricted.add(event.lasting.holder)

    def _swapped(self, event: Event) -> None:
        hands = self.hands
        hands[event.seat], hands[event.target] = hands[event.target], hands[event.seat]

    def _passed(self, event: Event) -> None:
        order, direction = self.order, LEFT if event.did is EventKind.PASSED_LEFT else RIGHT
        self.hands.update({neighbour(order, giver, direction): self.hands[giver] for giver in order})

    def _parted(self, event: Event) -> None:
        self.hands[event.seat], self.hands[event.target] = Hand(), Hand()

    def _forget(self, event: Event) -> None:
        """Forget every hand. A change of seating needs this too: old passes are replayed in the new one."""
        self.hands.clear()

    _WATCHERS: ClassVar[dict[EventKind, Callable[["Memory", Event], None]]] = {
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


class History(list[Event]):
    """What one seat has seen of one round. Only append to it, since it keeps what was learnt from it."""

    memory: Memory | None = None


def recall(view: View, history: Sequence[Event]) -> Memory:
    memory = history.memory if isinstance(history, History) else None
    if memory is None or memory.order != view.order:
        memory = Memory(view.ruleset, view.order)
    memory.catch_up(history)
    if isinstance(history, History):
        history.memory = memory
    return memory
