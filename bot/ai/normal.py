"""Rules of thumb: keep the wilds, and stay in the longest colour."""

from random import Random

from bot.ai import easy
from bot.engine.actions import Action, Verb
from bot.engine.view import View


def answer(view: View, rng: Random) -> Action:
    colours = [card.colour for card in view.hand if card.colour]
    options = easy.honest_plays(view) or [action for action in view.actions if action.verb is Verb.COLOUR]

    def merit(action: Action) -> tuple[bool, int]:
        own = action.card.colour if action.card else None
        return own is not None, sum(colour is (own or action.colour) for colour in colours)

    return max(options, key=merit) if options else easy.answer(view, rng)
