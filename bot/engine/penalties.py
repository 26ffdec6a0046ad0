"""Draw cards: the one way a total is put to a player, answered, paid or challenged."""

from typing import Literal

from bot.engine.card_effect import CardEffect, Seats
from bot.engine.cards import Colour, Seat, holds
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

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        victim = self._victim(state)
        pass_on(state, state.turn if self.bounces and len(state.order) == 2 else victim, self._amount(state))

    def repeat(self, state: MutableRound) -> None:
        charge(state, self._victim(state), self.adds)

    def on_last_card(self, state: MutableRound, *, plays_on: bool) -> None:
        pay_last(state, self._victim(state), self._amount(state), plays_on=plays_on)

    def _amount(self, state: MutableRound) -> int:
        return self.adds + (state.casting.total.amount if state.casting and state.casting.total else 0)

    def _victim(self, state: MutableRound) -> Seat:
        """The next player, after flipping the direction if the card does that."""
        if self.flips:
            state.reverse()
        return state.after(state.turn)


def pass_on(state: MutableRound, victim: Seat, amount: int, until: Colour | None = None) -> None:
    """End the top card's effects by putting a total to the victim, who pays at once if they must."""
    assert state.casting
    card, player, casting = state.top, state.turn, state.casting
    if card.can_bluff and ruleset_of(state.rules).challenges:
        penalty = Penalty(amount, player, casting.colour_before, state.hands[player], until=until)
    elif card.penalty or until:
        penalty = Penalty(amount, player, until=until)
    else:
        state.tell(Event(EventKind.PASSED_ON, player, victim, count=amount))
        penalty = Penalty(amount, player, under=casting.total.under if casting.total else None)
    state.casting, state.turn = None, victim
    if penalty.at_issue or stackable(state, victim, penalty):
        state.ask(penalty)
    else:
        pay(state, penalty)


def pay_last(
    state: MutableRound, victim: Seat, amount: int, until: Colour | None = None, *, plays_on: bool
) -> None:
    """Make the victim pay at once, because the last card on the total was its player's last."""
    if plays_on:
        charge(state, victim, amount, until)
    else:
        state.penalise(victim, amount, until)


def pay(state: MutableRound, penalty: Penalty) -> None:
    """The player who has the turn pays, and play goes on."""
    charge(state, state.turn, penalty.amount, penalty.until)
    state.give_turn(state.turn)


def charge(state: MutableRound, seat: Seat, amount: int, until: Colour | None = None) -> None:
    """Make the seat draw and lose its turn. A shield cancels the whole draw card, and so both."""
    if state.penalise(seat, amount, until):
        _lose_turn(state, seat)


def _lose_turn(state: MutableRound, payer: Seat) -> None:
    if not ruleset_of(state.rules).penalty_keeps_turn:
        state.skip(payer)


def challenge(state: MutableRound, penalty: Penalty) -> None:
    challenger, bluff = state.turn, holds(penalty.evidence, penalty.at_issue)
    verdict = EventKind.BLUFF_FOUND if bluff else EventKind.NO_BLUFF
    state.tell(Event(EventKind.SHOWN, penalty.source, cards=penalty.evidence, audience=challenger))
    state.tell(Event(verdict, challenger, penalty.source, colour=penalty.at_issue))
    if bluff:
        state.take(penalty.source, penalty.amount, penalty.until)
    else:
        state.take(challenger, penalty.amount + LOST_CHALLENGE, penalty.until)
        _lose_turn(state, challenger)
    state.give_turn(challenger)
