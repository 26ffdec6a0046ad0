"""Keeping tables' messages current after each change, tap and channel event."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, suppress

from bot.engine.cards import Card
from bot.engine.refusal import Refused
from bot.publishing.arrivals import Arrivals, Landing, Shown
from bot.publishing.hand_copies import HandCopies
from bot.publishing.kept_tokens import SAVE_SECONDS, KeptTokens
from bot.publishing.pacer import Pacer
from bot.publishing.priority import Priority, is_routine, priority_of, priority_of_table
from bot.publishing.reminders import Reminders
from bot.publishing.renderer import Renderer
from bot.publishing.scheduler import Scheduler, fingerprint, usual_priority
from bot.publishing.sender import Sender, blames_upload
from bot.publishing.strays import Strays
from bot.publishing.table_messages import PUBLIC, HandCopy, TableMessages, TrackedMessage
from bot.screens.hand import HandExtras, hand_button
from bot.store.messages import Posted, Stray
from bot.store.store import Store
from bot.tables import gameplay
from bot.tables.clock import Clock
from bot.tables.open_tables import OpenTables
from bot.tables.table import Ending, Phase, Table
from bot.transport.discord_api import DiscordApi, Failed, Token
from bot.transport.rate_limit import GLOBAL_LIMIT
from bot.ui.emojis import Emojis
from bot.ui.message import Message

COUNTED_A_SECOND = GLOBAL_LIMIT * 0.92
COUNTED_AT_ONCE = 3
"""Requests are paced evenly and below the limit, so that an urgent one seldom has to wait."""
BURIED_BY = 10
UNBURY_SECONDS = 60
UNBURY_OVER_HANDS_SECONDS = 10 * 60
"""A longer wait, since a reposted table pushes up the private hands that people are playing from."""
KNOCK_SECONDS = 60
"""The least time between tries of a closed channel. Discord bans a host that is refused too often."""


class Publisher:
    def __init__(
        self, api: DiscordApi, store: Store, clock: Clock, open_tables: OpenTables, emojis: Emojis
    ) -> None:
        self._store, self._clock, self._open_tables = store, clock, open_tables
        self.counted = Pacer(clock, COUNTED_A_SECOND, COUNTED_AT_ONCE, held=api.globally_limited)
        self._renderer = Renderer(store, emojis, clock)
        self.strays = Strays(api, store, clock, self.counted)
        self._sender = Sender(api, store, clock, self.strays)
        self._reminders = Reminders(store, clock, self.counted, self.strays, self._renderer, open_tables)
        self._scheduler = Scheduler(
            clock,
            self.counted,
            self._sender,
            self._renderer,
            settled=self._settled,
            opened=self._opened,
            channel_gone=self._channel_gone,
            failed=self._follow_stall,
        )
        self.load = self._scheduler.load
        self.tokens = KeptTokens(store.database.path, clock)
        self._copies = HandCopies(
            api, store, clock, self.counted, self._renderer, self._scheduler, self.tokens
        )
        self._arrivals = Arrivals(
            clock, self.strays, self.tokens, self._sender, self._scheduler, self._copies
        )
        self._boards: dict[int, TableMessages] = {}
        self._saved: dict[int, dict[int, Posted]] = {}
        self._lost: dict[int, list[Stray]] = {}
        self._litter: list[Stray] = []
        open_tables.listeners.append(self._changed)

    async def restore(self) -> None:
        for table_id, user_id, posted in await self._store.messages.all("screen"):
            self._saved.setdefault(table_id, {})[user_id] = posted
        for stray in await self._store.messages.strays():
            if stray.kind == "litter":
                self._litter.append(stray)
            elif stray.kind != "panel":
                self._lost.setdefault(stray.table_id, []).append(stray)
        await self._reminders.restore()

    async def catch_up(self) -> None:
        """Finish what a shutdown interrupted: deletions, messages on their way, and last screens."""
        while self._litter:
            self.strays.clear(self._litter.pop())
        for table_id in self._saved.keys() | self._lost.keys() | self.tokens.unclaimed:
            if table := self._open_tables.get(table_id):
                if table_id in self._lost or (table.paused and table_id in self.tokens.unclaimed):
                    self._board(table)
                continue
            table = await self._open_tables.find(table_id)
            unshown = table_id in self._saved or table_id in self._lost
            if table and (unshown or (not table.kind.public and table_id in self.tokens.unclaimed)):
                self._board(table)
            self._saved.pop(table_id, None)
        await self._reminders.clear_old(self._is_playing)

    def _is_playing(self, table_id: int) -> bool:
        table = self._open_tables.get(table_id)
        return table is not None and table.phase is Phase.PLAYING

    def holding(self, table: Table, user_id: int) -> AbstractContextManager[None]:
        """Hold back edits to a screen while a tap is answered with it, so that it is not sent twice."""
        board = self._board(table)
        self._reminders.heard_from(board, user_id)
        return self._scheduler.holding(board, board.screen(user_id))

    def open_wild(self, table: Table, user_id: int) -> Card | None:
        """Within `holding`: the card whose colour picker is open on this player's hand."""
        return self._board(table).screen(user_id).aside.wild

    async def answer(
        self,
        table: Table,
        user_id: int,
        landing: Landing,
        send: Callable[[Message], Awaitable[Shown]],
        aside: HandExtras,
        locale: str = "",
    ) -> None:
        """Within `holding`: draw the screen for `send`, and keep the message that it lands in fresh."""
        board = self._board(table)
        screen = board.screen(user_id)
        screen.locale, began, stray = locale, self._clock.now(), None
        opening = landing.follow_up and not landing.channel_id
        try:
            if opening:
                screen.aside, message = aside, hand_button(await self._renderer.words(table, screen), table)
            else:
                message = await self._renderer.render(board, screen, aside)
                stray = await self._arrivals.expect(board, screen, landing, message)
            try:
                shown = await send(message.marked(stray.nonce) if stray else message)
            except Failed as failure:
                if not blames_upload(failure, message):
                    raise
                screen.without_chart = True
                shown = await send(message := await self._renderer.render(board, screen, aside))
        except Exception:
            screen.drawn = None
            self._scheduler.note_failure(board, screen, began)
            self._scheduler.mark(board, screen, usual_priority(screen))
            if stray:
                self._arrivals.look_for(board, screen, stray, landing.token)
            raise
        await self._arrivals.take(board, screen, shown, fingerprint(message), stray)
        if opening:
            await self._opened(board, screen)
            self._scheduler.mark(board, screen, Priority.ACT)

    def tapped_in_channel(self, table: Table, user_id: int, token: Token) -> None:
        """Keep the tap's token, which can open a private hand later, and retry a closed channel."""
        if current := self._open_tables.get(table.id):
            board = self._board(current)
            self._scheduler.note_audience(board)
            if board.knocked_at + KNOCK_SECONDS <= self._clock.now() and self._try_channel_again(board):
                board.knocked_at = self._clock.now()
            if user_id in current.people:
                screen = board.screen(user_id)
                screen.spare, screen.attention.heard_at = token, self._clock.now()
                self.tokens.note(board, screen)
                if current.match:  # in case there has been no way to their hand
                    self._scheduler.mark(board, screen, Priority.WATCH if screen.drawn else Priority.ACT)

    def person_changed(self, user_id: int, *, moved: bool) -> None:
        """Redraw a person's hands for new settings, which may have `moved` them between DM and channel."""
        self._redraw(lambda table: table.host_id == user_id)
        self._reminders.person_changed(user_id)
        for table in self._open_tables:
            if table.holds_channel and user_id in table.people:
                self._board(table)  # one that was paused long before a restart has none yet
        for board in list(self._boards.values()):
            if (screen := board.screens.get(user_id)) and board.table.match:
                if moved and screen.ephemeral and screen.copy:  # saved before the hand is shown elsewhere
                    self._copies.leave(board, screen, screen.copy)
                    self.tokens.note(board, screen)
                    screen.copy, screen.not_before = None, self._clock.now() + 2 * SAVE_SECONDS
                if moved:
                    screen.drop_token()
                    screen.undeliverable = screen.muted = False
                self._scheduler.mark(board, screen, Priority.ACT)

    def server_changed(self, guild_id: int) -> None:
        """It has a new language."""
        self._redraw(lambda table: table.guild_id == guild_id)

    def _redraw(self, affected: Callable[[Table], bool]) -> None:
        for table in self._open_tables:
            if table.holds_channel and affected(table):
                board = self._board(table)
                self._scheduler.mark(board, board.screen(PUBLIC), Priority.TABLE)

    def channel_changed(self, channel_id: int) -> None:
        """Retry a channel that has changed: its permissions may be back, or its lock gone."""
        for board in self._boards.values():
            if channel_id in (board.table.channel_id, board.table.parent_id):
                self._try_channel_again(board)

    def api_changed(self, *, down: bool) -> None:
        """No screen is given up during an outage, and none waits out its back-off after it."""
        self._scheduler.api_down = down
        if not down:
            for board in list(self._boards.values()):
                self._scheduler.retry_now(board)

    def stalls(self, table_id: int) -> bool:
        """Whether the table awaits someone whose hand cannot be updated for the moment."""
        return table_id in self._boards and self._boards[table_id].stalled

    def missing_hands(self, table: Table) -> dict[int, bool]:
        """The people who have yet to be shown their hand, and whether it is on its way to each."""
        screens = self._board(table).screens
        hands = (screens.get(user_id) for user_id, player in table.people.items() if not player.away)
        return {
            hand.user_id: bool(hand.priority or hand.busy)
            for hand in hands
            if hand and not (hand.posted or hand.token)
        }

    def _follow_stall(self, board: TableMessages) -> None:
        if board.stalled != board.awaits_unreached_hand:
            board.stalled = not board.stalled
            self._open_tables.follow_connection(board.table.guild_id)

    def chatted(self, channel_id: int) -> None:
        if table := self._open_tables.at(channel_id):
            board = self._board(table)
            board.chat += 1
            self._scheduler.note_audience(board)
            self._unbury(board)

    def deleted(self, channel_id: int, message_ids: set[int]) -> None:
        if table := self._open_tables.at(channel_id):
            board = self._board(table)
            screen = board.screen(PUBLIC)
            if screen.posted and screen.posted.message_id in message_ids:
                screen.note_deleted(self._clock.now())
                self._scheduler.mark(board, screen, Priority.TABLE)
                if screen.given_up:
                    self._scheduler.tell_the_others(board, screen)
            screen.overlapped |= bool(screen.busy)  # it may be the one whose id is still on its way here

    def _board(self, table: Table) -> TableMessages:
        if table.id not in self._boards:
            saved = self._saved.pop(table.id, {})
            screens = {user_id: TrackedMessage(user_id, posted) for user_id, posted in saved.items()}
            for user_id, posted in saved.items():
                screens[user_id].copy = HandCopy(posted.message_id, None, posted)
            board = self._boards[table.id] = TableMessages(table, screens)
            lost = self._lost.pop(table.id, [])
            for stray in lost:
                board.screen(stray.user_id)
            loose = self.tokens.hand_back(board)
            self._copies.restored(board, loose)
            self._arrivals.restored(board, lost, loose)
            if board.screens and table.phase is Phase.OVER:  # the bot stopped before it had shown the end
                self._changed(None, table)
        return self._boards[table.id]

    def _changed(self, before: Table | None, table: Table) -> None:
        board = self._board(table)
        board.table = table
        self.load.note_change(table.guild_id)
        if before is None:
            self._scheduler.retry_now(board)
            if not board.screen(PUBLIC).posted:  # people come to look at a new table
                self._scheduler.note_audience(board)
        if before and before.match and before.match.round.over and not table.game.round.over:
            self._try_channel_again(board)
        self._unbury(board)
        routine = is_routine(before, table)
        self._scheduler.mark(board, board.screen(PUBLIC), priority_of_table(before, table), routine=routine)
        if table.match or table.phase is Phase.OVER:
            awaited = table.match.round.awaited if table.match else ()
            readers = {
                user_id: table.seat_of(user_id) for user_id in (*table.people, *board.screens) if user_id
            }
            for user_id, seat in sorted(readers.items(), key=lambda reader: reader[1] not in awaited):
                screen = board.screen(user_id)
                screen.aside = HandExtras(
                    wild=screen.aside.wild if _same_prompt(before, table, seat) else None
                )
                self._scheduler.mark(board, screen, priority_of(before, table, seat), routine=routine)
        self._reminders.follow(board, afresh=before is None)
        self._follow_stall(board)

    def _try_channel_again(self, board: TableMessages) -> bool:
        """Retry the public message if the channel had refused it, and return whether it had."""
        screen = board.screens.get(PUBLIC)
        if screen is None or not (screen.undeliverable or screen.muted):
            return False
        screen.undeliverable = screen.muted = False
        self._scheduler.mark(board, screen, Priority.TABLE)
        self._scheduler.tell_the_others(board, screen)
        return True

    def _unbury(self, board: TableMessages) -> None:
        screen = board.screen(PUBLIC)
        if board.chat >= BURIED_BY and screen.posted and board.table.phase in (Phase.LOBBY, Phase.PLAYING):
            hands_below = any(other.ephemeral for other in board.screens.values())
            wait = UNBURY_OVER_HANDS_SECONDS if hands_below else UNBURY_SECONDS
            if screen.posted.posted_at + wait <= self._clock.now():
                screen.repost = True
                self._scheduler.mark(board, screen, Priority.TABLE)

    async def _opened(self, board: TableMessages, screen: TrackedMessage) -> None:
        """A private hand has a new message, which must be on record before it shows any cards."""
        self._copies.follow(board, screen)
        self.tokens.note(board, screen)
        await self.tokens.save()

    def _settled(self, board: TableMessages, screen: TrackedMessage) -> None:
        """Stop tracking a screen that has been drawn for the last time, and a table that has none left."""
        self._copies.follow(board, screen)
        self.tokens.note(board, screen)
        self._follow_stall(board)
        table, still_open = board.table, self._open_tables.get(board.table.id) is not None
        needed = still_open and (screen.user_id == PUBLIC or screen.user_id in table.people)
        if screen.posting and not (needed and screen.failures):  # no later try will get it back
            self._clock.start(self.strays.discard(screen.posting, table.guild_id))
            screen.posting = None
        if screen.stragglers or screen.leaving or needed:
            return
        if screen.user_id != PUBLIC:
            self._let_go(board, screen)
        if not still_open and not any(other.unsettled for other in board.screens.values()):
            # The public message goes last, or a restart with hands still to draw would post the result again.
            if public := board.screens.get(PUBLIC):
                self._let_go(board, public)
            self._boards.pop(table.id, None)

    def _let_go(self, board: TableMessages, screen: TrackedMessage) -> None:
        if board.screens.pop(screen.user_id, None):
            self.tokens.note(board, screen)
            if screen.posted:
                self._clock.start(self._forget(board.table.id, screen.user_id, screen.posted))

    async def _forget(self, table_id: int, user_id: int, posted: Posted) -> None:
        with suppress(Refused):
            await self._store.messages.drop(table_id, user_id, posted.message_id)

    def _channel_gone(self, board: TableMessages) -> None:
        self._clock.start(self._open_tables.end(board.table.id, Ending.CHANNEL_GONE))


def _same_prompt(before: Table | None, after: Table, seat: int | None) -> bool:
    if not (before and before.match and after.match) or seat is None:
        return False
    return gameplay.stamp(before.match.round, seat) == gameplay.stamp(after.match.round, seat)
