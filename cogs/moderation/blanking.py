"""`/uno-mod blank`: taking an offensive Joker out of everything in a server.

Jokers are found by name, since a table can hold a copy of one that its author has since edited or deleted.
"""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from hashlib import sha256

from bot.engine.jokers.gallery import is_ready_made
from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused
from bot.interactions.commands import command, suggested
from bot.interactions.drafts import question_or_cancel
from bot.interactions.in_server import server_of
from bot.interactions.rights import Right, has, require
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens.setup import joker_title
from bot.store import mod_log
from bot.store.current_setups import change_default, update_kept
from bot.store.mod_log import Entry
from bot.store.names import folded
from bot.store.setup import Place
from bot.store.setups.joker_copies import finished_tables_naming, rewrite_setups, stored_copies
from bot.store.setups.jokers import delete_jokers
from bot.tables.blanking import blank, blanked_setup
from bot.tournament.night import Night
from bot.ui.blocks import route
from bot.ui.message import Message
from cogs.events.director import Director


async def _copies(tap: Tap) -> list[Place]:
    """Every copy of a member's Joker that the server holds. Ready-made ones are left out."""
    store, places = tap.app.store, []
    for saved in await store.jokers.all(tap.guild_id):
        places += [Place(joker, saved.place.origin) for joker in (saved.joker, saved.approved) if joker]
    for night in await tap.app.nights.open_in(tap.guild_id):
        places += night.plan.setup.with_dares().places
    places += (await server_of(tap)).setup.with_dares().places
    places += await stored_copies(store.database, tap.guild_id)
    return [place for place in places if not is_ready_made(place.joker)]


def _key(name: str) -> str:
    """A name in a form that fits a button's id."""
    return sha256(folded(name).encode(errors="replace")).hexdigest()[:16]


def _named(tap: Tap, copies: list[Place], key: str) -> list[Place]:
    named = [place for place in copies if _key(tap.words.written(place.joker.name)) == key]
    if not named:
        raise Refused("joker-unknown")
    return named


async def suggestions(tap: Tap, typed: str) -> list[str]:
    if not await has(tap, Right.MOD):
        return []
    names = dict.fromkeys(tap.words.written(place.joker.name) for place in await _copies(tap))
    return suggested(names, typed)


@command("uno-mod blank", autocomplete={"joker": suggestions})
async def offer(tap: Tap, joker: str) -> None:
    await tap.app.store.sanctions.require_not_banned(await require(tap, Right.MOD), tap.caller.id)
    words, card = tap.words, _named(tap, await _copies(tap), _key(joker))[0].joker
    yes = words("label-blank"), route("blank", _key(joker))
    await tap.show(question_or_cancel(words, words("blank-question", joker=joker_title(words, card)), yes))


@handles("blank")
async def blank_everywhere(tap: Tap, key: str) -> None:
    guild_id, store = await require(tap, Right.MOD), tap.app.store
    await store.sanctions.require_not_banned(guild_id, tap.caller.id)
    copies = await _copies(tap)
    named = _named(tap, copies, key)
    ids = {place.origin.joker_id for place in named} - {None}
    offensive = {place.joker for place in named} | {p.joker for p in copies if p.origin.joker_id in ids}
    originals = [saved for saved in await store.jokers.all(guild_id) if saved.id in ids]
    blanked = partial(blanked_setup, offensive=offensive)
    await rewrite_setups(store.database, guild_id, blanked)
    await change_default(store, guild_id, blanked)
    async with store.database.transaction() as transaction:
        await delete_jokers(transaction, [saved.id for saved in originals])
        author_id = originals[0].author_id if originals else None
        await mod_log.note(
            transaction, guild_id, Entry(tap.app.clock.wall(), tap.caller.id, "blank", author_id)
        )
    await update_kept(store, guild_id)
    for night in await tap.app.nights.open_in(guild_id):
        await tap.app.own(Director).change(night.id, partial(_blanked_night, offensive=offensive))
    edit = partial(blank, offensive=offensive)
    await tap.app.open_tables.change_all(guild_id, "blank", edit)
    finished = await finished_tables_naming(store.database, guild_id, {joker.name for joker in offensive})
    await tap.app.open_tables.change_finished(finished, "blank", edit)
    await tap.app.open_tables.change_all(guild_id, "blank", edit)  # a rematch may have opened meanwhile
    await rewrite_setups(store.database, guild_id, blanked)  # and a lobby may have been dealt or saved
    await tap.show(Message.saying(tap.words("blank-done")))


def _blanked_night(night: Night, now: float, offensive: Collection[Joker]) -> Night:
    return replace(night, plan=replace(night.plan, setup=blanked_setup(night.plan.setup, offensive)))
