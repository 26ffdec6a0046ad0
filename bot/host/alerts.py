"""Noticing that the bot needs the application's owner, and telling them once by DM.

Nothing here touches the database. What the owner has been told is read back from the DM itself, so it is
remembered across restarts, and even when the disk cannot be written.
"""

import asyncio
import logging
import math
import shutil
from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

import aiohttp
import discord

from bot.host.backups import SPARE_BYTES
from bot.host.logs import BURST_SECONDS, LoggedError, RecentErrors
from bot.host.troubles import Trouble
from bot.store.db.schema import nearest_folder
from bot.tables.clock import Clock

log = logging.getLogger(__name__)

GATHER_SECONDS = 5
"""Troubles that come together share a DM."""
RETRY_SECONDS = 60
CLOSED_DM_RETRY_SECONDS = 60 * 60
DISK_CHECK_SECONDS = 4 * 60

_FOLLOWS_FROM = {
    Trouble.BACKUP: (Trouble.DISK,),
    Trouble.ERRORS: (Trouble.DISK, Trouble.SET_ASIDE),
}
"""A trouble goes unsaid if one of its likely causes was seen in the last `BURST_SECONDS`."""
HEADING = "Your Uno bot needs you."
QUIET = timedelta(days=1)
"""How long after a DM its troubles are not reported again."""
_SEARCHED = 500
"""How many messages are searched for earlier alerts. An owner who plays has hands in the same DM."""
_FOOT = "-# You get this because the bot runs with UNO_ALERTS=on."

HOW_TO_OPEN = (
    "they must share a server with the bot, allow Direct Messages in that server's Privacy Settings, "
    "and not have blocked it"
)


class Alerts:
    def __init__(self, client: discord.Client, clock: Clock, errors: RecentErrors, database: Path) -> None:
        self._client, self._clock, self._errors = client, clock, errors
        self._folder = nearest_folder(database.resolve())
        self._loop = asyncio.get_running_loop()
        self._seen_at: dict[Trouble, float] = {}
        self._untold: set[Trouble] = set()
        self._warned = ""

    def begin(self) -> None:
        """Call it before the client logs in, which is when tables are set aside."""
        self._errors.listeners.append(self._logged)
        self._clock.start(self._check_disk())

    def end(self) -> None:
        self._errors.listeners.remove(self._logged)

    def _logged(self, error: LoggedError) -> None:
        """Called on whichever thread logged the error."""
        with suppress(RuntimeError):  # the loop has closed
            if error.trouble:
                self._loop.call_soon_threadsafe(self._note, Trouble(error.trouble))
            if self._errors.bursting:
                self._loop.call_soon_threadsafe(self._note, Trouble.ERRORS)

    async def _check_disk(self) -> None:
        self._clock.start_at(self._clock.now() + DISK_CHECK_SECONDS, self._check_disk)
        try:
            failing = (await asyncio.to_thread(shutil.disk_usage, self._folder)).free < SPARE_BYTES
        except OSError:
            failing = True
        if failing:
            self._note(Trouble.DISK)

    def _note(self, trouble: Trouble) -> None:
        """Schedule a DM about the trouble, unless it has been seen within the last day."""
        if any(self._since(cause) < BURST_SECONDS for cause in _FOLLOWS_FROM.get(trouble, ())):
            return
        if self._since(trouble) > QUIET.total_seconds():
            if not self._untold:
                self._tell_in(GATHER_SECONDS)
            self._untold.add(trouble)
        self._seen_at[trouble] = self._clock.now()

    def _since(self, trouble: Trouble) -> float:
        return self._clock.now() - self._seen_at.get(trouble, -math.inf)

    def _tell_in(self, seconds: float) -> None:
        self._clock.start_at(self._clock.now() + seconds, self._tell)

    async def _tell(self) -> None:
        """Send the DM, and schedule another try for as long as any trouble is untold."""
        troubles, wait = set(self._untold), RETRY_SECONDS
        try:
            if self._client.user:  # or else it has not logged in yet
                await tell_owner(self._client, troubles)
                self._untold -= troubles
                self._warned = ""
            wait = GATHER_SECONDS
        except discord.Forbidden:  # the owner's DMs are closed
            wait = CLOSED_DM_RETRY_SECONDS
            self._warn_once(HOW_TO_OPEN)
        except (discord.HTTPException, aiohttp.ClientError, OSError):
            self._warn_once("Discord did not take it")
        finally:
            if self._untold:
                self._tell_in(wait)

    def _warn_once(self, why: str) -> None:
        if why != self._warned:
            self._warned = why
            log.warning("An alert has not reached the application's owner, and will be tried again: %s", why)


async def tell_owner(client: discord.Client, troubles: Collection[Trouble]) -> None:
    """Send one DM, with those of the troubles that no recent one names."""
    dm = await open_dm(client)
    told = await _recent_lines(dm)
    if lines := [each.line for each in Trouble if each in troubles and each.line not in told]:
        await dm.send("\n".join([HEADING, *lines, _FOOT]))


async def open_dm(client: discord.Client) -> discord.DMChannel:
    """Open the owner's DM. It asks each time who that is, since an application can change hands."""
    application = await client.application_info()
    owner_id = (application.team and application.team.owner_id) or application.owner.id
    return await client.create_dm(discord.Object(owner_id))


async def _recent_lines(dm: discord.DMChannel) -> set[str]:
    since, lines = discord.utils.utcnow() - QUIET, set[str]()
    async for message in dm.history(limit=_SEARCHED):
        if message.created_at < since:
            break
        if message.author.bot and message.content.startswith(HEADING):
            lines.update(message.content.splitlines())
    return lines
