"""Waking the tables in play first after a restart, so that their players hardly notice it."""

import heapq

import discord
from discord.ext import commands

from bot.interactions.services import Services
from bot.publishing.outages import DM_SHARD
from bot.tables.clock import Timer
from bot.tables.table import NO_SERVER, Phase, Table
from bot.ui.localizer import languages, localizer_for

WOKEN_A_SECOND = 50
"""Each costs one free edit at once. Its other screens wait behind the moves of every table."""


class Restart:
    """Wakes the tables that can go on without a counted request, each as soon as its server is there.

    The latest to move goes first: the bot may have stopped before it showed that move, or owe a computer's.
    The other tables are left to `OpenTables.wake_all`, which is slower.
    """

    def __init__(self, client: commands.AutoShardedBot, app: Services) -> None:
        self._app = app
        self._by_server: dict[int, list[tuple[float, int]]] = {}
        self._due: list[tuple[float, int]] = []
        self._timer: Timer | None = None
        client.add_listener(self._shard_connected, "on_shard_connect")
        client.add_listener(self._server_available, "on_guild_available")
        client.add_listener(self._ready, "on_ready")

    async def prepare(self, application_id: int) -> bool:
        """Before connecting, load what the first taps would wait for. Returns whether play was under way."""
        app = self._app
        await app.publisher.tokens.restore(application_id)
        tables = [table for table in app.open_tables if not table.paused]
        await app.store.people.preload({user_id for table in tables for user_id in table.people})
        await app.store.servers.preload({table.guild_id for table in tables})
        for language in languages():
            localizer_for(language)
        for table in filter(self._goes_on_for_free, tables):
            self._by_server.setdefault(table.guild_id, []).append((-table.active_at, table.id))
        return bool(self._by_server)

    def _goes_on_for_free(self, table: Table) -> bool:
        tokens = self._app.publisher.tokens
        if table.phase is not Phase.PLAYING or table.id not in tokens.unclaimed:
            return False
        awaited = (table.players[seat] for seat in table.game.round.awaited)
        return all(
            tokens.reaches(table.id, each.user_id) for each in awaited if each.user_id and not each.away
        )

    async def _shard_connected(self, shard_id: int) -> None:
        if shard_id == DM_SHARD:
            self._queue(NO_SERVER)

    async def _server_available(self, guild: discord.Guild) -> None:
        self._queue(guild.id)

    async def _ready(self) -> None:
        for guild_id in list(self._by_server):
            self._queue(guild_id)

    def _queue(self, guild_id: int) -> None:
        for entry in self._by_server.pop(guild_id, ()):
            heapq.heappush(self._due, entry)
        self._go_on()

    def _go_on(self) -> None:
        if self._due and self._timer is None:
            clock = self._app.clock
            self._timer = clock.start_at(clock.now() + 1 / WOKEN_A_SECOND, self._wake_next)

    async def _wake_next(self) -> None:
        self._timer, asleep = None, self._app.publisher.tokens.unclaimed
        while self._due and self._due[0][1] not in asleep:  # a tap has woken it
            heapq.heappop(self._due)
        if self._due:
            _, table_id = heapq.heappop(self._due)
            self._go_on()
            await self._app.open_tables.find(table_id)
