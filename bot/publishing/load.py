"""How busy the tables keep the bot. A busy bot saves work by showing several moves in one edit."""

from collections import Counter

from bot.tables.clock import Clock

CALM_A_SECOND = 30
"""Up to this many changes a second, which is about 150 tables in play, no edit is delayed."""
BUSY_A_SECOND = 55
"""From this many on, about 275 tables, the less urgent edits are delayed for as long as they may be."""
WINDOW_SECONDS = 5


class Load:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._changes: Counter[int] = Counter()
        """The changes in each server since the window began."""
        self._began = clock.now()
        self._busiest: int | None = None
        self._at_busiest = self._elsewhere = 0.0

    def note_change(self, server: int) -> None:
        self._close_window()
        self._changes[server] += 1

    def strain(self, server: int | None = None) -> float:
        """From 0 when calm to 1 when busy, going by the last whole window.

        The busiest server's changes count only for that server, so that it cannot slow the others.
        """
        self._close_window()
        return self._at_busiest if server == self._busiest else self._elsewhere

    def _close_window(self) -> None:
        now = self._clock.now()
        if (seconds := now - self._began) >= WINDOW_SECONDS:
            [(self._busiest, most)] = self._changes.most_common(1) or [(0, 0)]
            total = self._changes.total()
            self._at_busiest, self._elsewhere = _strain(total / seconds), _strain((total - most) / seconds)
            self._changes.clear()
            self._began = now


def _strain(changes_a_second: float) -> float:
    return min(max((changes_a_second - CALM_A_SECOND) / (BUSY_A_SECOND - CALM_A_SECOND), 0), 1)
