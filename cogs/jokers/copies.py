"""Carry a change to a Joker over to the server's default and presets, and say what became of them."""

from bot.engine.jokers.joker import Joker
from bot.interactions.tap import Tap
from bot.store.current_setups import change_default, kept_places, update_kept


async def in_use(tap: Tap, joker_id: int) -> bool:
    return any(place.origin.joker_id == joker_id for place in await kept_places(tap.app.store, tap.guild_id))


async def follow(tap: Tap, old: Joker, new: Joker | None, joker_id: int | None = None) -> str:
    """Update the copies of a Joker whose edit or deletion is saved. Returns what to say, if anything."""
    store, guild_id = tap.app.store, tap.guild_id
    await tap.app.server_changed(guild_id)
    places = await kept_places(store, guild_id)
    linked = any(joker_id and place.origin.joker_id == joker_id and place.joker != new for place in places)
    unlinked = old != new and any(place.unlinked and place.joker == old for place in places)
    if not linked and not unlinked:
        return ""
    await update_kept(store, guild_id)
    if not tap.caller.manager and (new or unlinked):
        return tap.words("joker-copies-kept")
    if unlinked:
        await change_default(store, guild_id, lambda setup: setup.replacing(old, new))
        await store.presets.replace_joker(guild_id, old, new)
    return tap.words("joker-copies-changed" if new else "joker-copies-removed")
