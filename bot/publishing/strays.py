"""Messages that may be on Discord while no screen has their id: one being sent, or one due to be deleted.

Each is saved before the request that could make it stray, so that after any failure or restart it is found
again, and then either taken up as its screen or deleted.
"""

import secrets
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from bot.engine.refusal import Refused
from bot.publishing.pacer import Pacer
from bot.publishing.priority import Priority
from bot.store.messages import Posted, Stray, StrayKind
from bot.store.store import Store
from bot.tables.clock import Clock
from bot.tables.table import NO_SERVER
from bot.transport.discord_api import DiscordApi, Failed, Token
from bot.ui.message import Message, mark_on

NONCE_SECONDS = 60
"""For how long Discord is trusted to remember a nonce. It promises "a few minutes"."""
RETRY_SECONDS = (0, 1, 2, 4, 8, 15, 30, 60, 60, 60, 60)
"""The waits between tries. What is left after them waits for the next start."""
_STAND_IN = Message.saying("…")
"""Sent with a lost message's nonce. If that message never arrived, this one takes its place."""

T = TypeVar("T")


class Strays:
    def __init__(self, api: DiscordApi, store: Store, clock: Clock, counted: Pacer) -> None:
        self._api, self._messages, self._clock, self._counted = api, store.messages, clock, counted
        self._private_panels: dict[int, tuple[Token, int]] = {}
        """For each person, the token and id of their panel in a channel."""

    async def expect(
        self,
        kind: StrayKind,
        table_id: int,
        user_id: int,
        channel_id: int,
        message: Message,
        lands_on: int = 0,
    ) -> Stray:
        """Save that a message is about to be sent. With no channel it is private, and needs its token."""
        nonce = secrets.token_hex(12)
        stray = Stray(
            nonce, table_id, user_id, kind, channel_id, lands_on, message.mark(nonce), self._clock.wall()
        )
        if channel_id:
            await self._save(stray)
        return stray

    async def send(self, stray: Stray, message: Message) -> int:
        """Post the message that was expected, unless an earlier try has. Returns its id."""
        late = self._clock.wall() > stray.since + NONCE_SECONDS
        found = await self._in_history(stray) if late else None
        return found or await self._api.send(stray.channel_id, message, stray.nonce)

    async def find(self, stray: Stray, token: Token | None = None) -> int | None:
        """The message's id, if it can be had. Only a failure that may pass is raised."""
        if stray.message_id and stray.channel_id:
            return stray.message_id
        if token and (sent := await _unless_refused(self._api.fetch_through(token))):  # noqa: SIM102
            if mark_on(sent) == stray.mark:  # or else the token edits a message that others may see
                return int(sent["id"])
        found = await self._in_history(stray) if stray.channel_id else None
        if found or stray.kind == "answer":
            return found
        return await _unless_refused(self._api.send(stray.channel_id, _STAND_IN, stray.nonce))

    async def _in_history(self, stray: Stray) -> int | None:
        return await _unless_refused(self._api.find(stray.channel_id, stray.mark, stray.since))

    async def forget(self, stray: Stray) -> None:
        """It was never sent, or is a screen's own message."""
        if stray.channel_id:
            with suppress(Refused):
                await self._messages.drop_stray(stray)

    async def discard(self, stray: Stray, server: int = NO_SERVER) -> None:
        """Delete the message if it exists, now or after a restart."""
        await self._save(litter := replace(stray, kind="litter"))
        self.clear(litter, server)

    def clear(self, litter: Stray, server: int = NO_SERVER, failures: int = 0) -> None:
        """Delete what is saved as litter, in the turn of the server whose table it belonged to."""
        job = partial(self._delete, litter, server, failures)
        self._counted.put(litter.nonce, Priority.TABLE, job, server=server)

    async def _delete(self, litter: Stray, server: int, failures: int) -> None:
        try:
            message_id = await self.find(litter)
            # A lost message may have been tapped, which made it the screen's own.
            if message_id and (
                litter.message_id or not await self._messages.is_screen(litter.table_id, message_id)
            ):
                litter = replace(litter, message_id=message_id)
                await _unless_refused(self._api.delete(litter.channel_id, message_id))
        except Failed:
            if failures < len(RETRY_SECONDS):
                again = partial(self.clear, litter, server, failures + 1)
                self._clock.call_at(self._clock.now() + RETRY_SECONDS[failures], again)
        else:
            await self.forget(litter)

    async def _save(self, stray: Stray) -> None:
        with suppress(Refused):  # play goes on, and only a restart just then would leave a copy behind
            await self._messages.put_stray(stray)

    async def panel_opened(
        self, table_id: int, user_id: int, token: Token, message_id: int, dm_id: int | None
    ) -> None:
        """A person has one panel in their DMs and one in a channel, so a new one deletes the last."""
        if dm_id:
            panel = Stray.of(table_id, user_id, Posted(dm_id, message_id, self._clock.wall()))
            await self._save(replace(panel, kind="panel"))
            for earlier in (await self._messages.panels(user_id))[:-1]:
                await self.discard(earlier)
            return
        now, last = self._clock.now(), self._private_panels.pop(user_id, None)
        panels = self._private_panels
        while panels and panels[oldest := next(iter(panels))][0].expires_at < now:
            del panels[oldest]
        panels[user_id] = token, message_id
        if last and last[0].expires_at > now:
            with suppress(Failed):
                await self._api.delete_through(last[0])

    def taken_up(self, user_id: int, message_id: int) -> None:
        """A private message has become a person's hand, and is no panel any more."""
        if user_id in self._private_panels and self._private_panels[user_id][1] == message_id:
            del self._private_panels[user_id]


async def _unless_refused(request: Awaitable[T]) -> T | None:
    try:
        return await request
    except Failed as failure:
        if failure.transient:
            raise
        return None
