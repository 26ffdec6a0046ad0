import asyncio
import os
import signal
import sys
from pathlib import Path

import pytest

from tests.loopback.process import BotProcess

FLOOR_BOT = (sys.executable, Path(__file__).parents[1] / "benchmarks" / "floor_bot.py")


async def test_a_bot_killed_at_its_answer_shows_nothing_and_can_be_restarted(loopback, channel, ada):
    async with BotProcess(loopback, FLOOR_BOT) as bot:
        table = (await ada.slash(channel, "floor")).message
        loopback.fault("POST", "*/callback", hook=lambda request: bot.kill(), reset=True)
        ada.press(table, "Card 0")
        assert (await bot.wait(), table.edits) == (-signal.SIGKILL, 0)
        await bot.restart()
        answer = await ada.press(table, "Card 0")
        assert (answer.type, table.edits, len(table.buttons)) == (7, 1, 15)
    with pytest.raises(ProcessLookupError):
        os.kill(bot.pid, 0)
    assert not bot.folder.exists()


async def test_a_failed_start_shows_the_log(loopback):
    with pytest.raises(RuntimeError, match="no good"):
        async with BotProcess(loopback, (sys.executable, "-c", "exit('no good')")):
            pass


async def test_proxies_and_the_hosts_own_settings_stay_out(loopback, monkeypatch):
    monkeypatch.setenv("https_proxy", loopback.origin)
    monkeypatch.setenv("UNO_LEFTOVER", "1")
    command = (sys.executable, "-c", "import os; print(*os.environ)")
    async with BotProcess(loopback, command, start=False) as bot:
        assert await bot.run() == 0
        names = set(bot.log.split())
    assert "UNO_API_URL" in names
    assert not names & {"https_proxy", "UNO_LEFTOVER"}


async def test_terminate_sends_sigterm(loopback):
    async with BotProcess(loopback, FLOOR_BOT) as bot:
        assert await bot.terminate() == -signal.SIGTERM


@pytest.mark.skipif(sys.platform != "linux", reason="forks are used on Linux only")
async def test_a_fork_has_its_own_folder_settings_and_end(loopback):
    async with BotProcess(loopback, env={"UNO_DATABASE": "here.sqlite3"}) as bot:
        assert b"fork_server" in await asyncio.to_thread(Path(f"/proc/{bot.pid}/cmdline").read_bytes)
        assert (bot.folder / "here.sqlite3").exists()
        bot.kill()
        assert await bot.wait() == -signal.SIGKILL
        with pytest.raises(ProcessLookupError):
            os.kill(bot.pid, 0)
        bot.env["UNO_LOG_LEVEL"] = "loud"
        assert await bot.run() == 1
        assert "UNO_LOG_LEVEL" in bot.log
