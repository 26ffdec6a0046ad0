"""Draw cards: the one way a total is put to a player, answered, paid or challenged."""

from typing import Literal

from bot.engine.card_effect import CardEffect, Seats
from bot.engine.cards import WILD_DRAW_FOUR, Seat, holds
from bot.engine.events import Event, EventKind
from bot.engine.legal import stackable
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Penalty
from bot.engine.ruleset import ruleset_of

LOST_CHALLENGE = 2


class PassTotal(CardEffect):
    """Add to the total that its player faces, which on an ordinary turn is none, and put it to the next.

    It is what every draw card does, and every card that answers one. It comes last among a card's effects.
    """

    effect: Literal["pass_total"] = "pass_total"
    adds: int = 0
    flips: bool = False
    """The direction flips first."""
    bounces: bool = False
    """With two players, the total faces the card's own player."""

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        victim = self._victim(mat)
        pass_on(mat, mat.turn if self.bounces and len(mat.order) == 2 else victim, self._amount(mat))

    def repeat(self, mat: MutableRound) -> None:
        charge(mat, self._victim(mat), self.adds)

    def on_last_card(self, mat: MutableRound, *, plays_on: bool) -> None:
        pay_last(mat, self._victim(mat), self._amount(mat), plays_on=plays_on)

    def _amount(self, mat: MutableRound) -> int:
        return self.adds + (mat.casting.total.amount if mat.casting and mat.casting.total else 0)

    def _victim(self, mat: MutableRound) -> Seat:
        """Flips the direction, if the card does."""
        if self.flips:
            mat.flip()
        return mat.after(mat.turn)


def pass_on(mat: MutableRound, victim: Seat, amount: int) -> None:
    """Put a total to the victim, for the card on top, whose effects end with this."""
    assert mat.casting
    card, player, casting = mat.top, mat.turn, mat.casting
    if card == WILD_DRAW_FOUR and ruleset_of(mat.rules).challenges:
        penalty = Penalty(amount, player, casting.colour_before, mat.hands[player])
    elif card.penalty:
        penalty = Penalty(amount, player)
    else:
        mat.tell(Event(EventKind.PASSED_ON, player, victim, count=amount))
        penalty = Penalty(amount, player, under=casting.total.under if casting.total else None)
    demand(mat, penalty, victim)


def pay_last(mat: MutableRound, victim: Seat, amount: int, *, plays_on: bool) -> None:
    """A total whose last card was its player's last is paid at once."""
    if plays_on:
        charge(mat, victim, amount)
    else:
        mat.penalise(victim, amount)


def demand(mat: MutableRound, penalty: Penalty, victim: Seat | None = None) -> None:
    """Put the total to `victim`, or else the next player, who pays at once if they can do nothing else."""
    mat.casting, mat.turn = None, mat.after(penalty.source) if victim is None else victim
    if penalty.at_issue or stackable(mat, mat.turn, penalty):
        mat.ask(penalty)
    else:
        pay(mat, penalty.amount)


def pay(mat: MutableRound, amount: int) -> None:
    """The player who has the turn pays, and play goes on."""
    charge(mat, mat.turn, amount)
    mat.give_turn(mat.turn)


def charge(mat: MutableRound, seat: Seat, amount: int) -> None:
    """Make the seat draw and lose its turn. A shield cancels the whole draw card, and so both."""
    if mat.penalise(seat, amount):
        _lose_turn(mat, seat)


def _lose_turn(mat: MutableRound, payer: Seat) -> None:
    if not ruleset_of(mat.rules).payer_keeps_turn:
        mat.skip(payer)


def challenge(mat: MutableRound, penalty: Penalty) -> None:
    challenger, bluff = mat.turn, holds(penalty.evidence, penalty.at_issue)
    verdict = EventKind.BLUFF_FOUND if bluff else EventKind.NO_BLUFF
    mat.tell(Event(EventKind.SHOWN, penalty.source, cards=penalty.evidence, audience=challenger))
    mat.tell(Event(verdict, challenger, penalty.source, colour=penalty.at_issue))
    if bluff:
        mat.take(penalty.source, penalty.amount)
    else:
        mat.take(challenger, penalty.amount + LOST_CHALLENGE)
        _lose_turn(mat, challenger)
    mat.give_turn(challenger)
