"""Reminding a player to move with a new message, since edits notify nobody. It is deleted once they move."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.engine.refusal import Refused
from bot.publishing import waits
from bot.publishing.pacer import Pacer
from bot.publishing.priority import Priority
from bot.publishing.renderer import Renderer
from bot.publishing.table_messages import PUBLIC, TrackedMessage, TrackedTable
from bot.publishing.untracked import UntrackedMessages
from bot.publishing.waits import Wait
from bot.screens.hand import hand_button
from bot.screens.render_context import link_to
from bot.store.messages import Posted, SentReminder, UntrackedMessage
from bot.store.store import Store
from bot.tables.clock import Clock
from bot.tables.open_tables import OpenTables
from bot.tables.table import NO_SERVER, Phase
from bot.transport.discord_api import Failed
from bot.transport.retries import TRIES
from bot.ui.message import Notice

RETRY_SECONDS = 3


class Reminders:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        counted: Pacer,
        untracked: UntrackedMessages,
        renderer: Renderer,
        open_tables: OpenTables,
    ) -> None:
        self._store, self._clock, self._open_tables = store, clock, open_tables
        self._counted, self._untracked, self._renderer = counted, untracked, renderer
        self._by_table: dict[int, dict[int, Wait]] = {}
        self._restored: dict[int, list[SentReminder]] = {}

    async def restore(self) -> None:
        for sent in await self._store.messages.reminders():
            self._restored.setdefault(sent.table_id, []).append(sent)

    async def clear_old(self) -> None:
        """Delete the reminders that were showing when the bot stopped, except where play goes on."""
        for table_id in list(self._restored):
            table = self._open_tables.get(table_id)
            if table is None or table.phase is not Phase.PLAYING:
                for sent in self._restored.pop(table_id, ()):
                    await self._take_down(table_id, sent.user_id, sent.posted, NO_SERVER)

    def follow(self, tracked: TrackedTable, *, afresh: bool = False) -> None:
        """Start and end waits to match the table. `afresh` restarts them, but reminds nobody twice."""
        table, now = tracked.table, self._clock.now()
        due, prompt = waits.awaited_people(table), waits.prompt_of(table)
        earlier = self._by_table.pop(table.id, {})
        kept = {
            user_id: wait for user_id, wait in earlier.items() if user_id in due and wait.prompt == prompt
        }
        for user_id in earlier.keys() - kept.keys():
            self._end(earlier[user_id])
        for user_id in due - kept.keys():
            follows_on = user_id in earlier and earlier[user_id].just_tapped(now)
            kept[user_id] = Wait(tracked, user_id, prompt, now, follows_on)
        for sent in self._restored.pop(table.id, ()):
            if (wait := kept.get(sent.user_id)) and sent.prompt in (prompt, None):
                wait.posted, wait.reminded, wait.warned = sent.posted, True, sent.warning
            else:
                self._clock.start(self._take_down(table.id, sent.user_id, sent.posted, table.guild_id))
        for wait in kept.values():
            if afresh:
                wait.began, wait.failures = now, 0
            self._check_at(wait, now + waits.AT_ONCE_SECONDS)
        if kept:
            self._by_table[table.id] = kept

    def heard_from(self, tracked: TrackedTable, user_id: int) -> None:
        """Note a person's tap, before it changes the table."""
        attention, now = tracked.screen(user_id).attention, self._clock.now()
        attention.heard_at = now
        if wait := self._by_table.get(tracked.table.id, {}).get(user_id):
            if wait.tapped_at is None and not wait.follows_on:
                attention.needed_reminding = wait.reminded
            wait.tapped_at = now

    def person_changed(self, user_id: int) -> None:
        """Apply new settings to the moves that are awaited from the person."""
        for at_table in self._by_table.values():
            if wait := at_table.get(user_id):
                wait.failures = 0
                self._check_at(wait, self._clock.now() + waits.AT_ONCE_SECONDS)

    def _end(self, wait: Wait) -> None:
        wait.over = True
        if wait.timer:
            wait.timer.cancel()
        self._counted.withdraw(wait)
        if wait.just_tapped(now := self._clock.now()):
            wait.hand.attention.thought_for(now - wait.began)
        self._give_up_unanswered(wait)
        if wait.posted:
            table = wait.tracked.table
            self._clock.start(self._take_down(table.id, wait.user_id, wait.posted, table.guild_id))

    def _give_up_unanswered(self, wait: Wait) -> None:
        if wait.unanswered:
            self._untracked.clear(wait.unanswered, wait.tracked.table.guild_id)
            wait.unanswered = None

    def _check_at(self, wait: Wait, when: float) -> None:
        if wait.timer:
            wait.timer.cancel()
        if not wait.over:
            wait.timer = self._clock.start_at(when, partial(self._check, wait))

    async def _check(self, wait: Wait) -> None:
        """Make the person's move or remind them, if it is time to. Otherwise look again when it will be."""
        settings = await self._store.people.get(wait.user_id)
        if wait.over or wait.sending:
            return
        now = self._clock.now()
        if when := waits.moves_at(wait, settings):
            if when <= now:
                await waits.move_for(self._open_tables, wait)
            self._check_at(wait, when if when > now else now + RETRY_SECONDS)
        elif when := waits.reminder_at(wait, settings):
            if when > now:
                self._check_at(wait, when)
            elif wait.failures < TRIES:
                wait.sending = True
                job = partial(self._remind, wait)
                self._counted.put(wait, Priority.REMINDER, job, server=wait.tracked.table.guild_id)

    async def _remind(self, wait: Wait) -> None:
        table, delay = wait.tracked.table, 0
        warning = not table.pace.live and self._clock.now() >= (waits.last_call(table) or 0)
        try:
            found = None if wait.over else await self._notice(wait, warning)
            if found is None:
                wait.failures = TRIES
            else:
                beside, channel_id, notice = found
                try:
                    await self._send(wait, channel_id, notice, warning)
                except Failed as failure:
                    beside.faults.cannot_post |= not failure.transient
                    wait.failures, delay = wait.failures + 1, RETRY_SECONDS if failure.transient else 0
        finally:
            wait.sending = False
        if wait.failures < TRIES:
            self._check_at(wait, self._clock.now() + delay)
        elif not wait.tracked.table.pace.live and not warning:  # the warning is tried all the same
            wait.reminded, wait.failures = True, 0
            self._check_at(wait, self._clock.now())

    async def _send(self, wait: Wait, channel_id: int, notice: Notice, warning: bool) -> None:
        """The reminder is first saved as due for deletion, in case the bot stops while it is on its way."""
        table = wait.tracked.table
        if wait.unanswered and wait.unanswered.channel_id != channel_id:
            self._give_up_unanswered(wait)
        earlier, wait.unanswered = wait.unanswered, None
        record = earlier or await self._untracked.expect("litter", table.id, wait.user_id, channel_id, notice)
        try:
            posted = Posted(channel_id, await self._untracked.send(record, notice), self._clock.now())
        except Failed as failure:
            if earlier or failure.transient:
                wait.unanswered = record
            else:
                await self._untracked.forget(record)
            if wait.over:
                self._give_up_unanswered(wait)
            raise
        if wait.over:
            self._untracked.clear(replace(record, message_id=posted.message_id), table.guild_id)
            return
        old = UntrackedMessage.of(table.id, wait.user_id, wait.posted) if wait.posted else None
        wait.posted, wait.reminded, wait.warned, wait.failures = posted, True, warning, 0
        with suppress(Refused):
            await self._store.messages.put(
                table.id, wait.user_id, "reminder", posted, record.nonce, old, wait.prompt, warning
            )
        if old:
            self._untracked.clear(old, table.guild_id)

    async def _notice(self, wait: Wait, warning: bool) -> tuple[TrackedMessage, int, Notice] | None:
        """Where to send a reminder: the screen it goes beside, that screen's channel, and the notice."""
        table, hand, public = wait.tracked.table, wait.hand, wait.tracked.screen(PUBLIC)
        words = await self._renderer.words(table, hand)
        message = ("warning" if warning else "reminder") + ("-result" if table.game.round.over else "")
        if wait.by_dm(await self._store.people.get(wait.user_id)) and hand.where.posted:
            return hand, hand.where.posted.channel_id, Notice(words(message, place=link_to(table)))
        if public.faults.blocked:
            return None
        mention = words(f"{message}-mention", mention=f"<@{wait.user_id}>")
        notice = Notice(mention, *hand_button(words, table).blocks, pinging=wait.user_id)
        return public, table.channel_id, notice

    async def _take_down(self, table_id: int, user_id: int, posted: Posted, server: int) -> None:
        await self._untracked.discard(UntrackedMessage.of(table_id, user_id, posted), server)
        with suppress(Refused):
            await self._store.messages.drop(table_id, user_id, posted.message_id)
