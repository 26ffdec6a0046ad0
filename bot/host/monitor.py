"""Collecting the running bot's figures for a report, and deciding from them whether it is well."""

import sqlite3
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, time
from itertools import accumulate, pairwise

from bot.client import UnoBot
from bot.host.backups import MEGABYTE, SPARE_BYTES, DailyBackups
from bot.host.logs import RecentErrors
from bot.host.report import LATELY, RECENT_SECONDS, Answers, Backup, Problem, Report, Requests, Stage, Tables
from bot.host.troubles import Trouble
from bot.interactions.services import BOUNDS, AnswerTimes
from bot.store.results.history import matches_and_set_aside
from bot.tables.table import Phase
from bot.transport.rate_limit import GLOBAL_LIMIT, GlobalRateLimit

LATE_SECONDS = 1.5
"""One of `BOUNDS`. By then the router has given up waiting and only acknowledges the tap."""
LEAST_LATE_TAPS, MOST_LATE_SHARE = 5, 0.1
"""The bot is slow when at least this many recent taps, and more than this share, were late or unanswered."""


@dataclass(frozen=True, slots=True)
class Totals:
    at: float
    answers: tuple[int, ...]
    answer_seconds: float
    unanswered: int
    counted: int
    refused: int


class Trends:
    """Recent answer times and request rates, worked out from samples of counters that only rise."""

    def __init__(self, times: AnswerTimes, limit: GlobalRateLimit, now: float) -> None:
        self._times, self._limit = times, limit
        self._samples = deque([self._read(now)])

    @property
    def totals(self) -> Totals:
        return self._samples[-1]

    def sample(self, now: float) -> None:
        self._samples.append(self._read(now))
        while self._samples[1].at <= now - RECENT_SECONDS:
            self._samples.popleft()

    def answers(self) -> Answers:
        first, last = self._samples[0], self.totals
        within = list(accumulate(new - old for new, old in zip(last.answers, first.answers, strict=True)))
        unanswered = last.unanswered - first.unanswered
        taps = within[-1] + unanswered

        def percentile(share: float) -> int | None:
            holding = (bound for bound, count in zip(BOUNDS, within, strict=False) if count >= share * taps)
            return next((round(bound * 1000) for bound in holding), None) if taps else None

        return Answers(
            taps=taps,
            late=within[-1] - within[BOUNDS.index(LATE_SECONDS)],
            unanswered=unanswered,
            p50_ms=percentile(0.5),
            p99_ms=percentile(0.99),
        )

    def requests(self) -> Requests:
        first, last = self._samples[0], self.totals
        return Requests(
            per_second=round(_rate(first, last), 1),
            peak_per_second=round(max((_rate(*pair) for pair in pairwise(self._samples)), default=0), 1),
            limit_per_second=GLOBAL_LIMIT,
            rate_limited=last.refused - first.refused,
        )

    def _read(self, now: float) -> Totals:
        times, limit = self._times, self._limit
        return Totals(now, tuple(times.counts), times.seconds, times.unanswered, limit.counted, limit.refused)


def _rate(earlier: Totals, later: Totals) -> float:
    """Requests a second, measured over at least one second, as Discord does."""
    return (later.counted - earlier.counted) / max(later.at - earlier.at, 1)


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
