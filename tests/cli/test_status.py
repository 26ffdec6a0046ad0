"""`uno-bot status`, the port and systemd's messages, all of a real process."""

import asyncio
import json
import os
import re
import resource
import signal
import socket
import sqlite3
import sys
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.host.report import Problem
from bot.host.status_file import StatusFile
from tests.patience import PATIENCE

HOSTING = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")


@pytest.fixture
async def told(bot):
    """What systemd has been told so far. Its watchdog is so short that the bot reports ten times a second."""
    lines, loop = [], asyncio.get_running_loop()
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as ours:
        ours.bind(f"{folder}/notify")
        bot.env |= {"NOTIFY_SOCKET": ours.getsockname(), "WATCHDOG_USEC": "300000"}
        loop.add_reader(ours, lambda: lines.extend(ours.recv(4096).decode().splitlines()))
        yield lines
        loop.remove_reader(ours)


@pytest.fixture
def reported(discord, bot):
    async def reported(condition):
        file = StatusFile(bot.database)
        await discord.until(lambda: (found := file.read()) and condition(found[0]))

    return reported


@pytest.fixture
def status(uno_bot):
    async def status():
        code, output = await uno_bot("status", "--json")
        assert code == (json.loads(output)["state"] != "well")
        return json.loads(output)

    return status


def listener():
    return socket.create_server(("127.0.0.1", 0))


async def test_a_bot_from_its_start_through_its_troubles_to_its_death(
    discord, bot, uno_bot, told, reported, status
):
    with listener() as free:
        port = free.getsockname()[1]
    bot.env["UNO_METRICS_PORT"] = str(port)
    channel, ada = discord.add_guild("Secret Club").add_channel(), discord.add_user("Ada")

    async def get(page):
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}{page}") as answer:
            return answer.status, await answer.text()

    assert "No bot is running" in (await status())["problems"]["down"]

    unreachable = discord.fault(path="/users/@me", hook=lambda request: reached.wait())
    reached, starting = asyncio.Event(), asyncio.create_task(bot.start())
    await discord.until(lambda: unreachable.hits and told.count("WATCHDOG=1") > 2)
    waiting = await status()
    assert (waiting["state"], waiting["running"], waiting["connected"]) == ("starting", True, False)
    assert waiting["tables"] is waiting["servers"] is None
    assert await get("/health") == (503, "starting\n")
    assert "READY=1" not in told
    reached.set()
    await starting

    await discord.until(lambda: "READY=1" in told)
    await ada.slash(channel, "uno start")
    await reported(lambda report: report.tables and report.tables.open and report.answers.taps)
    well = await status()
    assert (well["state"], well["connected"], well["version"]) == ("well", True, version("uno-bot"))
    assert (well["servers"], well["matches_today"], well["answers"]["taps"]) == (1, 0, 1)
    assert well["tables"] == {"open": 1, "playing": 0, "set_aside": 0}
    assert well["requests"]["per_second"] > 0
    labels = [line[:15] for line in (await uno_bot("status"))[1].splitlines()]
    assert labels == [
        line[:15] for line in re.search(r"(?s)```text\n(The bot.*?)```", HOSTING)[1].splitlines()
    ]

    assert await get("/health") == (200, "ok\n")
    _, text = await get("/metrics")
    families = list(text_string_to_metric_families(text))
    values = {sample.name: sample.value for family in families for sample in family.samples}
    assert [values[f"uno_{name}"] for name in ("healthy", "tables_open", "answer_seconds_count")] == [1, 1, 1]
    assert not [each for each in ("Ada", "Secret", ada.id, channel.id, bot.folder) if str(each) in text]
    served = {re.sub("_(bucket|count|sum)$", "", name) for name in values if name.startswith("uno_")}
    assert served | {"uno_last_backup_timestamp_seconds"} == set(re.findall(r"`(uno_\w+)`", HOSTING))
    assert all(f"`{problem}`" in HOSTING for problem in Problem)

    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(b"not HTTP\r\n\r\n")
    assert b" 400 " in await reader.readline()
    writer.close()

    code, output = await uno_bot("run")
    assert (code, "Another uno-bot is using" in output) == (1, True)
    assert (await uno_bot("backup", f"{bot.database}.status.lock"))[0] == 1
    assert (await status())["errors"] == {"since_start": 0, "latest": []}

    with closing(sqlite3.connect(bot.database)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        await ada.slash(channel, "uno stop")
        await reported(lambda report: report.problems)
    discord.gateway.drop(PATIENCE)
    await reported(lambda report: report.shards_down)
    unwell = await status()
    assert (unwell["state"], unwell["connected"]) == ("unwell", False)
    assert "database is locked" in unwell["errors"]["latest"][0]["summary"]
    assert await get("/health") == (503, "gateway\ndatabase\n")
    fed = told.count("WATCHDOG=1")
    await discord.until(lambda: told.count("WATCHDOG=1") > fed + 1)

    bot.kill()
    dead = await status()
    assert (dead["state"], dead["running"], dead["tables"]) == ("down", False, None)
    assert "killed" in dead["problems"]["down"]


async def test_a_clean_stop_is_told_apart_and_the_watchdogs_signal_logs_where_it_was(bot, told, status):
    await bot.start()
    assert await bot.terminate() == 0
    assert "It stopped at" in (await status())["problems"]["down"]
    assert "STOPPING=1" in told
    await bot.start()
    if sys.platform == "linux":
        resource.prlimit(bot.pid, resource.RLIMIT_CORE, (0, 0))
    os.kill(bot.pid, signal.SIGABRT)
    assert await bot.wait() == -signal.SIGABRT
    assert re.search(r'cli/run\.py", line \d+ in execute', bot.log)


async def test_a_port_in_use_stops_the_start_before_any_login(discord, uno_bot):
    with listener() as taken:
        code, output = await uno_bot("run", UNO_METRICS_PORT=str(port := taken.getsockname()[1]))
    assert (code, discord.gateway.identifies) == (1, 0)
    assert output.startswith(f"Cannot listen on http://127.0.0.1:{port}: another program is using that port")
