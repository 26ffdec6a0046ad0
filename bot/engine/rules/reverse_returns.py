"""A Reverse that fits answers a draw card: the direction flips, and the total faces whoever is then next."""

from bot.engine.cards import Face
from bot.engine.penalties import PassTotal
from bot.engine.ruleset import Answer, Ruleset


def amend(ruleset: Ruleset, on: bool) -> Ruleset:
    returns = Answer(lambda offer: offer.fits and offer.card.face is Face.REVERSE, (PassTotal(flips=True),))
    return ruleset.answering(returns)
