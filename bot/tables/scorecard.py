"""What a night's table knows of that night, so that a hand and a result can say where a player stands."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Sequel(StrEnum):
    """What follows a finished game."""

    NEXT_GAME = auto()
    FINAL = auto()
    NEW_THREAD = auto()
    """Its thread was deleted, so the same game goes on at another table."""
    CHAMPION = auto()
    NO_CHAMPION = auto()
    CALLED_OFF = auto()


@dataclass(frozen=True, slots=True)
class Score:
    seat: int
    points: int
    """Their points for the whole night."""
    rank: int
    """Their place in the night's standings."""
    place: int | None = None
    """Their place in this game, once they have earned one."""
    earned: int = 0
    dropped: bool = False
    """Whether they sit out until they ask to play on."""


@dataclass(frozen=True, slots=True)
class Scorecard:
    """The standings at one table, filled in at the deal and at the end. It holds no names or ids."""

    game: int
    games: int
    """How many games come before the final."""
    entrants: int
    scores: tuple[Score, ...]
    others_playing: bool = False
    sequel: Sequel | None = None
    champion: int | None = None
    """The champion's seat, if they sat here."""

    @property
    def is_final(self) -> bool:
        return self.game > self.games

    def of(self, seat: int | None) -> Score | None:
        return next((score for score in self.scores if score.seat == seat), None)
