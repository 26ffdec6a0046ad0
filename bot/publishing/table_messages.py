"""What the bot knows of a table's screens, which are its public message and each person's hand."""

from dataclasses import dataclass, field
from enum import Enum, auto

from bot.publishing.priority import Priority
from bot.screens.hand import HandExtras
from bot.screens.once import Onlookers
from bot.store.messages import Posted, UntrackedMessage
from bot.store.preferences import Tip
from bot.tables.clock import Timer
from bot.tables.table import Phase, Table
from bot.transport.discord_api import Token

PUBLIC = 0
"""The user id under which the public message is kept."""
REPOST_WAITS = (0, 5, 15, 45)
"""Seconds before a deleted table is posted again. After one more deletion in a row, it is not."""
DELETED_SOON_SECONDS = 5 * 60
"""Once a table has stayed up for this long, its deletions are counted from one again."""
LIVELY_SECONDS = 5 * 60
"""For how long after chat or a tap in its channel people are taken to be looking at a public table."""
STALLING_FAILURES = range(2, 12)
"""A table waits while an awaited hand has failed this often: not for one slip, and not for ever."""
SILENT_SECONDS = 3 * 60
"""Someone who has not tapped for this long is taken to have looked away."""
_THINKS_KEPT = 12


def people_to_move(table: Table) -> set[int]:
    """The people whose move is awaited, other than those who are away."""
    seats = table.game.round.awaited if table.phase is Phase.PLAYING else ()
    players = (table.players[seat] for seat in seats)
    return {player.user_id for player in players if player.user_id and not player.away}


class Delivery(Enum):
    """The kinds of request that can bring a screen up to date."""

    TOKEN = auto()
    """An edit through a tap's token. Discord does not count it toward the global limit."""
    FOLLOW_UP = auto()
    """A new message through a tap's token, which is not counted either."""
    LAST_EDIT = auto()
    """An edit through a token that is about to end, to say that the screen has stopped."""
    EDIT = auto()
    POST = auto()
    OPEN_DM = auto()

    @property
    def counted(self) -> bool:
        return self not in (Delivery.TOKEN, Delivery.FOLLOW_UP, Delivery.LAST_EDIT)


@dataclass(frozen=True, slots=True)
class HandCopy:
    """One message that has shown a hand, and the ways to edit it."""

    message_id: int
    token: Token | None
    posted: Posted | None
    """`None` is a private message in the channel."""


@dataclass(slots=True)
class Location:
    """Where a screen is on Discord, and what the bot can reach it with."""

    posted: Posted | None = None
    """The message in the channel or the DM. It can be edited without a token, also after a restart."""
    token: Token | None = None
    """The token of the latest tap on the message. `KeptTokens` carries it over a restart."""
    ephemeral: bool = False
    """Whether `token` edits a private hand in the channel, which is kept current in place of `posted`."""
    ephemeral_id: int = 0
    spare: Token | None = None
    """The token of the player's latest tap in the channel. It can open a private hand there.

    A guest's table has one too, from anyone's latest tap.
    """
    lapsed: Token | None = None
    """At a guest's table, the token that has just run out, for a last edit or a deletion."""
    muted: tuple[int, ...] = ()
    """The people whose tokens cannot post a guest's table, since Discord made it private."""
    buried_by: int = 0
    """The id of a newly posted table. A private hand that is above it is opened again below."""
    saving: int = 0
    """How many writes of `posted` are under way. Until they are done, a restart would not know of it."""
    repost: bool = False
    posting: UntrackedMessage | None = None
    """A post that has yet to be answered. It may have arrived all the same."""
    copy: HandCopy | None = None
    """Where the hand was last seen to be."""
    left_dm_id: int = 0
    """The DM that says, or is about to say, that the hand has left it."""
    old_copies: int = 0
    """How many earlier copies have yet to say that the hand has left them."""
    expiry: Timer | None = None

    @property
    def message_id(self) -> int:
        """The id of the message that is kept current, or 0."""
        return self.ephemeral_id if self.ephemeral else self.posted.message_id if self.posted else 0

    @property
    def buried(self) -> bool:
        return self.ephemeral and self.ephemeral_id < self.buried_by

    def can_follow_up(self, now: float) -> bool:
        return self.spare is not None and self.spare.expires_at > now


@dataclass(slots=True)
class Schedule:
    """When a screen is next to be sent."""

    priority: Priority | None = None
    """`None` while the screen is current."""
    stale_at: float = 0
    sent_at: float = 0
    not_before: float = 0
    timer: Timer | None = None
    busy: int = 0
    """How many requests are in flight. Only an answer to a tap ever overlaps another."""
    overlapped: bool = False
    """Whether it must be sent again when they are done, since it is not known which landed last."""


@dataclass(slots=True)
class Faults:
    """How sending a screen has failed."""

    in_a_row: int = 0
    """The failures that set the back-off."""
    since_current: int = 0
    """The failures since it was last current, other than in an outage. Ending the back-off keeps these."""
    late_requests: int = 0
    """How many of its requests have timed out, and may yet land."""
    deletions: int = 0
    """How often in a row the table was deleted soon after it was posted."""
    undeliverable: bool = False
    """Whether Discord refused to deliver it. It is not tried again until there is a reason to."""
    cannot_post: bool = False
    """Whether Discord refused a new message there. The existing one may still be edited."""
    chart_refused: bool = False

    @property
    def blocked(self) -> bool:
        """Whether a new message would be refused."""
        return self.undeliverable or self.cannot_post

    def unblock(self) -> None:
        self.undeliverable = self.cannot_post = False


@dataclass(slots=True)
class Attention:
    """Whether a person is looking at the game. Discord does not say, so it is judged by their taps."""

    heard_at: float | None = None
    needed_reminding: bool = False
    """Whether their last turn had to wait for a reminder."""
    thinks: tuple[float, ...] = ()
    """The seconds that their latest moves took."""

    def looked_away(self, asked_at: float) -> bool:
        silent = self.heard_at is not None and asked_at - self.heard_at >= SILENT_SECONDS
        return silent or self.needed_reminding

    def thought_for(self, seconds: float) -> None:
        self.thinks = (*self.thinks, seconds)[-_THINKS_KEPT:]


@dataclass(eq=False, slots=True)
class TrackedMessage:
    """One screen that the bot keeps current."""

    user_id: int
    where: Location = field(default_factory=Location)
    due: Schedule = field(default_factory=Schedule)
    faults: Faults = field(default_factory=Faults)
    attention: Attention = field(default_factory=Attention)
    locale: str = ""
    extras: HandExtras = field(default_factory=HandExtras)
    resting: bool = False
    """Whether the hand was last drawn saying that it waits for a tap or for its turn."""
    tip: Tip | None = None
    """The first-time tip that the hand shows."""
    drawn: int | None = None
    """A hash of what it shows, if that is known."""

    @property
    def unsettled(self) -> bool:
        return bool(self.due.priority or self.due.busy or self.faults.late_requests or self.where.old_copies)

    @property
    def given_up(self) -> bool:
        """Whether it is deleted whenever it is posted. Only a person's command then posts it again."""
        return self.where.posted is None and self.faults.deletions > len(REPOST_WAITS)

    def note_deleted(self, now: float) -> None:
        if self.user_id == PUBLIC and self.where.posted:
            soon = now - self.where.posted.posted_at < DELETED_SOON_SECONDS
            self.faults.deletions = self.faults.deletions + 1 if soon else 1
            self.due.not_before = now + dict(enumerate(REPOST_WAITS, 1)).get(self.faults.deletions, 0)
        self.where.posted = self.where.token = None

    def drop_token(self) -> None:
        if self.where.ephemeral:
            self.drawn = None
        self.where.token, self.where.ephemeral = None, False


@dataclass(eq=False, slots=True)
class TrackedTable:
    """A table's newest state, and its screens by their readers' ids."""

    table: Table
    screens: dict[int, TrackedMessage] = field(default_factory=dict)
    onlookers: Onlookers = field(default_factory=Onlookers)
    """What its screens have in common, drawn once. Each change of the table starts it afresh."""
    chat: int = 0
    """How many other messages the channel has had since the table's."""
    chart: bytes | None = None
    """A finished match's chart, drawn once for all of its screens."""
    channel_tried_at: float = 0
    """When a tap last made the bot try a channel that had refused it."""
    stalled: bool = False
    """What the open tables were last told: whether an awaited hand is failing or out of reach."""
    waiting_for: frozenset[int] = frozenset()
    """What the screens were last told of `out_of_reach`."""
    patience: Timer | None = None
    """Pauses the match if that wait goes on."""
    heard_at: float | None = None
    """When someone last chatted or tapped in the channel."""

    @property
    def out_of_reach(self) -> set[int]:
        """The awaited people who must tap before the bot can show them their hand."""
        if self.table.kind.uses_channel:
            return set()
        hands = map(self.screen, people_to_move(self.table))
        return {hand.user_id for hand in hands if not (hand.where.token or hand.where.spare)}

    @property
    def awaits_failing_hand(self) -> bool:
        """Whether the game waits for someone whose hand keeps failing to be updated."""
        failing = [s.user_id for s in self.screens.values() if s.faults.since_current in STALLING_FAILURES]
        return bool(failing) and not people_to_move(self.table).isdisjoint(failing)

    @property
    def table_on_its_way(self) -> bool:
        """Whether the first try at posting the table has yet to finish."""
        public = self.screens.get(PUBLIC)
        if public is None or public.where.posted or public.faults.in_a_row or public.faults.deletions:
            return False
        return bool(public.due.priority or public.due.busy)

    def lively(self, now: float) -> bool:
        return self.heard_at is not None and now - self.heard_at < LIVELY_SECONDS

    def screen(self, user_id: int) -> TrackedMessage:
        if user_id not in self.screens:
            self.screens[user_id] = TrackedMessage(user_id)
        return self.screens[user_id]
