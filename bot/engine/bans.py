"""Cards that a Special Joker has forbidden for a while."""

from dataclasses import dataclass
from enum import StrEnum

from bot.engine.cards import Card, Face, Seat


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


@dataclass(frozen=True, slots=True)
class Ban:
    what: Banned
    seat: Seat | None
    """Whose next turn it holds for. `None` is everyone, for `turns` turns, lost ones included."""
    turns: int = 1

    def forbids(self, seat: Seat, card: Card) -> bool:
        return self.seat in (None, seat) and self.what.covers(card)
