"""How long taps and commands have waited for their first answer."""

from bisect import bisect_left

BOUNDS = (0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 0.75, 1.0, 1.5, 3.0)
"""Seconds, from an interaction's arrival until Discord has accepted an answer."""


class AnswerTimes:
    """A histogram since the start. It is on the path of every tap, so it only counts."""

    def __init__(self) -> None:
        self.counts = [0] * (len(BOUNDS) + 1)
        """The answers that came within each of `BOUNDS` but not the one before, and last the slower ones."""
        self.seconds = 0.0
        self.unanswered = 0

    def add(self, seconds: float) -> None:
        self.counts[bisect_left(BOUNDS, seconds)] += 1
        self.seconds += seconds
