"""Play a random card that fits, and never bluff.

The other levels are measured against this one, so any change here moves every win rate.
"""

from random import Random

from bot.ai.lookahead import Lookahead
from bot.engine.actions import ABSTAIN, ACCEPT, ASIDES, DRAW, FORFEIT, PASS, Action, Verb
from bot.engine.prompts import Ballot, NameNumber, Pointing, Ways
from bot.engine.view import View


def answer(view: View, rng: Random) -> Action:
    plays = honest_plays(view)
    if plays:
        playable = {play.card for play in plays}
        card = rng.choice([card for card in view.hand if card in playable])
        return rng.choice([play for play in plays if play.card == card])
    if isinstance(view.prompt, Ways | NameNumber):
        return rng.choice(Lookahead(view).best_answers())
    if isinstance(view.prompt, Pointing):
        return rng.choice([action for action in view.actions if action.verb is Verb.CHOOSE])
    if isinstance(view.prompt, Ballot) and view.prompt.accuser is not None:
        return ABSTAIN  # a computer breaks no written rule, so it does not own up
    for action in (DRAW, PASS, ACCEPT, FORFEIT, ABSTAIN):
        if action in view.actions:
            return action
    return rng.choice([action for action in view.actions if action.verb not in ASIDES])


def honest_plays(view: View) -> list[Action]:
    return [
        action
        for action in view.actions
        if (card := action.card)
        and action.verb is Verb.PLAY
        and not (card.can_bluff and view.ruleset.is_bluff(card, view.hand, view.colour))
    ]
