"""Which tables are cut off from their players, by the gateway, the REST API, a server or a failing hand."""

from collections.abc import Callable

import discord
from discord.ext import commands

from bot.publishing.publisher import Publisher
from bot.tables.clock import Clock
from bot.tables.open_tables import OpenTables
from bot.tables.table import NO_SERVER, Table
from bot.transport import internals
from bot.transport.api_health import ApiHealth

DM_SHARD = 0
"""Discord sends all that happens in DMs through this shard."""


class Outages:
    def __init__(
        self, client: commands.AutoShardedBot, clock: Clock, open_tables: OpenTables, publisher: Publisher
    ) -> None:
        self._client, self._open_tables, self._publisher = client, open_tables, publisher
        self._shards_down: set[int] = set()
        self.api = ApiHealth(client, clock, self._api_changed)
        self.holds: list[Callable[[int], bool]] = [publisher.stalls]
        """Each is given a table's id, and says whether that table must wait although Discord is up."""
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
        return any(holds(table.id) for holds in self.holds) or self.cuts_off_server(table.guild_id)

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
