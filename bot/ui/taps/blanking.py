"""`/uno mod blank`: taking an offensive Joker out of everything in a server.

It goes by name, since a table can hold a copy of a Joker that its author has since edited or deleted.
"""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from hashlib import sha256

from bot.engine.jokers.gallery import GALLERY
from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused
from bot.store import mod_log
from bot.store.current_jokers import kept_places, rewrite_members_setups, update_kept
from bot.store.jokers import delete_jokers
from bot.store.mod_log import Entry
from bot.store.names import folded
from bot.store.presets import Preset
from bot.store.setup import Place
from bot.tables.blanking import blank, blanked_setup
from bot.tables.open_tables import Edit
from bot.tournament.night import Night
from bot.ui.blocks import route
from bot.ui.editors.questions import question_or_cancel
from bot.ui.interactions.in_server import require_moderator, server_of
from bot.ui.interactions.menus import suggested
from bot.ui.interactions.router import Handler
from bot.ui.interactions.tap import Tap
from bot.ui.message import Message
from bot.ui.screens.setup import joker_title


async def _copies(tap: Tap) -> list[Place]:
    """Every Joker that somebody wrote, wherever the server has it. Those at its tables come first.

    A practice round is private, so only its copies of saved Jokers count.
    """
    places: list[Place] = []
    for table in tap.app.open_tables:
        if table.guild_id == tap.guild_id and table.practice:
            places += [place for place in table.setup.with_dares().places if place.origin.joker_id]
        elif table.guild_id == tap.guild_id:
            places += [*table.setup.with_dares().places, *map(Place, table.jokers)]
    for night in await tap.app.events.nights.open_in(tap.guild_id):
        places += night.plan.setup.with_dares().places
    for saved in await tap.app.store.jokers.all(tap.guild_id):
        places += [Place(joker, saved.place.origin) for joker in (saved.joker, saved.approved) if joker]
    places += await kept_places(tap.app.store, tap.guild_id)
    return [place for place in places if place.joker not in GALLERY]


def _key(name: str) -> str:
    """A name in a form that fits a button's id."""
    return sha256(folded(name).encode(errors="replace")).hexdigest()[:16]


def _named(tap: Tap, copies: list[Place], key: str) -> list[Place]:
    named = [place for place in copies if _key(tap.words.written(place.joker.name)) == key]
    if not named:
        raise Refused("joker-unknown")
    return named


async def suggestions(tap: Tap, typed: str) -> list[str]:
    if not tap.server_rights.manage_messages:
        return []
    names = dict.fromkeys(tap.words.written(place.joker.name) for place in await _copies(tap))
    return suggested(names, typed)


async def offer(tap: Tap, name: str) -> None:
    require_moderator(tap)
    words, joker = tap.words, _named(tap, await _copies(tap), _key(name))[0].joker
    yes = words("label-blank"), route("blank", _key(name))
    await tap.show(question_or_cancel(words, words("blank-question", joker=joker_title(words, joker)), yes))


async def blank_everywhere(tap: Tap, key: str) -> None:
    guild_id, store = require_moderator(tap), tap.app.store
    copies = await _copies(tap)
    named = _named(tap, copies, key)
    ids = {place.origin.joker_id for place in named} - {None}
    offensive = [place.joker for place in copies if place in named or place.origin.joker_id in ids]
    doomed = [saved for saved in await store.jokers.all(guild_id) if saved.id in ids]
    async with store.database.transaction() as transaction:
        await delete_jokers(transaction, [saved.id for saved in doomed])
        presets = [
            Preset(name=preset.name, setup=setup)
            for preset in (await store.presets.all(guild_id)).values()
            if (setup := blanked_setup(preset.setup, offensive)) != preset.setup
        ]
        await store.presets.merge(transaction, guild_id, presets)
        await rewrite_members_setups(transaction, guild_id, partial(blanked_setup, offensive=offensive))
        author_id = doomed[0].author_id if doomed else None
        await mod_log.note(
            transaction, guild_id, Entry(tap.app.clock.wall(), tap.caller.id, "blank", author_id)
        )
    await store.servers.update(guild_id, setup=blanked_setup((await server_of(tap)).setup, offensive))
    await update_kept(store, guild_id)
    for night in await tap.app.events.nights.open_in(guild_id):
        await tap.app.events.change(night.id, partial(_blanked_night, offensive=offensive))
    edit = partial(blank, offensive=offensive)
    await _blank_open_tables(tap, edit)
    for name in {joker.name for joker in offensive}:
        await tap.app.open_tables.change_finished(guild_id, name, "blank", edit)
    await _blank_open_tables(tap, edit)  # a rematch may have been opened meanwhile
    await tap.show(Message.saying(tap.words("blank-done")))


async def _blank_open_tables(tap: Tap, edit: Edit) -> None:
    for table in tap.app.open_tables:
        if table.guild_id == tap.guild_id:
            try:
                await tap.app.open_tables.change(table.id, "blank", edit)
            except Refused as refusal:
                if refusal.reason != "table-over":
                    raise


def _blanked_night(night: Night, now: float, offensive: Collection[Joker]) -> Night:
    return replace(night, plan=replace(night.plan, setup=blanked_setup(night.plan.setup, offensive)))


ROUTES: dict[str, Handler] = {"blank": blank_everywhere}
