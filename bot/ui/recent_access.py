"""Who was lately known to be able to use which channel, so that few taps in a DM need to ask Discord."""

from collections import OrderedDict

TRUSTED_SECONDS = 5 * 60
DENIED_SECONDS = 2
"""A refusal is repeated for this long without asking again."""
GAP_SECONDS = 0.25
"""Discord is asked about one person in this time. After a start, everyone falls due together."""
BUSY_GAP_SECONDS = 2
"""The same, while screens queue for counted requests."""


class RecentAccess:
    def __init__(self) -> None:
        self._verdicts: OrderedDict[tuple[int, int], tuple[float, bool]] = OrderedDict()
        self._first_used_at: float | None = None
        self._next_turn_at = 0.0

    def note(self, user_id: int, channel_id: int, now: float, *, allowed: bool) -> None:
        self._started_at(now)
        self._verdicts[user_id, channel_id] = now, allowed
        self._verdicts.move_to_end((user_id, channel_id))
        while abs(now - next(iter(self._verdicts.values()))[0]) >= TRUSTED_SECONDS:
            self._verdicts.popitem(last=False)

    def allowed(self, user_id: int, channel_id: int, now: float) -> bool | None:
        """`None` if it is time to ask. All are trusted at first, so that a restart sends no burst."""
        when, allowed = self._verdicts.get((user_id, channel_id), (self._started_at(now), True))
        return allowed if abs(now - when) < (TRUSTED_SECONDS if allowed else DENIED_SECONDS) else None

    def last_verdict(self, user_id: int, channel_id: int) -> bool:
        """What stands when Discord cannot be asked."""
        return self._verdicts.get((user_id, channel_id), (0, True))[1]

    def take_turn(self, now: float, *, busy: bool) -> bool:
        """Whether Discord may be asked now. Someone who gets no turn is asked about at a later tap."""
        if now < self._next_turn_at:
            return False
        self._next_turn_at = now + (BUSY_GAP_SECONDS if busy else GAP_SECONDS)
        return True

    def _started_at(self, now: float) -> float:
        if self._first_used_at is None:
            self._first_used_at = now
        return self._first_used_at
