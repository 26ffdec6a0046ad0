"""Who may create or change a Joker. Asked when the editor opens, and again at every tap."""

from bot.engine.refusal import Refused
from bot.interactions.drafts import DraftSession
from bot.interactions.in_server import server_of
from bot.interactions.tap import Tap
from bot.store.setups.jokers import SavedJoker
from bot.tables.player import Caller
from cogs.jokers.draft import JokerDraft


def may_change(caller: Caller, saved: SavedJoker) -> bool:
    return caller.manager or saved.is_by(caller.id)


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
    return await changeable(tap, joker_id)


async def permitted_draft(tap: Tap, draft_id: int) -> JokerDraft:
    """The tapper's draft, provided that they may still save it."""
    draft = await DraftSession(tap).get(draft_id, JokerDraft)
    await (editable(tap, draft.joker_id) if draft.joker_id else require_creator(tap))
    return draft
