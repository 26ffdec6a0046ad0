"""Exporting and importing a server's Jokers and presets."""

import asyncio

import aiohttp
import discord

from bot.engine.refusal import Refused
from bot.store import exchange
from bot.ui import blocks
from bot.ui.editors.desk import require_manager, server_of
from bot.ui.message import Message
from bot.ui.router import why
from bot.ui.tap import Tap
from bot.ui.text import lines

FILENAME = "uno-jokers.json"


async def export_file(tap: Tap) -> None:
    collection = await exchange.collect(tap.app.store, tap.guild_id)
    if not collection.jokers and not collection.presets:
        raise Refused("export-empty")
    said = tap.words("exported", jokers=len(collection.jokers), presets=len(collection.presets))
    await tap.reply(
        Message(blocks.text(said), blocks.download(FILENAME), files={FILENAME: collection.to_file()})
    )


async def import_file(tap: Tap, file: discord.Attachment) -> None:
    guild_id, words = require_manager(tap), tap.words
    try:
        exchange.require_small(file.size)
        collection = await asyncio.to_thread(exchange.read, await _download(file))
        replaced = await exchange.merge(tap.app.store, guild_id, collection)
    except Refused as refusal:
        await tap.tell(lines(why(words, refusal), words("import-nothing")))
        return
    idle = not (await server_of(tap)).dares and any(joker.has_dare for joker in collection.jokers)
    await tap.tell(
        lines(
            words("imported", jokers=len(collection.jokers), presets=len(collection.presets)),
            words("import-replaced", count=replaced) if replaced else None,
            words("import-dares-off") if idle else None,
        )
    )


async def _download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except (discord.HTTPException, aiohttp.ClientError, OSError):
        raise Refused("import-not-fetched") from None
