"""What a round is waiting for."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, Literal

from pydantic import Field

from bot.engine.cards import Card, Cards, Colour, Seat, without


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
class Extra:
    """Play the one more card that a Joker allows, or pass."""

    among: Cards
    kind: Literal["extra"] = "extra"


@dataclass(frozen=True, slots=True)
class NameNumber:
    kind: Literal["number"] = "number"


@dataclass(frozen=True, slots=True)
class Ways:
    """One player chooses which way a Joker's branch goes."""

    seat: Seat
    count: int
    kind: Literal["way"] = "way"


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
    """The colour that was in force under a wild draw card that can be challenged."""
    evidence: Cards = ()
    """What its player held at that moment."""
    under: Card | None = None
    """The last draw card played, if another kind of answer lies on top of it."""
    until: Colour | None = None
    """The colour to draw to, in place of an amount. No card answers that."""
    kind: Literal["answer"] = "answer"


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
    """Who picks."""
    count: int
    to: tuple[Seat, ...] | None = None
    """Who gets the cards, dealt in the order they were picked. `None` discards them."""
    cards: Cards = ()
    owner: Seat | None = None
    """Whose hand the cards leave, if not the picker's."""
    among: Cards | None = None
    """What there is to pick from, if not the picker's whole hand."""
    keeps: bool = False
    """What is picked stays, and the rest of `among` goes."""
    taken: bool = False
    """The table is told that the receiver took the cards, not that the owner gave them."""
    from_discards: bool = False

    def choices(self, hand: Cards) -> Cards:
        """What is left to pick from, given the picker's hand."""
        return without(hand if self.among is None else self.among, self.cards)

    @property
    def owed(self) -> int:
        return self.count - len(self.cards)


@dataclass(frozen=True, slots=True)
class Picks:
    """Players pick cards to part with, all at once. No card moves until the last is picked."""

    picks: tuple[Pick, ...]
    kind: Literal["pick"] = "pick"

    def of(self, seat: Seat | None) -> Pick | None:
        """The pick that the seat is making, or has made. Picks from several hands are made one by one."""
        return min((pick for pick in self.picks if pick.seat == seat), key=lambda p: not p.owed, default=None)

    def picked_by(self, seat: Seat) -> int:
        return sum(len(pick.cards) for pick in self.picks if pick.seat == seat)


@dataclass(frozen=True, slots=True)
class Ballot:
    """Everyone says who failed a dare, or whether a player broke a written rule."""

    dare: str
    forfeit: int
    dared: tuple[Seat, ...]
    """Those still to be judged: paying the forfeit takes a player off."""
    waiting: tuple[Seat, ...]
    voted: tuple[Seat, ...] = ()
    blames: tuple[tuple[Seat, Seat], ...] = ()
    """Pairs of voter and blamed."""
    accuser: Seat | None = None
    """Set for a call-out: `dare` is then a written rule, and the turn goes on afterwards."""
    kind: Literal["vote"] = "vote"


@dataclass(frozen=True, slots=True)
class Pointing:
    """Everyone points at another player. No finger is shown until all are in."""

    waiting: tuple[Seat, ...]
    fingers: tuple[tuple[Seat, Seat], ...] = ()
    """Pairs of who points, and at whom."""
    only_most: bool = False
    kind: Literal["point"] = "point"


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
    reason: Reason | None = None
    """Why it ended, if not by someone's playing their last card."""
    kind: Literal["over"] = "over"


Prompt = Annotated[
    Turn
    | Drawn
    | Run
    | Extra
    | NameColour
    | NameNumber
    | Ways
    | Penalty
    | Swap
    | Choose
    | Picks
    | Ballot
    | Pointing
    | Over,
    Field(discriminator="kind"),
]
