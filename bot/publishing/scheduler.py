"""Deciding when a stale screen is sent. Each has one request in flight, drawn from the newest state.

So a burst of moves is one edit, and a retry never puts an old picture back.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial

from bot.engine.refusal import Refused
from bot.publishing.pacer import Pacer
from bot.publishing.priority import Priority
from bot.publishing.renderer import Renderer
from bot.publishing.sender import ChannelGone, Sender, UploadRefused
from bot.publishing.spare_time import SpareTime
from bot.publishing.table_messages import PUBLIC, STALLING_FAILURES, Delivery, TrackedMessage, TrackedTable
from bot.screens.guest import lapsed_table, table_button
from bot.screens.hand import hand_button
from bot.tables.clock import Clock
from bot.tables.table import Phase, Table
from bot.transport import lenient_json
from bot.transport.discord_api import Failed
from bot.transport.retries import LATE_SECONDS, MOST_FAILURES, backoff, timed_out
from bot.ui.message import Message

log = logging.getLogger(__name__)

DMS_OPENED_A_SECOND = 2
"""Discord quarantines bots that open DMs in bursts."""
_DELAY = {Priority.ACT: 0.0, Priority.TABLE: 0.25, Priority.WATCH: 0.75}
"""The time from going stale to being sent, which lets the more urgent go first."""
_TABLE_DELAY = _DELAY | {Priority.WATCH: 2.0}
_GAP = {Priority.ACT: 0.0, Priority.TABLE: 1.5, Priority.WATCH: 2.0}
"""The least time between two edits of one message. A channel takes about five in five seconds."""
QUIET_PATIENCE = 28.5
"""When counted requests are short, a table in a quiet channel lets the others go first for this long."""
_SWAMPED_DELAY = 4.0
"""When counted requests are very short, a lively table waits this long, to leave some for the rest."""
_BEHIND_TABLE_SECONDS = 0.3
"""A private hand waits in steps of this length for a new table, so as to land below it."""


def fingerprint(message: Message) -> int:
    return hash(lenient_json.encoded(message.blocks))


def usual_priority(screen: TrackedMessage) -> Priority:
    return Priority.TABLE if screen.user_id == PUBLIC else Priority.ACT


class Scheduler:
    def __init__(
        self,
        clock: Clock,
        counted: Pacer,
        sender: Sender,
        renderer: Renderer,
        *,
        settled: Callable[[TrackedTable, TrackedMessage], None],
        opened: Callable[[TrackedTable, TrackedMessage], Awaitable[None]],
        channel_gone: Callable[[Table], None],
        failed: Callable[[TrackedTable], None],
    ) -> None:
        self._clock, self._counted, self._sender, self._renderer = clock, counted, sender, renderer
        self._settled, self._channel_gone, self._failed = settled, channel_gone, failed
        self._opened = opened
        self.api_down = False
        self._spare_time = SpareTime(clock)
        self._opening = Pacer(clock, DMS_OPENED_A_SECOND, burst=10, reserve=4)

    def mark(self, tracked: TrackedTable, screen: TrackedMessage, priority: Priority) -> None:
        """Mark the screen stale, unless it already waits with at least this priority."""
        if screen.due.priority is None or priority < screen.due.priority:
            screen.due.priority, screen.due.stale_at = priority, self._clock.now()
            self.plan(tracked, screen)

    def note_audience(self, tracked: TrackedTable) -> None:
        """Someone has chatted or tapped in the table's channel, so an edit that is waiting moves up."""
        now, screen = self._clock.now(), tracked.screen(PUBLIC)
        was_lively, tracked.heard_at = tracked.lively(now), now
        if not was_lively and screen.due.priority:
            self.plan(tracked, screen)

    def retry_now(self, tracked: TrackedTable) -> None:
        """End the back-off of the screens that have failed."""
        for screen in [screen for screen in tracked.screens.values() if screen.faults.in_a_row]:
            screen.faults.in_a_row = 0
            if not screen.due.busy:
                screen.due.priority = screen.due.priority or usual_priority(screen)
                self.plan(tracked, screen)

    def note_failure(self, tracked: TrackedTable, screen: TrackedMessage, began: float) -> None:
        """A request that timed out may still land on top of its retry, so the screen is sent again later."""
        if timed_out(began, now := self._clock.now()):
            screen.faults.late_requests += 1
            self._clock.call_at(now + LATE_SECONDS, partial(self._redraw, tracked, screen))

    def _redraw(self, tracked: TrackedTable, screen: TrackedMessage) -> None:
        screen.faults.late_requests -= 1
        if tracked.screens.get(screen.user_id) is screen:
            screen.drawn = None
            self.mark(tracked, screen, Priority.WATCH)

    @contextmanager
    def holding(self, tracked: TrackedTable, screen: TrackedMessage) -> Iterator[None]:
        """Send nothing to the screen while the block runs."""
        self.hold(screen)
        try:
            yield
        finally:
            self.release(tracked, screen)

    def hold(self, screen: TrackedMessage) -> None:
        screen.due.overlapped |= bool(screen.due.busy)
        screen.due.busy += 1

    def release(self, tracked: TrackedTable, screen: TrackedMessage) -> None:
        screen.due.busy -= 1
        if screen.due.overlapped and not screen.due.busy:  # either of the two may have landed last
            screen.due.overlapped, screen.drawn, screen.due.priority = False, None, usual_priority(screen)
        self.plan(tracked, screen)

    def plan(self, tracked: TrackedTable, screen: TrackedMessage) -> None:
        """Set the time of the screen's next request, or report that it is settled. A busy one waits."""
        if screen.due.busy:
            return
        if screen.due.timer:
            screen.due.timer.cancel()
            screen.due.timer = None
        self._spare_time.withdraw(screen)
        if screen.due.priority is None:
            for pacer in (self._counted, self._opening):
                pacer.withdraw(screen)
            if screen.drawn is not None or screen.faults.since_current in STALLING_FAILURES:
                screen.faults.since_current = 0
            self._settled(tracked, screen)
            return
        when = max(
            screen.due.stale_at + self._delay(tracked, screen, screen.due.priority),
            screen.due.sent_at + max(_GAP[screen.due.priority], backoff(screen.faults.in_a_row)),
            screen.due.not_before,
        )
        if when <= self._clock.now():
            self._begin(tracked, screen)
        else:
            screen.due.timer = self._clock.call_at(when, partial(self._begin, tracked, screen))

    def _begin(self, tracked: TrackedTable, screen: TrackedMessage) -> None:
        """An edit of a screen that only follows the game waits until the core has time for it."""
        if screen.due.priority is Priority.WATCH and screen.where.message_id:
            self._spare_time.put(screen, partial(self._step, tracked, screen))
        else:
            self._clock.start(self._step(tracked, screen))

    async def _step(self, tracked: TrackedTable, screen: TrackedMessage, *passed: Pacer) -> None:
        """Queue the screen at its next pacer, or send it once it has `passed` them all."""
        await asyncio.sleep(0)  # the answer to the tap that made it stale leaves before this is drawn
        delivery = await self._sender.choose_delivery(tracked.table, screen)
        if screen.due.busy or (priority := screen.due.priority) is None:
            return
        if delivery is Delivery.FOLLOW_UP and screen.user_id != PUBLIC and tracked.table_on_its_way:
            screen.due.not_before = self._clock.now() + _BEHIND_TABLE_SECONDS
        if screen.due.not_before > self._clock.now():
            self.plan(tracked, screen)
            return
        for pacer in self._pacers(delivery):
            if pacer not in passed:
                job = partial(self._step, tracked, screen, *passed, pacer)
                patience = self._patience(tracked, screen)
                pacer.put(screen, priority, job, server=tracked.table.guild_id, patience=patience)
                return
        with self.holding(tracked, screen):
            if delivery is None:
                screen.due.priority = screen.drawn = None
            elif not await self._send(tracked, screen, delivery):
                self.mark(tracked, screen, priority)

    def _delay(self, tracked: TrackedTable, screen: TrackedMessage, priority: Priority) -> float:
        if screen.user_id != PUBLIC:
            return _DELAY[priority]
        where = screen.where
        counted_and_seen = where.posted and not where.token and tracked.lively(self._clock.now())
        held_back = counted_and_seen and self._counted.swamped_for(tracked.table.guild_id)
        return _SWAMPED_DELAY if held_back else _TABLE_DELAY[priority]

    def _patience(self, tracked: TrackedTable, screen: TrackedMessage) -> float:
        waited = self._clock.now() - screen.due.stale_at
        return max(QUIET_PATIENCE - waited, 0) if self._is_quiet_table(tracked, screen) else 0

    def _is_quiet_table(self, tracked: TrackedTable, screen: TrackedMessage) -> bool:
        is_table = screen.user_id == PUBLIC and screen.where.posted is not None
        return is_table and tracked.table.kind.uses_channel and not tracked.lively(self._clock.now())

    def _pacers(self, delivery: Delivery | None) -> tuple[Pacer, ...]:
        if delivery is Delivery.OPEN_DM:
            return self._opening, self._counted
        return (self._counted,) if delivery and delivery.counted else ()

    async def _send(self, tracked: TrackedTable, screen: TrackedMessage, delivery: Delivery) -> bool:
        """Draw and send the screen. Returns whether there is no more to do."""
        began = self._clock.now()
        undeliverable, given_up, shown = screen.faults.undeliverable, screen.given_up, False
        try:
            opening = delivery is Delivery.FOLLOW_UP
            if opening:
                button = table_button if screen.user_id == PUBLIC else hand_button
                message = button(await self._renderer.words(tracked.table, screen), tracked.table)
            elif delivery is Delivery.LAST_EDIT:
                screen.due.priority = None
                message = lapsed_table(await self._renderer.words(tracked.table, screen), tracked.table)
            else:
                message = await self._renderer.render(tracked, screen)
            drawn = fingerprint(message)
            if drawn == screen.drawn and delivery in (Delivery.TOKEN, Delivery.EDIT, Delivery.LAST_EDIT):
                return True
            screen.drawn, posted = None, screen.where.posted
            if shown := await self._sender.deliver(tracked.table, screen, delivery, message):
                screen.drawn, screen.faults.in_a_row, screen.due.sent_at = drawn, 0, self._clock.now()
            if shown and opening:
                screen.due.priority = Priority.ACT
                await self._opened(tracked, screen)
            is_new_table = delivery in (Delivery.POST, Delivery.FOLLOW_UP) and screen.user_id == PUBLIC
            if is_new_table and screen.where.posted and screen.where.posted != posted:
                self.table_posted(tracked, screen.where.posted.message_id)
        except (Failed, Refused) as failure:
            screen.faults.in_a_row, screen.due.sent_at = screen.faults.in_a_row + 1, self._clock.now()
            log.warning("A message of table %d did not get through: %s", tracked.table.id, failure)
            if not self.api_down:
                screen.faults.since_current += 1
                self._failed(tracked)
            self.note_failure(tracked, screen, began)
            # Once it is given up, each change of the table still brings one try.
            return screen.faults.in_a_row >= MOST_FAILURES and not self.api_down
        except UploadRefused as refusal:
            screen.faults.chart_refused = True
            log.info("Table %d shows its result without the chart: %s", tracked.table.id, refusal.__cause__)
        except ChannelGone:
            self._channel_gone(tracked.table)
        except Exception:
            screen.due.priority = None
            log.exception("A message of table %d could not be drawn", tracked.table.id)
            return True
        if (screen.faults.undeliverable and not undeliverable) or screen.given_up != given_up:
            self.update_warnings(tracked, screen)
        return shown

    def table_posted(self, tracked: TrackedTable, message_id: int) -> None:
        """The table is now the channel's newest message, so private hands are opened again below it."""
        tracked.chat = 0
        for screen in tracked.screens.values():
            screen.where.buried_by = message_id if tracked.table.holds_channel else 0
            if screen.where.buried:
                self.mark(tracked, screen, Priority.ACT)

    def update_warnings(self, tracked: TrackedTable, screen: TrackedMessage) -> None:
        """Redraw the screens that warn of this one being undeliverable: the hands, or the public table."""
        if screen.given_up and tracked.table.phase is Phase.LOBBY:
            self._clock.start(self._tell_the_lobby(tracked))
        for other in tracked.screens.values() if tracked.table.match else ():
            if PUBLIC in (other.user_id, screen.user_id) and other is not screen:
                self.mark(tracked, other, Priority.TABLE if other.user_id == PUBLIC else Priority.WATCH)

    async def _tell_the_lobby(self, tracked: TrackedTable) -> None:
        """A lobby has no hands to put a warning on, so each person gets a private message."""
        for user_id in tracked.table.people:
            screen = tracked.screen(user_id)
            words = await self._renderer.words(tracked.table, screen)
            await self._sender.tell(screen, Message.saying(words("lobby-keeps-vanishing")))
