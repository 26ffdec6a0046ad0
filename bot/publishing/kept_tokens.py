"""Keeping the screens' tokens, so that a restarted bot edits for free and still reaches private hands.

A token edits one message, whose audience never changes, and goes back only to the reader and the table that
it was kept for. So the worst that an outdated one can do is show readers their own hand in an older copy.
"""

import asyncio
import logging
import math
from collections.abc import Callable, Iterable
from pathlib import Path

from cachetools import TTLCache

from bot.publishing.table_messages import PUBLIC, HandCopy, TrackedMessage, TrackedTable
from bot.store.db.token_file import OWN, SPARE, Key, SavedToken, TokenFile
from bot.tables.clock import Clock, Timer
from bot.tables.table import Phase, Table
from bot.transport.discord_api import TOKEN_SECONDS, Token

log = logging.getLogger(__name__)

SAVE_SECONDS = 0.25
"""How long changes are gathered before they are written."""
SWEEP_SECONDS = 45
"""The time between rewrites. A token is given up a minute early, so none is on disk for over 15 minutes."""


class KeptTokens:
    def __init__(self, database: Path, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._file: TokenFile | None = None
        self._kept: dict[Key, SavedToken] = {}
        self._changed: dict[tuple[int, int], tuple[TrackedTable, TrackedMessage]] = {}
        self._noted: dict[Key, SavedToken] = {}
        self._loose: dict[int, list[SavedToken]] = {}
        """By table, those read from the file that are neither a screen's own nor a spare."""
        self._forgotten: TTLCache[int, float] = TTLCache(math.inf, TOKEN_SECONDS, clock.now)
        """For each person who has lately been forgotten, when the last of their earlier tokens expires."""
        self._next_sweep: Timer | None = None
        self._writing = asyncio.Lock()
        self._failing = False
        self.unclaimed: set[int] = set()
        """The tables whose tokens were read from the file, and have not been handed back yet."""

    async def restore(self, application_id: int) -> None:
        """Read the file. Nothing is kept until this is called."""
        self._file = TokenFile(self._database, application_id)
        try:
            found = await asyncio.to_thread(self._file.read)
        except OSError as error:
            log.warning("%s cannot be read, so the first moves may be slow: %s", self._file.path, error)
            found = []
        latest = self._clock.now() + TOKEN_SECONDS + 1  # beyond it, the host's clock has been set back
        tokens = _shifted(found, -self._clock.drift())
        self._kept = {token.key: token for token in tokens if token.expires_at <= latest}
        await self._sweep()
        self.unclaimed = {token.table_id for token in self._kept.values()}
        for token in self._kept.values():
            if token.slot not in (OWN, SPARE):
                self._loose.setdefault(token.table_id, []).append(token)

    def reaches(self, table_id: int, reader_id: int) -> bool:
        """Whether a token is kept that edits the screen."""
        return (table_id, reader_id, OWN) in self._kept

    def hand_back(self, tracked: TrackedTable) -> list[SavedToken]:
        """Give a table's screens the tokens that they had before the restart. Returns those from `keep`."""
        table = tracked.table
        if table.id not in self.unclaimed:
            return []
        self.unclaimed.remove(table.id)
        loose = self._loose.pop(table.id, [])
        if table.phase is Phase.OVER and table.kind.public and not tracked.screens:
            return []  # its end has been shown, and would be posted again
        for reader_id in (PUBLIC, *(player.user_id for player in table.players if player.user_id)):
            if spare := self._kept.get((table.id, reader_id, SPARE)):
                tracked.screen(reader_id).where.spare = token_of(spare)
            if (saved := self._kept.get((table.id, reader_id, OWN))) and _still_fits(saved, tracked):
                screen = tracked.screen(reader_id)
                where = screen.where
                where.token, where.ephemeral = token_of(saved), saved.ephemeral
                if saved.ephemeral:
                    where.ephemeral_id, screen.faults.undeliverable = saved.message_id, saved.dms_closed
                posted = None if saved.ephemeral else where.posted
                where.copy = HandCopy(saved.message_id, where.token, posted)
            elif saved and reader_id == PUBLIC and not table.kind.uses_channel:
                loose.append(saved)  # the table has moved, and only this can delete the old one
        return [each for each in loose if each.reader_id == PUBLIC or _is_seated(each, table)]

    def note(self, tracked: TrackedTable, screen: TrackedMessage) -> None:
        """Have the next save look at a screen whose tokens may have changed, or that has been let go."""
        if self._file:
            self._save_soon()
            self._changed[tracked.table.id, screen.user_id] = tracked, screen

    def keep(
        self, table_id: int, reader_id: int, slot: int, token: Token, message_id: int = 0, *, ephemeral: bool
    ) -> None:
        """Keep the token of a message that is on its way, or of a copy that a hand has left."""
        self._note(_saved((table_id, reader_id, slot), token, (message_id, ephemeral, False)))

    def drop(self, table_id: int, reader_id: int, slot: int) -> None:
        self._note(SavedToken(table_id, reader_id, slot))

    def _note(self, token: SavedToken) -> None:
        if self._file:
            self._save_soon()
            self._noted[token.key] = token

    def _save_soon(self) -> None:
        if not (self._changed or self._noted):
            self._clock.start_at(self._clock.now() + SAVE_SECONDS, self.save)

    async def save(self) -> None:
        async with self._writing:
            news = self._gather()
            if news and not self._failing:
                await self._write(TokenFile.append, news)
            self._sweep_later()

    async def forget(self, user_id: int) -> None:
        """Remove the tokens of a person's taps so far, also those that edit a public table."""
        self._forgotten[user_id] = self._clock.now() + TOKEN_SECONDS
        await self._sweep()

    def _gather(self) -> list[SavedToken]:
        """Bring `_kept` up to date with the screens, and return what is new to the file."""
        noted, changed, news = list(self._noted.values()), self._changed.values(), []
        self._noted, self._changed = {}, {}
        for tracked, screen in changed:
            in_use = tracked.screens.get(screen.user_id) is screen
            noted += [each if in_use else SavedToken(*each.key) for each in _tokens_of(tracked.table, screen)]
        for token in noted:
            key = token.key
            if token == self._kept.get(key):
                continue  # if it has expired, the sweep drops it
            if token.expires_at and self._may_keep(token):
                self._kept[key] = token
                news.append(token)
            elif self._kept.pop(key, None):
                news.append(SavedToken(*key))
        return news

    def _may_keep(self, token: SavedToken) -> bool:
        return token.expires_at > max(self._clock.now(), self._forgotten.get(token.tapper_id, 0))

    async def _sweep(self) -> None:
        """Rewrite the file without the tokens that have expired or been replaced."""
        async with self._writing:
            if self._next_sweep:
                self._next_sweep.cancel()
            self._next_sweep = None
            self._kept = {key: token for key, token in self._kept.items() if self._may_keep(token)}
            await self._write(TokenFile.rewrite, self._kept.values())
            self._sweep_later()

    def _sweep_later(self) -> None:
        if self._kept and not self._next_sweep:
            self._next_sweep = self._clock.start_at(self._clock.now() + SWEEP_SECONDS, self._sweep)

    async def _write(
        self, how: Callable[[TokenFile, list[SavedToken]], None], tokens: Iterable[SavedToken]
    ) -> None:
        """A file that cannot be kept current is removed, and tried again at the next sweep."""
        if self._file is None:
            return
        try:
            await asyncio.to_thread(how, self._file, _shifted(tokens, self._clock.drift()))
        except OSError as error:
            if not self._failing:
                log.warning("%s cannot be written, so a restart would be slower: %s", self._file.path, error)
            self._failing = True
            await asyncio.to_thread(self._file.discard)
        else:
            self._failing = False


def _tokens_of(table: Table, screen: TrackedMessage) -> tuple[SavedToken, SavedToken]:
    """The token that edits the screen, and the spare. One that is missing is given as expired."""
    shown_in = screen.where.message_id
    place = shown_in, screen.where.ephemeral, screen.where.ephemeral and screen.faults.undeliverable
    return (
        _saved((table.id, screen.user_id, OWN), screen.where.token if shown_in else None, place),
        _saved((table.id, screen.user_id, SPARE), screen.where.spare, (0, False, False)),
    )


def _saved(key: Key, token: Token | None, place: tuple[int, bool, bool]) -> SavedToken:
    if token is None:
        return SavedToken(*key)
    return SavedToken(*key, token.expires_at, token.secret, token.message, token.tapper_id, *place)


def token_of(saved: SavedToken) -> Token:
    return Token(saved.secret, saved.expires_at, saved.route, saved.tapper_id)


def _is_seated(saved: SavedToken, table: Table) -> bool:
    return (
        saved.tapper_id == saved.reader_id
        and bool(table.match)
        and table.seat_of(saved.reader_id) is not None
    )


def _still_fits(saved: SavedToken, tracked: TrackedTable) -> bool:
    """Whether the database agrees with the token. It may be newer after a crash, or older if restored."""
    if saved.reader_id != PUBLIC and not _is_seated(saved, tracked.table):
        return False
    if saved.ephemeral:
        return saved.reader_id != PUBLIC
    screen = tracked.screens.get(saved.reader_id)
    return bool(screen and screen.where.posted and screen.where.posted.message_id == saved.message_id)


def _shifted(tokens: Iterable[SavedToken], seconds: float) -> list[SavedToken]:
    """The file holds times by the host's clock."""
    return [token._replace(expires_at=token.expires_at + seconds) for token in tokens]
