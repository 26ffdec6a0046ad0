"""Only one copy of a hand is kept current. The one that it leaves is edited to say where it went."""

from dataclasses import dataclass
from functools import partial

from bot.store.store import Store
from bot.tables.clock import Clock
from bot.tables.table import Phase
from bot.ui.message import Message
from bot.ui.publishing.board import PUBLIC, Board, HandCopy, Screen
from bot.ui.publishing.needs import Need
from bot.ui.publishing.pacer import Pacer
from bot.ui.publishing.painter import Painter
from bot.ui.publishing.scheduler import Scheduler
from bot.ui.screens.moved_hand import Place, moved_hand
from bot.ui.wire import Failed, Wire

WAIT_SECONDS = 1
"""Before each try, so that the new copy is there first."""
_TRIES = 3
_TOKEN_GRACE_SECONDS = 45
"""A token is given up a minute before Discord ends it, which leaves time for this last edit."""


@dataclass(eq=False, slots=True)
class _OldCopy:
    board: Board
    screen: Screen
    copy: HandCopy
    went_to: Place
    tries: int = _TRIES


class HandCopies:
    def __init__(
        self, wire: Wire, store: Store, clock: Clock, counted: Pacer, painter: Painter, scheduler: Scheduler
    ) -> None:
        self._wire, self._store, self._clock = wire, store, clock
        self._counted, self._painter, self._scheduler = counted, painter, scheduler

    def follow(self, board: Board, screen: Screen) -> None:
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

    def _return_to_dm_in_time(self, board: Board, screen: Screen, by_dm: bool) -> None:
        """A hand in the channel goes back to its DM while its token can still say so."""
        if screen.expiry:
            screen.expiry.cancel()
            screen.expiry = None
        if by_dm and screen.ephemeral and screen.token and screen.posted and not screen.barred:

            def expire() -> None:
                if board.table.phase is Phase.PLAYING and board.screens.get(screen.user_id) is screen:
                    self._scheduler.mark(board, screen, Need.WATCH)

            screen.expiry = self._clock.call_at(screen.token.expires_at + 1, expire)

    def _later(self, old: _OldCopy) -> None:
        self._clock.start_at(self._clock.now() + WAIT_SECONDS, partial(self._sign, old))

    async def _sign(self, old: _OldCopy, paced: bool = False) -> None:
        screen, copy = old.screen, old.copy
        words = await self._painter.words(old.board.table, screen)
        if _is_current(old):
            return
        if screen.busy:  # an edit of the hand may still be on its way to the old copy
            self._later(old)
        elif copy.token and self._clock.now() < copy.token.expires_at + _TOKEN_GRACE_SECONDS:
            await self._edit(old, moved_hand(words, old.board.table, old.went_to), free=True)
        elif copy.posted and copy.posted == screen.posted and not screen.barred:
            if paced:
                await self._edit(old, moved_hand(words, old.board.table, old.went_to), free=False)
            else:
                self._counted.put(old, Need.WATCH, partial(self._sign, old, True))

    async def _edit(self, old: _OldCopy, message: Message, *, free: bool) -> None:
        token, posted = old.copy.token, old.copy.posted
        try:
            if free and token:
                await self._wire.edit_through(token, message)
            elif posted:
                await self._wire.edit(posted.channel_id, posted.message_id, message)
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
            self._scheduler.mark(old.board, old.screen, Need.ACT)


def _is_current(old: _OldCopy) -> bool:
    return old.screen.copy is not None and old.screen.copy.message_id == old.copy.message_id


def _showing(screen: Screen) -> HandCopy | None:
    if screen.drawn is None:
        return None
    if screen.ephemeral:
        return HandCopy(screen.ephemeral_id, screen.token, None)
    return HandCopy(screen.posted.message_id, screen.token, screen.posted) if screen.posted else None
