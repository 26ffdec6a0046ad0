"""Drawing a screen from the newest state, in its reader's language."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.publishing.coach import Coach
from bot.publishing.table_messages import PUBLIC, TableMessages, TrackedMessage
from bot.screens import deck_jokers, practice
from bot.screens.hand import HandExtras, hand
from bot.screens.public import public
from bot.screens.render_context import RenderContext
from bot.screens.results import race
from bot.store.current_setups import LastMatch, last_setup
from bot.store.store import Store
from bot.tables.clock import Clock
from bot.tables.lost_time import shifted
from bot.tables.table import Phase, Table
from bot.ui.art.chart import draw_race
from bot.ui.emojis import Emojis
from bot.ui.localizer import Localizer, localizer_for
from bot.ui.message import Message

_CHART_THREAD = ThreadPoolExecutor(max_workers=1)
"""One chart at a time, since each thread keeps the memory that it has drawn with."""


class Renderer:
    def __init__(self, store: Store, emojis: Emojis, clock: Clock | None = None) -> None:
        self._store, self._emojis, self._clock = store, emojis, clock or Clock()
        self._coach = Coach(store, self._clock)
        self._charting: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        """By server, so that each has one chart at most in the thread's queue."""

    async def words(self, table: Table, screen: TrackedMessage) -> Localizer:
        """The screen's language: its reader's, or for the public one the server's, or else the host's."""
        if screen.user_id == PUBLIC and (chosen := (await self._store.servers.get(table.guild_id)).language):
            return localizer_for(chosen)
        reader = screen.user_id or table.host_id or PUBLIC
        seat = table.seat_of(reader)
        locale = "" if seat is None else table.players[seat].locale
        return localizer_for((await self._store.people.get(reader)).language, screen.locale or locale)

    async def render(
        self, board: TableMessages, screen: TrackedMessage, aside: HandExtras | None = None
    ) -> Message:
        """Draw the screen and mark it current. The caller must send the message, or mark it stale again."""
        words = await self.words(board.table, screen)
        await words.prepare()
        if board.table.phase is Phase.LOBBY:  # a full deck is slow to describe, until it has been once
            await asyncio.to_thread(deck_jokers.of_table, words, board.table)
        chart = None if screen.without_chart else await self._chart(board)
        last = await self._last_setup(board) if screen.user_id == PUBLIC else None
        records = await self._coach.records(board, screen.user_id)
        table = shifted(board.table, self._clock.drift())  # countdowns run on the readers' clocks
        screen.priority, screen.aside = None, aside or screen.aside
        if screen.user_id == PUBLIC:
            without_dm = [
                seat for seat, p in table.present.items() if p.user_id and _undeliverable(board, p.user_id)
            ]
            return public(RenderContext(table, words, self._emojis, last_setup=last), without_dm, chart)
        ctx = RenderContext(table, words, self._emojis, table.seat_of(screen.user_id))
        advice = self._coach.line(ctx, screen, records)
        if table.kind.personal and table.phase is Phase.OVER:
            return practice.result(ctx, records, screen.aside.notes)
        shown = table.holds_channel  # a shelved match has no table in the channel to warn about
        warnings = {
            "dms-closed": screen.undeliverable and table.kind.posts,
            "channel-blocked": shown and _undeliverable(board, PUBLIC),
            "table-keeps-vanishing": shown and PUBLIC in board.screens and board.screens[PUBLIC].given_up,
        }
        notes = (words(warning) for warning, due in warnings.items() if due and table.phase is not Phase.OVER)
        aside = replace(
            screen.aside, notes=(*screen.aside.notes, *notes), advice=screen.aside.advice or advice
        )
        return hand(ctx, aside, chart)

    async def _chart(self, board: TableMessages) -> bytes | None:
        """A finished match's chart, drawn once for all of its screens."""
        if board.chart is None and board.table.phase is Phase.OVER and (totals := race(board.table)):
            async with self._charting.setdefault(board.table.guild_id, asyncio.Lock()):
                board.chart = board.chart or await asyncio.get_running_loop().run_in_executor(
                    _CHART_THREAD, draw_race, totals, board.table.setup.rules.target
                )
        return board.chart

    async def _last_setup(self, board: TableMessages) -> LastMatch | None:
        """For a lobby. It is read again if the host changes meanwhile."""
        while (table := board.table).phase is Phase.LOBBY:
            setup = await last_setup(self._store, table.guild_id, table.host_id)
            if board.table.host_id == table.host_id:
                return setup
        return None


def _undeliverable(board: TableMessages, user_id: int) -> bool:
    return user_id in board.screens and board.screens[user_id].undeliverable
