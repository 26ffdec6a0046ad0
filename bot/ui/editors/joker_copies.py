"""The server's default and its presets hold copies of Jokers, which only Manage Server may change."""

from bot.engine.jokers.joker import Joker
from bot.ui.editors.desk import server_of
from bot.ui.tap import Tap


async def follow(tap: Tap, old: Joker, new: Joker | None) -> str:
    """Carry an edit or a deletion over if the tapper may. Returns what to say of it, if anything."""
    store, guild_id = tap.app.store, tap.guild_id
    default = (await server_of(tap)).setup
    setups = [default, *(preset.setup for preset in (await store.presets.all(guild_id)).values())]
    if old == new or not any(old in setup.jokers for setup in setups):
        return ""
    if not tap.caller.manager:
        return tap.words("joker-copies-kept")
    await store.servers.update(guild_id, setup=default.replacing(old, new))
    await store.presets.replace_joker(guild_id, old, new)
    return tap.words("joker-copies-changed")
