"""Only one copy of a hand is kept current. The one that it leaves is edited to say where it went."""

from dataclasses import dataclass
from functools import partial

from bot.store.store import Store
from bot.tables.clock import Clock
from bot.tables.table import Phase
from bot.ui.api.discord_api import DiscordApi, Failed
from bot.ui.message import Message
from bot.ui.publishing.pacer import Pacer
from bot.ui.publishing.priority import Priority
from bot.ui.publishing.renderer import Renderer
from bot.ui.publishing.scheduler import Scheduler
from bot.ui.publishing.table_messages import PUBLIC, HandCopy, TableMessages, TrackedMessage
from bot.ui.screens.moved_hand import Place, moved_hand

WAIT_SECONDS = 1
"""Before each try, so that the new copy is there first."""
_TRIES = 3
_TOKEN_GRACE_SECONDS = 45
"""A token is given up a minute before Discord ends it, which leaves time for this last edit."""


@dataclass(eq=False, slots=True)
class _OldCopy:
    board: TableMessages
    screen: TrackedMessage
    copy: HandCopy
    went_to: Place
    tries: int = _TRIES


class HandCopies:
    def __init__(
        self,
        api: DiscordApi,
        store: Store,
        clock: Clock,
        counted: Pacer,
        renderer: Renderer,
        scheduler: Scheduler,
    ) -> None:
        self._api, self._store, self._clock = api, store, clock
        self._counted, self._renderer, self._scheduler = counted, renderer, scheduler

    def follow(self, board: TableMessages, screen: TrackedMessage) -> None:
        """Note which message shows the hand, after anything that may have moved it."""
        if screen.user_id == PUBLIC:
            return
        old, new = screen.copy, _showing(screen)
        by_dm = self._store.people.known(screen.user_id).hand == "dm"
        if new == old or (new is None and (by_dm or not (old and old.posted))):
            return
        screen.copy = new
        self._return_to_dm_in_time(board, screen, by_dm)
        if old is None or (new and (new.message_id == old.message_id or (new.posted and old.posted))):
            return  # of two DMs, the older is deleted
        went_to: Place = "channel" if old.posted else "dm" if new and new.posted else "copy"
        self._later(_OldCopy(board, screen, old, went_to))

    def restored(self, board: TableMessages) -> None:
        """Take over the hands that were in the channel before a restart."""
        for screen in board.screens.values():
            self._return_to_dm_in_time(board, screen, self._store.people.known(screen.user_id).hand == "dm")

    def _return_to_dm_in_time(self, board: TableMessages, screen: TrackedMessage, by_dm: bool) -> None:
        """A hand in the channel goes back to its DM while its token can still say so."""
        if screen.expiry:
            screen.expiry.cancel()
            screen.expiry = None
        if by_dm and screen.ephemeral and screen.token and screen.posted and not screen.undeliverable:

            def expire() -> None:
                if board.table.phase is Phase.PLAYING and board.screens.get(screen.user_id) is screen:
                    self._scheduler.mark(board, screen, Priority.WATCH)

            screen.expiry = self._clock.call_at(screen.token.expires_at + 1, expire)

    def _later(self, old: _OldCopy) -> None:
        self._clock.start_at(self._clock.now() + WAIT_SECONDS, partial(self._sign, old))

    async def _sign(self, old: _OldCopy, paced: bool = False) -> None:
        screen, copy = old.screen, old.copy
        words = await self._renderer.words(old.board.table, screen)
        if _is_current(old):
            return
        if screen.busy:  # an edit of the hand may still be on its way to the old copy
            self._later(old)
        elif copy.token and self._clock.now() < copy.token.expires_at + _TOKEN_GRACE_SECONDS:
            await self._edit(old, moved_hand(words, old.board.table, old.went_to), free=True)
        elif copy.posted and copy.posted == screen.posted and not screen.undeliverable:
            if paced:
                await self._edit(old, moved_hand(words, old.board.table, old.went_to), free=False)
            else:
                job = partial(self._sign, old, True)
                self._counted.put(old, Priority.WATCH, job, server=old.board.table.guild_id)

    async def _edit(self, old: _OldCopy, message: Message, *, free: bool) -> None:
        token, posted = old.copy.token, old.copy.posted
        try:
            if free and token:
                await self._api.edit_through(token, message)
            elif posted:
                await self._api.edit(posted.channel_id, posted.message_id, message)
        except Failed as failure:
            old.tries -= 1
            if not failure.passing:
                old.copy = HandCopy(old.copy.message_id, None, posted if free else None)
            if old.tries:
                self._later(old)
        # The hand may have come back meanwhile, and this edit may have landed on top of it.
        if old.screen.busy:
            old.screen.overlapped = True
        elif _is_current(old):
            old.screen.drawn = None
            self._scheduler.mark(old.board, old.screen, Priority.ACT)


def _is_current(old: _OldCopy) -> bool:
    return old.screen.copy is not None and old.screen.copy.message_id == old.copy.message_id


def _showing(screen: TrackedMessage) -> HandCopy | None:
    if screen.drawn is None:
        return None
    if screen.ephemeral:
        return HandCopy(screen.ephemeral_id, screen.token, None)
    return HandCopy(screen.posted.message_id, screen.token, screen.posted) if screen.posted else None
