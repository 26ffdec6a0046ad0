"""Answering what a Joker asks: which way, number, player, colour or card."""

from collections import Counter

from bot.ai.rivals import own_seat
from bot.ai.trials import Trials
from bot.engine.actions import ASIDES, Action, Verb
from bot.engine.cards import Card, without
from bot.engine.prompts import NameColour, Pick
from bot.engine.resolution import effects_of
from bot.engine.view import View


def best_answers(view: View, trials: Trials) -> list[Action]:
    """The ways, numbers, players or colours that leave the seat best placed."""
    return trials.best([action for action in view.actions if action.verb not in ASIDES])


def colour_matters(view: View) -> bool:
    """Whether a colour is being named for effects that depend on it."""
    if not (isinstance(view.prompt, NameColour) and view.casting and view.casting.done == 0):
        return False
    effects = effects_of(view.ruleset, view.jokers, view.top, answering=bool(view.casting.total))
    return any(effect.needs_colour for effect in effects)


def wants_the_best(view: View, pick: Pick) -> bool:
    """Whether the card picked stays with this seat's side, comes to it, or is taken from a rival."""
    side = view.rules.side(own_seat(view))
    from_elsewhere = pick.from_discards or (pick.owner is not None and pick.owner not in side)
    return from_elsewhere != pick.keeps


def pick_card(view: View, pick: Pick) -> Action:
    """The best card is a wild, and the worst is the dearest of the shortest colour."""
    hand = view.hand if pick.owner is not None or pick.from_discards else without(view.hand, pick.cards)
    lengths = Counter(card.colour for card in hand)

    def worth(card: Card) -> tuple[int, ...]:
        return not card.colour, lengths[card.colour], -card.points

    prefers = max if wants_the_best(view, pick) else min
    return Action(Verb.PICK, prefers(pick.choices(view.hand), key=worth))
