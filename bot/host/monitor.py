"""Looking the bot over, and deciding whether it is well."""

import sqlite3
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time

from bot.client import UnoBot
from bot.host.backups import DailyBackups
from bot.host.disk import MEGABYTE, SPARE_BYTES
from bot.host.errors import RecentErrors
from bot.host.report import LATELY, RECENT_SECONDS, Backup, Problem, Report, Stage, Tables
from bot.host.trends import LATE_SECONDS, Trends
from bot.host.troubles import Trouble
from bot.store.census import matches_and_set_aside
from bot.tables.table import Phase

LEAST_LATE_TAPS, MOST_LATE_SHARE = 5, 0.1
"""The bot is slow when at least this many recent taps, and more than this share, were late or unanswered."""


class Monitor:
    def __init__(self, bot: UnoBot, errors: RecentErrors, backups: DailyBackups) -> None:
        self._bot, self._errors, self._backups = bot, errors, backups
        self.trends = Trends(bot.app.answer_times, bot.rate_limit, bot.app.clock.now())

    async def complete(self, report: Report) -> Report:
        """Add to a report all that is known once the database is open."""
        bot, app, problems = self._bot, self._bot.app, dict(report.problems)
        midnight = datetime.combine(datetime.fromtimestamp(report.reported_at), time.min).timestamp()
        matches = set_aside = None
        try:
            matches, set_aside = await matches_and_set_aside(app.store.database, midnight)
        except sqlite3.Error as error:
            problems[Problem.DATABASE] = f"The database cannot be read ({error}); run `uno-bot doctor`."
        self.trends.sample(app.clock.now())
        phases = [table.phase for table in app.open_tables]
        tables = Tables(open=len(phases), playing=phases.count(Phase.PLAYING), set_aside=set_aside)
        ready = report.stage is Stage.RUNNING  # until then, servers and tables are still being loaded
        report = replace(
            report,
            connected=ready and not (bot.outages.shards_down or bot.outages.api.down),
            shards=bot.shard_count,
            shards_down=bot.outages.shards_down if ready else None,
            servers=len(bot.guilds) if ready else None,
            tables=tables if ready else None,
            matches_today=matches,
            answers=self.trends.answers(),
            requests=self.trends.requests(),
            backup=Backup(on=self._backups.on, last_at=self._backups.last_at, failure=self._backups.failure),
        )
        found = problems_in(report, self._errors, api_down=bot.outages.api.down)
        return replace(report, problems=problems | dict(found))


def problems_in(report: Report, errors: RecentErrors, *, api_down: bool) -> Iterator[tuple[Problem, str]]:
    if report.shards_down:
        yield Problem.GATEWAY, f"Shards cut off from Discord: {report.shards_down} of {report.shards}."
    if api_down:
        yield Problem.API, "Discord is not answering requests."
    if failed := [error for error in errors.within(RECENT_SECONDS) if error.trouble == Trouble.DISK]:
        yield Problem.DATABASE, f"The database failed {LATELY}. {failed[-1].summary}."
    if report.free_disk_bytes is not None and report.free_disk_bytes < SPARE_BYTES:
        yield Problem.DISK, f"The database's disk has only {report.free_disk_bytes // MEGABYTE} MB free."
    if report.backup and report.backup.failure:
        yield Problem.BACKUP, f"The daily backup failed: {report.backup.failure}."
    if answers := report.answers:
        late = answers.late + answers.unanswered
        if late >= LEAST_LATE_TAPS and late > MOST_LATE_SHARE * answers.taps:
            yield Problem.SLOW, f"{late} of {answers.taps} taps {LATELY} had no answer in {LATE_SECONDS} s."
    if errors.bursting:
        yield Problem.ERRORS, "The log has a burst of errors."
