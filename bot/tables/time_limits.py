"""When a match's clock and its round's clock run out."""

from dataclasses import dataclass, replace

from bot.store.setup import Setup


@dataclass(frozen=True, slots=True)
class TimeLimits:
    match_ends: float | None = None
    round_ends: float | None = None
    stopped_at: float | None = None
    """When both clocks were stopped. Starting again moves both ends on by the time that has passed."""

    def dealt(self, setup: Setup, now: float) -> "TimeLimits":
        """Start the round's clock, and at the first deal the match's."""
        match_ends = self.match_ends or _after(now, setup.match_seconds)
        return TimeLimits(match_ends, _after(now, setup.round_seconds))

    def stopped(self, at: float) -> "TimeLimits":
        running = self.stopped_at is None and (self.match_ends or self.round_ends)
        return replace(self, stopped_at=at) if running else self

    def started(self, now: float) -> "TimeLimits":
        if self.stopped_at is None:
            return self
        return replace(self.shifted(now - self.stopped_at), stopped_at=None)

    def given_back(self, setup: Setup, now: float, lost: float) -> "TimeLimits":
        """Go on after `lost` seconds of outage, or after a restart, which finds the clocks stopped."""
        if self.stopped_at is not None:
            return self.started(now)
        return TimeLimits(  # a clock that was started during the outage gets no more than its full time
            self.match_ends and min(self.match_ends + lost, now + (setup.match_seconds or 0)),
            self.round_ends and min(self.round_ends + lost, now + (setup.round_seconds or 0)),
        )

    def shifted(self, seconds: float) -> "TimeLimits":
        moments = (self.match_ends, self.round_ends, self.stopped_at)
        return TimeLimits(*(None if moment is None else moment + seconds for moment in moments))


def _after(now: float, seconds: int | None) -> float | None:
    return None if seconds is None else now + seconds
