"""The kinds of card that a Special Joker can forbid for a while."""

from enum import StrEnum

from bot.engine.cards import Card, Face


class Banned(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    ACTIONS = "actions"
    WILDS = "wilds"
    JOKERS = "jokers"

    def covers(self, card: Card) -> bool:
        if card.colour is None:
            return self is Banned.WILDS or (self is Banned.JOKERS and card.face is Face.JOKER)
        return self.name == card.colour.name or (self is Banned.ACTIONS and card.face is not Face.NUMBER)
