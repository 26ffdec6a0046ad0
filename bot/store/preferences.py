"""What a person or a server has chosen."""

import asyncio
import json
from collections import OrderedDict
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from typing import Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from bot.store.db.database import Database
from bot.store.pings import PingKind
from bot.store.setup import Setup

_REMEMBERED = 10_000

Tip = Literal["challenge", "uno", "joker"]


class PersonSettings(BaseModel):
    model_config = ConfigDict(frozen=True)

    hand: Literal["dm", "channel"] = "dm"
    reminders: Literal["at_once", "usual", "never"] = "usual"
    forced_moves: Literal["ask", "auto"] = "ask"
    """Whether a move that has no alternative is made for them."""
    pings_off: tuple[PingKind, ...] = ()
    """The mentions about a lobby that they have turned off."""
    language: str | None = None
    """`None` follows their Discord language."""
    dm_channel_id: int | None = None
    """The DM channel, kept because discord.py forgets it and opening it again is a counted request."""
    told: tuple[Tip, ...] = ()
    """The first-time tips that they have had."""
    pointed_to_practice: bool = False
    """Whether they have had the one answer to a written message."""


class ServerSettings(BaseModel):
    model_config = ConfigDict(frozen=True)

    language: str | None = None
    """`None` follows the host of each table."""
    joker_role_id: int | None = None
    """The role needed to create Jokers. `None` lets anyone."""
    dares: bool = True
    setup: Setup = Setup()
    rated: Literal["all", "default_rules", "events"] = "all"
    channel_ids: tuple[int, ...] = ()
    """The channels that tables are kept to, with their threads. With none, tables may be anywhere."""
    time_zone: str | None = None
    """The IANA name of the zone in which events' times are given."""

    def allowing(self, setup: Setup) -> Setup:
        """The setup without what this server does not allow."""
        return setup if self.dares else setup.without_dares()


Settings = TypeVar("Settings", PersonSettings, ServerSettings)


class Preferences(Generic[Settings]):
    """Settings by Discord id. They are read for every screen drawn, so the recent ones stay in memory."""

    def __init__(self, database: Database, table: str, defaults: Settings) -> None:
        self._database, self._table = database, table
        self._defaults: Settings = defaults
        self._recent: OrderedDict[int, Settings] = OrderedDict()
        self._changing = asyncio.Lock()

    def known(self, owner: int) -> Settings:
        """The cached settings, or the defaults if they are not cached. It never waits for the database."""
        return self._recent.get(owner, self._defaults)

    async def get(self, owner: int) -> Settings:
        if owner not in self._recent:
            rows = await self._database.read(f"SELECT settings FROM {self._table} WHERE id = ?", (owner,))
            stored = self._defaults.model_validate_json(rows[0][0]) if rows else self._defaults
            self._recent.setdefault(owner, stored)  # an update may have overtaken the read
            if len(self._recent) > _REMEMBERED:
                self._recent.popitem(last=False)
        self._recent.move_to_end(owner)
        return self._recent[owner]

    async def preload(self, owners: Iterable[int]) -> None:
        """Cache many with one query, before anything can change them. `get` reports an unreadable one."""
        rows = await self._database.read(
            f"SELECT value, settings FROM json_each(?) LEFT JOIN {self._table} AS kept ON kept.id = value",
            (json.dumps(list(islice(owners, _REMEMBERED - len(self._recent)))),),
        )
        for owner, stored in rows:
            with suppress(ValidationError):
                self._recent[owner] = self._defaults.model_validate_json(stored) if stored else self._defaults

    async def update(self, owner: int, **changes: object) -> Settings:
        return await self.change(owner, lambda settings: changes)

    async def change(self, owner: int, changes_to: Callable[[Settings], dict[str, object]]) -> Settings:
        """For changes that depend on the settings. Nothing else is saved between reading and writing them."""
        async with self._changing:
            before = await self.get(owner)
            settings = self._defaults.model_validate(dict(before) | changes_to(before))
            await self._database.write(
                f"INSERT OR REPLACE INTO {self._table} VALUES (?, ?)", (owner, settings.model_dump_json())
            )
            self._recent[owner] = settings
        return settings

    async def erase(self, owner: int) -> bool:
        """Returns whether anything was stored."""
        async with self._changing:
            deleted = await self._database.write(f"DELETE FROM {self._table} WHERE id = ?", (owner,))
            self._recent.pop(owner, None)
        return bool(deleted)
