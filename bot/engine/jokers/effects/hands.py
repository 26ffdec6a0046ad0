"""Effects that trade, pass, deal again or show hands."""

from itertools import chain, product
from math import ceil
from typing import ClassVar, Literal

from bot.engine.card_effect import Seats
from bot.engine.cards import Seat
from bot.engine.events import Event, EventKind
from bot.engine.jokers import picking
from bot.engine.jokers.amounts import Count
from bot.engine.jokers.base_effect import EVERYDAY_WHOS, Everyday, OnPlayers
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound, neighbour
from bot.engine.round import LEFT, RIGHT
from bot.engine.which import CardKind, Which, among

Several = Literal[Who.EVERYONE, Who.OTHERS, Who.SAME, Who.HOLDERS, Who.LACKERS, Who.SMALLEST, Who.LARGEST]


class Swap(OnPlayers):
    """Two players trade hands."""

    effect: Literal["swap"] = "swap"
    who: Who = Who.ME
    other: Who = Who.CHOSEN

    everyday: ClassVar[Everyday] = {"who": EVERYDAY_WHOS, "other": EVERYDAY_WHOS}

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        swapped: set[tuple[Seat, Seat]] = set()
        for one, other in product(groups[0], groups[1]):
            if one != other and (other, one) not in swapped:
                swapped.add((one, other))
                state.swap_hands(one, other)

    def moves_hands(self, state: MutableRound) -> bool:
        return True


class Pass(OnPlayers):
    """Every hand, or a part of it, moves one seat. If only some players pass, they do so among themselves."""

    effect: Literal["pass"] = "pass"
    who: Several = Who.EVERYONE
    direction: Literal["left", "right"] = "left"
    part: Literal["whole", "half"] | Count = "whole"
    cards: Which = CardKind.ANY

    everyday: ClassVar[Everyday] = {"direction": ("left", "right"), "part": ("whole", "half")}

    @property
    def whos(self) -> tuple[Who, ...]:
        return () if self.who is Who.EVERYONE else (self.who,)

    @property
    def moves_cards(self) -> bool:
        return self.part != "whole" or self.cards is not CardKind.ANY

    def pass_direction(self, direction_of_play: int) -> int:
        return LEFT if self.direction == "left" else RIGHT

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        direction = self.pass_direction(state.direction)
        ring = tuple(seat for seat in state.order if not groups or seat in groups[0])
        if len(ring) < 2:
            return
        receivers = {seat: neighbour(ring, seat, direction) for seat in ring}
        if self.moves_cards:
            amount, cards = "all" if self.part == "whole" else self.part, self.named(state, self.cards)
            plans = (
                picking.plan(state, (seat,), (to,), amount=amount, cards=cards, picker="owner")
                for seat, to in receivers.items()
            )
            picking.ask_for(state, list(chain(*plans)))
            return
        before = state.hands.copy()
        for seat, to in receivers.items():
            state.hands[to] = before[seat]
            if groups:
                state.tell(Event(EventKind.GAVE, seat, to, count=len(before[seat])))
        state.wipe_calls()
        if not groups:
            state.tell(Event(EventKind.PASSED_LEFT if direction == LEFT else EventKind.PASSED_RIGHT))

    def moves_hands(self, state: MutableRound) -> bool:
        return not self.moves_cards


class Redeal(OnPlayers):
    """Hands, or some of their cards, are shuffled together and dealt again."""

    effect: Literal["redeal"] = "redeal"
    who: Who = Who.EVERYONE
    other: Who = Who.ME
    """Whom `who` pools with, unless `who` is several players."""
    sizes: Literal["even", "same"] = "even"
    cards: Which = CardKind.ANY

    everyday: ClassVar[Everyday] = {"sizes": ("even", "same")}

    @property
    def whos(self) -> tuple[Who, ...]:
        return () if self.who is Who.EVERYONE else (self.who,) if self.who.several else (self.who, self.other)

    @property
    def unused(self) -> set[str]:
        return super().unused | ({"other"} if self.who.several else set())

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        everyone, cards = (*state.others(state.turn, LEFT), state.turn), self.named(state, self.cards)
        seats = [seat for seat in everyone if not groups or seat in chain(*groups)]
        put_in = {seat: among(cards, state.hands[seat]) for seat in seats}
        if len(seats) < 2 or not any(put_in.values()):
            return
        pool = state.shuffled([card for seat in seats for card in state.remove(seat, put_in[seat])])
        # An emptied hand is dealt to first, so that it never stays empty.
        for place, seat in enumerate(sorted(seats, key=lambda seat: bool(state.hands[seat]))):
            size = ceil(len(pool) / (len(seats) - place)) if self.sizes == "even" else len(put_in[seat])
            state.add(seat, pool[:size])
            pool = pool[size:]
        state.wipe_calls()
        if not groups and cards is CardKind.ANY:
            state.tell(Event(EventKind.REDEALT))
            return
        for seat in seats:
            state.tell(Event(EventKind.POOLED, seat, which=cards))
        for seat in seats:
            state.enforce_limit(seat)

    def moves_hands(self, state: MutableRound) -> bool:
        return True


class Reveal(OnPlayers):
    """A hand is shown once, to the Joker's player or to everyone."""

    effect: Literal["reveal"] = "reveal"
    who: Who = Who.CHOSEN
    to: Literal["me", "table"] = "me"

    everyday: ClassVar[Everyday] = {"who": EVERYDAY_WHOS, "to": ("me", "table")}

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        audience = state.turn if self.to == "me" else None
        for seat in groups[0]:
            if seat != audience:
                picking.show_hand(state, seat, audience)
