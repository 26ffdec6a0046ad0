"""Counting cards: which are still unseen, and what each hidden hand can hold."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from math import prod

from bot.engine.cards import CARDS, Card, Colour, Seat, deck
from bot.engine.events import Event, EventKind
from bot.engine.round import LEFT, RIGHT
from bot.engine.view import View

Kinds = frozenset[Card]

ANY: Kinds = frozenset(CARDS.values())
SUITS = {colour: frozenset(card for card in ANY if card.colour is colour) for colour in Colour}
_deck = cache(deck)


@cache
def followers(top: Card, colour: Colour | None) -> Kinds:
    """The cards that can be played on `top` while `colour` is in force."""
    return frozenset(card for card in ANY if card.colour in (colour, None) or card.symbol == top.symbol)


@dataclass(slots=True)
class _Hand:
    """What each card of a hand can be. Its size is left to the view, so a history may start anywhere."""

    earlier: Kinds = ANY
    """Stands for however many cards were there when the watching began."""
    since: list[Kinds] = field(default_factory=list)

    def rule_out(self, kinds: Kinds) -> None:
        self.earlier -= kinds
        self.since = [possible - kinds for possible in self.since]

    def lose(self, card: Card) -> None:
        """Take it to be the oldest that fits, of which most was known: what is left is then still true."""
        if card in self.earlier:
            return
        fitting = next((possible for possible in self.since if card in possible), None)
        if fitting is None:  # the player drew though they could have played, so no draw of theirs proves much
            self.earlier, self.since = ANY, []
        else:
            self.since.remove(fitting)

    def cards(self, size: int) -> list[Kinds]:
        return ([self.earlier] * size + self.since)[len(self.since) :]


class Count:
    """What one seat can work out from the events it saw. A player who draws is taken to have had no play."""

    def __init__(self, view: View, history: Iterable[Event]) -> None:
        self._view = view
        self._hands: defaultdict[Seat | None, _Hand] = defaultdict(_Hand)
        self._discards: list[Card] = []
        self._colour: Colour | None = None
        self._drawer: Seat | None = None
        self._banned: set[Seat | None] = set()
        for event in history:
            self._watch_the_pile(event)
            self._watch_the_hands(event)
        self._unseen = Counter(_deck(len(view.jokers))) - Counter(
            (*view.hand, *(self._discards or [view.top]))
        )
        self._copies = cache(self._unseen_of)

    def lacks(self, seat: Seat, kinds: Kinds) -> float:
        """The chance that the seat holds none of these cards."""
        return prod(1 - chance for chance in self._chances(seat, kinds))

    def share(self, seat: Seat, kinds: Kinds) -> float:
        """How much of the seat's hand these cards are likely to make up."""
        return sum(self._chances(seat, kinds)) / self._view.counts[seat]

    def plenty(self, colour: Colour) -> float:
        """How many of the colour are unseen, where 1 is the average of the four."""
        return len(SUITS) * self._copies(SUITS[colour]) / max(1, sum(map(self._copies, SUITS.values())))

    def _chances(self, seat: Seat, kinds: Kinds) -> list[float]:
        cards = (
            can if self._copies(can) else ANY for can in self._hands[seat].cards(self._view.counts[seat])
        )
        return [self._copies(can & kinds) / max(1, self._copies(can)) for can in cards]

    def _unseen_of(self, kinds: Kinds) -> int:
        return sum(self._unseen[card] for card in kinds)

    def _watch_the_pile(self, event: Event) -> None:
        match event.did:
            case EventKind.DEALT | EventKind.PLAYED | EventKind.JUMPED_IN if event.card:
                self._discards.append(event.card)
                self._colour = event.card.colour or event.colour
            case EventKind.NAMED:
                self._colour = event.colour
            case EventKind.RESHUFFLED:
                del self._discards[:-1]

    def _watch_the_hands(self, event: Event) -> None:
        hands, seat = self._hands, event.seat
        match event.did:
            case EventKind.PLAYED | EventKind.JUMPED_IN if event.card:
                if event.did is EventKind.PLAYED and seat == self._drawer and hands[seat].since:
                    hands[seat].since.pop()
                else:
                    hands[seat].lose(event.card)
                self._drawer = None
                self._banned.discard(seat)
            case EventKind.DREW:
                hands[seat].since += [ANY] * event.count
                if self._discards and self._colour and seat not in self._banned:
                    hands[seat].rule_out(followers(self._discards[-1], self._colour))
                self._drawer = seat
                self._banned.discard(seat)
            case EventKind.TOOK:
                hands[seat].since += [ANY] * event.count
            case EventKind.SHOWN:
                hands[seat] = _Hand(frozenset(), [frozenset([card]) for card in event.cards])
            case EventKind.BANNED | EventKind.BANNED_ALL:
                self._banned.update(self._view.order if seat is None else [seat])
            case EventKind.SWAPPED:
                hands[seat], hands[event.target] = hands[event.target], hands[seat]
            case EventKind.PASSED_LEFT | EventKind.PASSED_RIGHT:
                order, way = self._view.order, LEFT if event.did is EventKind.PASSED_LEFT else RIGHT
                hands.update({order[(at + way) % len(order)]: hands[giver] for at, giver in enumerate(order)})
            case EventKind.GAVE | EventKind.STOLE | EventKind.DISCARDED:
                hands[seat], hands[event.target] = _Hand(), _Hand()
            case (
                EventKind.REDEALT | EventKind.RESEATED | EventKind.LEFT
            ):  # passes were followed by the present seating
                hands.clear()
