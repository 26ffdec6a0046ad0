"""`uno-bot run`"""

import asyncio
import gc
import logging
import signal
import sqlite3
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from pathlib import Path

from emoji import emoji_list

from bot.cli.connection import TokenRejected, log_in_patiently, logged_in, reaching_discord
from bot.cli.first_run import ask_for_token, refuse_if_missing
from bot.client import UnoBot
from bot.engine.jokers.answering import JokerAnswer
from bot.engine.jokers.branches import BRANCHES
from bot.engine.jokers.effects import EFFECTS
from bot.failure import Failure
from bot.host import garbage
from bot.host.alerts import tell_owner
from bot.host.logs import start_logging
from bot.host.services import HostServices
from bot.host.troubles import Trouble
from bot.settings import Settings, env_path, load_settings
from bot.store.db.schema import InUse
from bot.store.store import Store
from bot.tables.clock import Clock
from bot.transport.internals import close_session

log = logging.getLogger(__name__)

CLOSING_SECONDS = 4
LAST_ALERT_SECONDS = 5
THREAD_TURN_SECONDS = 0.0005
"""Threads switch often, or SQLite would wait at every row, and the event loop while computers think."""
TICK_SECONDS = 0.05
"""Timers ring together at this interval. Waking for each would cost more CPU than most of them need."""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--new-application",
        action="store_true",
        help="move the database to this token's application; games end in servers that it is not in",
    )
    parser.add_argument(
        "--new-database",
        action="store_true",
        help="if there is no database, make an empty one even where that looks like a mistake",
    )
    parser.add_argument(
        "--restart-delay",
        type=int,
        default=0,
        metavar="SECONDS",
        help="after a failure, let this long pass between two starts; for a supervisor that restarts at once",
    )
    parser.epilog = f"Settings come from the environment or {env_path()}. Ctrl-C stops it; no game is lost."


def execute(arguments: Namespace) -> int:
    settings = load_settings()
    if not arguments.new_database:
        refuse_if_missing(settings.database)
    token = settings.token.get_secret_value() if settings.token else ask_for_token(settings)
    start_logging(settings.log_level, token)
    try:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(_host(settings, token, arguments))
    except Failure:
        raise
    except sqlite3.DatabaseError as error:
        raise Failure(f"{settings.database} cannot be read ({error}); run `uno-bot doctor`.") from None
    except Exception:  # through the log, which takes tokens out of a traceback
        log.exception("The bot stopped on an unexpected error")
        return 1
    return 0


async def _host(settings: Settings, token: str, arguments: Namespace) -> None:
    stop = asyncio.create_task(_stop_signal().wait())
    store, clock = Store(settings.database), Clock(TICK_SECONDS)
    host = HostServices(settings, token, clock)
    last_start = Path(f"{settings.database}.started")
    async with _alerting_on_failure(settings, token), host.reporting():
        await store.database.open()
        try:
            if arguments.restart_delay > 0:
                await _space_starts(last_start, arguments.restart_delay, stop)
                if stop.done():
                    return
            bot = UnoBot(store, clock, new_application=arguments.new_application, contact=settings.contact)
            with host.watching(bot):
                playing = asyncio.create_task(_play(bot, settings, token))
                await asyncio.wait([playing, stop], return_when=asyncio.FIRST_COMPLETED)
            failure = playing.exception() if playing.done() else None
            await _close(bot, playing)
            if failure:
                raise failure
            await asyncio.to_thread(last_start.unlink, missing_ok=True)
        finally:
            await store.database.close()
    log.info("Stopped; open tables go on at the next start")


def _stop_signal() -> asyncio.Event:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):  # not `loop.add_signal_handler`, which Windows lacks
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


async def _space_starts(last_start: Path, seconds: int, stop: "asyncio.Task[object]") -> None:
    """Wait after a failed run, since Discord resets the token of a bot that logs in 1,000 times a day."""
    with suppress(FileNotFoundError):
        since = time.time() - (await asyncio.to_thread(last_start.stat)).st_mtime
        if (wait := min(seconds, seconds - since)) > 0:
            log.warning("The last run failed soon after its start; waiting %.0f seconds to log in", wait)
            await asyncio.wait([stop], timeout=wait)
    await asyncio.to_thread(last_start.touch)


async def _play(bot: UnoBot, settings: Settings, token: str) -> None:
    with reaching_discord(settings):
        await log_in_patiently(bot, settings, token)
        log.info("uno-bot %s is %s, with its data in %s", version("uno-bot"), bot.user, settings.database)
        after_start()
        garbage.collect_in_steps(bot.app.clock)
        await bot.connect()


async def _close(bot: UnoBot, playing: "asyncio.Task[None]") -> None:
    # It may be logging in. It is not awaited: a shard that is reconnecting swallows the cancellation.
    playing.cancel()
    try:
        await asyncio.wait_for(bot.close(), CLOSING_SECONDS)
    except TimeoutError:
        log.warning("Discord did not let go within %d seconds; stopping anyway", CLOSING_SECONDS)
        await close_session(bot)


@asynccontextmanager
async def _alerting_on_failure(settings: Settings, token: str) -> AsyncIterator[None]:
    """Tell the owner if the bot fails, by a client that needs no database and spends none of the logins."""
    try:
        yield
    except (InUse, TokenRejected):  # another bot is hosting the games; no DM can be sent
        raise
    except Exception:
        if settings.alerts:
            try:
                async with asyncio.timeout(LAST_ALERT_SECONDS), logged_in(settings, token) as client:
                    await tell_owner(client, [Trouble.STOPPED])
            except (Failure, TimeoutError):
                log.warning("The application's owner could not be told of this; try `uno-bot doctor --alert`")
        raise


def new_event_loop() -> asyncio.AbstractEventLoop:
    """Use uvloop where it is installed, since it takes less CPU."""
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


def after_start() -> None:
    """Tune the interpreter once the bot has started. The garbage collector then skips all that exists."""
    for kind in (*EFFECTS.values(), *BRANCHES.values(), JokerAnswer):
        kind.all_menus()  # or the first Joker editor would stall every table for them
    emoji_list("")  # builds a search tree, which a second thread could otherwise find half built
    gc.collect()
    gc.freeze()
    gc.set_threshold(*garbage.THRESHOLDS)
    sys.setswitchinterval(THREAD_TURN_SECONDS)
