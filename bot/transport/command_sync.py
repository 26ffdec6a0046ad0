"""Registering the slash commands in the background, unless Discord has the same list already."""

import hashlib
import json
import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import aiohttp
import discord
from discord import app_commands

from bot.engine.refusal import Refused
from bot.store.db import application
from bot.store.db.database import Database
from bot.tables.clock import Clock
from bot.transport import internals

log = logging.getLogger(__name__)

RETRY_SECONDS = 20


class CommandSync:
    def __init__(self, tree: app_commands.CommandTree[Any], database: Database, clock: Clock) -> None:
        self._tree, self._database, self._clock = tree, database, clock

    async def run(self) -> None:
        try:
            await self._sync()
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            if isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429:
                log.error("The commands could not be registered, so any from before stay: %s", error)
                return
            log.warning("The commands could not be registered yet (%s)", type(error).__name__)
            self._clock.start_at(self._clock.now() + RETRY_SECONDS, self.run)

    async def _sync(self) -> None:
        client, wanted = self._tree.client, await internals.translated_commands(self._tree)
        if last := await application.commands_digest(self._database):
            registered = await internals.registered_commands(client)
            if _digest(wanted, registered) == last:
                return
        registered = await internals.register_commands(client, wanted)
        with suppress(Refused):  # the next start sends them again
            await application.note_commands(self._database, _digest(wanted, registered))


def _digest(wanted: list[dict[str, Any]], registered: Iterable[Mapping[str, Any]]) -> str:
    """Covers Discord's version numbers too, which show whether another program has changed the commands."""
    versions = sorted((str(command["id"]), str(command.get("version"))) for command in registered)
    return hashlib.sha256(json.dumps([wanted, versions], sort_keys=True).encode()).hexdigest()
