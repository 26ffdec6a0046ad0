"""Draw 2 and Wild Draw 4: owing cards, paying them, and the challenge."""

from bot.engine.cards import holds
from bot.engine.events import Event, EventKind
from bot.engine.legal import stackable
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Penalty

LOST_CHALLENGE = 2


def demand(mat: MutableRound, penalty: Penalty) -> None:
    """Put the penalty to the next player, who pays at once if there is nothing else they could do."""
    mat.turn = mat.after(penalty.source)
    if penalty.at_issue or (mat.rules.stacking != "off" and stackable(mat.freeze(), mat.turn)):
        mat.ask(penalty)
    else:
        pay(mat, penalty.amount)


def pay(mat: MutableRound, amount: int) -> None:
    """A shield cancels the whole draw card, so its owner keeps the turn too."""
    if mat.penalise(mat.turn, amount):
        mat.skip(mat.turn)
    mat.give_turn(mat.turn)


def challenge(mat: MutableRound, penalty: Penalty) -> None:
    challenger, bluff = mat.turn, holds(penalty.evidence, penalty.at_issue)
    mat.tell(Event(EventKind.SHOWN, penalty.source, cards=penalty.evidence, audience=challenger))
    mat.tell(
        Event(
            EventKind.BLUFF_FOUND if bluff else EventKind.NO_BLUFF,
            challenger,
            penalty.source,
            colour=penalty.at_issue,
        )
    )
    if bluff:
        mat.take(penalty.source, penalty.amount)
    else:
        mat.take(challenger, penalty.amount + LOST_CHALLENGE)
        mat.skip(challenger)
    mat.give_turn(challenger)
