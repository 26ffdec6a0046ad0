"""The delivery state of a table's messages: where each is, how to edit it, and whether it is current."""

from dataclasses import dataclass, field

from bot.publishing.attention import Attention
from bot.publishing.priority import Priority
from bot.screens.hand import HandExtras
from bot.store.messages import Posted, Stray
from bot.store.preferences import Tip
from bot.tables.clock import Timer
from bot.tables.table import Phase, Table
from bot.transport.discord_api import Token

PUBLIC = 0
"""The user id under which the public message is kept."""
REPOST_WAITS = (0, 5, 15, 45)
"""Seconds before a deleted table is posted again. After one more deletion in a row, it is not."""
DELETED_SOON_SECONDS = 5 * 60
"""A table that stays up for longer ends the row."""
LIVELY_SECONDS = 5 * 60
"""For how long after chat or a tap in its channel people are taken to be looking at a public table."""
STALLING_FAILURES = range(2, 12)
"""A table waits while an awaited hand has failed this often: not for one slip, and not for ever."""


@dataclass(frozen=True, slots=True)
class HandCopy:
    """One message that has shown a hand, and the ways to edit it."""

    message_id: int
    token: Token | None
    posted: Posted | None
    """`None` is a private message in the channel."""


@dataclass(eq=False, slots=True)
class TrackedMessage:
    user_id: int
    posted: Posted | None = None
    """The message in the channel or the DM. It can be edited without a token, also after a restart."""
    token: Token | None = None
    """The token of the latest tap on the message. `KeptTokens` carries it over a restart."""
    ephemeral: bool = False
    """Whether `token` edits a private hand in the channel, which is kept current in place of `posted`."""
    spare: Token | None = None
    """The token of the player's latest tap in the channel. It can open a private hand there."""
    undeliverable: bool = False
    """Whether Discord refused to deliver it. It is not tried again until there is a reason to."""
    muted: bool = False
    """Whether Discord refused a new message there. The existing one may still be edited."""
    repost: bool = False
    locale: str = ""
    aside: HandExtras = field(default_factory=HandExtras)

    drawn: int | None = None
    """A hash of what it shows."""
    priority: Priority | None = None
    stale_at: float = 0
    sent_at: float = 0
    timer: Timer | None = None
    busy: int = 0
    """How many requests are in flight. Only an answer to a tap ever overlaps another."""
    overlapped: bool = False
    failures: int = 0
    posting: Stray | None = None
    """A post that has yet to be answered. It may have arrived all the same."""
    leaving: int = 0
    """How many earlier copies have yet to say that the hand has left them."""

    without_chart: bool = False
    """Discord has refused the chart's upload here."""
    ephemeral_id: int = 0
    buried_by: int = 0
    """The id of a newly posted table. A private hand that is above it is opened again below."""
    copy: HandCopy | None = None
    """Where the hand was last seen to be."""
    gathering_since: float | None = None
    """When it went stale, if it lacks nothing but routine moves."""
    expiry: Timer | None = None
    deletions: int = 0
    """How often in a row the table was deleted soon after it was posted."""
    not_before: float = 0
    unreached: int = 0
    """Failed sends since it was last current, other than in an outage. A retry does not reset it."""
    attention: Attention = field(default_factory=Attention)
    tip: Tip | None = None
    """The first-time tip that the hand shows."""
    stragglers: int = 0
    """How many of its requests have timed out, and may yet land."""

    @property
    def unsettled(self) -> bool:
        return bool(self.priority or self.busy or self.stragglers or self.leaving)

    @property
    def message_id(self) -> int:
        """Of the message that is kept current, or 0."""
        return self.ephemeral_id if self.ephemeral else self.posted.message_id if self.posted else 0

    @property
    def given_up(self) -> bool:
        """It is deleted whenever it is posted, so only a person's command posts it again."""
        return self.posted is None and self.deletions > len(REPOST_WAITS)

    @property
    def buried(self) -> bool:
        return self.ephemeral and self.ephemeral_id < self.buried_by

    def note_deleted(self, now: float) -> None:
        if self.user_id == PUBLIC and self.posted:
            soon = now - self.posted.posted_at < DELETED_SOON_SECONDS
            self.deletions = self.deletions + 1 if soon else 1
            self.not_before = now + dict(enumerate(REPOST_WAITS, 1)).get(self.deletions, 0)
        self.posted = self.token = None

    def drop_token(self) -> None:
        if self.ephemeral:
            self.drawn = None
        self.token, self.ephemeral = None, False


@dataclass(eq=False, slots=True)
class TableMessages:
    table: Table
    screens: dict[int, TrackedMessage] = field(default_factory=dict)
    chat: int = 0
    """How many other messages the channel has had since the table's."""
    chart: bytes | None = None
    """A finished match's, drawn once for all of its screens."""
    knocked_at: float = 0
    """When a tap last made the bot try a channel that had refused it."""
    stalled: bool = False
    """What the open tables were last told of `awaits_unreached_hand`."""
    heard_at: float | None = None
    """When someone last chatted or tapped in the channel."""

    @property
    def awaits_unreached_hand(self) -> bool:
        """Whether the game waits for someone whose hand Discord keeps failing to update."""
        table = self.table
        if table.phase is not Phase.PLAYING:
            return False
        players = (table.players[seat] for seat in table.game.round.awaited)
        hands = (self.screens.get(each.user_id) for each in players if each.user_id and not each.away)
        return any(hand and hand.unreached in STALLING_FAILURES for hand in hands)

    @property
    def table_on_its_way(self) -> bool:
        """Whether the first try at posting the table has yet to finish."""
        public = self.screens.get(PUBLIC)
        if public is None or public.posted or public.failures or public.deletions:
            return False
        return bool(public.priority or public.busy)

    def lively(self, now: float) -> bool:
        return self.heard_at is not None and now - self.heard_at < LIVELY_SECONDS

    def table_posted(self, message_id: int) -> None:
        """The table is the channel's newest message."""
        self.chat = 0
        for screen in self.screens.values():
            screen.buried_by = message_id if self.table.holds_channel else 0

    def screen(self, user_id: int) -> TrackedMessage:
        if user_id not in self.screens:
            self.screens[user_id] = TrackedMessage(user_id)
        return self.screens[user_id]
