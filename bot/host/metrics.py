"""The latest report as Prometheus metrics. Every label's value is fixed here, so none names anyone."""

from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import CollectorRegistry, Metric, PlatformCollector, ProcessCollector
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    InfoMetricFamily,
)
from prometheus_client.registry import Collector

from bot.host.heartbeat import Heartbeat
from bot.host.report import Problem, Report
from bot.host.trends import Totals
from bot.interactions.answer_times import BOUNDS
from bot.transport.rate_limit import GLOBAL_LIMIT


def registry_for(heartbeat: Heartbeat) -> CollectorRegistry:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    PlatformCollector(registry=registry)
    registry.register(_BotCollector(heartbeat))
    return registry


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
