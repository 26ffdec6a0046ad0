"""Sets of cards that matter to a computer, each found by asking the engine about every card."""

from dataclasses import replace
from functools import cache, lru_cache

from bot.engine import legal
from bot.engine.cards import ALL_JOKER_CARDS, CARDS, Card, Cards, Colour, Seat, turned
from bot.engine.colours import Side
from bot.engine.house_rules import HouseRules
from bot.engine.jokers.effects.turns import Reverse, Skip
from bot.engine.mutable_round import MutableRound
from bot.engine.penalties import PassTotal
from bot.engine.prompts import Penalty
from bot.engine.round import Dice, Round
from bot.engine.ruleset import Ruleset
from bot.engine.view import View

Kinds = frozenset[Card]

ANY: Kinds = frozenset(CARDS.values())
SUITS = {colour: frozenset(card for card in ANY if card.colour is colour) for colour in Colour}

DRAWN_TO_A_COLOUR = 4
"""About how many cards it takes for a given colour to come."""

_RULESETS_KEPT = 256


def cards_dealt_out(card: Card) -> int:
    """How many cards it can be expected to make the next player draw."""
    return DRAWN_TO_A_COLOUR if card.draws_to_colour else card.penalty


def in_the_box(ruleset: Ruleset, jokers: int, boxes: int, side: Side) -> Cards:
    """Every card of a round, with that side up."""
    cards = ruleset.deck.with_jokers(jokers, boxes)
    return turned(cards) if side is Side.DARK else cards


def _bare() -> Round:
    """A round with no cards, to put questions to the engine with."""
    return Round(rules=HouseRules(), dice=Dice(""), hands=((), ()), order=(0, 1), dealer=0, draw=())


@cache
def followers(top: Card, colour: Colour | None) -> Kinds:
    """The cards that can be played on `top` while `colour` is in force."""
    return frozenset(legal.fitting(replace(_bare(), discard=(top,), colour=colour), 0, ANY))


def followers_for(view: View, seat: Seat, top: Card, colour: Colour | None) -> Kinds:
    """The same for one seat, with the lasting rules that are in force."""
    if not (view.lasting and any(rule.behaviour.forbids or rule.behaviour.frees for rule in view.lasting)):
        return followers(top, colour)
    round = replace(_bare(), discard=(top,), colour=colour, lasting=view.lasting)
    return frozenset(legal.playable(round, seat, ANY, hand=tuple(ANY)))


@lru_cache(maxsize=4096)
def answers_to(ruleset: Ruleset, card: Card, colour: Colour) -> Kinds:
    """The printed cards that answer this draw card."""
    round = replace(_bare(), rules=ruleset.rules, discard=(card,), colour=colour)
    return frozenset(other for other in ANY if legal.answer_with(round, 0, Penalty(0, 1), other))


@lru_cache(maxsize=_RULESETS_KEPT)
def never_last(ruleset: Ruleset) -> Kinds:
    """The cards that a player may not go out on."""
    return frozenset(card for card in ANY if any(bar(ruleset, card, (card,), None) for bar in ruleset.bars))


@lru_cache(maxsize=_RULESETS_KEPT)
def traders(ruleset: Ruleset) -> Kinds:
    """The coloured cards that move whole hands."""
    return frozenset(card for card in hand_movers(ruleset) if card.colour)


@lru_cache(maxsize=_RULESETS_KEPT)
def hand_movers(ruleset: Ruleset) -> Kinds:
    """The printed cards that move whole hands."""
    state = MutableRound(_bare())
    return frozenset(
        card
        for card, effects in ruleset.effects.items()
        if any(effect.moves_hands(state) for effect in effects)
    )


@lru_cache(maxsize=_RULESETS_KEPT)
def attackers(ruleset: Ruleset) -> Kinds:
    """The printed cards that make the next player draw, or take the turn from them."""
    return frozenset(
        card
        for card, effects in ruleset.effects.items()
        if cards_dealt_out(card)
        or (card.colour and any(isinstance(each, Skip | Reverse) for each in effects))
    )


@lru_cache(maxsize=_RULESETS_KEPT)
def bouncers(ruleset: Ruleset) -> Kinds:
    """The printed draw cards that, with two players, face their own player."""
    return frozenset(
        card
        for card, effects in ruleset.effects.items()
        if any(isinstance(effect, PassTotal) and effect.bounces for effect in effects)
    )


@lru_cache(maxsize=_RULESETS_KEPT)
def risky(ruleset: Ruleset) -> Kinds:
    """The cards that may leave their player worse off."""
    return hand_movers(ruleset) | bouncers(ruleset) | frozenset(ALL_JOKER_CARDS)
