"""Where Discord is, and what to tell the host when it will not have us."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.cli.failure import Failure
from bot.settings import TOKEN, WHERE_TOKENS_ARE, Settings

_AUTHENTICATION_FAILED = 4004
_REJECTED = f"Discord rejected the token: get a new one from {WHERE_TOKENS_ARE} and set {TOKEN} to it."


def point_at_discord(settings: Settings) -> None:
    if settings.api_url:
        Route.BASE = str(settings.api_url).rstrip("/")
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(str(settings.gateway_url))


@contextmanager
def plain_failures(settings: Settings) -> Iterator[None]:
    """Turns what discord.py raises into one sentence."""
    host = yarl.URL(Route.BASE).host
    check = "the network and UNO_API_URL" if settings.api_url else "the network and https://discordstatus.com"
    try:
        yield
    except discord.LoginFailure:
        raise Failure(_REJECTED) from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise Failure(_REJECTED) from None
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
