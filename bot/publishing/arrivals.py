"""Making a message its screen's own: the one that a tap was answered with, or one that had been lost."""

from dataclasses import dataclass, replace
from functools import partial

from bot.publishing.hand_copies import HandCopies
from bot.publishing.kept_tokens import KeptTokens, token_of
from bot.publishing.scheduler import Scheduler, usual_priority
from bot.publishing.sender import Sender
from bot.publishing.strays import RETRY_SECONDS, Strays
from bot.publishing.table_messages import PUBLIC, HandCopy, TableMessages, TrackedMessage
from bot.store.db.token_file import SavedToken
from bot.store.messages import Posted, Stray
from bot.tables.clock import Clock
from bot.tables.table import Phase
from bot.transport.discord_api import Failed, Token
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
    """Whether the tap has its first answer, the only one that its token can find again."""


@dataclass(frozen=True, slots=True)
class Shown:
    """Where it has put it."""

    token: Token | None
    posted: Posted | None
    """`None` is a private message in the channel."""
    ephemeral_id: int = 0


class Arrivals:
    def __init__(
        self,
        clock: Clock,
        strays: Strays,
        tokens: KeptTokens,
        sender: Sender,
        scheduler: Scheduler,
        copies: HandCopies,
    ) -> None:
        self._clock, self._strays, self._tokens = clock, strays, tokens
        self._sender, self._scheduler, self._copies = sender, scheduler, copies

    async def expect(
        self, board: TableMessages, screen: TrackedMessage, landing: Landing, message: Message
    ) -> Stray | None:
        """Save what will find the answer again, unless it edits the screen's message or is a result."""
        table, token = board.table, landing.token
        if table.phase is Phase.OVER or (landing.message_id and landing.message_id == screen.message_id):
            return None
        stray = await self._strays.expect(
            "answer", table.id, screen.user_id, landing.channel_id, message, landing.message_id
        )
        self._tokens.keep(table.id, screen.user_id, stray.mark, token, ephemeral=not landing.channel_id)
        await self._tokens.save()
        return stray

    async def forget(self, stray: Stray) -> None:
        self._tokens.drop(stray.table_id, stray.user_id, stray.mark)
        await self._strays.forget(stray)

    async def take(
        self, board: TableMessages, screen: TrackedMessage, shown: Shown, drawn: int, stray: Stray | None
    ) -> None:
        """Keep this message current from now on, and retire the one before."""
        table, old, new = board.table, screen.posted, shown.posted
        if old and new and new.message_id < old.message_id:  # left behind, and perhaps about to be deleted
            if screen.ephemeral:
                screen.drop_token()
            await self._strays.discard(Stray.of(table.id, screen.user_id, new), table.guild_id)
            self._scheduler.mark(board, screen, usual_priority(screen))
        else:
            given_up = screen.given_up
            screen.token, screen.ephemeral, screen.failures = shown.token, new is None, 0
            screen.ephemeral_id, screen.not_before = shown.ephemeral_id, 0
            screen.buried_by = 0  # the player has chosen this copy
            screen.drawn, screen.sent_at = drawn, self._clock.now()
            self._strays.taken_up(screen.user_id, shown.ephemeral_id)
            if new and (old is None or old.message_id != new.message_id):
                if screen.user_id == PUBLIC:
                    self._scheduler.table_posted(board, new.message_id)
                await self._sender.move(table, screen, new)
            if given_up:
                self._scheduler.tell_the_others(board, screen)
            self._copies.follow(board, screen)
            self._tokens.note(board, screen)
        if stray:
            await self._tokens.save()  # first, since it says which copy is the current one
            await self.forget(stray)

    def restored(self, board: TableMessages, lost: list[Stray], loose: list[SavedToken]) -> None:
        """Look for the messages that were being sent when the bot stopped."""
        tokens = {saved.slot: saved for saved in loose if not saved.message_id}
        private = [
            Stray("", saved.table_id, saved.reader_id, "answer", 0, mark=saved.slot)
            for saved in tokens.values()
            if saved.ephemeral
        ]
        for stray in (*lost, *private):
            saved = tokens.get(stray.mark)
            self.look_for(board, board.screen(stray.user_id), stray, token_of(saved) if saved else None)

    def look_for(
        self, board: TableMessages, screen: TrackedMessage, stray: Stray, token: Token | None
    ) -> None:
        """Nothing is sent to the screen meanwhile, or it would be posted a second time."""
        self._scheduler.hold(screen)
        self._clock.start(self._search(board, screen, stray, token, screen.sent_at))

    async def _search(
        self,
        board: TableMessages,
        screen: TrackedMessage,
        stray: Stray,
        token: Token | None,
        sent_at: float,
        failures: int = 0,
    ) -> None:
        try:
            found = await self._strays.find(stray, token)
        except Failed:
            if failures < _SEARCHES or self._scheduler.api_down:
                again = partial(self._search, board, screen, stray, token, sent_at, failures + 1)
                self._clock.start_at(self._clock.now() + RETRY_SECONDS[min(failures, _SEARCHES - 1)], again)
                return
        else:
            if found:
                await self._found(board, screen, replace(stray, message_id=found), token, sent_at)
            else:
                await self.forget(stray)
        screen.overlapped = True  # so that it is drawn again
        self._scheduler.release(board, screen)

    async def _found(
        self, board: TableMessages, screen: TrackedMessage, stray: Stray, token: Token | None, sent_at: float
    ) -> None:
        """It becomes the screen's message, unless a tap has chosen one since `sent_at`."""
        found, posted = stray.message_id, None
        if stray.channel_id:  # its token may edit another message, such as a first answer
            token, posted = None, Posted(stray.channel_id, found, stray.since - self._clock.drift())
        if screen.sent_at == sent_at:
            await self.take(board, screen, Shown(token, posted, 0 if posted else found), 0, stray)
        elif posted and not (screen.posted and screen.posted.message_id == found):
            await self._strays.discard(stray, board.table.guild_id)
        else:
            if screen.user_id != PUBLIC:
                self._copies.leave(board, screen, HandCopy(found, token, posted and screen.posted))
            await self.forget(stray)
