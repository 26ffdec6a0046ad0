"""Who was lately known to be able to use which channel, so that few taps in a DM need to ask Discord."""

from collections import OrderedDict
from contextlib import suppress

from bot.engine.refusal import Refused
from bot.store.db.database import Database
from bot.store.quotas import fingerprint

TRUSTED_SECONDS = 5 * 60
RENEWAL_SECONDS = 30
"""A tap in this last part of the trusted time renews it."""
DENIED_SECONDS = 2
"""A refusal is repeated for this long without asking again."""
_SAVE_SECONDS = 5
"""Admissions are saved together, at most this often. One that a restart loses is only asked about again."""


class RecentAccess:
    """Verdicts are stored, so a restart neither extends anyone's trust nor asks about everyone at once."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._verdicts: OrderedDict[bytes, tuple[float, bool]] = OrderedDict()
        self._unsaved: dict[bytes, tuple[float, bool]] = {}
        self._saved_at = 0.0

    async def load(self) -> None:
        rows = await self._database.read("SELECT who, at FROM access_checks WHERE allowed ORDER BY at")
        self._verdicts = OrderedDict((who, (at, True)) for who, at in rows)

    def allowed(self, user_id: int, channel_id: int, now: float) -> bool | None:
        """The recent verdict, or `None` if Discord must be asked again."""
        when, allowed = self._verdicts.get(key(user_id, channel_id), (0, False))
        return allowed if 0 <= now - when < (TRUSTED_SECONDS if allowed else DENIED_SECONDS) else None

    async def note(self, user_id: int, channel_id: int, now: float, *, allowed: bool) -> None:
        who = key(user_id, channel_id)
        self._verdicts[who] = self._unsaved[who] = now, allowed
        self._verdicts.move_to_end(who)
        while abs(now - next(iter(self._verdicts.values()))[0]) >= TRUSTED_SECONDS:
            self._verdicts.popitem(last=False)
        if not allowed or abs(now - self._saved_at) >= _SAVE_SECONDS:
            rows = [(who, *verdict) for who, verdict in self._unsaved.items()]
            self._unsaved, self._saved_at = {}, now
            with suppress(Refused):
                async with self._database.transaction() as transaction:
                    await transaction.executemany("REPLACE INTO access_checks VALUES (?, ?, ?)", rows)


def key(user_id: int, channel_id: int) -> bytes:
    return fingerprint(user_id, f"access to {channel_id}")
