"""What a round is waiting for."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, Literal

from pydantic import Field

from bot.engine.cards import Card, Cards, Colour, Seat


@dataclass(frozen=True, slots=True)
class Turn:
    kind: Literal["turn"] = "turn"


@dataclass(frozen=True, slots=True)
class Drawn:
    """Play the card just drawn, or pass."""

    card: Card
    kind: Literal["drawn"] = "drawn"


@dataclass(frozen=True, slots=True)
class Run:
    """Play another card of the number on top, or pass."""

    kind: Literal["run"] = "run"


@dataclass(frozen=True, slots=True)
class NameColour:
    then_plays: bool = False
    """The wild is not this player's own, so their turn is still to come."""
    kind: Literal["colour"] = "colour"


@dataclass(frozen=True, slots=True)
class Penalty:
    """Answer a draw card: take the cards, play an answer, or challenge."""

    amount: int
    source: Seat
    """Who played the last card on it."""
    at_issue: Colour | None = None
    """The colour that was in force under a Wild Draw 4 that can be challenged."""
    evidence: Cards = ()
    """What its player held at that moment."""
    kind: Literal["answer"] = "answer"
    under: Card | None = None
    """The last draw card played, if another kind of answer lies on top of it."""


@dataclass(frozen=True, slots=True)
class Swap:
    """Choose whose hand to take after a 7."""

    kind: Literal["swap"] = "swap"


@dataclass(frozen=True, slots=True)
class Choose:
    """Choose whom a Joker's effect falls on."""

    among: tuple[Seat, ...]
    kind: Literal["choose"] = "choose"


@dataclass(frozen=True, slots=True)
class Pick:
    seat: Seat
    count: int
    to: tuple[Seat, ...] | None = None
    """Who gets the cards, dealt in the order they were picked. `None` discards them."""
    cards: Cards = ()

    @property
    def owed(self) -> int:
        return self.count - len(self.cards)


@dataclass(frozen=True, slots=True)
class Picks:
    """Players pick cards to part with, all at once. No card moves until the last is picked."""

    picks: tuple[Pick, ...]
    kind: Literal["pick"] = "pick"

    def of(self, seat: Seat | None) -> Pick | None:
        return next((pick for pick in self.picks if pick.seat == seat), None)


@dataclass(frozen=True, slots=True)
class Ballot:
    """Everyone says who failed a dare."""

    dare: str
    forfeit: int
    dared: tuple[Seat, ...]
    """Those still to be judged: paying the forfeit takes a player off."""
    waiting: tuple[Seat, ...]
    voted: tuple[Seat, ...] = ()
    blames: tuple[tuple[Seat, Seat], ...] = ()
    """Pairs of voter and blamed."""
    kind: Literal["vote"] = "vote"


class Reason(StrEnum):
    """Why a round ended without a last card."""

    LAST_LEFT = auto()
    """The others were knocked out, or have left."""
    CLOCK = auto()
    MOVES = auto()


@dataclass(frozen=True, slots=True)
class Over:
    winner: Seat | None
    """`None` after a forfeit."""
    kind: Literal["over"] = "over"
    reason: Reason | None = None
    """Why it ended, if not by someone's playing their last card."""


Prompt = Annotated[
    Turn | Drawn | Run | NameColour | Penalty | Swap | Choose | Picks | Ballot | Over,
    Field(discriminator="kind"),
]
