"""Where Discord is, and what to tell the host when it will not have us."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.cli.failure import Failure
from bot.settings import TOKEN, WHERE_TOKENS_ARE, Settings

_AUTHENTICATION_FAILED = 4004
_REJECTED = f"Discord rejected the token: get a new one from {WHERE_TOKENS_ARE} and set {TOKEN} to it."


# The bot never speaks, and discord.py would warn of the missing voice libraries at every start.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class TokenRejected(Failure):
    pass


@asynccontextmanager
async def logged_in(settings: Settings, token: str) -> AsyncIterator[discord.Client]:
    """A client for a few questions."""
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        with reaching_discord(settings):
            await client.login(token)
            yield client


async def find_gateway(client: discord.Client, settings: Settings) -> int:
    """Try the gateway once, since discord.py would go on trying for ever. Returns the logins left today."""
    # Told its shard count, a client connects to DEFAULT_GATEWAY, not to the address that Discord gives.
    client.shard_count, offered, logins = await client.http.get_bot_gateway()
    DiscordWebSocket.DEFAULT_GATEWAY = gateway = yarl.URL(str(settings.gateway_url or offered))
    try:
        socket = await client.http.ws_connect(str(gateway.with_query(v=10, encoding="json")))
    except (aiohttp.ClientError, OSError):
        check = "UNO_GATEWAY_URL" if settings.gateway_url else "that it lets WebSockets through"
        raise Failure(f"Cannot reach the gateway at {gateway.host}: check the network and {check}.") from None
    await socket.close()
    return logins["remaining"]


@contextmanager
def reaching_discord(settings: Settings) -> Iterator[None]:
    """Points discord.py at the right address, and turns what it raises into one sentence."""
    if settings.api_url:
        Route.BASE = str(settings.api_url).rstrip("/")
    host = yarl.URL(Route.BASE).host
    check = "the network and UNO_API_URL" if settings.api_url else "the network and https://discordstatus.com"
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
        raise Failure(f"Discord at {host} answered with status {error.status}: check {check}.") from None
    except aiohttp.ClientSSLError:
        raise Failure(
            f"Cannot make a secure connection to {host}: check the clock and Python's certificates."
        ) from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound):
        raise Failure(f"Cannot reach Discord at {host}: check {check}.") from None
