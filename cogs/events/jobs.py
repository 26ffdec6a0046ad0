"""Background work that is asked for by id, and never runs twice at once for the same id."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial

from bot.engine.refusal import Refused
from bot.publishing.pacer import Pacer
from bot.publishing.priority import Priority
from bot.tables.clock import Clock, Timer
from bot.transport.discord_api import Failed
from bot.transport.retries import backoff

log = logging.getLogger(__name__)


class Jobs:
    def __init__(
        self, clock: Clock, counted: Pacer, work: Callable[[int], Awaitable[float | None]], gap: float = 0
    ) -> None:
        """`work` returns the seconds until it is to run again, if it is. Runs are at least `gap` apart."""
        self._clock, self._counted, self._work, self._gap = clock, counted, work, gap
        self._timers: dict[int, Timer] = {}
        self._busy: dict[int, bool] = {}
        """The ids that are queued, running or in their gap, and whether each was asked for again."""
        self._failures: dict[int, int] = {}

    def ask(self, key: int) -> None:
        """Run the work for this id soon, or once more if it is running."""
        if key in self._busy:
            self._busy[key] = True
            return
        if timer := self._timers.pop(key, None):
            timer.cancel()
        self._busy[key] = False
        # No server is named: with one job to an id, a night cannot crowd the queue.
        self._counted.put((self, key), Priority.TABLE, partial(self._run, key))

    async def _run(self, key: int) -> None:
        self._busy[key] = False
        try:
            wait = await self._work(key)
            self._failures.pop(key, None)
        except Exception as error:
            self._failures[key] = self._failures.get(key, 0) + 1
            wait = backoff(self._failures[key])
            if isinstance(error, Failed | Refused):
                log.warning("A step of event %d will be tried again: %s", key, error)
            else:
                log.exception("A step of event %d failed", key)
        self._clock.call_at(self._clock.now() + self._gap, partial(self._after_gap, key, wait))

    def _after_gap(self, key: int, wait: float | None) -> None:
        if self._busy.pop(key) or wait == 0:
            self.ask(key)
        elif wait is not None:
            self._timers[key] = self._clock.call_at(self._clock.now() + wait, partial(self.ask, key))


@contextmanager
def skipping_if_refused() -> Iterator[None]:
    """Ignore a request that Discord refuses for good. A transient failure goes on up, so the job retries."""
    try:
        yield
    except Failed as failure:
        if failure.transient:
            raise
