"""The first card of a round is a number. Any other goes under the draw pile."""

from dataclasses import replace

from bot.engine.cards import Face
from bot.engine.ruleset import Ruleset


def amend(ruleset: Ruleset, on: bool) -> Ruleset:
    return replace(ruleset, opens_on=lambda card: card.face is Face.NUMBER, deals_again=True)
