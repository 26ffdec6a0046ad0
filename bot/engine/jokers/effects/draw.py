"""Someone draws cards."""

from typing import ClassVar, Literal

from bot.engine.events import Event, EventKind
from bot.engine.jokers.amounts import EVERYDAY_COUNTS, Gained, counter
from bot.engine.jokers.base_effect import EVERYDAY_WHOS, Everyday, OnPlayers, Seats
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound
from bot.engine.which import CardKind, Which, among


class Draw(OnPlayers):
    effect: Literal["draw"] = "draw"
    who: Who = Who.NEXT
    amount: Gained | Literal["named_colour", "until"] = 2
    """`until` draws until one of `cards` comes, and `named_colour` until that colour does."""
    cards: Which = CardKind.WILDS

    everyday: ClassVar[Everyday] = {
        "who": EVERYDAY_WHOS,
        "amount": (*EVERYDAY_COUNTS, "named_colour", "largest_hand"),
    }

    @property
    def unused(self) -> set[str]:
        return super().unused | (set() if self.amount == "until" else {"cards"})

    @property
    def moves_cards(self) -> bool:
        return True

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        until = {"named_colour": CardKind.NAMED_COLOUR, "until": self.cards}.get(str(self.amount))
        count_of = counter(state, 1 if until else self.amount)
        for seat in groups[0]:
            # A hand that was thrown in must be refilled, so nothing stops at least one card coming.
            refilling, count = not state.hands[seat], count_of(seat, len(state.hands[seat]))
            if seat not in state.order or not (refilling or (count and not state.shield_holds(seat))):
                continue
            if until:
                drawn = state.draw_until(
                    seat, lambda cards: bool(among(self.named(state, until), cards[-1:]))
                )
                state.tell_drawn(Event(EventKind.TOOK, seat, count=len(drawn)))
            else:
                state.take(seat, max(1, count))
