"""A server's named setups. No two in a server share a name."""

import asyncio
from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from bot.engine.jokers.base_effect import PLAIN_LINE
from bot.engine.jokers.joker import LONGEST_NAME, Joker
from bot.engine.refusal import Refused
from bot.store.db.database import Database, Transaction
from bot.store.setup import Setup
from bot.store.setups.names import folded

MOST_PRESETS = 25


class Preset(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), PLAIN_LINE]
    setup: Setup


class Presets:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def all(self, guild_id: int) -> dict[int, Preset]:
        """The server's presets by id, sorted by name."""
        rows = await self._database.read(
            "SELECT id, name, setup FROM presets WHERE guild_id = ?", (guild_id,)
        )
        rows.sort(key=lambda row: folded(row[1]))
        presets = ((row[0], Preset(name=row[1], setup=Setup.model_validate_json(row[2]))) for row in rows)
        return await asyncio.to_thread(dict, presets) if rows else {}

    async def names(self, guild_id: int) -> list[str]:
        return [preset.name for preset in (await self.all(guild_id)).values()]

    async def named(self, guild_id: int, name: str) -> Setup | None:
        presets = (await self.all(guild_id)).values()
        return next((preset.setup for preset in presets if folded(preset.name) == folded(name)), None)

    async def save(self, guild_id: int, preset: Preset) -> bool:
        """Save a preset. Returns whether it replaced one of the same name."""
        async with self._database.transaction() as transaction:
            return bool(await self.merge(transaction, guild_id, [preset]))

    async def delete(self, guild_id: int, preset_id: int) -> None:
        await self._database.write("DELETE FROM presets WHERE guild_id = ? AND id = ?", (guild_id, preset_id))

    async def replace_joker(self, guild_id: int, old: Joker, new: Joker | None) -> None:
        async with self._database.transaction() as transaction:
            presets = [
                Preset(name=preset.name, setup=preset.setup.replacing(old, new))
                for preset in (await self.all(guild_id)).values()
                if old in preset.setup.jokers
            ]
            await self.merge(transaction, guild_id, presets)

    async def merge(self, transaction: Transaction, guild_id: int, presets: Sequence[Preset]) -> int:
        """Add each, or replace the one of the same name. Returns how many were replaced."""
        ids = {folded(preset.name): preset_id for preset_id, preset in (await self.all(guild_id)).items()}
        namesakes = sum(folded(preset.name) in ids for preset in presets)
        if len(ids) + len(presets) - namesakes > MOST_PRESETS:
            raise Refused("presets-full", most=MOST_PRESETS)
        await transaction.executemany(
            "INSERT OR REPLACE INTO presets VALUES (?, ?, ?, ?)",
            [(ids.get(folded(p.name)), guild_id, p.name, p.setup.model_dump_json()) for p in presets],
        )
        return namesakes
