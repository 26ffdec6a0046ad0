"""`uno-bot demo` as a process of its own."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager

from tests.patience import PATIENCE


class Demo:
    def __init__(self, process):
        self._process = process

    async def address(self):
        line = (await asyncio.wait_for(self._process.stdout.readline(), PATIENCE)).decode()
        assert line.startswith("Play at "), await self.end()
        return line.split()[-1]

    async def stop(self, number=signal.SIGINT):
        self._process.send_signal(number)
        return await self.end()

    async def end(self):
        """Its exit code, and what it wrote to standard error."""
        _, errors = await asyncio.wait_for(self._process.communicate(), PATIENCE)
        return self._process.returncode, errors.decode()


@asynccontextmanager
async def demo(folder, *words, first="", python=sys.executable, **env):
    """`first` is Python to run before the command. `folder` is its home and holds its temporary files."""
    script = f"{first}\nfrom bot.cli.main import main\nraise SystemExit(main())"
    env = os.environ | {"HOME": str(folder), "TMPDIR": str(folder)} | env
    process = await asyncio.create_subprocess_exec(
        python, "-c", script, "demo", *words, cwd=folder, env=env, stdout=PIPE, stderr=PIPE
    )
    try:
        yield Demo(process)
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
