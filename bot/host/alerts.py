"""Noticing that the bot needs its owner, and telling them once. Nothing here touches the database."""

import asyncio
import logging
import math
import shutil
from contextlib import suppress
from pathlib import Path

import discord

from bot.host import owner_dm
from bot.host.disk import SPARE_BYTES
from bot.host.errors import BURST_SECONDS, LoggedError, RecentErrors
from bot.host.troubles import Trouble, trouble_of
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


class Alerts(logging.Handler):
    def __init__(self, client: discord.Client, clock: Clock, errors: RecentErrors, database: Path) -> None:
        super().__init__(logging.ERROR)
        self._client, self._clock, self._errors = client, clock, errors
        self._folder = nearest_folder(database.resolve())
        self._loop = asyncio.get_running_loop()
        self._seen_at: dict[Trouble, float] = {}
        self._untold: set[Trouble] = set()
        self._warned = ""

    def begin(self) -> None:
        """Call it before the client logs in, which is when tables are set aside."""
        logging.getLogger("bot").addHandler(self)
        self._errors.listeners.append(self._count)
        self._clock.start(self._check_disk())

    def end(self) -> None:
        logging.getLogger("bot").removeHandler(self)
        self._errors.listeners.remove(self._count)

    def emit(self, record: logging.LogRecord) -> None:
        if trouble := trouble_of(record):
            self._note_from_any_thread(Trouble(trouble))

    def _count(self, error: LoggedError) -> None:
        if self._errors.bursting:
            self._note_from_any_thread(Trouble.ERRORS)

    async def _check_disk(self) -> None:
        self._clock.start_at(self._clock.now() + DISK_CHECK_SECONDS, self._check_disk)
        try:
            failing = (await asyncio.to_thread(shutil.disk_usage, self._folder)).free < SPARE_BYTES
        except OSError:
            failing = True
        if failing:
            self._note(Trouble.DISK)

    def _note_from_any_thread(self, trouble: Trouble) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._note, trouble)

    def _note(self, trouble: Trouble) -> None:
        """A trouble that goes on is the same trouble. It is news again once it has stayed away for a day."""
        if any(self._since(cause) < BURST_SECONDS for cause in _FOLLOWS_FROM.get(trouble, ())):
            return
        if self._since(trouble) > owner_dm.QUIET.total_seconds():
            if not self._untold:
                self._tell_in(GATHER_SECONDS)
            self._untold.add(trouble)
        self._seen_at[trouble] = self._clock.now()

    def _since(self, trouble: Trouble) -> float:
        return self._clock.now() - self._seen_at.get(trouble, -math.inf)

    def _tell_in(self, seconds: float) -> None:
        self._clock.start_at(self._clock.now() + seconds, self._tell)

    async def _tell(self) -> None:
        """One of these is running or due for exactly as long as anything is untold."""
        troubles, wait = set(self._untold), RETRY_SECONDS
        try:
            if self._client.user:  # or else it has not logged in yet
                await owner_dm.tell(self._client, troubles)
                self._untold -= troubles
                self._warned = ""
            wait = GATHER_SECONDS
        except discord.Forbidden:
            wait = CLOSED_DM_RETRY_SECONDS
            self._warn_once(owner_dm.HOW_TO_OPEN)
        except owner_dm.NOT_SENT:
            self._warn_once("Discord did not take it")
        finally:
            if self._untold:
                self._tell_in(wait)

    def _warn_once(self, why: str) -> None:
        if why != self._warned:
            self._warned = why
            log.warning("An alert has not reached the application's owner, and will be tried again: %s", why)
