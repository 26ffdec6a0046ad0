"""Keeping tables' messages current after each change, tap and channel event."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager

from bot.engine.cards import Card
from bot.engine.refusal import Refused
from bot.publishing.arrivals import Arrivals, Landing, Shown
from bot.publishing.finished import FinishedScreens
from bot.publishing.free_edits import FreeEdits
from bot.publishing.guest_messages import GuestMessages
from bot.publishing.hand_copies import HandCopies
from bot.publishing.kept_tokens import KeptTokens
from bot.publishing.pacer import Pacer
from bot.publishing.priority import Priority, needs_no_edit, priority_of, priority_of_table
from bot.publishing.reactions import SHOWN_SECONDS
from bot.publishing.reminders import Reminders
from bot.publishing.renderer import Renderer
from bot.publishing.scheduler import Scheduler, fingerprint, usual_priority
from bot.publishing.sender import Sender, blames_upload
from bot.publishing.stalls import Stalls
from bot.publishing.table_messages import PUBLIC, HandCopy, TrackedMessage, TrackedTable
from bot.publishing.untracked import UntrackedMessages
from bot.screens.hand import HandExtras, hand_button
from bot.screens.once import Onlookers
from bot.store.messages import Posted, UntrackedMessage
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
"""After this many other messages in its channel, a table is posted again at the bottom."""
UNBURY_SECONDS = 60
UNBURY_OVER_HANDS_SECONDS = 10 * 60
"""A longer wait, since a reposted table pushes up the private hands that people are playing from."""
CHANNEL_RETRY_SECONDS = 60
"""The least time between tries of a closed channel. Discord bans a host that is refused too often."""


class Publisher:
    def __init__(
        self, api: DiscordApi, store: Store, clock: Clock, open_tables: OpenTables, emojis: Emojis
    ) -> None:
        self._store, self._clock, self._open_tables = store, clock, open_tables
        self.counted = Pacer(clock, COUNTED_A_SECOND, COUNTED_AT_ONCE, held=api.globally_limited)
        self._renderer = Renderer(store, emojis, clock)
        self.untracked = UntrackedMessages(api, store, clock, self.counted)
        self.tokens = KeptTokens(store.database.path, clock)
        self._sender = Sender(api, store, clock, self.untracked, GuestMessages(api, clock, self.tokens))
        self._reminders = Reminders(store, clock, self.counted, self.untracked, self._renderer, open_tables)
        self._scheduler = Scheduler(
            clock,
            self.counted,
            self._sender,
            self._renderer,
            settled=self._settled,
            opened=self._opened,
            channel_gone=lambda table: clock.start(open_tables.end(table.id, Ending.CHANNEL_GONE)),
            failed=lambda tracked: self._stalls.follow(tracked),
        )
        self._stalls = Stalls(clock, open_tables, self._scheduler)
        self._finished = FinishedScreens(store, clock, self.untracked, self.tokens, self._scheduler)
        self._free_edits = FreeEdits(api, clock, self._sender, self._renderer, self._scheduler)
        self._copies = HandCopies(
            api, store, clock, self.counted, self._renderer, self._scheduler, self.tokens
        )
        self._arrivals = Arrivals(
            clock, self.untracked, self.tokens, self._sender, self._scheduler, self._copies
        )
        self._tables: dict[int, TrackedTable] = {}
        self._saved: dict[int, dict[int, Posted]] = {}
        self._lost: dict[int, list[UntrackedMessage]] = {}
        self._litter: list[UntrackedMessage] = []
        open_tables.listeners.append(self._changed)

    async def restore(self) -> None:
        for table_id, user_id, posted in await self._store.messages.all("screen"):
            self._saved.setdefault(table_id, {})[user_id] = posted
        for record in await self._store.messages.untracked():
            if record.kind == "litter":
                self._litter.append(record)
            elif record.kind != "panel":
                self._lost.setdefault(record.table_id, []).append(record)
        await self._reminders.restore()

    async def catch_up(self) -> None:
        """Finish what a shutdown interrupted: deletions, messages on their way, and last screens."""
        while self._litter:
            self.untracked.clear(self._litter.pop())
        for table_id in self._saved.keys() | self._lost.keys() | self.tokens.unclaimed:
            if table := self._open_tables.get(table_id):
                if table_id in self._lost or (table.paused and table_id in self.tokens.unclaimed):
                    self._track(table)
                continue
            table = await self._open_tables.find(table_id)
            unshown = table_id in self._saved or table_id in self._lost
            if table and (unshown or (not table.kind.public and table_id in self.tokens.unclaimed)):
                self._track(table)
            self._saved.pop(table_id, None)
        await self._reminders.clear_old()

    def holding(self, table: Table, user_id: int) -> AbstractContextManager[None]:
        """Hold back edits to a screen while a tap is answered with it, so that it is not sent twice."""
        tracked = self._track(table)
        self._reminders.heard_from(tracked, user_id)
        return self._scheduler.holding(tracked, tracked.screen(user_id))

    def open_wild(self, table: Table, user_id: int) -> Card | None:
        """Call this within `holding`. It gives the card whose colour picker the player has open."""
        return self._track(table).screen(user_id).extras.wild

    async def answer(
        self,
        table: Table,
        user_id: int,
        landing: Landing,
        send: Callable[[Message], Awaitable[Shown]],
        extras: HandExtras,
        locale: str = "",
    ) -> None:
        """Draw the screen for `send`, and track the message that it lands in. Call this within `holding`."""
        tracked = self._track(table)
        screen = tracked.screen(user_id)
        screen.locale, began, record = locale, self._clock.now(), None
        opening = landing.follow_up and not landing.channel_id
        try:
            if opening:
                screen.extras, message = extras, hand_button(await self._renderer.words(table, screen), table)
            else:
                message = await self._renderer.render(tracked, screen, extras)
                record = await self._arrivals.expect(tracked, screen, landing, message)
            try:
                shown = await send(message.marked(record.nonce) if record else message)
            except Failed as failure:
                if not blames_upload(failure, message):
                    raise
                screen.faults.chart_refused = True
                shown = await send(message := await self._renderer.render(tracked, screen, extras))
        except Exception:
            screen.drawn = None
            self._scheduler.note_failure(tracked, screen, began)
            self._scheduler.mark(tracked, screen, usual_priority(screen))
            if record:
                self._arrivals.look_for(tracked, screen, record, landing.token)
            raise
        await self._arrivals.adopt(tracked, screen, shown, fingerprint(message), record)
        if opening:
            await self._opened(tracked, screen)
            self._scheduler.mark(tracked, screen, Priority.ACT)

    def tapped_in_channel(self, table: Table, user_id: int, token: Token, *, muted: bool = False) -> None:
        """Keep the tap's token, which can open a private hand later, and retry a closed channel.

        It can also post a guest's table, unless the tapper is `muted`: their answers are all private.
        """
        if current := self._open_tables.get(table.id):
            tracked = self._track(current)
            self._scheduler.note_audience(tracked)
            may_retry = tracked.channel_tried_at + CHANNEL_RETRY_SECONDS <= self._clock.now()
            if may_retry and self._try_channel_again(tracked):
                tracked.channel_tried_at = self._clock.now()
            public = tracked.screen(PUBLIC)
            if not (current.kind.uses_channel or muted or user_id in public.where.muted):
                public.where.spare = token
                self.tokens.note(tracked, public)
                if not public.where.token:
                    self._scheduler.mark(tracked, public, Priority.TABLE)
            if user_id in current.people:
                screen = tracked.screen(user_id)
                screen.where.spare, screen.attention.heard_at = token, self._clock.now()
                self.tokens.note(tracked, screen)
                if current.match:  # in case there has been no way to their hand
                    self._scheduler.mark(tracked, screen, Priority.WATCH if screen.drawn else Priority.ACT)

    async def react(self, table: Table, user_id: int, reaction: str) -> None:
        """Show a player's reaction for a while, or refuse it."""
        if not await self._renderer.reactions.allowed(table, user_id):
            raise Refused("reactions-off")
        self._renderer.reactions.add(table, user_id, reaction)
        if tracked := self._tables.get(table.id):
            self._free_edits.refresh(tracked)
            self._clock.call_at(self._clock.now() + SHOWN_SECONDS, lambda: self._free_edits.refresh(tracked))

    def person_changed(self, user_id: int, *, moved: bool) -> None:
        """Redraw a person's hands for new settings, which may have `moved` them between DM and channel."""
        self._redraw(lambda table: table.host_id == user_id)
        self._reminders.person_changed(user_id)
        for table in self._open_tables:
            if table.holds_channel and user_id in table.people:
                self._track(table)  # one that was paused long before a restart is not tracked yet
        for tracked in list(self._tables.values()):
            if (screen := tracked.screens.get(user_id)) and tracked.table.match:
                if moved and tracked.table.kind.uses_channel:
                    self._copies.move_on(tracked, screen)
                self._scheduler.mark(tracked, screen, Priority.ACT)

    def server_changed(self, guild_id: int) -> None:
        """Redraw a server's tables, since it has changed how they look."""
        self._redraw(lambda table: table.guild_id == guild_id)

    def _redraw(self, affected: Callable[[Table], bool]) -> None:
        for table in self._open_tables:
            if table.holds_channel and affected(table):
                tracked = self._track(table)
                self._scheduler.mark(tracked, tracked.screen(PUBLIC), Priority.TABLE)

    def channel_changed(self, channel_id: int) -> None:
        """Retry a channel that has changed: its permissions may be back, or its lock gone."""
        for tracked in self._tables.values():
            if channel_id in (tracked.table.channel_id, tracked.table.parent_id):
                self._try_channel_again(tracked)

    def api_changed(self, *, down: bool) -> None:
        """No screen is given up during an outage, and none waits out its back-off after it."""
        self._scheduler.api_down = down
        if not down:
            for tracked in list(self._tables.values()):
                self._scheduler.retry_now(tracked)

    def stalls(self, table_id: int) -> bool:
        """Whether the table awaits someone whose hand cannot be updated for the moment."""
        return table_id in self._tables and self._tables[table_id].stalled

    def missing_hands(self, table: Table) -> dict[int, bool]:
        """The people who have yet to be shown their hand, and whether it is on its way to each."""
        screens = self._track(table).screens
        hands = (screens.get(user_id) for user_id, player in table.people.items() if not player.away)
        return {
            hand.user_id: bool(hand.due.priority or hand.due.busy)
            for hand in hands
            if hand and not (hand.where.posted or hand.where.token)
        }

    def out_of_reach(self, table: Table) -> set[int]:
        """The awaited people who must tap before they can be shown their hand."""
        return self._track(table).out_of_reach

    def chatted(self, channel_id: int) -> None:
        """Someone has posted in a channel, which may bury a table there."""
        if table := self._open_tables.at(channel_id):
            tracked = self._track(table)
            tracked.chat += 1
            self._scheduler.note_audience(tracked)
            self._unbury(tracked)

    def deleted(self, channel_id: int, message_ids: set[int]) -> None:
        if table := self._open_tables.at(channel_id):
            tracked = self._track(table)
            screen = tracked.screen(PUBLIC)
            if screen.where.posted and screen.where.posted.message_id in message_ids:
                screen.note_deleted(self._clock.now())
                self._scheduler.mark(tracked, screen, Priority.TABLE)
                if screen.given_up:
                    self._scheduler.update_warnings(tracked, screen)
            if screen.due.busy:  # the deleted message may be one whose id has yet to arrive
                screen.due.overlapped = True

    def _track(self, table: Table) -> TrackedTable:
        """The table's messages. The first call takes over what was saved of them before a restart."""
        if table.id not in self._tables:
            tracked = self._tables[table.id] = TrackedTable(table)
            for user_id, posted in self._saved.pop(table.id, {}).items():
                where = tracked.screen(user_id).where
                where.posted, where.copy = posted, HandCopy(posted.message_id, None, posted)
            lost = self._lost.pop(table.id, [])
            for record in lost:
                tracked.screen(record.user_id)
            loose = self.tokens.hand_back(tracked)
            self._copies.restored(tracked, loose)
            self._arrivals.restored(tracked, lost, loose)
            if tracked.screens and table.phase is Phase.OVER:  # the bot stopped before it had shown the end
                self._changed(None, table)
        return self._tables[table.id]

    def _changed(self, before: Table | None, table: Table) -> None:
        """Mark every screen stale. `before` is `None` for a table that is new or has just been loaded."""
        tracked = self._track(table)
        tracked.table, tracked.onlookers, public = table, Onlookers(), tracked.screen(PUBLIC)
        if before is None:
            self._scheduler.retry_now(tracked)
            if not public.where.posted:  # people come to look at a new table
                self._scheduler.note_audience(tracked)
        if before and before.match and before.match.round.over and not table.game.round.over:
            self._try_channel_again(tracked)
        self._unbury(tracked)
        self._scheduler.mark(tracked, public, priority_of_table(before, table))
        if table.match or table.phase is Phase.OVER:
            awaited = table.match.round.awaited if table.match else ()
            readers = {
                user_id: table.seat_of(user_id) for user_id in (*table.people, *tracked.screens) if user_id
            }
            for user_id, seat in sorted(readers.items(), key=lambda reader: reader[1] not in awaited):
                screen = tracked.screen(user_id)
                wild = (
                    screen.extras.wild if screen.extras.wild and _same_prompt(before, table, seat) else None
                )
                had_notes, screen.extras = bool(screen.extras.notes), HandExtras(wild=wild)
                priority = priority_of(before, table, seat)
                urgent = had_notes or priority is not Priority.WATCH
                if urgent or not needs_no_edit(before, table, seat, resting=screen.resting):
                    self._scheduler.mark(tracked, screen, priority)
        self._reminders.follow(tracked, afresh=before is None)
        self._stalls.follow(tracked)

    def _try_channel_again(self, tracked: TrackedTable) -> bool:
        """Retry the public message if the channel had refused it, and return whether it had."""
        screen = tracked.screens.get(PUBLIC)
        if screen is None or not screen.faults.blocked:
            return False
        screen.faults.unblock()
        self._scheduler.mark(tracked, screen, Priority.TABLE)
        self._scheduler.update_warnings(tracked, screen)
        return True

    def _unbury(self, tracked: TrackedTable) -> None:
        """Post the table again if chat has pushed it out of sight."""
        screen = tracked.screen(PUBLIC)
        going_on = tracked.table.phase in (Phase.LOBBY, Phase.PLAYING)
        if going_on and tracked.chat >= BURIED_BY and screen.where.posted:
            hands_below = any(other.where.ephemeral for other in tracked.screens.values())
            wait = UNBURY_OVER_HANDS_SECONDS if hands_below else UNBURY_SECONDS
            if screen.where.posted.posted_at + wait <= self._clock.now():
                screen.where.repost = True
                self._scheduler.mark(tracked, screen, Priority.TABLE)

    async def _opened(self, tracked: TrackedTable, screen: TrackedMessage) -> None:
        """A private hand has a new message, which must be on record before it shows any cards."""
        self._copies.follow(tracked, screen)
        self.tokens.note(tracked, screen)
        await self.tokens.save()

    def _settled(self, tracked: TrackedTable, screen: TrackedMessage) -> None:
        """Stop tracking a screen that has been drawn for the last time, and a table that has none left."""
        self._copies.follow(tracked, screen)
        self.tokens.note(tracked, screen)
        self._stalls.follow(tracked)
        still_open = self._open_tables.get(tracked.table.id) is not None
        if self._finished.drop(tracked, screen, still_open=still_open):
            self._tables.pop(tracked.table.id, None)


def _same_prompt(before: Table | None, after: Table, seat: int | None) -> bool:
    if not (before and before.match and after.match) or seat is None:
        return False
    return gameplay.stamp(before.match.round, seat) == gameplay.stamp(after.match.round, seat)
