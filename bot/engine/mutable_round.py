"""A round laid out for one move: the few things that hands do to cards, whichever rule asks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from bot.engine.cards import Card, Cards, Seat, in_order, without
from bot.engine.events import Event, EventKind
from bot.engine.prompts import NameColour, Prompt, Turn
from bot.engine.round import LEFT, Round

T = TypeVar("T")


class MutableRound:
    """The mutable copy that a move works on. It never leaves the engine."""

    def __init__(self, round: Round) -> None:
        self.events: list[Event] = []
        self.rules, self.dice = round.rules, round.dice
        self.hands, self.order, self.dealer = list(round.hands), round.order, round.dealer
        self.draw, self.discard, self.colour = round.draw, round.discard, round.colour
        self.turn, self.direction, self.prompt = round.turn, round.direction, round.prompt
        self.called, self.exposed = round.called, round.exposed
        self.skips, self.shields, self.bans = round.skips, round.shields, round.bans
        self.casting, self.last_action = round.casting, round.last_action
        self.step, self.plays = round.step, round.plays

    def freeze(self) -> Round:
        fields: dict[str, Any] = vars(self) | {"hands": tuple(self.hands)}
        del fields["events"]
        return Round(**fields)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def ask(self, prompt: Prompt) -> None:
        self.prompt = prompt
        self.step += 1

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        mixed, self.dice = self.dice.shuffle(items)
        return mixed

    # Seats and turns

    def beside(self, seat: Seat, direction: int) -> Seat:
        return self.order[(self.order.index(seat) + direction) % len(self.order)]

    def after(self, seat: Seat) -> Seat:
        return self.beside(seat, self.direction)

    def others(self, seat: Seat, direction: int) -> tuple[Seat, ...]:
        return tuple(self.beside(seat, direction * steps) for steps in range(1, len(self.order)))

    def skip(self, seat: Seat) -> None:
        self.skips = (*but(self.skips, seat), seat)

    def reverse(self, player: Seat) -> None:
        self.direction = -self.direction
        self.tell(Event(EventKind.REVERSED))
        if len(self.order) == 2:
            self.skip(self.after(player))

    def spend_turn(self, seat: Seat, *, lost: bool = False) -> None:
        """Let lapse whatever lasts until this turn is over. A player's own ban waits out a lost turn."""
        if len(self.hands[seat]) > 1:
            self.called = but(self.called, seat)
        if self.bans:
            aged = (
                replace(ban, turns=ban.turns - 1)
                if ban.seat is None or (ban.seat == seat and not lost)
                else ban
                for ban in self.bans
            )
            self.bans = tuple(ban for ban in aged if ban.turns)

    def give_turn(self, seat: Seat) -> None:
        while seat in self.skips:
            self.skips = but(self.skips, seat)
            self.tell(Event(EventKind.SKIPPED, seat))
            self.spend_turn(seat, lost=True)
            seat = self.after(seat)
        self.turn = seat
        self.ask(Turn() if self.colour else NameColour(then_plays=True))

    def next_turn(self) -> None:
        self.give_turn(self.after(self.turn))

    # Cards

    def add(self, seat: Seat, cards: Iterable[Card]) -> None:
        hand = in_order((*self.hands[seat], *cards))
        if len(hand) > len(self.hands[seat]):
            self.hands[seat] = hand
            self.called = but(self.called, seat)
            if self.exposed == seat:
                self.exposed = None

    def remove(self, seat: Seat, cards: Iterable[Card]) -> None:
        self.hands[seat] = without(self.hands[seat], cards)

    def spare(self, seat: Seat, wanted: int) -> int:
        """How many of `wanted` cards an effect may take from a hand: never the last."""
        return min(wanted, len(self.hands[seat]) - 1)

    def throw_away(self, seat: Seat, cards: Cards) -> None:
        self.remove(seat, cards)
        self.discard += cards
        self.tell(Event(EventKind.DISCARDED, seat, count=len(cards)))

    def draw_until(self, seat: Seat, enough: Callable[[list[Card]], bool]) -> list[Card]:
        """Draw until the cards drawn are enough, or there are none left."""
        drawn: list[Card] = []
        while not enough(drawn) and (self.draw or self._reshuffle()):
            drawn.append(self.draw[0])
            self.draw = self.draw[1:]
        self.add(seat, drawn)
        return drawn

    def _reshuffle(self) -> bool:
        if len(self.discard) > 1:
            self.draw, self.discard = self.shuffled(self.discard[1:]), self.discard[:1]
            self.tell(Event(EventKind.RESHUFFLED))
        return bool(self.draw)

    def take(self, seat: Seat, count: int) -> None:
        drawn = self.draw_until(seat, lambda cards: len(cards) >= count)
        self.tell(Event(EventKind.TOOK, seat, count=len(drawn)))

    def shield_holds(self, seat: Seat) -> bool:
        """Spend the seat's shield, if it has one."""
        if seat not in self.shields:
            return False
        self.shields = but(self.shields, seat)
        self.tell(Event(EventKind.SHIELD_HELD, seat))
        return True

    def penalise(self, seat: Seat, count: int) -> bool:
        """Make the seat draw, unless a shield cancels it. Returns whether it drew."""
        if self.shield_holds(seat):
            return False
        self.take(seat, count)
        return True

    # Whole hands

    def wipe_calls(self) -> None:
        self.called, self.exposed = (), None

    def swap_hands(self, one: Seat, other: Seat) -> None:
        self.hands[one], self.hands[other] = self.hands[other], self.hands[one]
        self.wipe_calls()
        self.tell(Event(EventKind.SWAPPED, one, other))

    def pass_hands(self, direction: int) -> None:
        before = self.hands.copy()
        for seat in self.order:
            self.hands[self.beside(seat, direction)] = before[seat]
        self.wipe_calls()
        self.tell(Event(EventKind.PASSED_LEFT if direction == LEFT else EventKind.PASSED_RIGHT))

    def redeal(self, player: Seat, *, evenly: bool) -> None:
        """Pool every hand and deal it out again, starting at the player's left."""
        seats = (*self.others(player, LEFT), player)
        pool = self.shuffled([card for seat in seats for card in self.hands[seat]])
        for place, seat in enumerate(seats):
            size = -(-len(pool) // (len(seats) - place)) if evenly else len(self.hands[seat])
            self.hands[seat], pool = in_order(pool[:size]), pool[size:]
        self.wipe_calls()
        self.tell(Event(EventKind.REDEALT))


def but(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    return tuple(other for other in seats if other != seat) if seat in seats else seats
