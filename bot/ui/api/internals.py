"""All that the bot needs of the private parts of discord.py and aiohttp. Check it when either is upgraded."""

from collections.abc import Sequence
from typing import Any

import aiohttp
import discord
from discord.backoff import ExponentialBackoff
from discord.http import Route
from discord.webhook.async_ import async_context

REQUEST_SECONDS = 10
"""For each try of a request. Waiting out a rate limit is not part of it."""
_RECONNECT_DOUBLINGS = 3
"""A shard waits at most 8 seconds between tries, in place of discord.py's 17 minutes."""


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
            session._middlewares = (*session._middlewares, *middlewares)
        return await send(route, **options)

    client.http.request = request  # type: ignore[method-assign]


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
