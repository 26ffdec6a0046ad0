"""The yardstick that the other levels are measured against. Any change here moves every win rate."""

from random import Random

from bot.engine.actions import ABSTAIN, ACCEPT, DRAW, FORFEIT, PASS, Action, Verb
from bot.engine.cards import WILD_DRAW_FOUR, holds
from bot.engine.view import View


def answer(view: View, rng: Random) -> Action:
    plays = honest_plays(view)
    if plays:
        playable = {play.card for play in plays}
        card = rng.choice([card for card in view.hand if card in playable])
        return rng.choice([play for play in plays if play.card == card])
    for action in (DRAW, PASS, ACCEPT, FORFEIT, ABSTAIN):
        if action in view.actions:
            return action
    return rng.choice([action for action in view.actions if action.verb not in (Verb.UNO, Verb.CATCH)])


def honest_plays(view: View) -> list[Action]:
    bluff = WILD_DRAW_FOUR if holds(view.hand, view.colour) else None
    return [action for action in view.actions if action.verb is Verb.PLAY and action.card != bluff]
