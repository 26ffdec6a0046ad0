"""Reminding a player to move with a new message, since edits notify nobody. It is deleted once they move."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from bot.engine.refusal import Refused
from bot.store.messages import Posted
from bot.store.store import Store
from bot.tables.clock import Clock, Timer
from bot.tables.table import Phase, Table
from bot.ui import blocks
from bot.ui.api.discord_api import DiscordApi, Failed
from bot.ui.message import Notice
from bot.ui.publishing.pacer import Pacer
from bot.ui.publishing.priority import Priority
from bot.ui.publishing.renderer import Renderer
from bot.ui.publishing.sender import Sender
from bot.ui.publishing.table_messages import PUBLIC, TableMessages, TrackedMessage
from bot.ui.screens.render_context import link_to

USUAL_SECONDS = 10
CROWD_SECONDS = 5
CROWD = 5
AT_ONCE_SECONDS = 0.5
"""The delay of an immediate reminder: long enough for the hand to arrive first."""
RETRY_SECONDS = 3
_TRIES = 3


@dataclass(eq=False, slots=True)
class _Reminder:
    board: TableMessages
    user_id: int
    step: int
    timer: Timer | None = None
    posted: Posted | None = None
    withdrawn: bool = False
    failures: int = 0
    nonce: str = field(default_factory=lambda: secrets.token_hex(12))


def _keeping_everyone_waiting(table: Table) -> set[int]:
    if table.phase is not Phase.PLAYING or table.held:
        return set()
    players = (table.players[seat] for seat in table.game.round.awaited)
    return {player.user_id for player in players if player.user_id and not player.away}


class Reminders:
    def __init__(
        self, wire: DiscordApi, store: Store, clock: Clock, counted: Pacer, courier: Sender, painter: Renderer
    ) -> None:
        self._api, self._store, self._clock = wire, store, clock
        self._counted, self._sender, self._renderer = counted, courier, painter
        self._by_table: dict[int, list[_Reminder]] = {}
        self._old: list[tuple[int, int, Posted]] = []

    async def restore(self) -> None:
        self._old = await self._store.messages.all("reminder")

    async def clear_old(self) -> None:
        """Delete the reminders that were showing when the bot stopped."""
        while self._old:
            await self._take_down(*self._old.pop())

    def follow(self, board: TableMessages, *, afresh: bool = False) -> None:
        """`afresh` is for a turn whose time has been given again, which gets a new reminder."""
        table, kept = board.table, []
        due, step = _keeping_everyone_waiting(table), table.match.round.step if table.match else 0
        earlier = self._by_table.pop(table.id, [])
        for reminder in earlier:
            if reminder.user_id in due and reminder.step == step and not afresh:
                kept.append(reminder)
            else:
                self._withdraw(reminder)
        for user_id in due - {reminder.user_id for reminder in kept}:
            just_moved = any(reminder.user_id == user_id for reminder in earlier)
            kept.append(self._set(_Reminder(board, user_id, step), just_moved))
        if kept:
            self._by_table[table.id] = kept

    def _set(self, reminder: _Reminder, just_moved: bool) -> _Reminder:
        wait: float = CROWD_SECONDS if len(reminder.board.table.present) >= CROWD else USUAL_SECONDS
        if self._store.people.known(reminder.user_id).reminders == "at_once" and not just_moved:
            wait = AT_ONCE_SECONDS
        reminder.timer = self._clock.start_at(self._clock.now() + wait, partial(self._ring, reminder))
        return reminder

    def _withdraw(self, reminder: _Reminder) -> None:
        reminder.withdrawn = True
        if reminder.timer:
            reminder.timer.cancel()
        self._counted.withdraw(reminder)
        if reminder.posted:
            self._clock.start(self._take_down(reminder.board.table.id, reminder.user_id, reminder.posted))

    async def _ring(self, reminder: _Reminder) -> None:
        if (await self._store.people.get(reminder.user_id)).reminders != "never" and not reminder.withdrawn:
            self._counted.put(reminder, Priority.REMINDER, partial(self._send, reminder))

    async def _send(self, reminder: _Reminder) -> None:
        if not (found := await self._notice(reminder.board, reminder.user_id)):
            return
        beside, channel_id, notice = found
        try:
            message_id = await self._api.send(channel_id, notice, reminder.nonce)
        except Failed as failure:
            beside.muted |= not failure.passing
            reminder.failures += 1
            if reminder.failures < _TRIES and not reminder.withdrawn:
                when = self._clock.now() + (RETRY_SECONDS if failure.passing else 0)
                reminder.timer = self._clock.start_at(when, partial(self._ring, reminder))
            return
        reminder.posted = Posted(channel_id, message_id, self._clock.now())
        if reminder.withdrawn:
            self._sender.remove(reminder.posted)
        else:
            with suppress(Refused):
                await self._store.messages.put(
                    reminder.board.table.id, reminder.user_id, "reminder", reminder.posted
                )

    async def _notice(self, board: TableMessages, user_id: int) -> tuple[TrackedMessage, int, Notice] | None:
        """Where to send a reminder: the screen it goes beside, that screen's channel, and the notice."""
        table, hand, public = board.table, board.screen(user_id), board.screen(PUBLIC)
        words = await self._renderer.words(table, hand)
        by_dm = (await self._store.people.get(user_id)).hand == "dm" and not hand.ephemeral
        if by_dm and hand.posted and not (hand.undeliverable or hand.muted):
            return hand, hand.posted.channel_id, Notice(words("reminder", place=link_to(table)))
        if public.undeliverable or public.muted:
            return None
        button = blocks.button(words("label-my-hand"), blocks.route("hand", table.id), blocks.Style.PRIMARY)
        mention = words("reminder-mention", mention=f"<@{user_id}>")
        return public, table.channel_id, Notice(mention, *blocks.rows([button]), pinging=user_id)

    async def _take_down(self, table_id: int, user_id: int, posted: Posted) -> None:
        self._sender.remove(posted)
        with suppress(Refused):
            await self._store.messages.drop(table_id, user_id, posted.message_id)
