"""The mutable copy of a round that one move works on, with the steps that every rule is built from."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from typing import TypeVar

from bot.engine import lasting
from bot.engine.cards import Card, Cards, Colour, Seat, take_out, turned, with_cards, without
from bot.engine.colours import Side
from bot.engine.events import Event, EventKind, Events, plain_event
from bot.engine.frozen import copier, frozen, unfrozen
from bot.engine.house_rules import HouseRules
from bot.engine.lasting import Lasting, Until
from bot.engine.prompts import NameColour, Over, Prompt, Reason, Turn
from bot.engine.round import NOTHING_MOVED, Casting, Dice, Exit, Out, Round

T = TypeVar("T")

_TURN = Turn()
_FIELDS = [field.name for field in fields(Round)]
_UnfrozenRound, _copy_in, _copy_out = unfrozen(Round), copier(Round), copier(Round)
"""Each direction has its own copier, since Python speeds up a function for the types that it last saw."""


class MutableRound:
    """A round while one move changes it.

    It has every field of `Round`. They are declared again here only for the type checker.
    """

    __slots__ = ("events", "following", "hand_limit", "moved_before", "sprung", "totals", *_FIELDS)

    rules: HouseRules
    dice: Dice
    hands: list[Cards]
    order: tuple[Seat, ...]
    out: tuple[Out, ...]
    seating: tuple[Seat, ...]
    dealer: Seat
    draw: Cards
    discard: Cards
    buried: int
    side: Side
    colour: Colour | None
    turn: Seat
    direction: int
    prompt: Prompt
    called: tuple[Seat, ...]
    exposed: Seat | None
    skips: tuple[Seat, ...]
    lasting: tuple[Lasting, ...]
    accusers: tuple[tuple[Seat, int], ...]
    answering: Cards
    traps: tuple[tuple[Card, int], ...]
    casting: Casting | None
    last_action: Card | None
    step: int
    plays: int
    moves: int

    def __init__(self, round: Round, hand_limit: int = 0, totals: Sequence[int] = ()) -> None:
        """A hand that reaches `hand_limit` is out of the round. `totals` are the match's, by seat."""
        _copy_in(round, self)
        self.hands = list(round.hands)
        self.events: list[Event] = []
        self.hand_limit, self.totals = hand_limit, totals or [0] * len(self.hands)
        self.sprung: tuple[tuple[Seat, Card, int], ...] = ()
        """The traps that have been drawn and not yet paid for."""
        self.moved_before = NOTHING_MOVED
        self.following: object = None
        """The effect after the one that is running. `moved_before` is what the one before it moved."""

    def freeze(self) -> Round:
        round = _copy_out(self, _UnfrozenRound())
        round.hands, round._listed = tuple(self.hands), {}
        return frozen(Round, round)

    def tell(self, event: Event) -> None:
        """Record an event, for the move to return."""
        self.events.append(event)

    def told(self) -> Events:
        """What has happened in this move. No event shows a card's back."""
        return tuple(map(Event.without_backs, self.events) if self.discard[0].back else self.events)

    def ask(self, prompt: Prompt) -> None:
        """Set the prompt that the round waits on. Callers see that `step` has changed, and stop there."""
        self.prompt = prompt
        self.step += 1

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        mixed, self.dice = self.dice.shuffle(items)
        return mixed

    @property
    def top(self) -> Card:
        return self.discard[0]

    @property
    def played(self) -> Cards:
        """The cards under the top one that everyone has seen, latest first."""
        return self.discard[1 : len(self.discard) - self.buried]

    # Seats and turns

    @property
    def seated(self) -> tuple[Seat, ...]:
        return self.seating or self.order

    @property
    def may_go_on(self) -> bool:
        """Whether the player who has the turn is still in the round, and has someone to play against."""
        return len(self.order) > 1 and self.turn in self.order

    def beside(self, seat: Seat, direction: int) -> Seat:
        """The nearest player that way who is still in the round. `seat` itself may be out of it."""
        order = self.order
        while seat not in order:
            seat = neighbour(self.seating, seat, -direction)
        return order[(order.index(seat) + direction) % len(order)]

    def after(self, seat: Seat) -> Seat:
        return self.beside(seat, self.direction)

    def others(self, seat: Seat, direction: int) -> tuple[Seat, ...]:
        """Everyone else in the round, nearest first, going that way from the seat."""
        nearest = self.order.index(self.beside(seat, direction))
        return (self.order[nearest::direction] + self.order[::direction])[: len(self.order) - 1]

    def skip(self, seat: Seat) -> None:
        if seat in self.order:
            self.skips += (seat,)

    def reverse(self) -> None:
        self.direction = -self.direction
        self.tell(plain_event(EventKind.REVERSED))

    def lapse_call(self, seat: Seat) -> None:
        """Cancel a call of UNO made by someone who still holds more than one card."""
        if len(self.hands[seat]) > 1:
            self.called = without_seat(self.called, seat)

    def spend_turn(self, seat: Seat, *, lost: bool = False) -> None:
        """Expire what ends with the seat's turn, such as an early UNO. `lost` means that it was skipped."""
        if self.called:
            self.lapse_call(seat)
        if self.lasting:
            self.lasting = lasting.after_turn(self.lasting, seat, lost=lost)
        if self.accusers:
            self.accusers = tuple((accuser, turns - 1) for accuser, turns in self.accusers if turns > 1)

    def give_turn(self, seat: Seat) -> None:
        """Give the turn to this seat, or the next that can play. With one player left, end the round."""
        if len(self.order) == 1:
            self.end(self.order[0], Reason.LAST_LEFT)
            return
        if seat not in self.order:
            seat = self.after(seat)
        while seat in self.skips:
            self.skips = without(self.skips, [seat])
            self.tell(plain_event(EventKind.SKIPPED, seat))
            self.spend_turn(seat, lost=True)
            seat = self.after(seat)
        self.turn = seat
        if self.lasting and self.colour:
            self.lasting, due = lasting.before_turn(self.lasting, seat)
            for rule in due:
                self._draw_because_of(rule, seat, rule.amount)
            self._pay_for_traps()
        self.resume_turn()

    def resume_turn(self) -> None:
        """Await the ordinary turn of the player who has it, unless they have just been knocked out."""
        if self.may_go_on:
            self.ask(_TURN if self.colour else NameColour(then_plays=True))
        else:
            self.next_turn()

    def next_turn(self) -> None:
        self.give_turn(self.beside(self.turn, self.direction))

    def end(self, winner: Seat, reason: Reason | None = None) -> None:
        """End the round. Where others have finished before `winner`, the first of them wins it."""
        self.casting = None
        self.ask(
            Over(next((out.seat for out in self.out if out.how is Exit.FINISHED), winner), reason=reason)
        )

    def put_out(self, out: Out) -> None:
        """Take a player out of the round. They keep their seat in the match."""
        self.seating, self.out = self.seated, (*self.out, out)
        self.order = without_seat(self.order, out.seat)
        self.clear_marks(out.seat)

    def clear_marks(self, seat: Seat) -> None:
        """Drop the seat's call, exposure, skips and lasting rules."""
        self.called, self.skips = without_seat(self.called, seat), without_seat(self.skips, seat)
        self.lasting = lasting.without_player(self.lasting, seat)
        if self.exposed == seat:
            self.exposed = None

    # Cards

    def add(self, seat: Seat, cards: Sequence[Card]) -> None:
        """Put cards in a hand. That ends its call, or its exposure to a catch."""
        if cards:
            self.hands[seat] = with_cards(self.hands[seat], cards)
            if seat in self.called:
                self.called = without_seat(self.called, seat)
            if self.exposed == seat:
                self.exposed = None

    def remove(self, seat: Seat, cards: Iterable[Card]) -> Cards:
        """Take cards out of a hand. Put down the ones that are returned, which have their backs."""
        taken, self.hands[seat] = take_out(self.hands[seat], cards)
        return taken

    def bury(self, cards: Cards) -> None:
        """Put cards under the discards, unseen."""
        self.discard += cards
        self.buried += len(cards)

    def draw_until(self, seat: Seat, enough: Callable[[list[Card]], bool]) -> list[Card]:
        """Draw until the cards drawn are enough, the hand reaches the limit, or there are none left."""
        drawn: list[Card] = []
        most = self._most_drawn(seat)
        while len(drawn) < most and not enough(drawn) and (self.draw or self.reshuffle()):
            drawn.append(self.draw[0])
            self.draw = self.draw[1:]
        self.add(seat, drawn)
        if self.traps:
            self._spring_traps(seat, drawn)
        return drawn

    def _spring_traps(self, seat: Seat, drawn: list[Card]) -> None:
        self.sprung += tuple((seat, trap, cost) for trap, cost in self.traps if trap in drawn)

    def _most_drawn(self, seat: Seat) -> int:
        most = len(self.draw) + len(self.discard)
        if self.casting and self.casting.done:
            most -= 1 + self._to_refill(seat)
        return min(most, self.hand_limit - len(self.hands[seat])) if self.hand_limit else most

    def _to_refill(self, drawer: Seat) -> int:
        """How many other hands have been thrown in. A card must be left for each."""
        return sum(not self.hands[seat] for seat in self.order if seat != drawer) if () in self.hands else 0

    def reshuffle(self) -> bool:
        """Make the discards the draw pile, which is empty. Returns whether there were any."""
        if len(self.discard) > 1:
            self.buried = 0
            self.draw, self.discard = self.shuffled(self.discard[1:]), self.discard[:1]
            self.tell(plain_event(EventKind.RESHUFFLED))
        return bool(self.draw)

    def tell_moved(self, event: Event) -> None:
        """Tell of cards that have moved, and count them for a later effect that moves as many."""
        self.tell(event)
        if self.casting:
            moved = self.casting.moved.plus(event.count, event.seat, event.target)
            self.casting = self.casting.but(moved=moved)

    def tell_drawn(self, event: Event) -> None:
        """Tell of a draw, and see to what follows from it: the hand limit, lasting rules, then traps."""
        assert event.seat is not None
        self.tell_moved(event)
        if self.hand_limit:
            self.enforce_limit(event.seat)
        for rule in self.lasting if event.count else ():
            after_draw = rule.behaviour.after_draw
            if after_draw and (more := after_draw(rule, event.seat, event.count)):
                self._use(rule)
                self._draw_because_of(rule, *more)
        if self.sprung:
            self._pay_for_traps()

    def _pay_for_traps(self) -> None:
        """Show each trap that was drawn, and draw its cost. That sets off no rule and no other trap."""
        for seat, trap, cost in self.sprung:
            if seat in self.order:
                told, drawn = len(self.events), []
                if cost and not self.shield_holds(seat):
                    drawn = self.draw_until(seat, lambda cards: len(cards) >= cost)  # noqa: B023
                self.events.insert(told, Event(EventKind.SPRUNG, seat, card=trap, count=len(drawn)))
                self.enforce_limit(seat)
        self.sprung = ()

    def _draw_because_of(self, rule: Lasting, seat: Seat, count: int) -> None:
        """Make the seat draw, unless it has just laid its last card. No other rule reacts to this draw."""
        if seat in self.order and self.hands[seat] and not self.shield_holds(seat):
            drawn = self.draw_until(seat, lambda cards: len(cards) >= count)
            self.tell(Event(EventKind.ALSO_TOOK, seat, count=len(drawn), lasting=rule))
            self.enforce_limit(seat)

    def enforce_limit(self, seat: Seat) -> None:
        """Knock the player out if their hand has reached the limit, unless they are the last one left."""
        if 0 < self.hand_limit <= len(self.hands[seat]) and len(self.order) > 1:
            self.knock_out(Out(seat, Exit.KNOCKED_OUT))
            self.tell(Event(EventKind.KNOCKED_OUT, seat, count=self.hand_limit))

    def knock_out(self, out: Out) -> None:
        self.bury(self.hands[out.seat])
        self.hands[out.seat] = ()
        self.put_out(out)

    def take(self, seat: Seat, count: int, until: Colour | None = None) -> None:
        """Make the seat draw, whatever protects it. With `until`, count only after that colour comes."""
        if seat not in self.order:
            return
        if until:
            drawn = self.draw_until(
                seat, lambda cards: len(cards) > count and cards[-1 - count].colour is until
            )
        else:
            drawn = self.draw_until(seat, lambda cards: len(cards) >= count)
        self.tell_drawn(plain_event(EventKind.TOOK, seat, len(drawn)))

    def shield_holds(self, seat: Seat) -> bool:
        """Whether a lasting rule protects the seat from a draw. One that is good for one use is spent."""
        for rule in self.lasting:
            if rule.behaviour.protects and rule.holds_for(seat):
                self._use(rule)
                self.tell(Event(EventKind.SHIELD_HELD, seat))
                return True
        return False

    def _use(self, rule: Lasting) -> None:
        if rule.until is Until.USE and rule in self.lasting:
            self.lasting = without(self.lasting, [rule])

    def penalise(self, seat: Seat, count: int, until: Colour | None = None) -> bool:
        """Make the seat draw, unless it is protected. Returns whether it drew."""
        if self.shield_holds(seat):
            return False
        self.take(seat, count, until)
        return True

    # Whole hands

    def wipe_calls(self) -> None:
        self.called, self.exposed = (), None

    def swap_hands(self, one: Seat, other: Seat) -> None:
        self.hands[one], self.hands[other] = self.hands[other], self.hands[one]
        self.wipe_calls()
        self.tell(Event(EventKind.SWAPPED, one, other))

    def turn_everything_over(self) -> None:
        """Bring the other side into play. The old bottom discard comes to the top, and sets the colour."""
        self.side = self.side.other
        self.hands = [turned(hand) for hand in self.hands]
        self.draw, self.discard = turned(reversed(self.draw)), turned(reversed(self.discard))
        self.colour, self.buried = self.top.colour, len(self.discard) - 1
        self.lasting = lasting.after_colour(lasting.after_flip(self.lasting, self.side), self.colour)
        self.tell(Event(EventKind.FLIPPED, card=self.top, why=self.side.value))


def neighbour(seats: tuple[Seat, ...], seat: Seat, steps: int) -> Seat:
    """The seat that many places to the left, or for a negative number to the right."""
    return seats[(seats.index(seat) + steps) % len(seats)]


def without_seat(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    return tuple(other for other in seats if other != seat) if seat in seats else seats
