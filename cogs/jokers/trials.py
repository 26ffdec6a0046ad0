"""Running Joker trials, one at a time and rationed.

Each runs in a process of its own: a thread would compete with every table for the interpreter's lock.
"""

import asyncio
import sys
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter

from bot.ai import joker_trial
from bot.ai.joker_trial import Trial
from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused
from bot.interactions.services import Services
from bot.store.quotas import Quota

FOR_A_PERSON = Quota("trial-rationed", 10)
IN_ALL = Quota("trial-busy", 120)
MOST_WAITING = 4
"""Counting the one that is running."""
LONGEST_SECONDS = 120
_PACKAGE_HOME = Path(__file__).parents[2]


class Trials:
    def __init__(self, app: Services) -> None:
        self.deals = joker_trial.DEALS
        self._quotas = app.store.quotas
        self._waiting: set[int] = set()
        self._running = asyncio.Lock()

    def admit(self, user_id: int, now: float) -> None:
        """Take a place in the queue, or refuse. `leave` gives it up. The caller saves the quotas."""
        if user_id in self._waiting:
            raise Refused("trial-running")
        self._quotas.require_room(FOR_A_PERSON, user_id, now)
        if len(self._waiting) >= MOST_WAITING:
            raise Refused("trial-busy")
        self._quotas.count(IN_ALL, None, now)
        self._quotas.count(FOR_A_PERSON, user_id, now)
        self._waiting.add(user_id)

    def leave(self, user_id: int) -> None:
        self._waiting.discard(user_id)

    async def run(self, joker: Joker) -> Trial:
        async with self._running:
            pipe = asyncio.subprocess.PIPE
            command = sys.executable, "-m", joker_trial.__name__, str(self.deals)
            process = await asyncio.create_subprocess_exec(
                *command, stdin=pipe, stdout=pipe, stderr=pipe, cwd=_PACKAGE_HOME
            )
            try:
                async with asyncio.timeout(LONGEST_SECONDS):
                    printed, errors = await process.communicate(joker.model_dump_json().encode())
            except TimeoutError:
                raise Refused("trial-too-long") from None
            finally:
                if process.returncode is None:
                    with suppress(ProcessLookupError):
                        process.kill()
                    await process.wait()
        if process.returncode:
            raise RuntimeError(f"A trial ended with {process.returncode}: {errors.decode(errors='replace')}")
        return TypeAdapter(Trial).validate_json(printed)
