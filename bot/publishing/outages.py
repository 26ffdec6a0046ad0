"""Which tables are cut off from their players, and the order in which tables wake after a restart."""

import heapq

import discord
from discord.ext import commands

from bot.publishing.first_hands import FirstHands
from bot.publishing.kept_tokens import KeptTokens
from bot.publishing.publisher import Publisher
from bot.publishing.table_messages import people_to_move
from bot.store.store import Store
from bot.tables.clock import Clock, Timer
from bot.tables.open_tables import OpenTables
from bot.tables.table import NO_SERVER, Phase, Table
from bot.transport import internals
from bot.transport.api_health import ApiHealth
from bot.ui.catalogue import languages
from bot.ui.localizer import localizer_for

DM_SHARD = 0
"""Discord sends all that happens in DMs through this shard."""


class Outages:
    def __init__(
        self, client: commands.AutoShardedBot, clock: Clock, open_tables: OpenTables, publisher: Publisher
    ) -> None:
        self._client, self._open_tables, self._publisher = client, open_tables, publisher
        self._shards_down: set[int] = set()
        self.api = ApiHealth(client, clock, self._api_changed)
        self._first_hands = FirstHands(clock, open_tables, publisher)
        open_tables.connection = self
        client.add_listener(self._shard_down, "on_shard_disconnect")
        client.add_listener(self._shard_up, "on_shard_connect")
        client.add_listener(self._shard_up, "on_shard_resumed")
        for event in ("on_guild_available", "on_guild_unavailable", "on_guild_join"):
            client.add_listener(self._server_changed, event)

    @property
    def shards_down(self) -> int:
        return len(self._shards_down)

    def cuts_off(self, table: Table) -> bool:
        if self._publisher.stalls(table.id) or self._first_hands.holds(table.id):
            return True
        if table.guest:  # no event says when such a place is there
            return self.api.down or bool(self._shards_down)
        return self.cuts_off_server(table.guild_id)

    def cuts_off_server(self, guild_id: int) -> bool:
        """Taps on a table come through its server's shard, and taps on hands in DMs through the first."""
        if self.api.down or DM_SHARD in self._shards_down:
            return True
        if (guild := self._client.get_guild(guild_id)) is None:  # its shard may have yet to connect
            return guild_id != NO_SERVER and not self._client.is_ready()
        return guild.unavailable or guild.shard_id in self._shards_down

    async def confirm(self) -> None:
        await self.api.confirm()

    def _api_changed(self) -> None:
        self._open_tables.follow_connection(unnoticed=self.api.silence)
        self._publisher.api_changed(down=self.api.down)

    async def _shard_down(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        self._open_tables.follow_connection()

    async def _shard_up(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        self._open_tables.follow_connection()
        internals.shorten_reconnect_wait(self._client, shard_id)

    async def _server_changed(self, guild: discord.Guild) -> None:
        self._open_tables.follow_connection(guild.id)


WOKEN_A_SECOND = 50
"""Each costs one free edit at once. Its other screens wait behind the moves of every table."""


class Restart:
    """Wakes the tables that can go on without a counted request, each as soon as its server is there.

    The latest to move goes first: the bot may have stopped before it showed that move, or a computer may
    be next. The other tables are left to `OpenTables.wake_all`, which is slower.
    """

    def __init__(
        self,
        client: commands.AutoShardedBot,
        store: Store,
        clock: Clock,
        open_tables: OpenTables,
        tokens: KeptTokens,
    ) -> None:
        self._store, self._clock, self._open_tables, self._tokens = store, clock, open_tables, tokens
        self._by_server: dict[int, list[tuple[float, int]]] = {}
        self._due: list[tuple[float, int]] = []
        self._timer: Timer | None = None
        client.add_listener(self._shard_connected, "on_shard_connect")
        client.add_listener(self._server_available, "on_guild_available")
        client.add_listener(self._ready, "on_ready")

    async def prepare(self, application_id: int) -> bool:
        """Before connecting, load what the first taps would wait for. Returns whether play was under way."""
        await self._tokens.restore(application_id)
        tables = [table for table in self._open_tables if not table.paused]
        await self._store.people.preload({user_id for table in tables for user_id in table.people})
        await self._store.servers.preload({table.guild_id for table in tables})
        for language in languages():
            localizer_for(language)
        for table in filter(self._goes_on_for_free, tables):
            self._by_server.setdefault(table.guild_id, []).append((-table.active_at, table.id))
        return bool(self._by_server)

    def _goes_on_for_free(self, table: Table) -> bool:
        if table.phase is not Phase.PLAYING or table.id not in self._tokens.unclaimed:
            return False
        return all(self._tokens.reaches(table.id, user_id) for user_id in people_to_move(table))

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
            self._timer = self._clock.start_at(self._clock.now() + 1 / WOKEN_A_SECOND, self._wake_next)

    async def _wake_next(self) -> None:
        self._timer, asleep = None, self._tokens.unclaimed
        while self._due and self._due[0][1] not in asleep:  # a tap has woken it
            heapq.heappop(self._due)
        if self._due:
            _, table_id = heapq.heappop(self._due)
            self._go_on()
            await self._open_tables.find(table_id)
