"""`uno-bot run` in a real terminal, with no token."""

import os
import pty
import subprocess
from contextlib import suppress

import pytest

PROMPT = "Token (it will not show): "


class Terminal:
    def __init__(self, discord, bot):
        self._discord, self._shown, self._answers = discord, b"", 0
        self._keyboard, line = pty.openpty()
        os.set_blocking(self._keyboard, False)
        self.process = subprocess.Popen(
            bot.command,
            cwd=bot.folder,
            env=bot.env | {"DISCORD_TOKEN": ""},
            stdin=line,
            stdout=line,
            stderr=line,
            start_new_session=True,
        )
        os.close(line)

    @property
    def screen(self):
        with suppress(OSError):  # nothing new, or the bot has gone
            self._shown += os.read(self._keyboard, 65536)
        return self._shown.decode()

    async def type(self, text):
        await self._discord.until(lambda: self.screen.count(PROMPT) > self._answers)
        self._answers += 1
        os.write(self._keyboard, text.encode())

    async def exit_code(self):
        await self._discord.until(lambda: self.screen and self.process.poll() is not None)
        return self.process.returncode

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._keyboard)


@pytest.fixture
def terminal(discord, bot):
    terminal = Terminal(discord, bot)
    yield terminal
    terminal.close()


async def test_it_asks_until_the_token_works_then_saves_it_and_starts(terminal, discord, bot):
    env = bot.folder / ".env"
    env.chmod(0o644)
    for pasted in ("123456789012345678", "\x16\x16", "an.old.token", f"Bot {discord.token}"):
        assert env.read_text() == ""
        await terminal.type(f"{pasted}\n")
    await discord.until(lambda: terminal.screen and discord.gateway.connected)
    terminal.process.terminate()
    assert await terminal.exit_code() == 0

    for said in ("New Application", "three parts", "rejected that token", f"saved in {env}", "client_id="):
        assert said in terminal.screen
    assert "Ctrl+V does not paste in this window; right-click" in terminal.screen
    assert discord.token not in terminal.screen
    assert env.stat().st_mode & 0o777 == 0o600
    bot.env["DISCORD_TOKEN"] = ""
    await bot.start()


@pytest.mark.parametrize("key", ["\n", "\x04"], ids=["Enter", "Ctrl-D"])
async def test_giving_up_saves_nothing(terminal, bot, key):
    await terminal.type(key)
    assert await terminal.exit_code() == 1
    assert "uno-bot demo" in terminal.screen.splitlines()[-1]
    assert (bot.folder / ".env").read_text() == ""
