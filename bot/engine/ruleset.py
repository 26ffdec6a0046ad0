"""The closed list of questions that the engine asks about the rules, answered once for each `HouseRules`.

A deck gives the first answers and each house rule amends them. Neither can hook into a move in any other way.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from importlib import import_module
from math import ceil
from typing import NamedTuple

from bot.engine.card_effect import CardEffect, Effects
from bot.engine.cards import (
    ALL_JOKER_CARDS,
    Card,
    Cards,
    Colour,
    Face,
    faces,
    holds,
    in_order,
    turned,
    two_sided,
    without,
)
from bot.engine.colours import LIGHT_COLOURS, Palette, Side
from bot.engine.house_rules import SEATS_A_BOX, HouseRules, group_of

_MOST_DEALT = 0.75
"""The share of a big table's cards that the deal may take."""


class Offer(NamedTuple):
    """A card that a player holds while facing a draw card."""

    card: Card
    last: Card
    """The last draw card played."""
    colour: Colour | None
    """The colour in force."""
    fits: bool
    """Whether the card could be played on an ordinary turn."""


class Answer(NamedTuple):
    """A way to answer a draw card."""

    allows: Callable[[Offer], bool]
    effects: Effects | None = None
    """What the card then does, if not what it does on an ordinary turn."""


Bar = Callable[["Ruleset", Card, Cards, Colour | None], bool]
"""Whether a card may not be played from this hand while this colour is in force, however well it fits."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Deck:
    cards: Cards
    """Every card in the box, copies included, apart from the Special Jokers."""
    palettes: Mapping[Side, Palette] = field(default_factory=lambda: {Side.LIGHT: LIGHT_COLOURS})
    """The colours on each side that its cards have."""
    effects: Mapping[Card, Effects]
    """What each card does. One that is not listed does nothing."""
    answers: tuple[Answer, ...] = ()
    always: Mapping[str, object] = field(default_factory=dict)
    """House rules that it plays with, whatever the table has chosen."""
    unless_set: Mapping[str, object] = field(default_factory=dict)
    """House rules that it plays with where the table has left the official one."""
    usual_target: int = 500
    """The target that a lobby with this deck starts with."""
    comes_with_jokers: bool = True
    """Whether such a lobby starts with Special Jokers."""

    @property
    def has_two_sides(self) -> bool:
        return Side.DARK in self.palettes

    def with_jokers(self, count: int, boxes: int = 1) -> Cards:
        """Every card of a round. However many boxes there are, each Special Joker is in it once."""
        jokers = (two_sided(card, card) if self.has_two_sides else card for card in ALL_JOKER_CARDS[:count])
        return in_order((*self.cards * boxes, *jokers))

    def faces_on(self, side: Side) -> Cards:
        """Each distinct face on that side."""
        return faces(set(self.cards if side is Side.LIGHT else turned(self.cards)))

    def numbered(self, number: int) -> Cards:
        return tuple(
            face for side in self.palettes for face in self.faces_on(side) if face.symbol == str(number)
        )


@dataclass(frozen=True, kw_only=True, eq=False, slots=True)
class Ruleset:
    """The defaults are the official rules. Get one from `ruleset_of`."""

    deck: Deck
    rules: HouseRules
    """The table's rules as they are played, with the deck's own among them."""

    # How does a round start?
    hand_size: int = 7
    opens_on: Callable[[Card], bool] = lambda card: not card.can_bluff
    deals_again: bool = False
    """Whether the hands are dealt again if the pile holds no card to open on."""

    # What may be played?
    bars: tuple[Bar, ...] = ()
    bluffs: bool = True
    """Whether a wild draw card from a hand with the colour in force is a bluff."""
    jump_in: bool = False
    """Whether the very same coloured card as the top one may be played out of turn."""
    runs: bool = False
    """Whether the player of a number card may go on with more cards of that number."""
    forced_play: bool = False
    """Whether a player who has an honest card to play is barred from drawing or passing."""

    # What does a draw bring?
    draw_until_playable: bool = False
    draw_ends_turn: bool = False

    # What answers a draw card?
    answers: tuple[Answer, ...]
    challenges: bool = True
    penalty_keeps_turn: bool = False

    # What does a card do?
    effects: Mapping[Card, Effects]
    shedding: frozenset[Card] = frozenset()
    """The cards that can lay others down with them. This and `copyable` are worked out from `effects`."""
    copyable: frozenset[Card] = frozenset()
    """The action cards that a Joker can copy."""

    # Who must call UNO?
    uno_call: bool = True
    """With this off, nobody calls UNO and nobody is caught."""
    catch_draws: int = 2

    # When does a round end?
    hand_limit: int = 0
    play_on: bool = False
    """Whether a player who goes out leaves the round, and the rest play on for places."""

    # What does it score?
    partners: bool = False
    """Whether four play as two sides, each of which wins or forfeits together."""
    losers_tally: bool = False
    """Whether each loser tallies their own cards, so that a low total is good."""
    target_knocks_out: bool = False

    def boxes_for(self, players: int) -> int:
        """A box for each ten seats, and at a big table more if the hands would leave too few to draw."""
        if players <= SEATS_A_BOX:
            return 1
        for_the_hands = players * self.hand_size / (len(self.deck.cards) * _MOST_DEALT)
        return ceil(max(players / SEATS_A_BOX, for_the_hands))

    def barring(self, bar: Bar) -> "Ruleset":
        return replace(self, bars=(*self.bars, bar))

    def answering(self, answer: Answer) -> "Ruleset":
        return replace(self, answers=(*self.answers, answer))

    def with_effects(self, cards: Cards, *effects: CardEffect) -> "Ruleset":
        return replace(self, effects={**self.effects, **dict.fromkeys(cards, effects)})

    def is_bluff(self, card: Card, hand: Cards, colour: Colour | None) -> bool:
        return self.bluffs and card.can_bluff and holds(hand, colour)

    def laid_with(self, card: Card, hand: Cards) -> Cards:
        """The other cards of the hand that playing this one lays down too."""
        laid: Cards = ()
        for effect in self.effects.get(card, ()):
            laid += effect.laid_with(card, without(hand, [card]))
        return laid

    def left_after(self, card: Card, hand: Cards) -> int:
        """How many cards the hand holds once this one is laid."""
        return len(hand) - 1 - (len(self.laid_with(card, hand)) if card in self.shedding else 0)


def deck_named(name: str) -> Deck:
    deck: Deck = import_module(f"bot.engine.decks.{name}").DECK
    return deck


OFFICIAL = HouseRules()
_MOST_CACHED = 4096


def ruleset_of(rules: HouseRules) -> Ruleset:
    """The answer is kept on the rules, since hashing them would cost as much as the rest of a move."""
    try:
        ruleset: Ruleset = rules._ruleset  # type: ignore[attr-defined]
    except AttributeError:
        object.__setattr__(rules, "_ruleset", ruleset := _build(rules))
    return ruleset


@lru_cache(maxsize=_MOST_CACHED)
def _build(chosen: HouseRules) -> Ruleset:
    deck = deck_named(chosen.deck)
    unset = {
        key: value for key, value in deck.unless_set.items() if getattr(chosen, key) == getattr(OFFICIAL, key)
    }
    rules = chosen.model_copy(update={**unset, **deck.always})
    ruleset = Ruleset(deck=deck, rules=rules, effects=deck.effects, answers=deck.answers)
    amendments = import_module("bot.engine.rules")  # it imports this module
    for key, value in rules:
        if group_of(key) and value != getattr(OFFICIAL, key):
            amend = getattr(amendments, key, None)
            ruleset = amend(ruleset, value) if amend else replace(ruleset, **{key: value})
    return replace(ruleset, shedding=_shedding(ruleset), copyable=_copyable(ruleset))


def _shedding(ruleset: Ruleset) -> frozenset[Card]:
    return frozenset(card for card in ruleset.effects if ruleset.laid_with(card, (card, *ruleset.deck.cards)))


def _copyable(ruleset: Ruleset) -> frozenset[Card]:
    actions = ((card, effects) for card, effects in ruleset.effects.items() if card.face is not Face.NUMBER)
    return frozenset(card for card, effects in actions if all(effect.copyable for effect in effects))
