"""A tournament night's whole state. It is immutable, and its times are Unix times by the host's clock."""

from collections.abc import Iterable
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


class Topic(StrEnum):
    MOVED = auto()
    ABSENT = auto()
    """They did not answer the roll call."""
    DROPPED = auto()
    REMOVED = auto()
    STANDINGS = auto()
    FINAL = auto()
    ENDED = auto()


@dataclass(frozen=True, slots=True)
class Announcement:
    """A message that is yet to be posted. Its words are drawn from the night when it is."""

    topic: Topic
    entrants: tuple[int, ...]
    """Whom it is for."""
    thread_id: int | None = None
    """With none it goes to the night's channel, unless it is a DM to its one entrant."""
    dm: bool = False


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
    """Whether they are one of the night's referees, who cannot play the final or win the title."""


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
    moved_from: int | None = None
    """The table that lost its thread, and whose game the next table goes on with."""
    finishes: tuple[Finish, ...] | None = None
    """Once it is over: those who earned a place."""
    walkover: bool = False
    """Whether it ended before its last card or its clock, or with only one person playing."""
    disturbed: bool = False
    """Whether a referee stopped it or took a player out of it."""
    idle: tuple[int, ...] = ()
    """Those who played no card in it."""

    def finish_of(self, entrant: int) -> Finish | None:
        return next((finish for finish in self.finishes or () if finish.entrant == entrant), None)

    def played_out_by(self, entrant: int) -> bool:
        """Whether the entrant played a card and earned a place, in a game that was no walkover."""
        return bool(self.finish_of(entrant)) and not self.walkover and entrant not in self.idle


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
    """For how many weeks in a row the night has not been played."""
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
    referees: tuple[int, ...] = ()
    """The user ids of those who have stopped a game or taken a player out. Emptied when the night ends."""
    outbox: tuple[Announcement, ...] = ()
    posted: int = 0
    """How many announcements have left the outbox, which gives each its own nonce."""

    @property
    def game(self) -> int:
        """The number of the latest game to be seated. The final is the one after `plan.games`."""
        return self.sittings[-1].game if self.sittings else 0

    @property
    def current(self) -> list[Sitting]:
        return [sitting for sitting in self.sittings if sitting.game == self.game]

    @property
    def under_way(self) -> list[Sitting]:
        """The sittings whose results the night is waiting for."""
        return [each for each in self.current if each.finishes is None and self.stage is Stage.PLAYING]

    @property
    def final(self) -> Sitting | None:
        return next((sitting for sitting in self.sittings if sitting.number == FINAL), None)

    @property
    def one_table(self) -> bool:
        """Whether everyone has sat at the same table so far, so that no final is needed."""
        return all(sitting.number == 1 for sitting in self.sittings)

    def has_seated(self, entrant: Entrant) -> bool:
        return any(entrant.number in sitting.entrants for sitting in self.sittings)

    def who(self, *attendances: Attendance) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.attendance in attendances]

    def entrant(self, user_id: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.user_id == user_id), None)

    def thread_of(self, sitting: Sitting) -> int | None:
        return dict(self.threads).get(sitting.number)

    def with_entrant(self, entrant: Entrant, **changes: Any) -> "Night":
        entrants = (replace(e, **changes) if e.number == entrant.number else e for e in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def anonymised(self, entrant: Entrant, *, keeps_id: bool = False) -> "Night":
        """With all that is personal erased from the entrant. Their number, and so their results, stay."""
        user_id = entrant.user_id if keeps_id else None
        return self.with_entrant(entrant, user_id=user_id, name="", locale="", signed_at=0)

    def with_sitting(self, sitting: Sitting, **changes: Any) -> "Night":
        sittings = (replace(s, **changes) if s == sitting else s for s in self.sittings)
        return replace(self, sittings=tuple(sittings))

    def announcing(
        self, topic: Topic, entrants: Iterable[int], thread_id: int | None = None, *, dm: bool = False
    ) -> "Night":
        """With a message for these entrants in the outbox. One for nobody is left out."""
        announcement = Announcement(topic, tuple(entrants), thread_id, dm)
        return replace(self, outbox=(*self.outbox, announcement)) if announcement.entrants else self

    def with_thread(self, number: int, thread_id: int) -> "Night":
        return replace(self, threads=tuple((dict(self.threads) | {number: thread_id}).items()))

    def without_thread(self, thread_id: int) -> "Night":
        threads = tuple(thread for thread in self.threads if thread[1] != thread_id)
        return replace(self, threads=threads, lost_threads=(*self.lost_threads, thread_id))
