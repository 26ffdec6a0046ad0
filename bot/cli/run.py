"""`uno-bot run`"""

import asyncio
import gc
import logging
import signal
from argparse import ArgumentParser, Namespace
from importlib.metadata import version

from bot.cli.connection import plain_failures, point_at_discord
from bot.cli.failure import Failure
from bot.cli.logs import start_logging
from bot.client import UnoBot
from bot.env_file import BadSetting
from bot.settings import TOKEN, WHERE_TOKENS_ARE, Settings, env_path, load_settings
from bot.store.schema import Unusable
from bot.store.store import Store

log = logging.getLogger(__name__)

CLOSING_SECONDS = 4
GC_THRESHOLDS = (20_000, 20, 100)
"""Far above Python's own: a full collection stops every table at once, and a move leaves little for it."""


def configure(parser: ArgumentParser) -> None:
    parser.epilog = f"Settings come from the environment or {env_path()}. Ctrl-C stops it; no game is lost."


def execute(arguments: Namespace) -> int:
    try:
        settings = load_settings()
        if not settings.token:
            raise Failure(
                f"Set {TOKEN} in {env_path()} to the token from {WHERE_TOKENS_ARE}, "
                "or play without one with `uno-bot demo` (`make demo` in a checkout)."
            )
        token = settings.token.get_secret_value()
        start_logging(settings.log_level, token)
        point_at_discord(settings)
        asyncio.run(_host(settings, token))
    except (BadSetting, Unusable) as error:
        raise Failure(error) from None
    except Failure:
        raise
    except Exception:  # through the log, which takes tokens out of a traceback
        log.exception("The bot stopped on an unexpected error")
        return 1
    return 0


async def _host(settings: Settings, token: str) -> None:
    stop, store = _stop_signal(), Store(settings.database)
    await store.database.open()
    try:
        bot = UnoBot(store)
        playing = asyncio.create_task(_play(bot, settings, token))
        await asyncio.wait([playing, stop], return_when=asyncio.FIRST_COMPLETED)
        failure = playing.exception() if playing.done() else None
        await _close(bot, playing)
        if failure:
            raise failure
    finally:
        await store.database.close()
    log.info("Stopped; open tables go on at the next start")


def _stop_signal() -> "asyncio.Future[None]":
    loop = asyncio.get_running_loop()
    stop = loop.create_future()

    def stopping() -> None:
        if not stop.done():
            stop.set_result(None)

    for number in (signal.SIGINT, signal.SIGTERM):  # not `loop.add_signal_handler`, which Windows lacks
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping))
    return stop


async def _play(bot: UnoBot, settings: Settings, token: str) -> None:
    with plain_failures(settings):
        await bot.login(token)
        if settings.gateway_url:  # a client that asks for its shard count itself takes Discord's address too
            bot.shard_count, _, _ = await bot.http.get_bot_gateway()
        log.info("uno-bot %s is %s, with its data in %s", version("uno-bot"), bot.user, settings.database)
        gc.collect()
        gc.freeze()
        gc.set_threshold(*GC_THRESHOLDS)
        await bot.connect()


async def _close(bot: UnoBot, playing: "asyncio.Task[None]") -> None:
    playing.cancel()  # it may be logging in, or waiting to try the gateway again
    await asyncio.wait([playing])
    try:
        await asyncio.wait_for(bot.close(), CLOSING_SECONDS)
    except TimeoutError:
        log.warning("Discord did not let go within %d seconds; stopping anyway", CLOSING_SECONDS)
        await bot.http.close()
