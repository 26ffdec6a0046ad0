"""Every use that the bot makes of the undocumented parts of discord.py and aiohttp, each with its reason.

No other module uses any. `tests/loopback/test_internals.py` checks that, and names a part that has moved.
"""

from collections.abc import Mapping, Sequence
from functools import partial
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
"""The timeout for each try of a request. Waiting out a rate limit is not part of it."""
SLOWEST_BYTES_A_SECOND = 12_000
"""An upload also gets the time that it takes at this rate. For 8 MiB that is within a token's life."""
_RECONNECT_DOUBLINGS = 3


def silence_voice_warnings() -> None:
    """The bot never speaks, and discord.py would warn of the missing voice libraries at every start."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def use_lenient_json() -> None:
    """Left alone, discord.py uses orjson with no fallback, so one broken name would end the bot."""
    vars(discord.utils).update(_from_json=lenient_json.loads, _to_json=lenient_json.dumps)


def api_url() -> yarl.URL:
    return yarl.URL(Route.BASE)


def use_api(url: str) -> None:
    """Send this process's requests to another address, as the host's settings may ask."""
    Route.BASE = url.rstrip("/")


def use_gateway(url: yarl.URL) -> None:
    """A client that is told its shard count ignores the address that Discord gives, unless it is set here."""
    DiscordWebSocket.DEFAULT_GATEWAY = url


class GatewayOffer(NamedTuple):
    shards: int
    url: str
    logins_left: int


async def ask_for_gateway(client: discord.Client) -> GatewayOffer:
    """Ask before connecting, so that a host who has no logins left is told so."""
    shards, url, logins = await client.http.get_bot_gateway()
    return GatewayOffer(shards, url, logins["remaining"])


async def try_gateway(client: discord.Client, url: yarl.URL) -> None:
    """Open a socket as a shard would, and close it without identifying."""
    socket = await client.http.ws_connect(str(url.with_query(v=10, encoding="json")))
    await socket.close()


def session_of(client: discord.Client) -> aiohttp.ClientSession:
    """discord.py's HTTP session, which has the host's proxy. It exists once the login has begun."""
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
            session._middlewares = (*session._middlewares, *middlewares)
        return await send(route, **options)

    client.http.request = request  # type: ignore[method-assign]


async def close_session(client: discord.Client) -> None:
    """Close the HTTP session at once. `client.close` would first wait for the shards."""
    await client.http.close()


async def discard_session(client: discord.Client) -> None:
    """Undo a failed login, so that the client can try again."""
    await close_session(client)
    client.http.connector = discord.utils.MISSING


def shorten_reconnect_wait(client: discord.AutoShardedClient, shard_id: int) -> None:
    """Wait at most 8 seconds between tries. discord.py waits up to 17 minutes, and no table can go on."""
    if shard := client.get_shard(shard_id):
        backoff = ExponentialBackoff()
        backoff._max = _RECONNECT_DOUBLINGS
        shard._parent._backoff = backoff


def in_global_limit(client: discord.Client) -> bool:
    """Whether discord.py is waiting out a global 429. The pacer then keeps its jobs, and so their order."""
    over = client.http._global_over
    return bool(over) and not over.is_set()


def credentials(client: discord.Client) -> dict[str, str]:
    """The headers for a request that is sent past discord.py."""
    return {"Authorization": f"Bot {client.http.token}", "User-Agent": client.http.user_agent}


class Endpoint:
    """A method and a path with `{fields}`, by which discord.py keeps the per-route rate limits.

    The public methods take only views, which are slow to build and stay in memory. This sends plain dicts.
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
    """What `tree.sync` would send, so that a start can tell whether anything has changed."""
    assert tree.translator
    return [await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()]


async def registered_commands(client: discord.Client) -> Sequence[Mapping[str, Any]]:
    """The commands that Discord has, with their versions, which `tree.fetch_commands` leaves out."""
    return await client.http.get_global_commands(client.application_id or 0)


async def register_commands(client: discord.Client, commands: Any) -> Sequence[Mapping[str, Any]]:
    """Like `tree.sync`, but the answer keeps the versions."""
    return await client.http.bulk_upsert_global_commands(client.application_id or 0, commands)


async def permissions_in_servers(client: discord.Client, most: int) -> list[discord.Permissions]:
    """What the bot's roles grant in each server, which `client.fetch_guilds` leaves out."""
    servers = await client.http.get_guilds(most, with_counts=False)
    return [discord.Permissions(int(server.get("permissions", 0))) for server in servers]


def ignore_edits(client: discord.Client) -> None:
    """Discord echoes each of the bot's own edits, and discord.py would build all its buttons for nothing.

    No intent gives new and deleted messages without the edits.
    """
    client._connection.parsers["MESSAGE_UPDATE"] = lambda message: None
