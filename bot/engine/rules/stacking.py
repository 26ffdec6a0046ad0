"""A player who faces a draw card may answer with another, and pass the total on."""

from bot.engine.ruleset import Answer, Offer, Ruleset


def _same(offer: Offer) -> bool:
    return offer.card.face is offer.last.face


def upward(offer: Offer) -> bool:
    return offer.card.penalty >= offer.last.penalty


def _mixed(offer: Offer) -> bool:
    return upward(offer) or (offer.card.penalty > 0 and offer.card.colour is offer.colour)


def amend(ruleset: Ruleset, way: str) -> Ruleset:
    return ruleset.answering(Answer({"same": _same, "upward": upward, "mixed": _mixed}[way]))
