"""Uploading the deck in the background: only what is missing or changed, one request at a time."""

import asyncio
import logging
from functools import partial

import discord

from bot.publishing.pacer import Job, Pacer
from bot.publishing.priority import Priority
from bot.tables.clock import Clock
from bot.transport.discord_api import DiscordApi, Failed
from bot.ui.art.deck import FACES, draw_face
from bot.ui.emojis import Emojis, face_named, wanted

log = logging.getLogger(__name__)

CHECK_AFTER_SECONDS = 30
FACE_SECONDS = 0.25
"""Checking the pictures means drawing them, which takes over a second of CPU. So it is spread out."""


class EmojiUpload:
    def __init__(self, api: DiscordApi, emojis: Emojis, counted: Pacer) -> None:
        self._api, self._emojis, self._counted = api, emojis, counted
        self._jobs: list[Job] = []
        self._resuming = False

    async def resume(self, clock: Clock) -> None:
        """With tables in play, use a whole deck that Discord has at once, and check it later."""
        self._resuming = True
        existing = await self._existing() or {}
        found = {face: _shown(emoji) for name, emoji in existing.items() if (face := face_named(name))}
        self._emojis.uploaded = found
        if len(found) == len(FACES):
            clock.start_at(clock.now() + CHECK_AFTER_SECONDS, partial(self._draw_slowly, clock, list(FACES)))
        else:
            await self._draw_slowly(clock, [])

    async def _draw_slowly(self, clock: Clock, faces: list[str]) -> None:
        if faces:
            await asyncio.to_thread(draw_face, faces.pop())
            clock.start_at(clock.now() + FACE_SECONDS, partial(self._draw_slowly, clock, faces))
        else:
            self._resuming = False
            await self.begin()

    async def begin(self) -> None:
        """Start the upload. It is safe to call again, and then restores emojis that have been deleted."""
        if self._jobs or self._resuming:
            return
        names = await asyncio.to_thread(wanted)
        if (existing := await self._existing()) is None or self._jobs:
            return
        self._emojis.uploaded = {
            face: _shown(existing[name]) for face, name in names.items() if name in existing
        }
        missing = {face: name for face, name in names.items() if name not in existing}
        outdated = [existing[name] for name in existing.keys() - names.values() if face_named(name)]
        self._jobs = [partial(self._upload, face, name) for face, name in missing.items()]
        self._jobs += [partial(self._api.delete_emoji, emoji) for emoji in outdated]
        if missing:
            log.info("Uploading %d card pictures; Unicode stands in until they are there", len(missing))
        self._go_on()

    async def _existing(self) -> dict[str, discord.Emoji] | None:
        """The application's emojis, by name."""
        try:
            return {emoji.name: emoji for emoji in await self._api.list_emojis()}
        except Failed as failure:
            log.warning("The card pictures could not be listed, so Unicode stands in for now: %s", failure)
            return None

    def _go_on(self) -> None:
        if self._jobs:
            self._counted.put(self, Priority.WATCH, self._next)

    async def _next(self) -> None:
        try:
            await self._jobs[0]()
        except Failed as failure:
            log.warning("Discord refused a card picture: %s", failure)
            if failure.status in (401, 403):  # it would refuse the rest as well
                del self._jobs[1:]
        finally:
            del self._jobs[0]
        self._go_on()

    async def _upload(self, face: str, name: str) -> None:
        emoji = await self._api.create_emoji(name, await asyncio.to_thread(draw_face, face))
        self._emojis.uploaded = self._emojis.uploaded | {face: _shown(emoji)}


def _shown(emoji: discord.Emoji) -> dict[str, str]:
    return {"id": str(emoji.id), "name": emoji.name}
