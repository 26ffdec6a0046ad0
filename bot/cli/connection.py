"""Connecting to Discord, through a proxy if one is set, and explaining why a connection failed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import cache
from urllib.request import getproxies_environment, proxy_bypass_environment  # type: ignore[attr-defined]

import aiohttp
import discord
from yarl import URL

from bot.failure import Failure
from bot.settings import TOKEN, WHERE_TOKENS_ARE, Settings
from bot.transport import internals

log = logging.getLogger(__name__)

LONGEST_WAIT_SECONDS = 8
SPARE_LOGINS = 10
"""Discord resets the token of a bot that uses up the day's logins, as one in a restart loop would."""
_AUTHENTICATION_FAILED = 4004
_REJECTED = f"Discord rejected the token: get a new one from {WHERE_TOKENS_ARE} and set {TOKEN} to it."

internals.silence_voice_warnings()
internals.use_lenient_json()


class TokenRejected(Failure):
    pass


class Unreachable(Failure):
    """Discord cannot be used at the moment, and waiting may cure it."""


async def log_in_patiently(client: discord.Client, settings: Settings, token: str) -> None:
    """Log in and find the gateway, waiting for as long as the network or Discord is down."""
    _configure(client)

    async def log_in() -> None:
        try:
            await client.login(token)
        except Exception:
            await internals.discard_session(client)
            raise

    async def try_gateway() -> None:
        if (left := await find_gateway(client, settings)) < SPARE_LOGINS + (client.shard_count or 1):
            raise Unreachable(f"Only {left} logins are left today, and using them up would reset the token.")

    await _until_reached(settings, log_in)
    await _until_reached(settings, try_gateway)


async def _until_reached(settings: Settings, step: Callable[[], Awaitable[None]]) -> None:
    wait, said = 1, ""
    while True:
        try:
            with reaching_discord(settings):
                return await step()
        except Unreachable as failure:
            if str(failure) != said:
                said = str(failure)
                log.warning("%s The bot keeps trying.", said)
        await asyncio.sleep(wait)
        wait = min(wait * 2, LONGEST_WAIT_SECONDS)


@asynccontextmanager
async def logged_in(settings: Settings, token: str) -> AsyncIterator[discord.Client]:
    """A logged-in client for a few requests, with no gateway connection."""
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        _configure(client)
        with reaching_discord(settings):
            await client.login(token)
            yield client


async def find_gateway(client: discord.Client, settings: Settings) -> int:
    """Try the gateway once, since discord.py would go on trying for ever. Returns the logins left today."""
    offer = await internals.ask_for_gateway(client)
    client.shard_count, gateway = offer.shards, URL(str(settings.gateway_url or offer.url))
    internals.use_gateway(gateway)
    try:
        await internals.try_gateway(client, gateway)
    except (aiohttp.ClientError, OSError):
        check = "UNO_GATEWAY_URL" if settings.gateway_url else "that it lets WebSockets through"
        check = "HTTPS_PROXY" if proxy_for(gateway.origin()) else check
        raise Unreachable(
            f"Cannot reach the gateway at {gateway.host}: check the network and {check}."
        ) from None
    return offer.logins_left


@contextmanager
def reaching_discord(settings: Settings) -> Iterator[None]:
    """Points discord.py at the right address, and turns what it raises into one sentence."""
    if settings.api_url:
        internals.use_api(str(settings.api_url))
    host = internals.api_url().host
    check = "the network and UNO_API_URL" if settings.api_url else "the network and https://discordstatus.com"
    if proxy_for(internals.api_url().origin()):
        check = f"HTTPS_PROXY, {check}"
    try:
        yield
    except discord.LoginFailure:
        raise TokenRejected(_REJECTED) from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise TokenRejected(_REJECTED) from None
        raise Failure(
            f"Discord closed the connection with code {error.code}: run `uno-bot doctor`."
        ) from None
    except discord.HTTPException as error:
        kind = Unreachable if error.status >= 500 or error.status == 429 else Failure
        raise kind(f"Discord at {host} answered with status {error.status}: check {check}.") from None
    except aiohttp.ClientHttpProxyError as error:
        raise Unreachable(f"The proxy answered with status {error.status}: check HTTPS_PROXY.") from None
    except aiohttp.ClientSSLError:
        raise Unreachable(
            f"Cannot make a secure connection to {host}: check the clock and Python's certificates."
        ) from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound) as error:
        if isinstance(error.__cause__, discord.HTTPException) and error.__cause__.status == 401:
            raise TokenRejected(_REJECTED) from None
        raise Unreachable(f"Cannot reach Discord at {host}: check {check}.") from None


@cache
def proxy_for(target: URL) -> URL | None:
    """Only for encrypted connections, so that the proxy never sees the token."""
    proxies = getproxies_environment()
    if "https" not in proxies or target.scheme not in ("https", "wss"):
        return None
    if proxy_bypass_environment(f"{target.host}:{target.port}", proxies):
        return None
    written = proxies["https"].strip()
    try:
        proxy = URL(written if "://" in written else f"http://{written}")
        if proxy.scheme in ("http", "https") and proxy.host and proxy.port:
            return proxy
    except ValueError:
        pass
    raise Failure("HTTPS_PROXY must look like http://host:port; mend it, or set NO_PROXY=* to do without.")


def _configure(client: discord.Client) -> None:
    internals.configure_requests(client, *([through_proxy] if "https" in getproxies_environment() else []))


async def through_proxy(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """An aiohttp middleware. It chooses by host, since NO_PROXY may name the API and not the gateway."""
    if proxy := proxy_for(request.url.origin()):
        request.update_proxy(proxy, None, None)
    return await send(request)
