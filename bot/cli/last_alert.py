"""Telling the application's owner that the bot has stopped, or could not start."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.cli.connection import TokenRejected, logged_in
from bot.cli.failure import Failure
from bot.host import owner_dm
from bot.host.troubles import Trouble
from bot.settings import Settings
from bot.store.db.schema import InUse

log = logging.getLogger(__name__)

LONGEST_SECONDS = 5


@asynccontextmanager
async def alerting_on_failure(settings: Settings, token: str) -> AsyncIterator[None]:
    """It uses a client of its own, which needs no database and spends none of the day's logins."""
    try:
        yield
    except (InUse, TokenRejected):  # another bot is hosting the games; no DM can be sent
        raise
    except Exception:
        if settings.alerts:
            await _tell(settings, token)
        raise


async def _tell(settings: Settings, token: str) -> None:
    try:
        async with asyncio.timeout(LONGEST_SECONDS), logged_in(settings, token) as client:
            await owner_dm.tell(client, [Trouble.STOPPED])
    except (Failure, TimeoutError):
        log.warning("The application's owner could not be told of this; try `uno-bot doctor --alert`")
