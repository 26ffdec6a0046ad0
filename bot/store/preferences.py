"""What a person or a server has chosen: the settings that features share, and those that a cog declares."""

import asyncio
import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from typing import Any, Generic, Literal, TypeVar

from cachetools import LRUCache
from pydantic import BaseModel, ConfigDict, JsonValue, TypeAdapter, ValidationError

from bot.store.db.database import Database
from bot.store.pings import PingKind
from bot.store.setup import Setup

_REMEMBERED = 10_000

Tip = Literal["challenge", "uno", "joker", "flip", "backs", "wild_draw"]


Value = TypeVar("Value")


class Setting(Generic[Value]):
    """A setting that a cog declares for itself. `kind` is any type that pydantic can check.

    The name is stored, so it must be unique and never change. By custom it is `<cog>.<setting>`.
    """

    def __init__(self, name: str, kind: Any, default: Value) -> None:
        self.name = name
        self.adapter: TypeAdapter[Value] = TypeAdapter(kind)
        self.default = self.adapter.validate_python(default)


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True)

    declared: dict[str, JsonValue] = {}
    """The value of each `Setting` by name. A bot writes back unchanged those that it does not know."""


class PersonSettings(_Stored):
    hand: Literal["dm", "channel"] = "dm"
    cards: Literal["pictures", "words"] = "pictures"
    reminders: Literal["at_once", "usual", "never"] = "usual"
    forced_moves: Literal["ask", "auto"] = "ask"
    """Whether a move that has no alternative is made for them."""
    reactions: Literal["on", "off"] = "on"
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


class ServerSettings(_Stored):
    language: str | None = None
    """`None` follows the host of each table."""
    joker_role_id: int | None = None
    """The role needed to create Jokers. `None` lets anyone."""
    dares: bool = True
    reactions: bool = True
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
        self._recent: LRUCache[int, Settings] = LRUCache(_REMEMBERED)
        self._changing = asyncio.Lock()

    def known(self, owner: int) -> Settings:
        """The cached settings, or the defaults if they are not cached. It never waits for the database."""
        return self._recent.get(owner, self._defaults)

    async def get(self, owner: int) -> Settings:
        try:
            return self._recent[owner]
        except KeyError:
            rows = await self._database.read(f"SELECT settings FROM {self._table} WHERE id = ?", (owner,))
        stored = self._defaults.model_validate_json(rows[0][0]) if rows else self._defaults
        return self._recent.setdefault(owner, stored)  # an update may have overtaken the read

    async def value(self, owner: int, setting: Setting[Value]) -> Value:
        """The stored value, or the default if there is none that fits the setting's type."""
        declared = (await self.get(owner)).declared
        with suppress(KeyError, ValidationError):
            return setting.adapter.validate_json(json.dumps(declared[setting.name]))
        return setting.default

    async def set(self, owner: int, setting: Setting[Value], value: Value) -> None:
        """Raises `ValidationError`, and stores nothing, if the value does not fit the setting's type."""
        stored = setting.adapter.dump_python(setting.adapter.validate_python(value), mode="json")
        await self.change(owner, lambda settings: {"declared": settings.declared | {setting.name: stored}})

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
