"""The one place where everything in this package is started and stopped."""

import faulthandler
import logging
import math
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager
from pathlib import Path

from bot.client import UnoBot
from bot.host.alerts import Alerts
from bot.host.backups import DailyBackups
from bot.host.heartbeat import Heartbeat
from bot.host.logs import RecentErrors
from bot.host.monitor import Monitor
from bot.host.report import Stage
from bot.host.status_file import StatusFile
from bot.host.systemd import Systemd
from bot.settings import Settings
from bot.store.db.schema import InUse, Unusable, format_of, require_rights
from bot.tables.clock import Clock


class HostServices:
    def __init__(self, settings: Settings, token: str, clock: Clock) -> None:
        self._settings, self._clock = settings, clock
        self._file, self._systemd = StatusFile(settings.database), Systemd()
        self._errors = RecentErrors(token, clock.now)
        self._heartbeat = Heartbeat(self._file, self._systemd, self._errors, clock)

    @asynccontextmanager
    async def reporting(self) -> AsyncIterator[None]:
        """Report to the status file, the port and systemd. Enter it before opening the database."""
        settings = self._settings
        async with AsyncExitStack() as stack:
            _claim(self._file, settings.database)
            stack.callback(self._file.release)
            logging.getLogger().addHandler(self._errors)
            stack.callback(logging.getLogger().removeHandler, self._errors)
            self._heartbeat.start()
            stack.push_async_callback(self._heartbeat.stop)
            if settings.metrics_port:
                from bot.host.metrics import serving  # only a host who wants it pays for its libraries

                port = serving(self._heartbeat, settings.metrics_address, settings.metrics_port)
                await stack.enter_async_context(port)
            if math.isfinite(self._systemd.watchdog_seconds):
                faulthandler.enable()  # the watchdog's SIGABRT then logs where the bot hung
            yield

    @contextmanager
    def watching(self, bot: UnoBot) -> Iterator[None]:
        """Run the alerts, backups and monitor. Enter it before the login, and leave it before closing."""

        async def on_ready() -> None:
            self._heartbeat.enter(Stage.RUNNING)

        with ExitStack() as stack:
            if self._settings.alerts:
                alerts = Alerts(bot, self._clock, self._errors, self._settings.database)
                alerts.begin()
                stack.callback(alerts.end)
            backups = DailyBackups(bot.app.store, self._clock, on=self._settings.daily_backup)
            backups.begin()
            self._heartbeat.monitor = Monitor(bot, self._errors, backups)
            self._heartbeat.enter(Stage.CONNECTING)
            stack.callback(self._heartbeat.enter, Stage.STOPPING)
            bot.add_listener(on_ready)
            yield


def _claim(file: StatusFile, database: Path) -> None:
    require_rights(database)
    format_of(database)  # refuses a foreign file before anything is made beside it
    try:
        claimed = file.claim()
    except OSError as error:
        raise Unusable(f"{database} cannot be opened ({error}); check UNO_DATABASE and the disk.") from None
    if not claimed:
        raise InUse(f"Another uno-bot is using {database}; stop that one first.")
