"""The status file, what counts as unwell, and systemd. tests/cli/test_status.py has the real process."""

import asyncio
import json
import logging
import os
import shutil
import socket
import subprocess
import sys
import time
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.cli.main import main
from bot.host import heartbeat, status_file
from bot.host.backups import SPARE_BYTES
from bot.host.logs import BURST_ERRORS, RecentErrors
from bot.host.monitor import Trends, problems_in
from bot.host.report import RECENT_SECONDS, SILENT_SECONDS, Answers, Backup, Problem, Report, Stage
from bot.host.status_file import StatusFile
from bot.host.systemd import READY_ANYWAY_SECONDS, Systemd
from bot.interactions.services import AnswerTimes
from bot.store.db.database import Database
from bot.store.results.history import matches_and_set_aside
from bot.tables.clock import Clock
from tests.patience import PATIENCE

WELL = Report(version="1", stage=Stage.RUNNING, reported_at=1e9, uptime_seconds=5, connected=True)


@pytest.fixture
def file(tmp_path, monkeypatch):
    """A running bot's, and `uno-bot status` is pointed at it."""
    (tmp_path / ".env").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("UNO_DATABASE", str(tmp_path / "uno.sqlite3"))
    monkeypatch.setattr(status_file, "_RETRY_SECONDS", 0)
    monkeypatch.setattr(status_file, "_PROBE_SECONDS", 0)
    file = StatusFile(tmp_path / "uno.sqlite3")
    assert file.claim()
    yield file
    file.release()


@pytest.fixture
def status(capsys):
    def status():
        code = main(["status", "--json"])
        told = json.loads(capsys.readouterr().out)
        assert main(["status"]) == code == (told["state"] != "well")
        assert capsys.readouterr().out.startswith(f"The bot is {told['state']}.")
        return told

    return status


def later(monkeypatch, module, seconds):
    monkeypatch.setattr(
        module, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + seconds, sleep=time.sleep)
    )


def test_a_bot_that_has_gone_silent_is_not_taken_at_its_last_word(file, status, monkeypatch):
    file.write(WELL)
    well = status()
    later(monkeypatch, status_file, SILENT_SECONDS + 1)
    silent = status()
    assert (well["state"], well["connected"]) == ("well", True)
    assert (silent["state"], silent["running"], silent["connected"]) == ("unwell", True, False)
    assert (list(silent["problems"]), silent["version"]) == (["not_responding"], None)
    assert list(silent) == list(well)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))
    assert list(status()["problems"]) == ["disk"]


def test_a_report_from_before_the_machine_restarted_is_not_believed(file, status, monkeypatch):
    file.write(WELL)
    later(monkeypatch, status_file, -3600)  # the monotonic clock has begun again
    assert "has left no report" in status()["problems"].get("not_responding", "")


def test_a_missing_or_half_written_report_is_not_believed(file, status):
    assert "has left no report" in status()["problems"]["not_responding"]
    file.write(WELL)
    whole = file.path.read_bytes()
    for broken in (b"", whole[:40], whole.replace(b'"version":"1"', b'"version":"2"')):
        file.path.write_bytes(broken)
        assert status()["state"] == "unwell"


def test_reports_of_any_length_overwrite_one_private_file_in_place(file):
    file.write(WELL)
    first = file.path.stat()
    file.write(replace(WELL, problems={Problem.DISK: "ü\n" * 500}))
    assert (file.path.stat().st_ino, file.path.stat().st_size) == (first.st_ino, first.st_size)
    assert first.st_mode & 0o777 == 0o600
    for report in (replace(WELL, problems={Problem.DISK: "x" * first.st_size}), WELL):
        file.write(report)
        assert file.read()[0] == report


def test_another_database_is_another_bot_and_a_link_is_the_same(file, status, tmp_path, monkeypatch):
    file.write(WELL)
    monkeypatch.setenv("UNO_DATABASE", str(tmp_path / "other.db"))
    assert status()["state"] == "down"
    assert not list(tmp_path.glob("other*"))
    (tmp_path / "other.db").symlink_to(tmp_path / "uno.sqlite3")
    assert status()["state"] == "well"


def test_the_command_loads_neither_discord_nor_the_game(file):
    file.write(WELL)
    script = "import sys; from bot.cli.main import main; assert main(['status']) == 0; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"discord", "aiohttp", "bot.engine", "bot.store", "bot.ui"} & set(loaded.split())


def answers(taps, late=0, unanswered=0):
    return Answers(taps=taps, late=late, unanswered=unanswered, p50_ms=10, p99_ms=10)


@pytest.mark.parametrize(
    ("changes", "found"),
    [
        ({"shards": 2, "shards_down": 1}, [Problem.GATEWAY]),
        ({"free_disk_bytes": SPARE_BYTES}, []),
        ({"free_disk_bytes": 0}, [Problem.DISK]),
        ({"backup": Backup(on=False, last_at=None, failure=None)}, []),
        ({"backup": Backup(on=True, last_at=1, failure="no room")}, [Problem.BACKUP]),
        ({"answers": answers(4, late=4)}, []),
        ({"answers": answers(50, late=5)}, []),
        ({"answers": answers(49, late=3, unanswered=2)}, [Problem.SLOW]),
    ],
)
def test_what_unwell_means(changes, found):
    assert list(dict(problems_in(replace(WELL, **changes), RecentErrors(), api_down=False))) == found


def test_discord_not_answering_is_a_problem():
    assert list(dict(problems_in(WELL, RecentErrors(), api_down=True))) == [Problem.API]


def test_a_failed_save_and_a_burst_count_for_five_minutes():
    now, log = 0, logging.Logger("bot")
    log.addHandler(errors := RecentErrors(now=lambda: now))

    def found():
        return list(dict(problems_in(WELL, errors, api_down=False)))

    for _ in range(BURST_ERRORS - 1):
        log.error("Something")
    assert found() == []
    log.error("Could not write", extra={"trouble": "disk"})
    assert found() == [Problem.DATABASE, Problem.ERRORS]
    now = RECENT_SECONDS + 1
    assert found() == []


def test_answer_times_and_requests_are_of_the_last_five_minutes():
    times, limit = AnswerTimes(), SimpleNamespace(counted=0, refused=0)
    trends = Trends(times, limit, 0)
    for seconds in [0.05] * 60 + [0.2] * 39 + [2]:
        times.add(seconds)
    limit.counted, limit.refused = 80, 1
    trends.sample(2)
    trends.sample(10)
    assert trends.answers() == Answers(taps=100, late=1, unanswered=0, p50_ms=50, p99_ms=250)
    spent = trends.requests()
    assert (spent.per_second, spent.peak_per_second, spent.rate_limited) == (8, 40, 1)
    times.unanswered = 2
    trends.sample(12)
    assert (trends.answers().taps, trends.answers().p99_ms) == (102, None)
    trends.sample(12 + RECENT_SECONDS)
    assert trends.answers() == Answers(taps=0, late=0, unanswered=0, p50_ms=None, p99_ms=None)
    assert (trends.requests().peak_per_second, trends.requests().rate_limited) == (0, 0)


async def test_matches_are_counted_from_a_moment_over_all_servers(tmp_path):
    await (database := Database(tmp_path / "uno.sqlite3")).open()
    try:
        await database.write(
            """INSERT INTO matches (guild_id, number, table_id, ended_at)
               VALUES (1, 1, 1, 99), (1, 2, 2, 100), (2, 1, 3, 101)"""
        )
        await database.write(
            """INSERT INTO tables (id, guild_id, state, saved_at, snapshot)
               VALUES (1, 1, 'unreadable', 0, ''), (2, 1, 'open', 0, '')"""
        )
        assert await matches_and_set_aside(database, 100) == (2, 1)
    finally:
        await database.close()


@pytest.fixture
def manager():
    """Stands where systemd would, on an abstract socket."""
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listening:
        if sys.platform != "linux":
            pytest.skip("abstract sockets are Linux's")
        listening.bind("")
        listening.setblocking(False)
        yield SimpleNamespace(
            socket=listening, env={"NOTIFY_SOCKET": f"@{listening.getsockname()[1:].decode()}"}
        )


def test_systemd_waits_for_an_upgrade_but_not_for_long_for_discord(manager):
    systemd = Systemd(manager.env)

    def told(stage, uptime):
        problems = {Problem.STARTING: "Two\nREADY=1 lines"}
        systemd.tell(replace(WELL, stage=stage, uptime_seconds=uptime, problems=problems))
        status, watchdog, *rest = manager.socket.recv(4096).decode().splitlines()
        assert (status, watchdog) == ("STATUS=Two READY=1 lines", "WATCHDOG=1")
        return [line.partition("=")[0] for line in rest]

    assert told(Stage.OPENING, 500) == told(Stage.CONNECTING, 501) == ["EXTEND_TIMEOUT_USEC"]
    assert told(Stage.CONNECTING, 501 + READY_ANYWAY_SECONDS) == ["READY"]
    assert told(Stage.CONNECTING, 9000) == told(Stage.RUNNING, 9001) == []
    assert told(Stage.STOPPING, 9002) == ["STOPPING"]


@pytest.mark.parametrize(
    ("usec", "pid", "seconds"),
    [
        ("3000000", os.getpid(), 3),
        ("3000000", 0, "inf"),
        ("0", os.getpid(), "inf"),
        ("x", os.getpid(), "inf"),
    ],
    ids=["ours", "another's", "zero", "nonsense"],
)
def test_the_watchdogs_period(usec, pid, seconds):
    assert Systemd({"WATCHDOG_USEC": usec, "WATCHDOG_PID": str(pid)}).watchdog_seconds == float(seconds)


def test_a_socket_that_is_gone_costs_one_warning(tmp_path, caplog):
    systemd = Systemd({"NOTIFY_SOCKET": str(tmp_path / "gone")})
    systemd.tell(WELL)
    systemd.tell(WELL)
    assert len(caplog.records) == 1


async def test_the_watchdog_is_fed_on_a_disk_that_takes_no_report_and_starves_if_the_database_hangs(
    file, manager, monkeypatch, caplog
):
    file.path.mkdir()
    systemd = Systemd(manager.env | {"WATCHDOG_USEC": "3000"})
    beats, hanging = heartbeat.Heartbeat(file, systemd, RecentErrors(), Clock()), asyncio.Event()

    async def hang(report):
        hanging.set()
        await asyncio.Event().wait()

    beats.start()
    async with asyncio.timeout(PATIENCE):
        for _ in range(3):
            assert b"WATCHDOG=1" in await asyncio.get_running_loop().sock_recv(manager.socket, 4096)
        assert [record.levelname for record in caplog.records] == ["WARNING"]
        beats.monitor = SimpleNamespace(complete=hang)
        beats.enter(Stage.RUNNING)
        await hanging.wait()
        fed = []
        monkeypatch.setattr(systemd, "tell", fed.append)
        later(monkeypatch, heartbeat, SILENT_SECONDS + 1)
        assert list(beats.latest.problems) == [Problem.NOT_RESPONDING]
        await beats.stop()
    assert fed == []
