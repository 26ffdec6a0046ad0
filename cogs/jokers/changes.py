"""A server's saved Jokers: who may change one, and what becomes of its copies in the default and presets.

Rights are checked when the editor opens, and again at every tap.
"""

from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused
from bot.interactions.drafts import DraftSession
from bot.interactions.in_server import server_of
from bot.interactions.place import Where
from bot.interactions.tap import Tap
from bot.store.current_setups import kept_places, update_kept
from bot.store.setups.jokers import SavedJoker
from bot.tables.player import Caller
from cogs.jokers.draft import JokerDraft


def may_change(caller: Caller, saved: SavedJoker) -> bool:
    return caller.manager or saved.is_by(caller.id)


def may_edit(tap: Tap, saved: SavedJoker) -> bool:
    """Anyone in a group DM may delete a Joker, but not put words under its author's name."""
    return saved.is_by(tap.caller.id) or (tap.caller.manager and tap.place.where is not Where.GROUP)


async def require_writer(tap: Tap) -> None:
    """Someone who is banned may delete their Jokers, and nothing else."""
    await tap.app.store.sanctions.require_not_banned(tap.guild_id, tap.caller.id)


async def require_creator(tap: Tap) -> None:
    await require_writer(tap)
    role_id = (await server_of(tap)).joker_role_id
    if role_id and role_id not in tap.caller.role_ids and not tap.caller.manager:
        raise Refused("joker-needs-role", role=f"<@&{role_id}>")


async def changeable(tap: Tap, joker_id: int) -> SavedJoker:
    saved = await tap.app.store.jokers.get(tap.guild_id, joker_id)
    if not may_change(tap.caller, saved):
        raise Refused("joker-not-yours")
    return saved


async def editable(tap: Tap, joker_id: int) -> SavedJoker:
    await require_writer(tap)
    saved = await changeable(tap, joker_id)
    if not may_edit(tap, saved):
        raise Refused("joker-authors-only")
    return saved


async def permitted_draft(tap: Tap, draft_id: int) -> JokerDraft:
    """The tapper's draft, provided that they may still save it."""
    draft = await DraftSession(tap).get(draft_id, JokerDraft)
    await (editable(tap, draft.joker_id) if draft.joker_id else require_creator(tap))
    return draft


async def update_copies(tap: Tap, old: Joker, new: Joker | None, joker_id: int) -> str:
    """Update the copies of a Joker whose edit or deletion is saved. Returns what to say, if anything."""
    store, guild_id = tap.app.store, tap.guild_id
    await tap.app.server_changed(guild_id)
    places = await kept_places(store, guild_id)
    linked = any(place.origin.joker_id == joker_id and place.joker != new for place in places)
    unlinked = old != new and any(place.unlinked and place.joker == old for place in places)
    if not linked and not unlinked:
        return ""
    await update_kept(store, guild_id)
    if not tap.caller.manager and (new or unlinked):
        return tap.words("joker-copies-kept")
    if unlinked:
        await update_kept(store, guild_id, lambda setup: setup.replacing(old, new))
    return tap.words("joker-copies-changed" if new else "joker-copies-removed")
