"""Exporting and importing a server's Jokers and presets."""

import asyncio
from collections.abc import Sequence
from functools import partial

import aiohttp
import discord
from pydantic import BaseModel, ConfigDict

from bot.engine.refusal import Refused
from bot.interactions.commands import command
from bot.interactions.drafts import DraftSession, question_or_cancel, version_of
from bot.interactions.in_server import server_of
from bot.interactions.rights import Right, require
from bot.interactions.router import handles, why
from bot.interactions.tap import Tap
from bot.screens.setup import joker_title
from bot.store.joker_file import exchange
from bot.ui import blocks
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import escape, lines
from cogs.jokers import listing

_MOST_NAMED = 15


class ImportDraft(BaseModel):
    """An uploaded file, kept while its sender is asked whether it may overwrite something."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    collection: exchange.Collection
    jokers: tuple[str, ...] = ()
    presets: tuple[str, ...] = ()
    """The names that were asked about."""


@command("uno joker export", autocomplete={"joker": partial(listing.suggest, anyones=True)})
async def export_file(tap: Tap, joker: str | None = None) -> None:
    """Send the named Joker as a file, or else all of the server's Jokers and presets."""
    if joker is None:
        collection, filename = await exchange.collect(tap.app.store, tap.guild_id), "uno-jokers.json"
        if not collection.jokers and not collection.presets:
            raise Refused("export-empty")
        said = tap.words("exported", jokers=len(collection.jokers), presets=len(collection.presets))
    else:
        card = (await tap.app.store.jokers.get(tap.guild_id, await listing.id_named(tap, joker))).joker
        collection, filename = exchange.Collection(jokers=(card,)), "uno-joker.json"
        said = tap.words("exported-one", name=joker_title(tap.words, card))
    file = await asyncio.to_thread(collection.to_file)
    await tap.reply(Message(blocks.text(said), blocks.download(filename), files={filename: file}))


@command("uno-admin import")
async def import_file(tap: Tap, file: discord.Attachment) -> None:
    await require(tap, Right.ADMIN)
    try:
        exchange.require_small(file.size)
        collection = await asyncio.to_thread(exchange.read, await file.read())
    except (discord.HTTPException, aiohttp.ClientError, OSError):
        await _refuse(tap, Refused("import-not-fetched"))
    except Refused as refusal:
        await _refuse(tap, refusal)
    else:
        await _import(tap, ImportDraft(collection=collection))


@handles("import-confirm", in_order=True)
async def confirm_import(tap: Tap, draft_id: int, over: int | None = None) -> None:
    await require(tap, Right.ADMIN)
    await _import(tap, await DraftSession(tap).get(draft_id, ImportDraft), over)
    await DraftSession(tap).close(draft_id)


async def _import(tap: Tap, draft: ImportDraft, over: int | None = None) -> None:
    """Import, but ask before overwriting anything. `over` is the version that the tapper agreed to lose."""
    store, words, collection = tap.app.store, tap.words, draft.collection
    jokers, presets = await exchange.overwritten(store, tap.guild_id, collection)
    if jokers or presets:
        there = await exchange.collect(store, tap.guild_id)
        version = await asyncio.to_thread(
            version_of,
            *(joker for joker in there.jokers if joker.name in jokers),
            *(preset for preset in there.presets if preset.name in presets),
        )
        if over != version:
            asked = ImportDraft(collection=collection, jokers=tuple(jokers), presets=tuple(presets))
            await _ask(tap, asked, version)
            return
    try:
        replaced = await exchange.merge(store, tap.guild_id, collection)
    except Refused as refusal:
        await _refuse(tap, refusal)
        return
    dares_unused = not (await server_of(tap)).dares and any(joker.has_dare for joker in collection.jokers)
    differing = exchange.differing_copies(collection)
    said = lines(
        words("imported", jokers=len(collection.jokers), presets=len(collection.presets)),
        words("import-replaced", count=replaced) if replaced else None,
        words("import-linked", names=_named(words, differing)) if differing else None,
        words("import-dares-off") if dares_unused else None,
    )
    await tap.show(Message.saying(said))


async def _ask(tap: Tap, draft: ImportDraft, version: int) -> None:
    words, draft_id = tap.words, await DraftSession(tap).open(draft)
    text = lines(
        words("import-question"),
        words("import-question-jokers", names=_named(words, draft.jokers)) if draft.jokers else None,
        words("import-question-presets", names=_named(words, draft.presets)) if draft.presets else None,
    )
    yes = words("label-replace"), blocks.route("import-confirm", draft_id, version)
    await tap.show(question_or_cancel(words, text, yes, draft_id))


def _named(words: Localizer, names: Sequence[str]) -> str:
    shown = [f"**{escape(words.written(name))}**" for name in names[:_MOST_NAMED]]
    more = len(names) - len(shown)
    return words.listed([*shown, words("import-question-more", count=more)] if more else shown)


async def _refuse(tap: Tap, refusal: Refused) -> None:
    await tap.show(Message.saying(lines(why(tap.words, refusal), tap.words("import-nothing"))))
