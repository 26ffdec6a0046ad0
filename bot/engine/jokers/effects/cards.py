"""Effects that move some cards: drawing, discarding, giving, taking and taking back."""

from dataclasses import replace
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import Field, model_validator
from pydantic_core import PydanticCustomError

from bot.engine.card_effect import Seats
from bot.engine.cards import Face, Seat
from bot.engine.events import Event, EventKind
from bot.engine.jokers import picking
from bot.engine.jokers.amounts import EVERYDAY_COUNTS, Forfeit, Gained, Lost, counter
from bot.engine.jokers.base_effect import EVERYDAY_WHOS, BaseEffect, Everyday, OnPlayers, Other
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Pick
from bot.engine.which import CardKind, Which, among


class Draw(OnPlayers):
    """Someone draws cards."""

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

    moves_cards: ClassVar[bool] = True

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


class WhenDrawn(BaseEffect):
    """Whoever draws the card shows it, keeps it and takes more. `MutableRound` sees to that."""

    effect: Literal["when_drawn"] = "when_drawn"
    amount: Forfeit = 3

    on_play = False

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        """Playing the card does not set it off."""


_ALL_OF = {"named_colour": CardKind.NAMED_COLOUR, "wilds": CardKind.WILDS}
_UNCHANGING = (Who.ME, Who.NEXT, Who.PREVIOUS, Who.OTHERS, Who.EVERYONE)


class Discard(OnPlayers):
    """Someone throws cards away."""

    effect: Literal["discard"] = "discard"
    who: Who = Who.ME
    amount: Lost | Literal["named_colour", "wilds"] = 1
    """With `named_colour` or `wilds`, every such card in the hand goes."""
    cards: Which = CardKind.ANY
    picker: Literal["owner", "me", "chance"] = "owner"

    everyday: ClassVar[Everyday] = {
        "who": EVERYDAY_WHOS,
        "amount": (*EVERYDAY_COUNTS, "half", "named_colour", "wilds"),
    }

    @property
    def unused(self) -> set[str]:
        return super().unused | ({"cards", "picker"} if self.amount in _ALL_OF else set())

    def refilled_by(self, following: object) -> bool:
        """Whether the same players draw straight afterwards, so that even a last card may go."""
        if self.amount != "all" or not isinstance(following, Draw):
            return False
        same = following.who is Who.SAME or (following.who is self.who and self.who in _UNCHANGING)
        return same and "named_number" not in following.choices.values()  # which would stop for a question

    moves_cards: ClassVar[bool] = True

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        if all_of := _ALL_OF.get(str(self.amount)):
            picks = [self._all_but_a_last(state, seat, self.named(state, all_of)) for seat in groups[0]]
        else:
            cards, spare = self.named(state, self.cards), not self.refilled_by(state.following)
            picks = picking.plan(
                state, groups[0], None, amount=self.amount, cards=cards, picker=self.picker, spare=spare
            )
        picking.ask_for(state, [pick for pick in picks if not pick.owed])
        picking.ask_for(state, [pick for pick in picks if pick.owed])

    @staticmethod
    def _all_but_a_last(state: MutableRound, seat: Seat, which: Which) -> Pick:
        hand, meant = state.hands[seat], among(which, state.hands[seat])
        return Pick(seat, len(hand) - 1) if meant == hand else Pick(seat, len(meant), cards=meant)


class Transfer(OnPlayers):
    """What Give and Take share. They differ in their usual choices, and in how the table is told."""

    moves_cards: ClassVar[bool] = True
    taken: ClassVar[bool] = False
    """Whether `who` loses the cards, rather than receives them."""

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        givers, receivers = groups if self.taken else groups[::-1]
        amount, cards, picker = (getattr(self, name) for name in ("amount", "cards", "picker"))
        if picker == "receiver":
            receivers = receivers[:1]  # the same players as before may be several
        picks = picking.plan(
            state, givers, receivers, amount=amount, cards=self.named(state, cards), picker=picker
        )
        picking.ask_for(state, [replace(pick, taken=self.taken) for pick in picks])

    @model_validator(mode="after")
    def _possible(self) -> Self:
        giver, receiver = self.whos if self.taken else self.whos[::-1]
        if Who.ME in (giver, receiver) and {giver, receiver} <= {Who.ME, Who.EVERYONE}:
            raise PydanticCustomError("to_oneself", "cards must go between you and someone else")
        if receiver.several and dict(self)["picker"] == "receiver":
            raise PydanticCustomError("one_player", "only a single receiver can pick the cards")
        return self


class Give(Transfer):
    """Cards go from one hand to another."""

    effect: Literal["give"] = "give"
    who: Who = Who.NEXT
    """Who receives the cards."""
    giver: Who = Who.ME
    amount: Lost = 1
    cards: Which = CardKind.ANY
    picker: Literal["owner", "receiver", "chance"] = "owner"

    everyday: ClassVar[Everyday] = {"who": get_args(Other), "amount": EVERYDAY_COUNTS}


class Take(Transfer):
    """Someone takes cards from another hand."""

    effect: Literal["take"] = "take"
    who: Who = Who.CHOSEN
    """Who loses the cards."""
    receiver: Who = Who.ME
    amount: Lost = 1
    cards: Which = CardKind.ANY
    picker: Literal["chance", "receiver", "owner"] = "chance"

    everyday: ClassVar[Everyday] = {"who": get_args(Other), "amount": EVERYDAY_COUNTS}
    taken = True


class Recall(BaseEffect):
    """The Joker's player takes back one of the cards played last. Jokers stay, or two could loop for ever."""

    effect: Literal["recall"] = "recall"
    depth: Annotated[int, Field(ge=1, le=10, strict=True)] = 5
    """How many of the cards under the Joker there are to pick from."""
    moves_cards: ClassVar[bool] = True

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        if cards := tuple(card for card in state.played[: self.depth] if card.face is not Face.JOKER):
            picking.ask_for(state, [Pick(state.turn, 1, to=(state.turn,), among=cards, from_discards=True)])
