"""Only one copy of a hand is kept current. The one that it leaves is edited to say where it went."""

from dataclasses import dataclass
from functools import partial

from bot.publishing.kept_tokens import SAVE_SECONDS, KeptTokens, token_of
from bot.publishing.pacer import Pacer
from bot.publishing.priority import Priority
from bot.publishing.renderer import Renderer
from bot.publishing.scheduler import Scheduler
from bot.publishing.table_messages import PUBLIC, HandCopy, TrackedMessage, TrackedTable
from bot.screens.hand import Place, moved_hand
from bot.store.db.token_file import SavedToken
from bot.store.store import Store
from bot.tables.clock import Clock
from bot.tables.table import Phase
from bot.transport.discord_api import TOKEN_SECONDS, DiscordApi, Failed, Token
from bot.transport.retries import LATE_SECONDS, MOST_FAILURES, backoff
from bot.ui.message import Message

WAIT_SECONDS = 1
"""The pause before each edit of an old copy, so that the new copy is there first."""


@dataclass(eq=False, slots=True)
class _OldCopy:
    tracked: TrackedTable
    screen: TrackedMessage
    copy: HandCopy
    failures: int = 0


class HandCopies:
    def __init__(
        self,
        api: DiscordApi,
        store: Store,
        clock: Clock,
        counted: Pacer,
        renderer: Renderer,
        scheduler: Scheduler,
        tokens: KeptTokens,
    ) -> None:
        self._api, self._store, self._clock, self._tokens = api, store, clock, tokens
        self._counted, self._renderer, self._scheduler = counted, renderer, scheduler

    def follow(self, tracked: TrackedTable, screen: TrackedMessage) -> None:
        """Note which message shows the hand, after anything that may have moved it."""
        if screen.user_id == PUBLIC:
            self._watch_expiry(tracked, screen)
            return
        self._follow_move(tracked, screen)
        where = screen.where
        if where.copy and where.copy.posted:
            where.left_dm_id = 0
        elif where.ephemeral and where.posted and where.posted.message_id != where.left_dm_id:
            # It arrived while the hand was being opened in the channel.
            self.leave(tracked, screen, HandCopy(where.posted.message_id, None, where.posted))

    def _follow_move(self, tracked: TrackedTable, screen: TrackedMessage) -> None:
        old, new = screen.where.copy, _showing(screen)
        if new == old or (new is None and not (old and self._has_left(screen, old))):
            return
        screen.where.copy = new
        self._watch_expiry(tracked, screen)
        if old and not (new and (new.message_id == old.message_id or (new.posted and old.posted))):
            self.leave(tracked, screen, old)  # of two DMs, the older is deleted instead

    def _has_left(self, screen: TrackedMessage, copy: HandCopy) -> bool:
        """Whether a hand that is shown nowhere will not be shown on this copy again."""
        if copy.posted:
            return self._store.people.known(screen.user_id).hand != "dm"
        return not screen.where.ephemeral

    def leave(self, tracked: TrackedTable, screen: TrackedMessage, copy: HandCopy) -> None:
        """Make the copy say where the hand went, even if the bot restarts first."""
        token = copy.token
        if copy.posted:  # it needs no token, so only the fact is kept
            screen.where.left_dm_id = copy.message_id
            token = Token("", self._clock.now() + TOKEN_SECONDS, tapper_id=screen.user_id)
        if token:
            key = tracked.table.id, screen.user_id, copy.message_id
            self._tokens.keep(*key, token, copy.message_id, ephemeral=not copy.posted)
        screen.where.old_copies += 1
        self._retire_later(_OldCopy(tracked, screen, copy))

    def move_on(self, tracked: TrackedTable, screen: TrackedMessage) -> None:
        """The reader wants their hand elsewhere. It waits until the copy that it leaves has been saved."""
        if screen.where.ephemeral and screen.where.copy:
            self.leave(tracked, screen, screen.where.copy)
            self._tokens.note(tracked, screen)
            screen.where.copy, screen.due.not_before = None, self._clock.now() + 2 * SAVE_SECONDS
        screen.drop_token()
        screen.faults.unblock()

    def restored(self, tracked: TrackedTable, loose: list[SavedToken]) -> None:
        """Take over the hands that were in the channel before a restart, and the copies that they left."""
        for screen in tracked.screens.values():
            self._watch_expiry(tracked, screen)
            where = screen.where
            if where.ephemeral and where.posted and where.posted.message_id < where.ephemeral_id:
                where.left_dm_id = where.posted.message_id  # if it has yet to say so, it is in `loose`
        for saved in (saved for saved in loose if saved.message_id and saved.reader_id != PUBLIC):
            screen = tracked.screen(saved.reader_id)
            if saved.ephemeral:
                self.leave(tracked, screen, HandCopy(saved.message_id, token_of(saved), None))
            elif screen.where.posted and screen.where.posted.message_id == saved.message_id:
                self.leave(tracked, screen, HandCopy(saved.message_id, None, screen.where.posted))

    def _watch_expiry(self, tracked: TrackedTable, screen: TrackedMessage) -> None:
        """Revisit a screen that needs its token as that runs out, to move it or to say that it has stopped.

        A practice round only waits for its player, so its hand stays true.
        """
        if screen.where.expiry:
            screen.where.expiry.cancel()
            screen.where.expiry = None
        kind = tracked.table.kind
        if screen.where.token and kind.public and (screen.where.ephemeral or not kind.uses_channel):

            def expire() -> None:
                if tracked.table.phase is not Phase.OVER and tracked.screens.get(screen.user_id) is screen:
                    self._scheduler.mark(
                        tracked, screen, Priority.WATCH if kind.uses_channel else Priority.ACT
                    )

            screen.where.expiry = self._clock.call_at(screen.where.token.expires_at + 1, expire)

    def _retire_later(self, old: _OldCopy) -> None:
        wait = WAIT_SECONDS + backoff(old.failures)
        self._clock.start_at(self._clock.now() + wait, partial(self._retire, old))

    async def _retire(self, old: _OldCopy, paced: bool = False) -> None:
        screen, copy = old.screen, old.copy
        notice = moved_hand(
            await self._renderer.words(old.tracked.table, screen), old.tracked.table, _went_to(old)
        )
        if _is_current(old):
            self._done(old)
        elif screen.due.busy:  # an edit of the hand may still be on its way to the old copy
            self._retire_later(old)
        elif copy.token and copy.token.in_grace(self._clock.now()):
            await self._edit(old, notice, free=True)
        elif not (copy.posted and copy.posted == screen.where.posted and not screen.faults.undeliverable):
            self._done(old)
        elif paced:
            await self._edit(old, notice, free=False)
        else:
            job = partial(self._retire, old, True)
            self._counted.put(old, Priority.WATCH, job, server=old.tracked.table.guild_id)

    def _done(self, old: _OldCopy) -> None:
        tracked, screen = old.tracked, old.screen
        self._tokens.drop(tracked.table.id, screen.user_id, old.copy.message_id)
        screen.where.old_copies -= 1
        if not screen.unsettled:
            self._scheduler.plan(tracked, screen)  # so that it can now be let go

    async def _edit(self, old: _OldCopy, message: Message, *, free: bool) -> None:
        token, posted, again = old.copy.token, old.copy.posted, False
        began = self._clock.now()
        try:
            if free and token and _went_to(old) == "copy" and not old.tracked.table.kind.uses_channel:
                await self._api.delete_through(token)  # these move with every new table, and would pile up
            elif free and token:
                await self._api.edit_through(token, message)
            elif posted:
                await self._api.edit(posted.channel_id, posted.message_id, message)
        except Failed as failure:
            old.failures += 1
            self._scheduler.note_failure(old.tracked, old.screen, began)
            if not failure.transient:
                old.copy = HandCopy(old.copy.message_id, None, posted if free else None)
            again = old.failures < MOST_FAILURES or self._scheduler.api_down
        # The hand may have come back meanwhile, and this edit may have landed on top of it.
        if old.screen.due.busy:
            old.screen.due.overlapped = True
        elif _is_current(old):
            old.screen.drawn = None
            self._scheduler.mark(old.tracked, old.screen, Priority.ACT)
        if again:
            self._retire_later(old)
        elif old.screen.faults.late_requests:  # an edit that timed out may yet put the hand back on this copy
            self._clock.start_at(self._clock.now() + LATE_SECONDS, partial(self._retire, old))
        else:
            self._done(old)


def _went_to(old: _OldCopy) -> Place:
    new = old.screen.where.copy
    return "channel" if old.copy.posted else "nowhere" if new is None else "dm" if new.posted else "copy"


def _is_current(old: _OldCopy) -> bool:
    return old.screen.where.copy is not None and old.screen.where.copy.message_id == old.copy.message_id


def _showing(screen: TrackedMessage) -> HandCopy | None:
    where = screen.where
    if screen.drawn is None or not (where.ephemeral or where.posted):
        return None
    return HandCopy(where.message_id, where.token, None if where.ephemeral else where.posted)
