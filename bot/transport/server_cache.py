"""Keeping of each server only what the bot asks about: its name, its owner, and who may do what where.

discord.py still handles every event, and answers `get_channel`, `get_role`, `get_thread` and
`permissions_for`, but from packed records. Every server is kept alike, so nothing has to be fetched when one
opens a table.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

import discord

from bot.transport import internals, packing
from bot.transport.packing import Packed, Packing, Payload

_KEPT = ("id", "name", "owner_id", "unavailable", "preferred_locale", "member_count")


class _Part(NamedTuple):
    cache: internals.GuildDict
    packing: Packing
    wanted: Callable[[Payload], bool]

    def replace(self, guild: discord.Guild, payloads: Iterable[Payload]) -> None:
        build = partial(self.cache.build, guild)
        self.cache.replace(guild, Packed(self.packing, build, filter(self.wanted, payloads)))

    def keep(self, guild: discord.Guild | None, payloads: Iterable[Payload]) -> None:
        """A server that has yet to arrive has discord.py's own dicts, which its arrival replaces."""
        if guild and isinstance(packed := self.cache.of(guild), Packed):
            for payload in filter(self.wanted, payloads):
                packed.keep(payload)


_ROLES = _Part(internals.ROLES, packing.ROLES, lambda role: True)
_CHANNELS = _Part(
    internals.CHANNELS, packing.CHANNELS, lambda each: each["type"] in internals.CHANNEL_CLASSES
)
_THREADS = _Part(internals.THREADS, packing.THREADS, lambda each: not each["thread_metadata"]["archived"])


class ServerCache:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        for event, handler in {
            "GUILD_CREATE": self._server_arrived,
            "GUILD_UPDATE": self._server_changed,
            "GUILD_ROLE_CREATE": self._role_changed,
            "GUILD_ROLE_UPDATE": self._role_changed,
            "CHANNEL_CREATE": self._channel_changed,
            "CHANNEL_UPDATE": self._channel_changed,
            "THREAD_CREATE": self._thread_changed,
            "THREAD_UPDATE": self._thread_changed,
            "THREAD_LIST_SYNC": self._threads_listed,
        }.items():
            internals.intercept(client, event, handler)

    def _server_arrived(self, parse: internals.Parser, server: Payload) -> None:
        own_id = str(self._client.user and self._client.user.id)
        own = [member for member in server.get("members", ()) if str(member["user"]["id"]) == own_id]
        parse(_outline(server) | {"members": own})
        if not server.get("unavailable") and (guild := self._guild(server["id"])):
            _ROLES.replace(guild, server.get("roles", ()))
            _CHANNELS.replace(guild, server.get("channels", ()))
            _THREADS.replace(guild, server.get("threads", ()))

    def _server_changed(self, parse: internals.Parser, server: Payload) -> None:
        parse(_outline(server))
        if guild := self._guild(server["id"]):
            _ROLES.replace(guild, server.get("roles", ()))

    def _role_changed(self, parse: internals.Parser, change: Payload) -> None:
        parse(change)
        _ROLES.keep(self._guild(change["guild_id"]), [change["role"]])

    def _channel_changed(self, parse: internals.Parser, channel: Payload) -> None:
        parse(channel)
        _CHANNELS.keep(self._guild(channel.get("guild_id")), [channel])

    def _thread_changed(self, parse: internals.Parser, thread: Payload) -> None:
        parse(thread)  # which forgets one that is archived
        _THREADS.keep(self._guild(thread["guild_id"]), [thread])

    def _threads_listed(self, parse: internals.Parser, listing: Payload) -> None:
        parse(listing)
        _THREADS.keep(self._guild(listing["guild_id"]), listing.get("threads", ()))

    def _guild(self, guild_id: str | None) -> discord.Guild | None:
        return self._client.get_guild(int(guild_id or 0))


def _outline(server: Payload) -> Payload:
    return {field: server[field] for field in _KEPT if field in server}
