"""All that the bot needs of the private parts of discord.py and aiohttp: whatever they do not document.

No other module uses any. `tests/loopback/test_internals.py` checks that, and names a part that has moved.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping, MutableMapping, Sequence
from functools import partial, reduce
from io import BytesIO
from types import SimpleNamespace
from typing import Any, NamedTuple

import aiohttp
import discord
import yarl
from discord import app_commands
from discord.backoff import ExponentialBackoff
from discord.gateway import DiscordWebSocket
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.transport import lenient_json

REQUEST_SECONDS = 10
"""For each try of a request. Waiting out a rate limit is not part of it."""
SLOWEST_BYTES_A_SECOND = 12_000
"""An upload also gets the time that it takes at this rate. For 8 MiB that is within a token's life."""
_RECONNECT_DOUBLINGS = 3
"""A shard waits at most 8 seconds between tries, in place of discord.py's 17 minutes."""
_SHARD_TURN_SECONDS = 0.002
"""How long a shard works through a backlog of frames before it lets other tasks run."""
_DATA_FRAMES = (aiohttp.WSMsgType.BINARY, aiohttp.WSMsgType.TEXT)

Parser = Callable[[dict[str, Any]], None]
Skip = Callable[[str], int | None]
"""Given a frame's text, it returns its sequence number if no more of the frame is to be read."""
CHANNEL_CLASSES: dict[int, Any] = {
    kind.value: built
    for kind in discord.ChannelType
    if (built := discord.channel._guild_channel_factory(kind.value)[0])
}
"""By Discord's number for the type. discord.py ignores a channel of any other type."""


def silence_voice_warnings() -> None:
    """The bot never speaks, and discord.py would warn of the missing voice libraries at every start."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def use_lenient_json() -> None:
    """For every client in this process. Left alone, discord.py uses orjson with no fallback."""
    vars(discord.utils).update(_from_json=lenient_json.loads, _to_json=lenient_json.dumps)


def api_url() -> yarl.URL:
    return yarl.URL(Route.BASE)


def use_api(url: str) -> None:
    """For every client in this process."""
    Route.BASE = url.rstrip("/")


def use_gateway(url: yarl.URL) -> None:
    """Told its shard count, a client connects here, and not to the address that Discord gives."""
    DiscordWebSocket.DEFAULT_GATEWAY = url


class GatewayOffer(NamedTuple):
    shards: int
    url: str
    logins_left: int


async def ask_for_gateway(client: discord.Client) -> GatewayOffer:
    shards, url, logins = await client.http.get_bot_gateway()
    return GatewayOffer(shards, url, logins["remaining"])


async def try_gateway(client: discord.Client, url: yarl.URL) -> None:
    """Open a socket as a shard would, and close it without identifying."""
    socket = await client.http.ws_connect(str(url.with_query(v=10, encoding="json")))
    await socket.close()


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


async def close_session(client: discord.Client) -> None:
    """Without waiting for the shards, as `client.close` would."""
    await client.http.close()


async def discard_session(client: discord.Client) -> None:
    """Undo a failed login, so that the client can try again."""
    await close_session(client)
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


def credentials(client: discord.Client) -> dict[str, str]:
    """The headers for a request that is sent past discord.py."""
    return {"Authorization": f"Bot {client.http.token}", "User-Agent": client.http.user_agent}


class Endpoint:
    """A method and a path with `{fields}`, by which discord.py keeps the per-route rate limits.

    With the fields `webhook_id` and `webhook_token`, it is authorised by an interaction's token.
    """

    __slots__ = ("_route", "method")

    def __init__(self, method: str, path: str, **fields: object) -> None:
        self.method, self._route = method, Route(method, path, **fields)  # type: ignore[arg-type]

    async def request(
        self, client: discord.Client, payload: Any, files: Mapping[str, bytes], params: dict[str, int]
    ) -> Any:
        route, uploads = self._route, [discord.File(BytesIO(data), name) for name, data in files.items()]
        form = _multipart(payload, uploads) if uploads else None
        options: dict[str, Any] = {}
        if files:
            seconds = REQUEST_SECONDS + sum(map(len, files.values())) / SLOWEST_BYTES_A_SECOND
            options["timeout"] = aiohttp.ClientTimeout(total=seconds)
        if route.webhook_token:
            session: Any = session_of(client)
            if options and session:  # the adapter takes no options, and only calls `request`
                session = SimpleNamespace(request=partial(session.request, **options))
            return await async_context.get().request(
                route,
                session,
                payload=None if form else payload,
                multipart=form,
                files=uploads,
                params=params,
            )
        if form:
            return await client.http.request(route, form=form, files=uploads, **options)
        if payload:
            return await client.http.request(route, json=payload)
        return await client.http.request(route, params=params or None)


def _multipart(payload: Any, uploads: list[discord.File]) -> list[dict[str, Any]]:
    parts = (
        {"name": f"files[{index}]", "value": file.fp, "filename": file.filename}
        for index, file in enumerate(uploads)
    )
    return [{"name": "payload_json", "value": lenient_json.dumps(payload)}, *parts]


async def translated_commands(tree: app_commands.CommandTree[Any]) -> list[dict[str, Any]]:
    """What `tree.sync` would send."""
    assert tree.translator
    return [await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()]


async def registered_commands(client: discord.Client) -> Sequence[Mapping[str, Any]]:
    """With their versions, which `tree.fetch_commands` leaves out."""
    return await client.http.get_global_commands(client.application_id or 0)


async def register_commands(client: discord.Client, commands: Any) -> Sequence[Mapping[str, Any]]:
    return await client.http.bulk_upsert_global_commands(client.application_id or 0, commands)


async def permissions_in_servers(client: discord.Client, most: int) -> list[discord.Permissions]:
    """What the bot's roles grant in each, which `client.fetch_guilds` leaves out."""
    servers = await client.http.get_guilds(most, with_counts=False)
    return [discord.Permissions(int(server.get("permissions", 0))) for server in servers]


def intercept(client: discord.Client, event: str, handler: Callable[[Parser, dict[str, Any]], None]) -> None:
    """Give a gateway event's payload to `handler`, with discord.py's own parser for it to call or not."""
    parsers = client._connection.parsers
    parsers[event] = partial(handler, parsers[event])


def skim_frames(client: discord.Client, skip: Skip, rest: Callable[[], float]) -> None:
    """Show `skip` the text of every frame. A shard that has read all its frames waits `rest()` seconds."""
    state = client._connection
    note_socket = state._update_references

    def opened(ws: DiscordWebSocket) -> None:
        note_socket(ws)
        ws.socket.receive = _Skimmer(ws, skip, rest).receive  # type: ignore[method-assign, assignment]

    state._update_references = opened  # type: ignore[method-assign]


class _Skimmer:
    """Stands between a shard and its socket.

    It also makes the shard take turns with other tasks. discord.py reads on for as long as frames are
    waiting, and a shard that connects is sent a thousand servers at once.
    """

    def __init__(self, shard: DiscordWebSocket, skip: Skip, rest: Callable[[], float]) -> None:
        self._shard, self._skip, self._rest = shard, skip, rest
        self._receive, self._unread = shard.socket.receive, shard.socket._reader._buffer
        self._worked, self._received_at = 0.0, time.monotonic()

    async def receive(self, timeout: float) -> aiohttp.WSMessage:  # noqa: ASYNC109
        """The next frame to decode. Setting a timer costs as much as skipping a frame, so they share one."""
        async with asyncio.timeout(timeout) as silence:
            timed_from = time.monotonic()
            while True:
                self._worked += time.monotonic() - self._received_at
                if self._worked > _SHARD_TURN_SECONDS:
                    self._worked = 0
                    await asyncio.sleep(0)
                if not self._unread and (seconds := self._rest()):
                    await asyncio.sleep(seconds)
                frame = await self._receive()
                self._received_at = time.monotonic()
                if frame.type not in _DATA_FRAMES:
                    return frame
                if text := self._wanted(frame.data):
                    return aiohttp.WSMessage(aiohttp.WSMsgType.TEXT, text, None)
                if self._received_at - timed_from > timeout / 50:
                    timed_from = self._received_at
                    silence.reschedule(asyncio.get_running_loop().time() + timeout)

    def _wanted(self, data: str | bytes) -> str | None:
        shard = self._shard
        text = data if isinstance(data, str) else shard._decompressor.decompress(data)
        if text is None or (sequence := self._skip(text)) is None:
            return text
        shard.sequence = sequence
        if shard._keep_alive:
            shard._keep_alive.tick()
        return None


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
