"""Which preset a name means to a person: their own, or else the server's."""

from bot.store.setup import Setup
from bot.store.setups.current_jokers import up_to_date
from bot.store.setups.names import folded
from bot.store.setups.presets import Preset
from bot.store.store import Store


async def presets_for(store: Store, guild_id: int, user_id: int) -> dict[int, Preset]:
    """The person's own presets under their ids negated, then those of the server's that they do not hide."""
    own = {-key: preset for key, preset in (await store.own_presets.all(guild_id, user_id)).items()}
    taken = {folded(preset.name) for preset in own.values()}
    shared = await store.presets.all(guild_id)
    return own | {key: preset for key, preset in shared.items() if folded(preset.name) not in taken}


async def resolve_preset(store: Store, guild_id: int, user_id: int, name: str) -> Setup | None:
    """The setup of that name, ready for a new table, or `None` if the person has no such preset."""
    for key, preset in (await presets_for(store, guild_id, user_id)).items():
        if folded(preset.name) == folded(name):
            return await up_to_date(store, guild_id, preset.setup, author_id=user_id if key < 0 else None)
    return None
