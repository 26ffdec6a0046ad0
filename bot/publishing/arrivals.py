"""Adopting a message that the scheduler did not send: the answer to a tap, or one that had been lost."""

from dataclasses import dataclass, replace
from functools import partial

from bot.publishing.hand_copies import HandCopies
from bot.publishing.kept_tokens import KeptTokens, token_of
from bot.publishing.scheduler import Scheduler, usual_priority
from bot.publishing.sender import Sender
from bot.publishing.table_messages import PUBLIC, HandCopy, TrackedMessage, TrackedTable
from bot.publishing.untracked import UntrackedMessages
from bot.store.db.token_file import SavedToken
from bot.store.messages import Posted, UntrackedMessage
from bot.tables.clock import Clock
from bot.tables.table import Phase
from bot.transport.discord_api import Failed, Token
from bot.transport.retries import backoff
from bot.ui.message import Message

_SEARCHES = 5
"""The screen waits while its message is looked for, so outside an outage the tries are few."""


@dataclass(frozen=True, slots=True)
class Landing:
    """Where the answer to a tap is about to put a screen."""

    token: Token
    channel_id: int
    """0 is a private message in the channel."""
    message_id: int = 0
    """0 is a new message."""
    follow_up: bool = False
    """Whether the tap has been answered already. Its token can find only the first answer again."""


@dataclass(frozen=True, slots=True)
class Shown:
    """Where the answer to a tap has put a screen."""

    token: Token | None
    posted: Posted | None
    """`None` is a private message in the channel."""
    ephemeral_id: int = 0


class Arrivals:
    def __init__(
        self,
        clock: Clock,
        untracked: UntrackedMessages,
        tokens: KeptTokens,
        sender: Sender,
        scheduler: Scheduler,
        copies: HandCopies,
    ) -> None:
        self._clock, self._untracked, self._tokens = clock, untracked, tokens
        self._sender, self._scheduler, self._copies = sender, scheduler, copies

    async def expect(
        self, tracked: TrackedTable, screen: TrackedMessage, landing: Landing, message: Message
    ) -> UntrackedMessage | None:
        """Record the answer before it is sent, so it can be found if lost.

        An edit of the tracked message needs no record, and nor does a result, unless it moves the screen.
        """
        table, token = tracked.table, landing.token
        if table.phase is Phase.OVER and not (landing.message_id and screen.where.message_id):
            return None
        if landing.message_id and landing.message_id == screen.where.message_id and not screen.where.saving:
            if screen.where.ephemeral and screen.due.busy > 1:
                # It may have only just been adopted. This edit wipes its mark, so its token must be saved.
                await self._tokens.save()
            return None
        record = await self._untracked.expect(
            "answer", table.id, screen.user_id, landing.channel_id, message, landing.message_id
        )
        self._tokens.keep(table.id, screen.user_id, record.mark, token, ephemeral=not landing.channel_id)
        await self._tokens.save()
        return record

    async def forget(self, record: UntrackedMessage) -> None:
        self._tokens.drop(record.table_id, record.user_id, record.mark)
        await self._untracked.forget(record)

    async def adopt(
        self,
        tracked: TrackedTable,
        screen: TrackedMessage,
        shown: Shown,
        drawn: int,
        record: UntrackedMessage | None,
    ) -> None:
        """Keep this message current from now on, and retire the one before."""
        table, old, new = tracked.table, screen.where.posted, shown.posted
        if old and new and new.message_id < old.message_id:  # left behind, and perhaps about to be deleted
            if screen.where.ephemeral:
                screen.drop_token()
            await self._discard(tracked, UntrackedMessage.of(table.id, screen.user_id, new), shown.token)
            self._scheduler.mark(tracked, screen, usual_priority(screen))
        else:
            given_up = screen.given_up
            if new and not table.kind.uses_channel:
                if old and old.message_id != new.message_id:
                    self._sender.guests.delete(
                        table, screen.where.token or screen.where.lapsed, old.message_id
                    )
                screen.where.lapsed = None
            screen.where.token, screen.where.ephemeral, screen.faults.in_a_row = shown.token, new is None, 0
            screen.where.ephemeral_id, screen.due.not_before = shown.ephemeral_id, 0
            screen.where.buried_by = 0  # the player has chosen this copy
            screen.drawn, screen.due.sent_at = drawn, self._clock.now()
            self._untracked.panel_became_hand(screen.user_id, shown.ephemeral_id)
            if new and (old is None or old.message_id != new.message_id):
                if screen.user_id == PUBLIC:
                    self._scheduler.table_posted(tracked, new.message_id)
                await self._sender.move(table, screen, new)
            if given_up:
                self._scheduler.update_warnings(tracked, screen)
            self._copies.follow(tracked, screen)
            self._tokens.note(tracked, screen)
        if record:
            await self._tokens.save()  # first, since it says which copy is the current one
            await self.forget(record)

    async def _discard(self, tracked: TrackedTable, record: UntrackedMessage, token: Token | None) -> None:
        if tracked.table.kind.uses_channel:
            await self._untracked.discard(record, tracked.table.guild_id)
        else:
            self._sender.guests.delete(tracked.table, token, record.message_id)
            await self.forget(record)

    def restored(self, tracked: TrackedTable, lost: list[UntrackedMessage], loose: list[SavedToken]) -> None:
        """Look for the messages that were being sent when the bot stopped, or being deleted."""
        for old in loose:
            if old.reader_id == PUBLIC and 0 < old.message_id < tracked.screen(PUBLIC).where.message_id:
                self._sender.guests.delete(tracked.table, token_of(old), old.message_id)
        tokens = {saved.slot: saved for saved in loose if not saved.message_id}
        private = [
            UntrackedMessage("", saved.table_id, saved.reader_id, "answer", 0, mark=saved.slot)
            for saved in tokens.values()
            if saved.ephemeral
        ]
        for record in (*lost, *private):
            saved = tokens.get(record.mark)
            self.look_for(tracked, tracked.screen(record.user_id), record, token_of(saved) if saved else None)

    def look_for(
        self, tracked: TrackedTable, screen: TrackedMessage, record: UntrackedMessage, token: Token | None
    ) -> None:
        """Search for a lost message. Nothing is sent to the screen meanwhile, or it might be posted twice."""
        self._scheduler.hold(screen)
        self._clock.start(self._search(tracked, screen, record, token, screen.due.sent_at))

    async def _search(
        self,
        tracked: TrackedTable,
        screen: TrackedMessage,
        record: UntrackedMessage,
        token: Token | None,
        sent_at: float,
        failures: int = 0,
    ) -> None:
        find = self._untracked.find if tracked.table.kind.uses_channel else self._untracked.find_as_guest
        try:
            found = await find(record, token)
        except Failed:
            if failures < _SEARCHES or self._scheduler.api_down:
                again = partial(self._search, tracked, screen, record, token, sent_at, failures + 1)
                self._clock.start_at(self._clock.now() + backoff(min(failures, _SEARCHES - 1)), again)
                return
        else:
            if found:
                await self._found(tracked, screen, replace(record, message_id=found), token, sent_at)
            else:
                await self.forget(record)
        screen.due.overlapped = True  # so that it is drawn again
        self._scheduler.release(tracked, screen)

    async def _found(
        self,
        tracked: TrackedTable,
        screen: TrackedMessage,
        record: UntrackedMessage,
        token: Token | None,
        sent_at: float,
    ) -> None:
        """Adopt a message that was lost, unless a tap has chosen another since `sent_at`.

        Of two posted messages, the newer stays whichever was tapped. It may yet be tapped itself, and
        then each would be deleted in favour of the other.
        """
        found, posted, where = record.message_id, None, screen.where
        if record.channel_id:
            posted = Posted(record.channel_id, found, record.since - self._clock.drift())
        if posted and tracked.table.kind.uses_channel:
            token = None  # it may edit another message, such as a first answer
        newer = posted and (where.posted is None or where.posted.message_id < found)
        if screen.due.sent_at == sent_at or (newer and not where.ephemeral):
            await self.adopt(tracked, screen, Shown(token, posted, 0 if posted else found), 0, record)
        elif posted and where.posted and found < where.posted.message_id:
            await self._discard(tracked, record, token)
        else:
            if posted and newer:
                await self._sender.move(tracked.table, screen, posted)
            if screen.user_id != PUBLIC:
                self._copies.leave(tracked, screen, HandCopy(found, token, posted and where.posted))
                await self._tokens.save()
            await self.forget(record)
