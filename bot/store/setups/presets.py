"""Named setups: those that a server shares, and each member's own."""

import asyncio
from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from bot.engine.jokers.base_effect import PLAIN_LINE
from bot.engine.jokers.joker import LONGEST_NAME
from bot.engine.refusal import Refused
from bot.store.db.database import Queries, Transaction
from bot.store.names import folded
from bot.store.setup import Setup

MOST_PRESETS = 25
MOST_OWN_PRESETS = 5


class Preset(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), PLAIN_LINE]
    setup: Setup


class Presets(Queries):
    """A method works on a member's own presets if it is given their `user_id`, and else on the server's.

    No two presets of one owner share a name.
    """

    async def all(self, guild_id: int, user_id: int | None = None) -> dict[int, Preset]:
        """The presets by id, sorted by name."""
        table, owned, owner = _where(guild_id, user_id)
        rows = await self._database.read(f"SELECT id, name, setup FROM {table} WHERE {owned}", owner)
        rows.sort(key=lambda row: folded(row[1]))
        presets = ((row[0], Preset(name=row[1], setup=Setup.model_validate_json(row[2]))) for row in rows)
        return await asyncio.to_thread(dict, presets) if rows else {}

    async def save(self, guild_id: int, preset: Preset, user_id: int | None = None) -> bool:
        """Save a preset. Returns whether it replaced one of the same name."""
        async with self._database.transaction() as transaction:
            return bool(await self.merge(transaction, guild_id, [preset], user_id))

    async def delete(self, guild_id: int, preset_id: int, user_id: int | None = None) -> None:
        table, owned, owner = _where(guild_id, user_id)
        await self._database.write(f"DELETE FROM {table} WHERE {owned} AND id = ?", (*owner, preset_id))

    async def merge(
        self, transaction: Transaction, guild_id: int, presets: Sequence[Preset], user_id: int | None = None
    ) -> int:
        """Add each, or replace the one of the same name. Returns how many were replaced."""
        ids = {folded(preset.name): key for key, preset in (await self.all(guild_id, user_id)).items()}
        namesakes = sum(folded(preset.name) in ids for preset in presets)
        most, full = (MOST_OWN_PRESETS, "own-presets-full") if user_id else (MOST_PRESETS, "presets-full")
        if len(ids) + len(presets) - namesakes > most:
            raise Refused(full, most=most)
        table, _, owner = _where(guild_id, user_id)
        await transaction.executemany(
            f"INSERT OR REPLACE INTO {table} VALUES (?, ?, ?{', ?' * len(owner)})",
            [(ids.get(folded(p.name)), *owner, p.name, p.setup.model_dump_json()) for p in presets],
        )
        return namesakes


def _where(guild_id: int, user_id: int | None) -> tuple[str, str, tuple[int, ...]]:
    """The SQL table of this owner's presets, the condition that picks their rows, and its values."""
    if user_id:
        return "own_presets", "guild_id = ? AND user_id = ?", (guild_id, user_id)
    return "presets", "guild_id = ?", (guild_id,)
