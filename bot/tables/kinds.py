"""The kinds of table and their paces, and everything that differs between them.

Other code asks `table.kind` or `table.pace` for the one trait that it cares about, and never which kind a
table is. A new kind is one more value here, and a case in `kind_of`.
"""

from dataclasses import dataclass, replace

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


@dataclass(frozen=True, slots=True, kw_only=True)
class Kind:
    """The defaults describe an ordinary table in a server's channel."""

    public: bool = True
    """It has a message that everyone can see, besides the players' hands."""
    in_channel: bool = True
    """It occupies a channel, ends if that is deleted, and obeys the server's bans and limits."""
    uses_channel: bool = True
    """The bot can make requests about its channel. Otherwise all its messages go through taps' tokens."""
    posts: bool = True
    """The bot may send new messages and DMs for it. Otherwise it only answers taps."""
    reminds: bool = True
    """Players are reminded when the table waits for them."""
    timed: bool = True
    """It has deadlines, and pauses when nobody moves."""
    hosted: bool = True
    """One of its players is in charge. Otherwise a night's organisers are."""
    joinable: bool = True
    """People seat themselves, so it shows a Join button."""
    rematch: bool = True
    """A new lobby can be opened from its result."""
    recorded: bool = True
    """Its results go into the server's records, and it may be rated."""
    personal: bool = False
    """It belongs to one person, who has only one such table and can reach it from anywhere."""
    hints: bool = False
    """A player can ask what a computer would do."""
    computer_speed: float = 1
    """How many times faster than usual its computers move."""


ORDINARY = Kind()
NIGHT = Kind(hosted=False, joinable=False, rematch=False)
GUEST = Kind(uses_channel=False, posts=False, reminds=False)
"""Opened through a person's own install, in a group DM or in a server that has not added the bot."""
PRACTICE = Kind(
    public=False,
    in_channel=False,
    posts=False,
    reminds=False,
    timed=False,
    joinable=False,
    rematch=False,
    recorded=False,
    personal=True,
    hints=True,
    computer_speed=1.5,  # the hand is redrawn after every move, so quicker moves can still be followed
)


def kind_of(practice: bool, night_id: int | None, guest: bool) -> Kind:
    return PRACTICE if practice else NIGHT if night_id else GUEST if guest else ORDINARY


@dataclass(frozen=True, slots=True, kw_only=True)
class Pace:
    """How long a table waits for people. The turn timer decides whether it is live or slow."""

    live: bool
    """The players are there at the same time. At a slow table, where a turn lasts hours, they seldom are."""
    lobby_seconds: int
    """An unused lobby closes after this long."""
    host_seconds: int
    """A silent host who holds everyone up is replaced after this long."""
    result_seconds: int
    """How long a round's result waits for everyone to tap Next round."""
    warning_share: float
    """The part of a wait that is left when the player is warned."""
    forced_move_seconds: int
    """The usual delay before a forced move, until the person's own speed is known."""


LIVE = Pace(
    live=True,
    lobby_seconds=15 * MINUTE,
    host_seconds=5 * MINUTE,
    result_seconds=20,
    warning_share=1 / 3,
    forced_move_seconds=5,
)
LIVE_AS_GUEST = replace(LIVE, lobby_seconds=13 * MINUTE)
"""A guest's lobby closes while the token of its last tap can still say so."""
SLOW = Pace(
    live=False,
    lobby_seconds=2 * DAY,
    host_seconds=DAY,
    result_seconds=DAY,
    warning_share=1 / 4,
    forced_move_seconds=20 * MINUTE,
)
