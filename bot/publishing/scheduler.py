"""When a stale screen is sent. Each has one request in flight, and always gets the newest state.

So a burst of moves is one edit, and a retry never puts an old picture back.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial

from bot.engine.refusal import Refused
from bot.publishing.load import Load
from bot.publishing.pacer import Pacer
from bot.publishing.priority import Priority
from bot.publishing.renderer import Renderer
from bot.publishing.sender import ChannelGone, Delivery, Sender, UploadRefused
from bot.publishing.table_messages import PUBLIC, STALLING_FAILURES, TableMessages, TrackedMessage
from bot.screens.hand import hand_button
from bot.tables.clock import Clock
from bot.tables.table import Phase
from bot.transport import lenient_json
from bot.transport.discord_api import Failed
from bot.transport.stragglers import STRAGGLER_SECONDS, timed_out
from bot.ui.message import Message

log = logging.getLogger(__name__)

WATCHING_A_SECOND = 25
"""A cap on the free edits of waiting players' hands, which keeps CPU for taps."""
DMS_OPENED_A_SECOND = 2
"""Discord quarantines bots that open DMs in bursts."""
_DELAY = {Priority.ACT: 0.0, Priority.TABLE: 0.25, Priority.WATCH: 0.75}
"""The time from going stale to being sent, which lets the more urgent go first."""
_TABLE_DELAY = _DELAY | {Priority.WATCH: 2.0}
_GAP = {Priority.ACT: 0.0, Priority.TABLE: 1.5, Priority.WATCH: 2.0}
"""The least time between two edits of one message. A channel takes about five in five seconds."""
WATCHING_GATHERS = 15.0
"""When the bot is busy, a hand that only follows the game gathers moves for up to this long."""
QUIET_GATHERS = 24.0
"""The same for a public table in a quiet channel."""
QUIET_PATIENCE = 28.5
"""For this long in all, such a table lets those that people are looking at go first."""
_SWAMPED_DELAY = 4.0
"""When counted requests are very short, those gather moves for this long, to leave some for the rest."""
_BEHIND_TABLE_SECONDS = 0.3
"""A private hand waits in steps of this length for a new table, so as to land below it."""
_LONGEST_RETRY = 60
_MOST_FAILURES = 12


def fingerprint(message: Message) -> int:
    return hash(lenient_json.dumps(message.blocks))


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
        settled: Callable[[TableMessages, TrackedMessage], None],
        opened: Callable[[TableMessages, TrackedMessage], Awaitable[None]],
        channel_gone: Callable[[TableMessages], None],
        failed: Callable[[TableMessages], None] = lambda board: None,
    ) -> None:
        self._clock, self._counted, self._sender, self._renderer = clock, counted, sender, renderer
        self._settled, self._channel_gone, self._failed = settled, channel_gone, failed
        self._opened = opened
        self.api_down = False
        self.load = Load(clock)
        self._watching = Pacer(clock, WATCHING_A_SECOND, burst=20)
        self._opening = Pacer(clock, DMS_OPENED_A_SECOND, burst=10, reserve=4)

    def mark(
        self, board: TableMessages, screen: TrackedMessage, need: Priority, *, routine: bool = False
    ) -> None:
        """The screen is stale. While it lacks only `routine` moves, a busy bot lets more of them gather."""
        now, gathered = self._clock.now(), screen.gathering_since
        if not routine:
            screen.gathering_since = None
        elif screen.priority is None:
            screen.gathering_since = now
        if screen.priority is None or need < screen.priority:
            screen.priority, screen.stale_at = need, now
        elif screen.gathering_since == gathered:
            return
        if not screen.busy:
            self._plan(board, screen)

    def note_audience(self, board: TableMessages) -> None:
        """Someone has chatted or tapped in the table's channel, so an edit that is waiting moves up."""
        now, screen = self._clock.now(), board.screen(PUBLIC)
        was_lively, board.heard_at = board.lively(now), now
        if not was_lively and screen.priority and not screen.busy:
            self._plan(board, screen)

    def retry_now(self, board: TableMessages) -> None:
        """End the back-off of the screens that have failed."""
        for screen in [screen for screen in board.screens.values() if screen.failures]:
            screen.failures = 0
            if not screen.busy:
                screen.priority = screen.priority or usual_priority(screen)
                self._plan(board, screen)

    def note_failure(self, board: TableMessages, screen: TrackedMessage, began: float) -> None:
        """A request that timed out may still land on top of its retry, so the screen is sent again later."""
        if timed_out(began, now := self._clock.now()):
            screen.stragglers += 1
            self._clock.call_at(now + STRAGGLER_SECONDS, partial(self._redraw, board, screen))

    def _redraw(self, board: TableMessages, screen: TrackedMessage) -> None:
        screen.stragglers -= 1
        if board.screens.get(screen.user_id) is screen:
            screen.drawn = None
            self.mark(board, screen, Priority.WATCH)

    @contextmanager
    def holding(self, board: TableMessages, screen: TrackedMessage) -> Iterator[None]:
        """Send nothing to the screen while the block runs."""
        self.hold(screen)
        try:
            yield
        finally:
            self.release(board, screen)

    def hold(self, screen: TrackedMessage) -> None:
        screen.overlapped |= bool(screen.busy)
        screen.busy += 1

    def release(self, board: TableMessages, screen: TrackedMessage) -> None:
        screen.busy -= 1
        if screen.overlapped and not screen.busy:  # either of the two may have landed last
            screen.overlapped, screen.drawn, screen.priority = False, None, usual_priority(screen)
        if not screen.busy:
            self._plan(board, screen)

    def _plan(self, board: TableMessages, screen: TrackedMessage) -> None:
        if screen.timer:
            screen.timer.cancel()
            screen.timer = None
        if screen.priority is None:
            for pacer in (self._counted, self._watching, self._opening):
                pacer.withdraw(screen)
            if screen.drawn is not None or screen.unreached in STALLING_FAILURES:
                screen.unreached = 0
            self._settled(board, screen)
            return
        backoff = min(2.0 ** (screen.failures - 1), _LONGEST_RETRY) if screen.failures else 0
        when = max(
            screen.stale_at + self._delay(board, screen, screen.priority),
            screen.sent_at + max(_GAP[screen.priority], backoff),
            screen.not_before,
            self._gathers_until(board, screen),
        )
        if when <= self._clock.now():
            self._clock.start(self._step(board, screen))
        else:
            screen.timer = self._clock.start_at(when, partial(self._step, board, screen))

    async def _step(self, board: TableMessages, screen: TrackedMessage, *passed: Pacer) -> None:
        """Queue the screen at its next pacer, or send it once it has `passed` them all."""
        await asyncio.sleep(0)  # the answer to the tap that made it stale leaves before this is drawn
        delivery = await self._sender.choose_delivery(board.table, screen)
        if screen.busy or (priority := screen.priority) is None:
            return
        if delivery is Delivery.FOLLOW_UP and board.table_on_its_way:
            screen.not_before = self._clock.now() + _BEHIND_TABLE_SECONDS
        if screen.not_before > self._clock.now():
            self._plan(board, screen)
            return
        for pacer in self._pacers(delivery, priority):
            if pacer not in passed:
                job = partial(self._step, board, screen, *passed, pacer)
                patience = self._patience(board, screen)
                pacer.put(screen, priority, job, server=board.table.guild_id, patience=patience)
                return
        with self.holding(board, screen):
            if delivery is None:
                screen.priority = screen.drawn = None
            elif not await self._send(board, screen, delivery):
                self.mark(board, screen, priority)

    def _delay(self, board: TableMessages, screen: TrackedMessage, priority: Priority) -> float:
        if screen.user_id != PUBLIC:
            return _DELAY[priority]
        counted_and_seen = screen.posted and not screen.token and board.lively(self._clock.now())
        held_back = counted_and_seen and self._counted.swamped_for(board.table.guild_id)
        return _SWAMPED_DELAY if held_back else _TABLE_DELAY[priority]

    def _gathers_until(self, board: TableMessages, screen: TrackedMessage) -> float:
        if screen.gathering_since is None:
            return 0
        if screen.user_id == PUBLIC:
            most = QUIET_GATHERS if self._is_quiet_table(board, screen) else 0
        else:
            most = WATCHING_GATHERS if screen.priority is Priority.WATCH else 0
        return screen.gathering_since + most * self.load.strain(board.table.guild_id)

    def _patience(self, board: TableMessages, screen: TrackedMessage) -> float:
        waited = self._clock.now() - (screen.gathering_since or screen.stale_at)
        return max(QUIET_PATIENCE - waited, 0) if self._is_quiet_table(board, screen) else 0

    def _is_quiet_table(self, board: TableMessages, screen: TrackedMessage) -> bool:
        return screen.user_id == PUBLIC and bool(screen.posted) and not board.lively(self._clock.now())

    def _pacers(self, delivery: Delivery | None, priority: Priority) -> tuple[Pacer, ...]:
        if delivery is Delivery.OPEN_DM:
            return self._opening, self._counted
        if delivery and delivery.counted:
            return (self._counted,)
        return (self._watching,) if delivery and priority is Priority.WATCH else ()

    async def _send(self, board: TableMessages, screen: TrackedMessage, delivery: Delivery) -> bool:
        """Draw and send the screen. Returns whether there is no more to do."""
        began = self._clock.now()
        undeliverable, given_up, shown = screen.undeliverable, screen.given_up, False
        try:
            opening = delivery is Delivery.FOLLOW_UP
            if opening:
                message = hand_button(await self._renderer.words(board.table, screen), board.table)
            else:
                message = await self._renderer.render(board, screen)
            drawn = fingerprint(message)
            if drawn == screen.drawn and delivery in (Delivery.TOKEN, Delivery.EDIT):
                return True
            screen.drawn, posted = None, screen.posted
            if shown := await self._sender.deliver(board.table, screen, delivery, message):
                screen.drawn, screen.failures, screen.sent_at = drawn, 0, self._clock.now()
            if shown and opening:
                screen.priority = Priority.ACT
                await self._opened(board, screen)
            if (
                delivery is Delivery.POST
                and screen.user_id == PUBLIC
                and screen.posted
                and screen.posted != posted
            ):
                self.table_posted(board, screen.posted.message_id)
        except (Failed, Refused) as failure:
            screen.failures, screen.sent_at = screen.failures + 1, self._clock.now()
            log.warning("A message of table %d did not get through: %s", board.table.id, failure)
            if not self.api_down:
                screen.unreached += 1
                self._failed(board)
            self.note_failure(board, screen, began)
            return screen.failures >= _MOST_FAILURES and not self.api_down  # from then on, once a change
        except UploadRefused as refusal:
            screen.without_chart = True
            log.info("Table %d shows its result without the chart: %s", board.table.id, refusal.__cause__)
        except ChannelGone:
            self._channel_gone(board)
        except Exception:
            screen.priority = None
            log.exception("A message of table %d could not be drawn", board.table.id)
            return True
        if (screen.undeliverable and not undeliverable) or screen.given_up != given_up:
            self.tell_the_others(board, screen)
        return shown

    def table_posted(self, board: TableMessages, message_id: int) -> None:
        """Private hands follow the table down the channel."""
        board.table_posted(message_id)
        for screen in board.screens.values():
            if screen.buried:
                self.mark(board, screen, Priority.ACT)

    def tell_the_others(self, board: TableMessages, screen: TrackedMessage) -> None:
        """Redraw the screens that warn of this one being undeliverable: the hands, or the public table."""
        if screen.given_up and board.table.phase is Phase.LOBBY:
            self._clock.start(self._tell_the_lobby(board))
        for other in board.screens.values() if board.table.match else ():
            if PUBLIC in (other.user_id, screen.user_id) and other is not screen:
                self.mark(board, other, Priority.TABLE if other.user_id == PUBLIC else Priority.WATCH)

    async def _tell_the_lobby(self, board: TableMessages) -> None:
        """A lobby has no hands to put a warning on, so each person gets a private message."""
        for user_id in board.table.people:
            screen = board.screen(user_id)
            words = await self._renderer.words(board.table, screen)
            await self._sender.tell(screen, Message.saying(words("lobby-keeps-vanishing")))
