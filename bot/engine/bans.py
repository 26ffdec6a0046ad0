"""The kinds of card that a Special Joker can forbid for a while."""

from enum import StrEnum
from functools import cache

from bot.engine import which
from bot.engine.cards import Card, Face
from bot.engine.which import CardKind


class Banned(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    ACTIONS = "actions"
    WILDS = "wilds"
    JOKERS = "jokers"

    @cache
    def covers(self, card: Card) -> bool:
        return card.face is Face.JOKER if self is Banned.JOKERS else which.covers(CardKind[self.name], card)
