"""Players' reactions: kept in memory for a few seconds, rationed, and shown only by edits that are free.

A reaction is no change to the table, so it takes no lock, saves nothing and moves no deadline. A screen that
only a counted request could reach shows it if a move redraws that screen in time.
"""

from cachetools import TTLCache

from bot.engine.cards import Seat
from bot.engine.refusal import Refused
from bot.store.store import Store
from bot.tables.clock import Clock
from bot.tables.moments import computers_reactions
from bot.tables.table import Phase, Table

SHOWN_SECONDS = 15
AT_ONCE = 3
EVERY_SECONDS = 15
"""A person has `AT_ONCE` reactions to spend, and gets one back this often."""
_REMEMBERED = 10_000


class Reactions:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._shown: TTLCache[tuple[int, int], str] = TTLCache(_REMEMBERED, SHOWN_SECONDS, clock.now)
        """By table and person."""
        self._shown_until = 0.0
        self._refilled_at: TTLCache[int, float] = TTLCache(_REMEMBERED, AT_ONCE * EVERY_SECONDS, clock.now)

    async def allowed(self, table: Table, user_id: int) -> bool:
        """Whether neither this reader nor the table's server has turned reactions off."""
        if (await self._store.people.get(user_id)).reactions == "off":
            return False
        return table.kind.personal or (await self._store.servers.get(table.guild_id)).reactions

    def add(self, table: Table, user_id: int, reaction: str) -> None:
        now = self._clock.now()
        refilled_at = max(now, self._refilled_at.get(user_id, now)) + EVERY_SECONDS
        if refilled_at - now > AT_ONCE * EVERY_SECONDS:
            raise Refused("reacting-too-often")
        self._refilled_at[user_id], self._shown[table.id, user_id] = refilled_at, reaction
        self._shown_until = now + SHOWN_SECONDS

    def at(self, table: Table) -> dict[Seat, str]:
        """The reaction that each seat shows now."""
        if table.phase is not Phase.PLAYING and not table.paused:
            return {}
        now = self._clock.now()
        shown = computers_reactions(table) if now < table.active_at + SHOWN_SECONDS else {}
        for seat, player in table.present.items() if now <= self._shown_until else ():
            if player.user_id and (reaction := self._shown.get((table.id, player.user_id))):
                shown[seat] = reaction
        return shown
