"""A tournament night's whole state. It is immutable, and its times are Unix times by the host's clock."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from bot.store.setup import Setup
from bot.tournament.times import Start

FEWEST_PEOPLE, MOST_PEOPLE = 4, 64
MOST_GAMES = 6
FEWEST_MINUTES, MOST_MINUTES = 3, 30
LONGEST_NAME = 40
FINAL = 0
"""The number of the final's table."""


class Stage(StrEnum):
    SIGN_UP = auto()
    ROLL_CALL = auto()
    PLAYING = auto()
    BREAK = auto()
    OVER = auto()


class Outcome(StrEnum):
    PLAYED = auto()
    CANCELLED = auto()
    TOO_FEW = auto()
    MISSED = auto()
    """The bot was not running at the start."""
    NO_THREADS = auto()


class Attendance(StrEnum):
    SIGNED_UP = auto()
    HERE = auto()
    GONE = auto()
    """Left, or was away at the end of a game. They keep their points, and may come back."""
    REMOVED = auto()


@dataclass(frozen=True, slots=True)
class Entrant:
    number: int
    """Rises in order of signing up. Results refer to this, so they outlast a person's being forgotten."""
    user_id: int | None
    name: str
    locale: str
    signed_at: float
    attendance: Attendance
    interfered: bool = False
    """Whether they took a rival out of play or stopped a game, which costs them the final and the title."""


@dataclass(frozen=True, slots=True)
class Finish:
    entrant: int
    place: int
    points: int


@dataclass(frozen=True, slots=True)
class Sitting:
    """One table in one game."""

    game: int
    number: int
    entrants: tuple[int, ...]
    table_id: int | None = None
    """Set in the transaction that opens the table."""
    dealt_at: float = 0
    dealt_again: bool = False
    finishes: tuple[Finish, ...] | None = None
    """Once it is over: those who earned a place."""
    walkover: bool = False
    """Whether all but one left before it was under way."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    """What the organiser chose, which a weekly night hands on to the next."""

    guild_id: int
    channel_id: int
    place: str
    """The server's name, for hands that are read far from it."""
    name: str
    language: str
    setup: Setup
    games: int
    weekly: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Night:
    id: int
    plan: Plan
    start: Start
    unplayed_before: int = 0
    """How many weeks in a row the night has not come about."""
    stage: Stage = Stage.SIGN_UP
    due: float | None = None
    """When the roll call or the break ends. A roll call has no end until it has been announced."""
    entrants: tuple[Entrant, ...] = ()
    sittings: tuple[Sitting, ...] = ()
    outcome: Outcome | None = None
    champion: int | None = None
    messages: tuple[int, ...] = ()
    """Each posting of the sign-up message. The last is the live one."""
    threads: tuple[tuple[int, int], ...] = ()
    """Each table number that has a thread, with the thread's id."""
    lost_threads: tuple[int, ...] = ()
    blocked: bool = False
    """Whether Discord is refusing a table its thread. Then `due` is when the night gives up."""
    roll_call_id: int | None = None
    """The message that called the roll, until it has been deleted."""

    @property
    def game(self) -> int:
        """The latest to be seated. The final comes after the plan's last."""
        return self.sittings[-1].game if self.sittings else 0

    @property
    def current(self) -> list[Sitting]:
        return [sitting for sitting in self.sittings if sitting.game == self.game]

    @property
    def final(self) -> Sitting | None:
        return next((sitting for sitting in self.sittings if sitting.number == FINAL), None)

    def who(self, *attendances: Attendance) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.attendance in attendances]

    def entrant(self, user_id: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.user_id == user_id), None)

    def thread_of(self, sitting: Sitting) -> int | None:
        return dict(self.threads).get(sitting.number)

    def with_entrant(self, entrant: Entrant, **changes: Any) -> "Night":
        return replace(
            self,
            entrants=tuple(replace(e, **changes) if e.number == entrant.number else e for e in self.entrants),
        )

    def anonymised(self, entrant: Entrant, *, keeps_id: bool = False) -> "Night":
        """With all that is personal erased from the entrant. Their number, and so their results, stay."""
        user_id = entrant.user_id if keeps_id else None
        return self.with_entrant(entrant, user_id=user_id, name="", locale="", signed_at=0)

    def with_sitting(self, sitting: Sitting, **changes: Any) -> "Night":
        return replace(
            self, sittings=tuple(replace(s, **changes) if s == sitting else s for s in self.sittings)
        )

    def with_thread(self, number: int, thread_id: int) -> "Night":
        return replace(self, threads=tuple((dict(self.threads) | {number: thread_id}).items()))

    def without_thread(self, thread_id: int) -> "Night":
        threads = tuple(thread for thread in self.threads if thread[1] != thread_id)
        return replace(self, threads=threads, lost_threads=(*self.lost_threads, thread_id))
