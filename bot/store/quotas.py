"""How often a person may do something in an hour. Neither a restart nor `/uno forget` resets a count."""

from collections import Counter, deque
from hashlib import blake2b
from typing import NamedTuple

from bot.engine.refusal import Refused
from bot.store.db.database import Database

WINDOW_SECONDS = 60 * 60


class Quota(NamedTuple):
    name: str
    """Stored with each use, and the reason given in a refusal."""
    most: int


class Quotas:
    """Counts are kept in memory, so a refusal costs no query. A user id of `None` is the whole bot."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._uses: deque[tuple[bytes, float]] = deque()
        self._counts: Counter[bytes] = Counter()
        self._unsaved: list[tuple[bytes, float]] = []

    async def load(self) -> None:
        self._uses = deque(
            map(tuple, await self._database.read("SELECT who, at FROM quota_uses ORDER BY at"))
        )
        self._counts = Counter(who for who, _ in self._uses)

    def has_room(self, quota: Quota, user_id: int | None, now: float) -> bool:
        while self._uses and self._uses[0][1] <= now - WINDOW_SECONDS:
            who, _ = self._uses.popleft()
            self._counts[who] -= 1
            if not self._counts[who]:
                del self._counts[who]
        return self._counts[fingerprint(user_id, quota.name)] < quota.most

    def require_room(self, quota: Quota, user_id: int | None, now: float) -> None:
        if not self.has_room(quota, user_id, now):
            raise Refused(quota.name, most=quota.most)

    def count(self, quota: Quota, user_id: int | None, now: float) -> None:
        """Count a use, or refuse it. It is stored by the next `save`."""
        self.require_room(quota, user_id, now)
        who = fingerprint(user_id, quota.name)
        self._counts[who] += 1
        self._uses.append((who, now))
        self._unsaved.append((who, now))

    async def save(self) -> None:
        uses, self._unsaved = self._unsaved, []
        if uses:
            async with self._database.transaction() as transaction:
                await transaction.executemany("INSERT INTO quota_uses (who, at) VALUES (?, ?)", uses)

    async def take(self, quota: Quota, user_id: int | None, now: float) -> None:
        """Count a use and store it, or refuse it."""
        self.count(quota, user_id, now)
        await self.save()


def fingerprint(user_id: int | None, purpose: str) -> bytes:
    """A one-way hash. Those for different purposes cannot be matched with each other."""
    return blake2b(f"{purpose}/{user_id}".encode(), digest_size=16).digest()
