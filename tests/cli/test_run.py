import asyncio
import os
import re
import signal
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot import client
from bot.cli import run
from bot.store.db.schema import migrate
from tests.patience import PATIENCE


def one_sentence(result):
    code, output = result
    assert code == 1
    assert "Traceback" not in output
    [said] = [line for line in output.splitlines() if " INFO " not in line]
    return said


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
async def test_it_logs_the_invite_link_and_stops_cleanly(discord, bot, number):
    await bot.start()
    os.kill(bot.pid, number)
    assert await bot.wait() == 0
    assert f"client_id={discord.application.id}" in bot.log
    assert all(" INFO " in line for line in bot.log.splitlines())
    assert not bot.database.with_name("uno.sqlite3-wal").exists()


@pytest.mark.parametrize("path", ["/users/@me", "*/commands", "/gateway/bot"])
async def test_it_stops_cleanly_while_discord_keeps_it_waiting(discord, bot, path):
    fault = discord.fault(
        path=path, delay=2 * PATIENCE, hook=lambda request: os.kill(bot.pid, signal.SIGTERM)
    )
    assert await bot.run() == 0
    assert fault.hits == 1
    assert all(" INFO " in line for line in bot.log.splitlines())


async def test_a_close_that_hangs_is_given_up_within_the_documented_time(monkeypatch):
    """On a loop whose time the test sets, so that the machine's speed plays no part."""
    page = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text()
    promised = int(re.search(r"stops the bot within (\d+) seconds", page)[1])
    loop, let_go = asyncio.get_running_loop(), asyncio.Event()

    async def close_session():
        let_go.set()

    async def at(seconds):
        monkeypatch.setattr(loop, "time", lambda: began + seconds)
        for _ in range(20):
            await asyncio.sleep(0)

    began = loop.time()
    await at(0)
    stuck = SimpleNamespace(close=asyncio.Event().wait, http=SimpleNamespace(close=close_session))
    stopping = asyncio.create_task(run._close(stuck, loop.create_future()))
    await at(0)
    await at(2 * client.CLOSING_SECONDS)
    waited_for_taps_and_requests = not stopping.done()
    await at(promised - 0.5)
    monkeypatch.undo()
    assert waited_for_taps_and_requests
    assert stopping.done()
    assert let_go.is_set()


async def test_it_stops_cleanly_while_it_reconnects(discord, bot):
    await bot.start()
    discord.gateway.drop(resumable=False)
    await discord.until(lambda: "invalidated" in bot.log)
    await asyncio.sleep(0.2)  # into the pause that discord.py makes before it identifies again
    assert await bot.terminate() == 0
    assert "Traceback" not in bot.log


async def test_a_token_that_is_reset_under_a_running_bot_stops_it(discord, bot):
    await bot.start()
    discord.token = "the.new.token"
    discord.gateway.drop()
    assert await bot.wait() == 1
    assert "rejected the token" in bot.log.splitlines()[-1]
    assert "Traceback" not in bot.log


async def test_no_token_points_to_the_demo(uno_bot, bot):
    said = one_sentence(await uno_bot("run", DISCORD_TOKEN=""))
    assert "Set DISCORD_TOKEN" in said
    assert "uno-bot demo" in said
    assert not bot.database.exists()


async def test_a_rejected_token_is_tried_once(uno_bot, discord):
    assert "rejected the token" in one_sentence(await uno_bot("run", DISCORD_TOKEN="not.the.token"))
    assert len(discord.traffic.where(status=401)) == 1


async def test_a_wrong_setting_is_named(uno_bot):
    assert one_sentence(await uno_bot("run", UNO_LOG_LEVEL="loud")).startswith("UNO_LOG_LEVEL")


async def test_a_file_that_is_no_database(uno_bot, bot):
    bot.database.write_text("Dear diary")
    assert "UNO_DATABASE" in one_sentence(await uno_bot("run"))
    assert bot.database.read_text() == "Dear diary"


async def test_a_damaged_database(uno_bot, bot):
    migrate(bot.database)
    with closing(sqlite3.connect(bot.database)) as connection:
        [page] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'tables'").fetchone()
    with bot.database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    assert "uno-bot doctor" in one_sentence(await uno_bot("run"))


async def test_a_second_bot_is_refused_before_it_logs_in(uno_bot, discord, bot):
    await bot.start()
    assert "Another uno-bot" in one_sentence(await uno_bot("run"))
    assert (bot.running, len(discord.traffic.where(kind="user"))) == (True, 1)


async def test_no_token_reaches_the_fullest_log(discord, bot):
    channel, ada = discord.add_guild().add_channel(), discord.add_user("Adalind")
    bot.env["UNO_LOG_LEVEL"] = "debug"
    await bot.start()
    lobby = await ada.slash(channel, "uno start")
    fault = discord.fault("POST", "*/callback", status=403)
    refused = await ada.slash(channel, "uno help")
    await bot.terminate()
    assert fault.hits == 1
    assert "opened in server" in bot.log
    for secret in (discord.token, lobby.token, refused.token, "Adalind"):
        assert secret not in bot.log


async def test_a_restart_delay_holds_back_the_login_after_a_failure_but_not_after_a_stop(discord, bot):
    bot.command = (*bot.command, "--restart-delay", "9000")
    await bot.start()
    assert await bot.terminate() == 0
    await bot.start()
    bot.kill()

    logins, running = discord.gateway.identifies, asyncio.create_task(bot.run())
    await discord.until(lambda: "seconds to log in" in bot.log)
    assert (await bot.terminate(), await running, discord.gateway.identifies) == (0, 0, logins)


async def test_the_hosts_contact_is_shown_in_help(discord, bot):
    channel, ada = discord.add_guild().add_channel(), discord.add_user("Ada")
    bot.env["UNO_CONTACT"] = "_max_ or uno_bot@example.org or https://example.org/uno_bot"
    await bot.start()
    shown = (await ada.slash(channel, "uno help")).text
    assert r"To report a problem: \_max\_ or `uno_bot@example.org` or https://example.org/uno_bot" in shown


async def test_a_contact_that_is_too_long_gets_one_sentence(uno_bot):
    assert "up to 200" in one_sentence(await uno_bot("run", UNO_CONTACT="x" * 201))
