"""The long-lived parts of the bot, which every tap's handler is given."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from bot.interactions.recent_access import RecentAccess
from bot.publishing.publisher import Publisher
from bot.store.store import Store
from bot.tables.clock import Clock
from bot.tables.open_tables import OpenTables
from bot.tournament.nights import Nights
from bot.transport.discord_api import DiscordApi
from bot.ui.emojis import Emojis

BOUNDS = (0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 0.75, 1.0, 1.5, 3.0)
"""Seconds, from an interaction's arrival until Discord has accepted an answer."""
_State = TypeVar("_State")


class AnswerTimes:
    """A histogram of how long taps have waited for their first answer, since the bot started."""

    def __init__(self) -> None:
        self.counts = [0] * (len(BOUNDS) + 1)
        """The answers that came within each of `BOUNDS` but not the one before, and last the slower ones."""
        self.seconds = 0.0
        self.unanswered = 0

    def add(self, seconds: float) -> None:
        self.counts[bisect_left(BOUNDS, seconds)] += 1
        self.seconds += seconds


class Feature:
    """What the bot tells each feature. A cog overrides the methods that concern it."""

    async def begin(self) -> None:
        """Runs once, when the bot is first ready."""

    async def chores(self) -> None:
        """Runs once the bot is ready, and then every hour."""

    async def server_changed(self, guild_id: int) -> None:
        """Runs after a server's settings or saved Jokers have changed."""

    async def forget_person(self, user_id: int) -> bool:
        """Erase what the feature holds about a person, and return whether there was anything."""
        return False


@dataclass(frozen=True, slots=True)
class Services:
    store: Store
    clock: Clock
    open_tables: OpenTables
    nights: Nights
    api: DiscordApi
    emojis: Emojis
    publisher: Publisher
    access: RecentAccess
    contact: str
    """Where the host wants problems reported, if anywhere."""
    answer_times: AnswerTimes = field(default_factory=AnswerTimes)
    features: list[Feature] = field(default_factory=list)
    _states: dict[object, Any] = field(default_factory=dict)

    def own(self, kind: Callable[["Services"], _State]) -> _State:
        """State that belongs to one feature. `kind` makes it on first use, once for each bot."""
        if kind not in self._states:
            self._states[kind] = kind(self)
        return cast(_State, self._states[kind])

    async def server_changed(self, guild_id: int) -> None:
        for feature in self.features:
            await feature.server_changed(guild_id)

    async def forget_person(self, user_id: int) -> bool:
        """Make every feature forget a person, and return whether any of them knew the person."""
        found = [await feature.forget_person(user_id) for feature in self.features]
        return any(found)
