"""`uno-bot demo` as a process of its own."""

import asyncio
import os
import signal
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile

from tests.loopback.fork_server import UNBUFFERED, spawn
from tests.patience import PATIENCE


class Demo:
    def __init__(self, process, output, errors):
        self._process, self._output, self._errors = process, Path(output.name), Path(errors.name)

    async def address(self):
        await self._until(lambda: "\n" in self._output.read_text())
        line = self._output.read_text().partition("\n")[0]
        assert line.startswith("Play at "), await self.end()
        return line.split()[-1]

    async def stop(self, number=signal.SIGINT):
        self._process.send_signal(number)
        return await self.end()

    async def end(self):
        """Its exit code, and what it wrote to standard error."""
        await self._until(lambda: False)
        return self._process.returncode, self._errors.read_text()

    async def _until(self, done):
        """Or until the process ends."""
        async with asyncio.timeout(PATIENCE):
            while self._process.poll() is None and not done():  # noqa: ASYNC110
                await asyncio.sleep(0.02)


@asynccontextmanager
async def demo(folder, *words, first="", python=None, **env):
    """`first` is Python to run before the command. `folder` is its home and holds its temporary files.

    It is forked from a process that has imported the bot and drawn the deck, unless `python` names an
    interpreter to start afresh.
    """
    script = f"{first}\nfrom bot.cli.main import main\nraise SystemExit(main())"
    command = python or sys.executable, "-c", script, "demo", *words
    env = os.environ | {"HOME": str(folder), "TMPDIR": str(folder)} | ({} if python else UNBUFFERED) | env
    with NamedTemporaryFile() as output, NamedTemporaryFile() as errors:
        process = spawn(command, folder, env, output, errors, fresh=bool(python))
        try:
            yield Demo(process, output, errors)
        finally:
            process.send_signal(signal.SIGKILL)
            process.wait()
