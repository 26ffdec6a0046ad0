"""The optional port, which serves `/health`, and the latest report as Prometheus metrics at `/metrics`.

Every label's value is fixed here, so none names a person or a server.
"""

import errno
import logging
import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from itertools import accumulate

from aiohttp import web
from aiohttp.http import HttpProcessingError
from prometheus_client import CollectorRegistry, Metric, PlatformCollector, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    InfoMetricFamily,
)
from prometheus_client.registry import Collector

from bot.host.heartbeat import Heartbeat
from bot.host.monitor import Totals
from bot.host.report import Problem, Report
from bot.interactions.services import BOUNDS
from bot.settings import BadSetting
from bot.transport.rate_limit import GLOBAL_LIMIT

log = logging.getLogger(__name__)

_ADVICE = {
    errno.EADDRINUSE: "another program is using that port; stop it, or change UNO_METRICS_PORT",
    errno.EACCES: "this user may not use that port; set UNO_METRICS_PORT to another, above 1023",
}


@asynccontextmanager
async def serving(heartbeat: Heartbeat, address: str, port: int) -> AsyncIterator[None]:
    """Listen on the port, or raise `BadSetting`. The event loop answers, so a bot that hangs does not."""

    async def health(request: web.Request) -> web.Response:
        problems = heartbeat.latest.problems  # only their names: a sentence may hold a path
        return web.Response(status=503 if problems else 200, text="\n".join(problems or ["ok"]) + "\n")

    registry = CollectorRegistry()
    for collector in (ProcessCollector(registry=None), PlatformCollector(None), _BotCollector(heartbeat)):
        registry.register(collector)
    app = web.Application()
    app.router.add_get("/health", health)
    app.router.add_get("/metrics", make_aiohttp_handler(registry))
    log.addFilter(_is_our_fault)
    runner = web.AppRunner(app, logger=log, access_log=None, shutdown_timeout=0.05)
    await runner.setup()
    site = web.TCPSite(runner, address, port)
    try:
        try:
            await site.start()
        except OSError as error:
            why = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
            advice = _ADVICE.get(error.errno or 0, f"{why}; UNO_METRICS_ADDRESS must be this machine's")
            raise BadSetting(f"Cannot listen on {site.name}: {advice}.") from None
        log.info("Serving /health and /metrics on %s", site.name)
        yield
    finally:
        await runner.cleanup()


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp logs a malformed request as an error, and anyone could send a burst of those."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


class _BotCollector(Collector):
    def __init__(self, heartbeat: Heartbeat) -> None:
        self._heartbeat = heartbeat

    def collect(self) -> Iterator[Metric]:
        yield from _state(self._heartbeat.latest)
        if monitor := self._heartbeat.monitor:
            yield from _totals(monitor.trends.totals)


def _state(report: Report) -> Iterator[Metric]:
    yield InfoMetricFamily("uno_build", "The bot's version", {"version": report.version})
    problems = GaugeMetricFamily("uno_problem", "1 while the bot has this problem", labels=["kind"])
    for kind in Problem:
        if kind is not Problem.DOWN:
            problems.add_metric([kind], kind in report.problems)
    yield problems
    gauges: list[tuple[str, str, float | None]] = [
        ("healthy", "1 while the bot has no problem", not report.problems),
        ("connected", "1 while every shard is connected and Discord answers requests", report.connected),
        ("uptime_seconds", "Time since the start", report.uptime_seconds),
        ("shards", "Gateway connections", report.shards),
        ("shards_down", "Gateway connections that are cut off", report.shards_down),
        ("servers", "Servers that the bot is in", report.servers),
        ("matches_today", "Matches recorded since the host's midnight", report.matches_today),
        ("request_limit", "Counted requests allowed in a second", GLOBAL_LIMIT),
        ("disk_free_bytes", "Free space beside the database", report.free_disk_bytes),
    ]
    if tables := report.tables:
        gauges += [
            ("tables_open", "Lobbies, matches and practice rounds", tables.open),
            ("tables_playing", "Open tables that are dealt and not paused", tables.playing),
            ("tables_set_aside", "Saved tables that cannot be read", tables.set_aside),
        ]
    if backup := report.backup:
        gauges.append(("last_backup_timestamp_seconds", "When the newest daily one was made", backup.last_at))
    for name, meaning, value in gauges:
        if value is not None:
            yield GaugeMetricFamily(f"uno_{name}", meaning, value)
    if report.errors:
        yield CounterMetricFamily("uno_errors", "Errors in the log", report.errors.since_start)


def _totals(totals: Totals) -> Iterator[Metric]:
    yield HistogramMetricFamily(
        "uno_answer_seconds",
        "From a tap's or a command's arrival until Discord accepts its first answer",
        buckets=list(zip([*map(str, BOUNDS), "+Inf"], accumulate(totals.answers), strict=True)),
        sum_value=totals.answer_seconds,
    )
    yield CounterMetricFamily("uno_unanswered", "Taps and commands that got no answer", totals.unanswered)
    yield CounterMetricFamily("uno_counted_requests", "Requests that count toward the limit", totals.counted)
    yield CounterMetricFamily("uno_rate_limited", "Requests that were answered with 429", totals.refused)
