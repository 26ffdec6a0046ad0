"""Someone throws cards away."""

from typing import ClassVar, Literal

from bot.engine.cards import Seat
from bot.engine.jokers import picking
from bot.engine.jokers.amounts import EVERYDAY_COUNTS, Lost
from bot.engine.jokers.base_effect import EVERYDAY_WHOS, Everyday, OnPlayers, Seats
from bot.engine.jokers.effects.draw import Draw
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Pick
from bot.engine.which import CardKind, Which, among

_ALL_OF = {"named_colour": CardKind.NAMED_COLOUR, "wilds": CardKind.WILDS}
_UNCHANGING = (Who.ME, Who.NEXT, Who.PREVIOUS, Who.OTHERS, Who.EVERYONE)


class Discard(OnPlayers):
    effect: Literal["discard"] = "discard"
    who: Who = Who.ME
    amount: Lost | Literal["named_colour", "wilds"] = 1
    """`named_colour` and `wilds` are all of those cards."""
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

    @property
    def moves_cards(self) -> bool:
        return True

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
