"""`uno-bot status`

A health check runs it all day, so it imports neither discord.py nor the store.
"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import asdict, fields
from datetime import timedelta
from pathlib import Path
from typing import Any

from bot.failure import Failure
from bot.host.report import LATELY, Answers, Backup, Problem, Report, Requests, Tables
from bot.host.status_file import StatusFile, Verdict, date_and_time, examine
from bot.settings import load_settings


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.epilog = "It exits with 0 if the bot is well, and otherwise with 1. Run it as the bot's user."


def execute(arguments: Namespace) -> int:
    database = load_settings().database
    try:
        verdict = examine(StatusFile(database))
    except OSError as error:
        raise Failure(f"Cannot tell how the bot is ({error}); run this as the bot's user.") from None
    if arguments.json:
        print(json.dumps(_as_json(verdict, database), indent=2))
    else:
        print(*_as_lines(verdict, database), sep="\n")
    return 1 if verdict.problems else 0


def _state(verdict: Verdict) -> str:
    if not verdict.running:
        return "down"
    if list(verdict.problems) in ([Problem.STARTING], [Problem.STOPPING]):
        return str(*verdict.problems)
    return "unwell" if verdict.problems else "well"


def _as_json(verdict: Verdict, database: Path) -> dict[str, Any]:
    """It has the same keys in every state, with `null` for what is not known."""
    known = asdict(verdict.report) if verdict.report else dict.fromkeys(each.name for each in fields(Report))
    del known["stage"]
    return {
        "state": _state(verdict),
        "running": verdict.running,
        **known,
        "connected": bool(known["connected"]),
        "problems": verdict.problems,
        "database": str(database),
    }


def _as_lines(verdict: Verdict, database: Path) -> Iterator[str]:
    yield f"The bot is {_state(verdict)}."
    yield from (f"- {sentence}" for sentence in verdict.problems.values())
    yield ""
    rows = [*(_rows(verdict.report) if verdict.report else ()), ("Database", database)]
    yield from (f"{label:<15}{text}" for label, text in rows if text is not None)


def _rows(report: Report) -> Iterator[tuple[str, object]]:
    yield "Version", report.version
    yield "Uptime", timedelta(seconds=int(report.uptime_seconds))
    yield "Discord", "connected" if report.connected else "not connected"
    yield "Servers", report.servers
    yield "Tables", report.tables and _tables(report.tables)
    yield "Matches today", report.matches_today
    yield "Answers", report.answers and _answers(report.answers)
    yield "Requests", report.requests and _requests(report.requests)
    yield "Last backup", report.backup and _backup(report.backup)
    if errors := report.errors:
        yield "Errors", f"{errors.since_start or 'none'} since the start"
        yield from (("", f"{date_and_time(error.at)} {error.summary}") for error in errors.latest)


def _tables(tables: Tables) -> str:
    aside = f"; {tables.set_aside} set aside as unreadable" if tables.set_aside else ""
    return f"{tables.open} open, {tables.playing} of them in play{aside}"


def _answers(answers: Answers) -> str:
    if not answers.taps:
        return f"no taps {LATELY}"
    half, most = (f"within {ms} ms" if ms else "not in time" for ms in (answers.p50_ms, answers.p99_ms))
    unanswered = f", {answers.unanswered} unanswered" if answers.unanswered else ""
    return f"half {half}, 99% {most}{unanswered}, of {answers.taps} {LATELY}"


def _requests(requests: Requests) -> str:
    limited = f", {requests.rate_limited} rate limited" if requests.rate_limited else ""
    spent = f"{requests.per_second:g} of {requests.limit_per_second} a second"
    return f"{spent}, {requests.peak_per_second:g} at the peak{limited}, {LATELY}"


def _backup(backup: Backup) -> str:
    last = "none" if backup.last_at is None else date_and_time(backup.last_at)
    return last if backup.on else f"{last}; daily backups are off"
