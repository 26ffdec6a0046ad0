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
