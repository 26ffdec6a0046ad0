"""A table's whole state. Like a round it is immutable: every change is a function from one to the next."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Annotated, Any

from pydantic import Field

from bot.engine.actions import Action
from bot.engine.cards import Seat
from bot.engine.events import Event, Events
from bot.engine.house_rules import SEATS_A_BOX
from bot.engine.jokers.joker import Joker
from bot.engine.match import Match
from bot.engine.refusal import Refused
from bot.store.setup import Setup
from bot.store.setups.styles import Chosen
from bot.tables.feats import Feats
from bot.tables.kinds import LIVE, LIVE_AS_GUEST, SLOW, Kind, Pace, kind_of
from bot.tables.player import Caller, Player, Presence
from bot.tables.scorecard import Scorecard

NO_SERVER = 0
"""The `guild_id` of a table that was dealt in a DM."""
LOGGED_MOVES = 4


@dataclass(frozen=True, slots=True)
class TimeLimits:
    match_ends: float | None = None
    round_ends: float | None = None
    stopped_at: float | None = None
    """When both clocks were stopped. Starting again moves both ends on by the time that has passed."""

    def dealt(self, setup: Setup, now: float) -> "TimeLimits":
        """Start the round's clock, and at the first deal the match's."""
        match_ends = self.match_ends or _after(now, setup.match_seconds)
        return TimeLimits(match_ends, _after(now, setup.round_seconds))

    def stopped(self, at: float) -> "TimeLimits":
        running = self.stopped_at is None and (self.match_ends or self.round_ends)
        return replace(self, stopped_at=at) if running else self

    def started(self, now: float) -> "TimeLimits":
        if self.stopped_at is None:
            return self
        return replace(self.shifted(now - self.stopped_at), stopped_at=None)

    def given_back(self, setup: Setup, now: float, lost: float) -> "TimeLimits":
        """Go on after `lost` seconds of outage, or after a restart, which finds the clocks stopped."""
        if self.stopped_at is not None:
            return self.started(now)
        return TimeLimits(  # a clock that was started during the outage gets no more than its full time
            self.match_ends and min(self.match_ends + lost, now + (setup.match_seconds or 0)),
            self.round_ends and min(self.round_ends + lost, now + (setup.round_seconds or 0)),
        )

    def shifted(self, seconds: float) -> "TimeLimits":
        moments = (self.match_ends, self.round_ends, self.stopped_at)
        return TimeLimits(*(None if moment is None else moment + seconds for moment in moments))


def _after(now: float, seconds: int | None) -> float | None:
    return None if seconds is None else now + seconds


_NO_LIMITS = TimeLimits()


class Phase(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    PAUSED = auto()
    SHELVED = auto()
    """Paused, with its channel free for a new table."""
    OVER = auto()


_PAUSED = (Phase.PAUSED, Phase.SHELVED)


class Ending(StrEnum):
    WON = auto()
    FORFEIT = auto()
    STOPPED = auto()
    DESERTED = auto()
    NEVER_STARTED = auto()
    NEVER_RESUMED = auto()
    CHANNEL_GONE = auto()
    BOT_REMOVED = auto()


class LastRoundCause(StrEnum):
    CLOCK = auto()
    AGREED = auto()


class Unrated(StrEnum):
    """Why a match is not rated."""

    CASUAL = auto()
    OTHER_RULES = auto()
    NOT_AN_EVENT = auto()
    TOO_FEW_PEOPLE = auto()
    SAME_OPPONENTS = auto()
    NO_ROUND = auto()
    NO_PLAY = auto()
    INTERRUPTED = auto()


class PauseReason(StrEnum):
    ASKED = auto()
    ALL_AWAY = auto()
    IDLE = auto()
    UNATTENDED = auto()


class Noted(StrEnum):
    JOINS_NEXT = auto()
    TIMED_OUT = auto()
    AWAY = auto()
    BACK = auto()
    HOSTS = auto()
    KICKED = auto()
    BANNED = auto()
    RESUMED = auto()
    VOTE_LAPSED = auto()


@dataclass(frozen=True, slots=True)
class Note:
    """A log entry that is not a game event, such as a timeout or a new host."""

    noted: Noted
    name: str
    user_id: int | None = None
    """Tells namesakes apart. A note from format 1 has only the name."""

    def is_about(self, player: Player) -> bool:
        return self.name == player.name if self.user_id is None else self.user_id == player.user_id


@dataclass(frozen=True, slots=True)
class Held:
    """A move that waits for the catch window to close."""

    seat: Seat
    action: Action


class Act(StrEnum):
    QUIT = auto()
    REMOVED = auto()
    """They were kicked while they were not away."""
    KICKED = auto()
    """They kicked someone who was not away."""
    STOPPED = auto()
    PAUSED = auto()


class Stage(StrEnum):
    DEALT = auto()
    UNDER_WAY = auto()
    """No round is finished, but as many cards have been played as there are seats."""
    SCORED = auto()


@dataclass(frozen=True, slots=True)
class Interruption:
    """One act of leaving, kicking, pausing or stopping. `fairness.py` decides what it costs."""

    seat: Seat
    act: Act
    stage: Stage
    behind: bool = False
    """Whether they were losing to the person they kicked or, for any other act, to any person."""
    alone: bool = False
    """Whether they had no person left to play against."""
    mid_round: bool = False
    charged: bool = False
    """Whether it was at a fresh deal, and they had used up their free exits."""


Happenings = tuple[Event | Note, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    """Every field but `history` is saved. An alias is the name that a field is saved under."""

    # Where it is, and what kind of table it is.
    id: int
    guild_id: int
    channel_id: int
    parent_id: int | None = None
    """A thread's parent channel. Deleting that deletes the thread, with no event of its own."""
    place: str
    """The server's name, for hands that are read far from it."""
    practice: bool = False
    """Read `kind` instead. In practice, `guild_id` and `channel_id` say only where it was dealt."""
    guest: bool = False
    """The bot is not a member where it was opened. In a group DM, `guild_id` is the channel's id."""
    night_id: Annotated[int | None, Field(alias="event_id")] = None
    """The id of the night that seated this table, if one did."""
    scorecard: Scorecard | None = None

    # The rules.
    setup: Setup
    suggested: bool = False
    """Whether the lobby has been given a big table's length and timer."""
    chosen: Chosen = ()
    """The rules that someone set on purpose, which a change of deck keeps."""
    edition: int = 0
    """Counts the edits to the setup, so that nobody approves rules they were not shown."""
    amended: tuple[str, ...] = ()
    """In a lobby, the terms that have changed since everyone last approved. See `amendments.py`."""

    # The people.
    host_id: int | None
    players: tuple[Player, ...]
    """The players, by seat."""
    barred: tuple[int, ...] = ()
    """Those who were kicked. While the table is open, that includes anyone who has since been forgotten."""
    departed: tuple[int, ...] = ()
    """The last people to leave the lobby. Rejoining does not keep it open for longer."""
    expected: tuple[int, ...] = ()
    """The people of the previous match. A rematch starts by itself once they have all joined."""
    challenge: bool = False
    """One person challenged another. They are the `expected`, and nobody else may join."""

    # The match.
    phase: Phase = Phase.LOBBY
    ending: Ending | None = None
    pause_reason: PauseReason | None = None
    """Why it was last paused, if that is known."""
    match: Match | None = None
    log: tuple[Happenings, ...] = ()
    """The public events of the last few moves."""
    held: Held | None = None
    computers_declined: Annotated[bool, Field(alias="pondered")] = False
    """Whether the computers have passed up their chance to catch or jump in."""
    last_round_cause: LastRoundCause | None = None
    feats: Feats = ()
    evening: tuple[tuple[str, int], ...] = ()
    """Who has won how many of the matches that this one is a rematch of. See `evening.py`."""
    history: Annotated[Events, Field(exclude=True)] = field(default=(), compare=False)
    """The round so far, for computers that count cards. A restart makes them forget it."""

    # The times from which deadlines are counted.
    active_at: float
    """When the lobby was last used, the last move was made, or the table was paused."""
    asked_at: float
    """When the current prompt began or, in a lobby, when the host was last heard from."""
    exposed_at: float = 0
    """When a player last went down to one card without calling, which opens the catch window."""
    time_limits: TimeLimits = _NO_LIMITS
    extended_wait: Annotated[tuple[int, int] | None, Field(alias="put_off")] = None
    """At a slow table, the last wait that an outage extended: its round and step, or 0 and the edition."""

    # What decides whether it is rated, and for whom.
    casual: bool = False
    """The host has chosen that the match is not rated."""
    excluded: Unrated | None = None
    """Why it is not rated, by the server's choice or because of the day's wins. See `rated.py`."""
    no_human_play: Annotated[bool, Field(alias="untouched")] = False
    """The cards are dealt, and no person has played one by their own tap yet."""
    interruptions: tuple[Interruption, ...] = ()
    """In order, and at most one of each act for a seat."""

    @property
    def kind(self) -> Kind:
        return kind_of(self.practice, self.night_id, self.guest)

    @property
    def pace(self) -> Pace:
        return SLOW if self.setup.slow else LIVE_AS_GUEST if self.guest else LIVE

    @property
    def game(self) -> Match:
        if self.match is None:
            raise Refused("not-started")
        return self.match

    @property
    def jokers(self) -> tuple[Joker, ...]:
        """The Jokers in the deck: the setup's, then any that players brought."""
        if self.match:
            return self.match.jokers
        return (*self.setup.jokers, *(player.brought for player in self.players if player.brought))

    @property
    def big(self) -> bool:
        return len(self.match.round.seated if self.match else self.players) > SEATS_A_BOX

    @property
    def called_off(self) -> bool:
        """Whether it was a challenge that one side ended before the deal."""
        return self.challenge and not self.match and self.ending is Ending.DESERTED

    @property
    def paused(self) -> bool:
        return self.phase in _PAUSED

    @property
    def scored(self) -> bool:
        """Whether there would be a result to record, were the match to end now."""
        return bool(self.match and (self.match.results or self.match.winners))

    @property
    def holds_channel(self) -> bool:
        return self.kind.in_channel and self.phase not in (Phase.SHELVED, Phase.OVER)

    @property
    def present(self) -> dict[Seat, Player]:
        return {
            seat: player for seat, player in enumerate(self.players) if player.presence is not Presence.LEFT
        }

    @property
    def people(self) -> dict[int, Player]:
        """The people who have not left, by user id."""
        return {
            p.user_id: p for p in self.players if p.user_id is not None and p.presence is not Presence.LEFT
        }

    @property
    def eliminated(self) -> dict[Seat, int]:
        """The seats that are out of the match, each with the round in which it went out."""
        return self.match.eliminated if self.match else {}

    @property
    def contenders(self) -> dict[int, Player]:
        """The people who would be dealt into another round, by user id."""
        out = {self.players[seat].user_id for seat in self.eliminated}
        return {user_id: player for user_id, player in self.people.items() if user_id not in out}

    @property
    def only_watchers(self) -> bool:
        """Whether there are people at the table, and all of them are out of the match."""
        return bool(self.people) and not self.contenders

    @property
    def only_computers_in_round(self) -> bool:
        playing = self.phase is Phase.PLAYING and not self.game.round.over
        return playing and all(self.players[seat].level for seat in self.game.round.order)

    def seat_of(self, user_id: int) -> Seat | None:
        """The person's seat, even if they have left."""
        for seat, player in enumerate(self.players):
            if player.user_id == user_id:
                return seat
        return None

    def require_seat(self, caller: Caller) -> Seat:
        seat = self.seat_of(caller.id)
        if seat is None or self.players[seat].presence is Presence.LEFT:
            raise Refused("not-seated")
        return seat

    def require_host(self, caller: Caller) -> None:
        if not self.kind.hosted:
            raise Refused("event-table")
        if caller.id != self.host_id and not caller.moderator:
            raise Refused("not-host")

    def require_in_charge(self, caller: Caller) -> None:
        """For a stop or a kick. Unlike the host's other rights, a moderator has these at an event too."""
        if self.kind.hosted or not caller.moderator:
            self.require_host(caller)

    def require_player_or_moderator(self, caller: Caller) -> None:
        if not caller.moderator:
            self.require_seat(caller)

    def require_playing(self) -> Match:
        if self.paused:
            raise Refused("paused")
        return self.game

    def with_player(self, seat: Seat, **changes: Any) -> "Table":
        changed = replace(self.players[seat], **changes)
        return replace(self, players=(*self.players[:seat], changed, *self.players[seat + 1 :]))

    def with_everyone(self, **changes: Any) -> "Table":
        return replace(self, players=tuple(replace(player, **changes) for player in self.players))

    def log_with(self, happenings: Happenings) -> tuple[Happenings, ...]:
        """The log with one more move. It keeps enough for everyone to draw a card and play it."""
        kept = max(LOGGED_MOVES, 2 * len(self.present))
        return (*self.log, happenings)[-kept:] if happenings else self.log

    def noting(self, noted: Noted, name: str, user_id: int | None = None) -> "Table":
        return replace(self, log=self.log_with((Note(noted, name, user_id),)))

    def ended(self, ending: Ending) -> "Table":
        """End the table. Kicked people without a seat are dropped, and so are notes that may name them."""
        barred, log = tuple(each for each in self.barred if self.seat_of(each) is not None), self.log
        if barred != self.barred:
            log = tuple(told for told in log if not isinstance(told[0], Note))
        return replace(self, phase=Phase.OVER, ending=ending, held=None, barred=barred, departed=(), log=log)
