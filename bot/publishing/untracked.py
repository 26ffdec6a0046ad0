"""Messages that may be on Discord while no screen has their id: one being sent, or one due to be deleted.

The bot can die after Discord has a message and before its id is saved. So each is saved before its request,
and after a failure or a restart it is found again, and then adopted by its screen or deleted. A post is found
by its nonce for a few minutes, and an answer by its tap's token for 15. After that, either is found in the
channel's history by its mark, which is its first component's id. A private follow-up cannot be found at all,
so it shows only a My hand button until its id is saved.
"""

import math
import secrets
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from cachetools import TTLCache

from bot.engine.refusal import Refused
from bot.publishing.pacer import Pacer
from bot.publishing.priority import Priority
from bot.store.messages import Posted, UntrackedKind, UntrackedMessage
from bot.store.store import Store
from bot.tables.clock import Clock
from bot.tables.table import NO_SERVER
from bot.transport.discord_api import TOKEN_SECONDS, DiscordApi, Failed, Token
from bot.transport.retries import MOST_FAILURES, backoff
from bot.ui.message import EPHEMERAL, Message, mark_on

NONCE_SECONDS = 60
"""For how long Discord is trusted to remember a nonce. It promises "a few minutes"."""
_STAND_IN = Message.saying("…")
"""Sent with a lost message's nonce. If that message never arrived, this one takes its place."""

T = TypeVar("T")


class UntrackedMessages:
    def __init__(self, api: DiscordApi, store: Store, clock: Clock, counted: Pacer) -> None:
        self._api, self._messages, self._clock, self._counted = api, store.messages, clock, counted
        self._private_panels: TTLCache[int, tuple[Token, int]] = TTLCache(math.inf, TOKEN_SECONDS, clock.now)
        """For each person, the token and id of their panel in a channel."""

    async def expect(
        self,
        kind: UntrackedKind,
        table_id: int,
        user_id: int,
        channel_id: int,
        message: Message,
        lands_on: int = 0,
    ) -> UntrackedMessage:
        """Save that a message is about to be sent. With no channel it is private, and needs its token."""
        nonce = secrets.token_hex(12)
        record = UntrackedMessage(
            nonce, table_id, user_id, kind, channel_id, lands_on, message.mark(nonce), self._clock.wall()
        )
        if channel_id:
            await self._save(record)
        return record

    async def send(self, record: UntrackedMessage, message: Message) -> int:
        """Post the message that was expected, unless an earlier try has. Returns its id."""
        late = self._clock.wall() > record.since + NONCE_SECONDS
        found = await self._in_history(record) if late else None
        return found or await self._api.send(record.channel_id, message, record.nonce)

    async def find(self, record: UntrackedMessage, token: Token | None = None) -> int | None:
        """The message's id, if it can be had. Only a transient failure is raised."""
        if record.message_id and record.channel_id:
            return record.message_id
        if token and (sent := await _unless_refused(self._api.fetch_through(token))):  # noqa: SIM102
            if mark_on(sent) == record.mark:  # or else the token edits a message that others may see
                return int(sent["id"])
        found = await self._in_history(record) if record.channel_id else None
        if found or record.kind == "answer":
            return found
        return await _unless_refused(self._api.send(record.channel_id, _STAND_IN, record.nonce))

    async def find_as_guest(self, record: UntrackedMessage, token: Token | None) -> int | None:
        """Like `find`, but by the token alone. A public answer that was made private is not found."""
        sent = token and await _unless_refused(self._api.fetch_through(token))
        if not sent or mark_on(sent) != record.mark:
            return None
        return int(sent["id"]) if bool(sent.get("flags", 0) & EPHEMERAL) != bool(record.channel_id) else None

    async def _in_history(self, record: UntrackedMessage) -> int | None:
        return await _unless_refused(self._api.find(record.channel_id, record.mark, record.since))

    async def forget(self, record: UntrackedMessage) -> None:
        """Drop the record of a message that was never sent, or that a screen now tracks."""
        if record.channel_id:
            with suppress(Refused):
                await self._messages.drop_untracked(record)

    async def discard(self, record: UntrackedMessage, server: int = NO_SERVER) -> None:
        """Delete the message if it exists, now or after a restart."""
        await self._save(litter := replace(record, kind="litter"))
        self.clear(litter, server)

    def clear(self, litter: UntrackedMessage, server: int = NO_SERVER, failures: int = 0) -> None:
        """Queue the deletion of a message that is already saved as litter, which means due for deletion."""
        job = partial(self._delete, litter, server, failures)
        self._counted.put(litter.nonce, Priority.TABLE, job, server=server)

    async def _delete(self, litter: UntrackedMessage, server: int, failures: int) -> None:
        try:
            message_id = await self.find(litter)
            # A lost message may have been tapped, which made it the screen's own.
            if message_id and (
                litter.message_id or not await self._messages.is_screen(litter.table_id, message_id)
            ):
                litter = replace(litter, message_id=message_id)
                await _unless_refused(self._api.delete(litter.channel_id, message_id))
        except Failed:
            if failures + 1 < MOST_FAILURES:  # or else the next start tries again
                again = partial(self.clear, litter, server, failures + 1)
                self._clock.call_at(self._clock.now() + backoff(failures), again)
        else:
            await self.forget(litter)

    async def _save(self, record: UntrackedMessage) -> None:
        with suppress(Refused):  # play goes on, and only a restart just then would leave a copy behind
            await self._messages.put_untracked(record)

    async def panel_opened(
        self, table_id: int, user_id: int, token: Token, message_id: int, dm_id: int | None
    ) -> None:
        """A person has one panel in their DMs and one in a channel, so a new one deletes the last."""
        if dm_id:
            panel = UntrackedMessage.of(table_id, user_id, Posted(dm_id, message_id, self._clock.wall()))
            await self._save(replace(panel, kind="panel"))
            for earlier in (await self._messages.panels(user_id))[:-1]:
                await self.discard(earlier)
            return
        last = self._private_panels.get(user_id)
        self._private_panels[user_id] = token, message_id
        if last and last[0].expires_at > self._clock.now():
            with suppress(Failed):
                await self._api.delete_through(last[0])

    def panel_became_hand(self, user_id: int, message_id: int) -> None:
        """A private message now shows a person's hand, so their next panel must not delete it."""
        if user_id in self._private_panels and self._private_panels[user_id][1] == message_id:
            del self._private_panels[user_id]


async def _unless_refused(request: Awaitable[T]) -> T | None:
    try:
        return await request
    except Failed as failure:
        if failure.transient:
            raise
        return None
