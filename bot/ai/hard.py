"""Count the cards, weigh every move by its merits, bluff and challenge."""

from collections.abc import Sequence
from random import Random

from bot.ai import bluffing, easy, merits, normal
from bot.ai.counting import Count
from bot.ai.rivals import beside
from bot.engine.actions import ACCEPT, CHALLENGE, Action, Verb
from bot.engine.cards import Colour
from bot.engine.events import Event
from bot.engine.prompts import NameColour, Penalty
from bot.engine.view import View


def answer(view: View, history: Sequence[Event], rng: Random) -> Action:
    options = _options(view, history)
    if len(options) > 1:
        count = Count(view, history)
        rng.shuffle(options)  # so that a tie gives nothing away
        return max(options, key=lambda action: _worth(view, count, action))
    if options:
        return options[0]
    if isinstance(view.prompt, Penalty):
        return CHALLENGE if bluffing.suspects(view.prompt, Count(view, history), history) else ACCEPT
    return normal.answer(view, rng)


def _options(view: View, history: Sequence[Event]) -> list[Action]:
    """The moves worth weighing: none where there is no card to play and no colour to name."""
    if isinstance(view.prompt, NameColour):
        return [action for action in view.actions if action.verb is Verb.COLOUR]
    plays = [action for action in view.actions if action.verb is Verb.PLAY]
    honest = easy.honest_plays(view)
    if plays != honest and not bluffing.dares_bluff(view, history):
        plays = honest
    holding_back = normal.holding_back(view)
    return [*plays, holding_back] if plays and holding_back and len(view.hand) > 1 else plays


def _worth(view: View, count: Count, action: Action) -> float:
    card, colour = action.card, action.colour
    if card:
        # Shuffle Hands and the Jokers have their colour named afterwards.
        colours = [named] if (named := card.colour or colour) else Colour
        return max(merits.worth(view, merits.of_playing(view, count, card, each)) for each in colours)
    if colour:
        follower = beside(view, 0 if view.prompt == NameColour(then_plays=True) else 1)
        return merits.worth(view, merits.of_leaving(view, count, view.hand, view.top, colour, follower))
    assert view.colour
    return merits.worth(view, merits.of_holding_back(view, count, view.colour))
