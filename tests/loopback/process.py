"""The bot as a process of its own, pointed at a loopback Discord."""

import os
import signal
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from tests.loopback.fork_server import UNBUFFERED, spawn
from tests.patience import PATIENCE

RUN = (sys.executable, "-m", "bot", "run")


class BotProcess:
    """Entering starts it and waits until every shard has identified; leaving kills it.

    Its folder, with the database and the log, lasts across restarts and is removed on leaving. For a
    command that never connects, or to prepare the database first, pass `start=False` and then call
    `run()` or `start()`.

    `python -m bot` and the scripts under `tests` are forked from a process that has done the importing.
    Pass `fresh=True` for a new interpreter, to test importing or to measure the process.
    """

    def __init__(self, discord, command=RUN, *, env=None, start=True, fresh=False):
        self.command = command
        self.fresh = fresh
        self._discord = discord
        self._starts_on_entry = start
        self._process = None
        self._folder = tempfile.TemporaryDirectory(prefix="uno-loopback-")
        self.folder = Path(self._folder.name)
        self.database = self.folder / "uno.sqlite3"
        self.log_path = self.folder / "bot.log"
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.upper().endswith("_PROXY") and not name.upper().startswith(("UNO_", "DISCORD_"))
        }
        self.env = {
            **inherited,
            **UNBUFFERED,
            "DISCORD_TOKEN": discord.token,
            "UNO_DATABASE": str(self.database),
            "UNO_API_URL": discord.api_url,
            "UNO_GATEWAY_URL": discord.gateway_url,
            **(env or {}),
        }

    async def __aenter__(self):
        try:
            if self._starts_on_entry:
                await self.start()
        except BaseException:
            self._clean_up()
            raise
        return self

    async def __aexit__(self, kind, error, traceback):
        if error and self._process:
            error.add_note(f"The end of the bot's log:\n{self.log[-4000:]}")
        self._clean_up()

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.poll() is None

    @property
    def log(self):
        """Standard output and error of every run so far."""
        return self.log_path.read_text(encoding="utf-8", errors="replace")

    async def start(self, seconds=PATIENCE):
        gateway = self._discord.gateway
        before = gateway.identifies
        self._spawn()

        def identified():
            return gateway.identifies - before >= gateway.shards and gateway.connected

        try:
            await self._discord.until(lambda: identified() or not self.running, seconds)
        except TimeoutError:
            raise TimeoutError(f"The bot did not identify within {seconds} s:\n{self.log}") from None
        if not self.running:
            raise RuntimeError(f"The bot exited with {self._process.returncode}:\n{self.log}")

    async def run(self, seconds=PATIENCE):
        """Runs the command to its end and returns the exit code."""
        self._spawn()
        return await self.wait(seconds)

    async def wait(self, seconds=PATIENCE):
        await self._discord.until(lambda: not self.running, seconds)
        return self._process.returncode

    def kill(self):
        """SIGKILL. The process is dead on return, so a fault's hook can stop it at an exact request."""
        if self.running:
            with suppress(ProcessLookupError):  # a fork that has only just ended
                os.killpg(self.pid, signal.SIGKILL)
            self._process.wait()

    async def terminate(self, seconds=PATIENCE):
        """SIGTERM. Returns the exit code, or raises TimeoutError if the process outlasts `seconds`."""
        self._process.send_signal(signal.SIGTERM)
        return await self.wait(seconds)

    async def restart(self):
        self.kill()
        await self.start()

    def _spawn(self):
        if self.running:
            raise RuntimeError("The bot is already running")
        with self.log_path.open("ab") as log:
            fresh = self.fresh or not _is_this_checkouts_bot(self.command)
            self._process = spawn(self.command, self.folder, self.env, log, log, fresh=fresh)

    def _clean_up(self):
        self.kill()
        self._folder.cleanup()


def _is_this_checkouts_bot(command):
    program, *arguments = map(str, command)
    if program != sys.executable or not arguments:
        return False
    return arguments[:2] == ["-m", "bot"] or Path(arguments[0]).is_relative_to(Path(__file__).parents[1])
