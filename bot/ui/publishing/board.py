"""What is known of a table's messages: where each is, how to reach it, and whether it is current."""

from dataclasses import dataclass, field

from bot.store.messages import Posted
from bot.tables.clock import Timer
from bot.tables.table import Table
from bot.ui.publishing.needs import Need
from bot.ui.screens.hand import Aside
from bot.ui.wire import Token

PUBLIC = 0
"""The user id under which the public message is kept."""


@dataclass(eq=False, slots=True)
class Screen:
    user_id: int
    posted: Posted | None = None
    """In the channel or the DM. Any request can edit it, also after a restart."""
    token: Token | None = None
    """From the latest tap on it. Tokens are never saved."""
    ephemeral: bool = False
    """`token` edits a private hand in the channel, which is kept fresh in place of `posted`."""
    spare: Token | None = None
    """From the player's latest tap in the channel. It can open a private hand there."""
    barred: bool = False
    """Discord has refused to show it, and is not asked again until there is a reason to."""
    muted: bool = False
    """Discord has refused a new message there. The one that is up may still be edited."""
    repost: bool = False
    locale: str = ""
    aside: Aside = field(default_factory=Aside)

    drawn: int | None = None
    """A hash of what it shows."""
    need: Need | None = None
    stale_at: float = 0
    sent_at: float = 0
    timer: Timer | None = None
    busy: int = 0
    """Requests in flight. Only answers to taps ever join one."""
    overlapped: bool = False
    failures: int = 0
    nonce: str = ""

    def drop_token(self) -> None:
        if self.ephemeral:
            self.drawn = None
        self.token, self.ephemeral = None, False


@dataclass(eq=False, slots=True)
class Board:
    table: Table
    screens: dict[int, Screen] = field(default_factory=dict)
    chat: int = 0
    """Other messages in the channel since the table's."""
    chart: bytes | None = None
    knocked_at: float = 0
    """When a tap last made the bot try a channel that had refused it."""

    def screen(self, user_id: int) -> Screen:
        if user_id not in self.screens:
            self.screens[user_id] = Screen(user_id)
        return self.screens[user_id]
