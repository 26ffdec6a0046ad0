"""Each member's own named setups in a server. No two of a member's share a name."""

from bot.engine.refusal import Refused
from bot.store.db.database import Database
from bot.store.setup import Setup
from bot.store.setups.names import folded
from bot.store.setups.presets import Preset

MOST_OWN_PRESETS = 5


class OwnPresets:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def all(self, guild_id: int, user_id: int) -> dict[int, Preset]:
        """The member's presets by id, sorted by name."""
        rows = await self._database.read(
            "SELECT id, name, setup FROM own_presets WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)
        )
        rows.sort(key=lambda row: folded(row[1]))
        return {row[0]: Preset(name=row[1], setup=Setup.model_validate_json(row[2])) for row in rows}

    async def save(self, guild_id: int, user_id: int, preset: Preset) -> bool:
        """Save a preset. Returns whether it replaced one of the same name."""
        async with self._database.transaction() as transaction:
            ids = {folded(each.name): key for key, each in (await self.all(guild_id, user_id)).items()}
            namesake = ids.get(folded(preset.name))
            if namesake is None and len(ids) >= MOST_OWN_PRESETS:
                raise Refused("own-presets-full", most=MOST_OWN_PRESETS)
            await transaction.execute(
                "INSERT OR REPLACE INTO own_presets VALUES (?, ?, ?, ?, ?)",
                (namesake, guild_id, user_id, preset.name, preset.setup.model_dump_json()),
            )
        return namesake is not None

    async def delete(self, guild_id: int, user_id: int, preset_id: int) -> None:
        await self._database.write(
            "DELETE FROM own_presets WHERE guild_id = ? AND user_id = ? AND id = ?",
            (guild_id, user_id, preset_id),
        )
