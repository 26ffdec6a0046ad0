"""Recent answer times and request rates, worked out from counters that only ever rise."""

from collections import deque
from dataclasses import dataclass
from itertools import accumulate, pairwise

from bot.host.report import RECENT_SECONDS, Answers, Requests
from bot.interactions.answer_times import BOUNDS, AnswerTimes
from bot.transport.rate_limit import GLOBAL_LIMIT, GlobalRateLimit

LATE_SECONDS = 1.5
"""One of `BOUNDS`. By then the router has given up waiting and only acknowledges the tap."""


@dataclass(frozen=True, slots=True)
class Totals:
    at: float
    answers: tuple[int, ...]
    answer_seconds: float
    unanswered: int
    counted: int
    refused: int


class Trends:
    def __init__(self, times: AnswerTimes, limit: GlobalRateLimit, now: float) -> None:
        self._times, self._limit = times, limit
        self._samples = deque([self._read(now)])

    @property
    def totals(self) -> Totals:
        return self._samples[-1]

    def sample(self, now: float) -> None:
        self._samples.append(self._read(now))
        while self._samples[1].at <= now - RECENT_SECONDS:
            self._samples.popleft()

    def answers(self) -> Answers:
        first, last = self._samples[0], self.totals
        within = list(accumulate(new - old for new, old in zip(last.answers, first.answers, strict=True)))
        unanswered = last.unanswered - first.unanswered
        taps = within[-1] + unanswered

        def percentile(share: float) -> int | None:
            holding = (bound for bound, count in zip(BOUNDS, within, strict=False) if count >= share * taps)
            return next((round(bound * 1000) for bound in holding), None) if taps else None

        return Answers(
            taps=taps,
            late=within[-1] - within[BOUNDS.index(LATE_SECONDS)],
            unanswered=unanswered,
            p50_ms=percentile(0.5),
            p99_ms=percentile(0.99),
        )

    def requests(self) -> Requests:
        first, last = self._samples[0], self.totals
        return Requests(
            per_second=round(_rate(first, last), 1),
            peak_per_second=round(max((_rate(*pair) for pair in pairwise(self._samples)), default=0), 1),
            limit_per_second=GLOBAL_LIMIT,
            rate_limited=last.refused - first.refused,
        )

    def _read(self, now: float) -> Totals:
        times, limit = self._times, self._limit
        return Totals(now, tuple(times.counts), times.seconds, times.unanswered, limit.counted, limit.refused)


def _rate(earlier: Totals, later: Totals) -> float:
    """Over a second at least, as Discord counts."""
    return (later.counted - earlier.counted) / max(later.at - earlier.at, 1)
