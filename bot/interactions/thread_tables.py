"""The threads that are being made for tables, or just have been."""

import asyncio
from collections import deque
from weakref import WeakValueDictionary

_REMEMBERED = 100


class ThreadTables:
    def __init__(self) -> None:
        self.threads: deque[int] = deque(maxlen=_REMEMBERED)
        """The latest threads made, which discord.py may not have heard of yet."""
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def turn_in(self, channel_id: int) -> asyncio.Lock:
        """The channel's lock. Hold it while making a thread, so that a second tap finds the first's."""
        return self._locks.setdefault(channel_id, asyncio.Lock())
