"""A Skip that fits answers a draw card: the total faces the next player, who is not skipped."""

from bot.engine.cards import Face
from bot.engine.penalties import PassTotal
from bot.engine.ruleset import Answer, Ruleset


def amend(ruleset: Ruleset, on: bool) -> Ruleset:
    passes = Answer(lambda offer: offer.fits and offer.card.face is Face.SKIP, (PassTotal(),))
    return ruleset.answering(passes)
