"""All that the bot needs of the private parts of discord.py and aiohttp. Check it when either is upgraded."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, MutableMapping, Sequence
from functools import partial, reduce
from typing import Any, NamedTuple

import aiohttp
import discord
from discord.backoff import ExponentialBackoff
from discord.gateway import DiscordWebSocket
from discord.http import Route
from discord.webhook.async_ import async_context

REQUEST_SECONDS = 10
"""For each try of a request. Waiting out a rate limit is not part of it."""
_RECONNECT_DOUBLINGS = 3
"""A shard waits at most 8 seconds between tries, in place of discord.py's 17 minutes."""
_SHARD_TURN_SECONDS = 0.002
"""How long a shard works through a backlog of frames before it lets other tasks run."""

Parser = Callable[[dict[str, Any]], None]
CHANNEL_CLASSES: dict[int, Any] = {
    kind.value: built
    for kind in discord.ChannelType
    if (built := discord.channel._guild_channel_factory(kind.value)[0])
}
"""By Discord's number for the type. discord.py ignores a channel of any other type."""


def session_of(client: discord.Client) -> aiohttp.ClientSession:
    """The HTTP session, which exists once the client has begun to log in."""
    session: aiohttp.ClientSession = getattr(client.http, "_HTTPClient__session", discord.utils.MISSING)
    return session


def configure_requests(client: discord.Client, *middlewares: aiohttp.ClientMiddlewareType) -> None:
    """Give every request a timeout, and pass it through `middlewares`.

    The timeout is aiohttp's own, since cancelling one of discord.py's requests during a global 429 hangs all
    later ones. discord.py makes its session inside `login`, so it is configured on its first request.
    """
    send, configured = client.http.request, None

    async def request(route: Route, **options: Any) -> Any:
        nonlocal configured
        if (session := session_of(client)) is not configured:
            configured = session
            session._timeout = aiohttp.ClientTimeout(total=REQUEST_SECONDS, ceil_threshold=60)
            session._middlewares = (reduce(_around, (*session._middlewares, *middlewares)),)
        return await send(route, **options)

    client.http.request = request  # type: ignore[method-assign]


def _around(
    outer: aiohttp.ClientMiddlewareType, inner: aiohttp.ClientMiddlewareType
) -> aiohttp.ClientMiddlewareType:
    """Two middlewares as one. aiohttp chains several anew for each request, which is slow."""

    def both(
        request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> Awaitable[aiohttp.ClientResponse]:
        return outer(request, lambda request: inner(request, send))

    return both


async def discard_session(client: discord.Client) -> None:
    """Undo a failed login, so that the client can try again."""
    await client.http.close()
    client.http.connector = discord.utils.MISSING


def shorten_reconnect_wait(client: discord.AutoShardedClient, shard_id: int) -> None:
    if shard := client.get_shard(shard_id):
        backoff = ExponentialBackoff()
        backoff._max = _RECONNECT_DOUBLINGS
        shard._parent._backoff = backoff


def in_global_limit(client: discord.Client) -> bool:
    """Whether discord.py is waiting out a global 429."""
    over = client.http._global_over
    return bool(over) and not over.is_set()


async def request_with_token(
    client: discord.Client,
    route: Route,
    payload: Any,
    form: list[dict[str, Any]] | None,
    files: Sequence[discord.File],
    params: dict[str, int],
) -> Any:
    """Send a request that is authorised by an interaction's token."""
    return await async_context.get().request(
        route, session_of(client), payload=payload, multipart=form, files=files, params=params
    )


def intercept(client: discord.Client, event: str, handler: Callable[[Parser, dict[str, Any]], None]) -> None:
    """Give a gateway event's payload to `handler`, with discord.py's own parser for it to call or not."""
    parsers = client._connection.parsers
    parsers[event] = partial(handler, parsers[event])


def skim_frames(client: discord.Client, unwanted: re.Pattern[str]) -> None:
    """Have every shard skip the frames that match, undecoded. The first group is the sequence number.

    A shard also takes turns with other tasks. discord.py reads on for as long as frames are waiting, and a
    shard that connects is sent a thousand servers at once.
    """
    state = client._connection
    note_socket = state._update_references

    def opened(ws: DiscordWebSocket) -> None:
        note_socket(ws)
        ws.received_message = _Skimmer(ws, unwanted).receive  # type: ignore[method-assign]

    state._update_references = opened  # type: ignore[method-assign]


class _Skimmer:
    def __init__(self, socket: DiscordWebSocket, unwanted: re.Pattern[str]) -> None:
        self._socket, self._unwanted, self._decode = socket, unwanted, socket.received_message
        self._worked = 0.0

    async def receive(self, frame: Any, /) -> None:
        socket, began = self._socket, time.perf_counter()
        if isinstance(frame, bytes) and (frame := socket._decompressor.decompress(frame)) is None:
            return
        if skipped := self._unwanted.match(frame):
            socket.sequence = int(skipped[1])
            if socket._keep_alive:
                socket._keep_alive.tick()
        else:
            await self._decode(frame)
        self._worked += time.perf_counter() - began
        if self._worked > _SHARD_TURN_SECONDS:
            self._worked = 0
            await asyncio.sleep(0)


class GuildDict(NamedTuple):
    """One of the dicts by id in which a `discord.Guild` keeps its parts, and what builds such a part."""

    attribute: str
    factory: Callable[..., Any]

    def of(self, guild: discord.Guild) -> object:
        return getattr(guild, self.attribute)

    def replace(self, guild: discord.Guild, parts: MutableMapping[int, Any]) -> None:
        setattr(guild, self.attribute, parts)

    def build(self, guild: discord.Guild, payload: dict[str, Any]) -> Any:
        return self.factory(data=payload, guild=guild, state=guild._state)


ROLES = GuildDict("_roles", discord.Role)
CHANNELS = GuildDict("_channels", lambda data, **rest: CHANNEL_CLASSES[data["type"]](data=data, **rest))
THREADS = GuildDict("_threads", discord.Thread)
