"""Drawing a screen from the newest state, in its reader's language."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.engine.cards import Card, Seat
from bot.engine.jokers.gallery import GALLERY
from bot.engine.refusal import Refused
from bot.publishing.reactions import Reactions
from bot.publishing.table_messages import PUBLIC, TrackedMessage, TrackedTable
from bot.screens import deck_jokers, guest, party, practice
from bot.screens.hand import HandExtras, hand
from bot.screens.once import shared
from bot.screens.practice import Records, record_line
from bot.screens.public import public
from bot.screens.render_context import RenderContext
from bot.screens.results import race
from bot.screens.rule_hints import tips_for
from bot.store.current_setups import LastMatch, last_setup
from bot.store.preferences import Tip
from bot.store.setup import Place
from bot.store.store import Store
from bot.tables import big
from bot.tables.clock import Clock
from bot.tables.lost_time import shifted
from bot.tables.practice import solo
from bot.tables.table import Ending, Phase, Table
from bot.ui.art.chart import draw_race
from bot.ui.emojis import Emojis
from bot.ui.localizer import Localizer, localizer_for
from bot.ui.message import Message

_CHART_THREAD = ThreadPoolExecutor(max_workers=1)
"""One chart at a time, since each thread keeps the memory that it has drawn with."""
_HANDS_AT_ONCE = 4
"""A larger table's hands are drawn over several turns of the event loop, so that taps get in between."""


class Renderer:
    def __init__(self, store: Store, emojis: Emojis, clock: Clock) -> None:
        self._store, self._emojis, self._clock = store, emojis, clock
        self.reactions = Reactions(store, clock)
        self._charting: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        """A lock for each server, so that none has more than one chart in the thread's queue."""

    async def words(self, table: Table, screen: TrackedMessage) -> Localizer:
        """The screen's language: its reader's, or for the public one the server's, or else the host's."""
        if screen.user_id == PUBLIC and (chosen := (await self._store.servers.get(table.guild_id)).language):
            return localizer_for(chosen)
        reader = screen.user_id or table.host_id or PUBLIC
        seat = table.seat_of(reader)
        locale = "" if seat is None else table.players[seat].locale
        return localizer_for((await self._store.people.get(reader)).language, screen.locale or locale)

    async def render(
        self, tracked: TrackedTable, screen: TrackedMessage, extras: HandExtras | None = None
    ) -> Message:
        """Draw the screen and mark it current. The caller must send the message, or mark it stale again."""
        words = await self.words(tracked.table, screen)
        await words.prepare()
        if extras is None:  # it answers no tap
            for _ in range(_turns_to_wait(tracked.table, screen.user_id)):
                await asyncio.sleep(0)
        if tracked.table.phase is Phase.LOBBY:  # a full deck is slow to describe, until it has been once
            await asyncio.to_thread(deck_jokers.of_table, words, tracked.table)
        chart = None if screen.faults.chart_refused else await self._chart(tracked)
        last = await self._last_setup(tracked) if screen.user_id == PUBLIC else None
        records = await self._records(tracked, screen.user_id)
        reacting = await self.reactions.allowed(tracked.table, screen.user_id)
        ctx = self._onlooker(tracked, screen, words, last, reacting=reacting)
        if card := _own_joker_played(ctx):
            authors = await self._authors(ctx.table, card)
            ctx = self._onlooker(tracked, screen, words, last, reacting=reacting, authors=authors)
        table, absent = ctx.table, _absent(tracked, screen)
        screen.due.priority, screen.extras, tapped = None, extras or screen.extras, extras is not None
        if screen.user_id == PUBLIC:
            without_dm = [
                seat for seat, p in table.present.items() if p.user_id and _undeliverable(tracked, p.user_id)
            ]
            message = public(ctx, without_dm, chart)
            return guest.with_wait(ctx, message, absent) if absent else message
        ctx = ctx.seen_from(table.seat_of(screen.user_id))
        advice = self._advice(ctx, screen, records)
        if absent:
            advice = guest.waiting_line(ctx, absent)
        if table.phase is Phase.OVER and table.kind.personal:
            return practice.result(ctx, records, screen.extras.notes)
        notes = (*screen.extras.notes, *map(words, _warnings(tracked, screen)))
        free = tapped or screen.where.token or not table.pace.live
        screen.resting = not free and ctx.seat is not None and big.is_bystander(table, ctx.seat)
        extras = HandExtras(notes, screen.extras.wild, screen.extras.advice or advice, screen.resting)
        message = hand(ctx, extras, chart)
        message.rings = screen.where.posted is None and screen.drawn is None and table.phase is Phase.PLAYING
        return message

    def _onlooker(
        self,
        tracked: TrackedTable,
        screen: TrackedMessage,
        words: Localizer,
        last: LastMatch | None,
        *,
        reacting: bool,
        authors: dict[Card, int] | None = None,
    ) -> RenderContext:
        """The newest state, as an onlooker with this reader's settings sees it."""
        table = shifted(tracked.table, self._clock.drift())  # countdowns run on the readers' clocks
        if _absent(tracked, screen):
            table = replace(table, setup=table.setup.model_copy(update={"turn_seconds": None}))
        ctx = RenderContext(
            table,
            words,
            self._emojis,
            in_words=screen.user_id != PUBLIC and self._store.people.known(screen.user_id).cards == "words",
            last_setup=last,
            reactions=self.reactions.at(tracked.table) if reacting else None,
            authors=authors,
        )
        return tracked.onlookers.like(ctx)

    async def _authors(self, table: Table, card: Card) -> dict[Card, int]:
        """No table keeps its Jokers' authors, so one who is forgotten is gone from all of them at once."""
        place = Place(table.jokers[card.slot], *table.setup.origins[card.slot : card.slot + 1])
        author_id = await self._store.jokers.author_of(table.guild_id, place)
        return {card: author_id} if author_id else {}

    async def _chart(self, tracked: TrackedTable) -> bytes | None:
        """A finished match's chart, drawn once for all of its screens."""
        if tracked.chart is None and tracked.table.phase is Phase.OVER and (totals := race(tracked.table)):
            async with self._charting.setdefault(tracked.table.guild_id, asyncio.Lock()):
                tracked.chart = tracked.chart or await asyncio.get_running_loop().run_in_executor(
                    _CHART_THREAD, draw_race, totals, tracked.table.setup.rules.target
                )
        return tracked.chart

    async def _last_setup(self, tracked: TrackedTable) -> LastMatch | None:
        """The host's last match, which a lobby offers. It is read again if the host changes meanwhile."""
        while (table := tracked.table).phase is Phase.LOBBY:
            setup = await last_setup(self._store, table.guild_id, table.host_id)
            if tracked.table.host_id == table.host_id:
                return setup
        return None

    async def _records(self, tracked: TrackedTable, user_id: int) -> Records:
        """The reader's records against the computers, if the round that has just ended counts in them."""
        alone = solo(tracked.table) if _shows_a_result(tracked.table) else None
        return await self._store.practice.of(user_id) if alone and alone.user_id == user_id else {}

    def _advice(self, ctx: RenderContext, screen: TrackedMessage, records: Records) -> str:
        """The line that a hand adds for its reader: a first-time tip, or their practice record."""
        tip = self._tip(ctx, screen)
        if records and _shows_a_result(ctx.table) and (alone := solo(ctx.table)):
            return f"-# {record_line(ctx.words, records, alone.level)}"
        return f"💡 {ctx.words(f'tip-{tip}')}" if tip else ""

    def _tip(self, ctx: RenderContext, screen: TrackedMessage) -> Tip | None:
        """A tip stays for as long as it applies, and then counts as read."""
        due = tips_for(ctx.view) if ctx.table.phase is Phase.PLAYING else []
        if not (due or screen.tip) or screen.user_id not in ctx.table.people or ctx.table.paused:
            return None
        told = self._store.people.known(screen.user_id).told
        if screen.tip and screen.tip not in due:
            told = (*told, screen.tip)
            self._clock.start(self._note_told(screen.user_id, screen.tip))
        if screen.tip not in due:
            screen.tip = next((tip for tip in due if tip not in told), None)
        return screen.tip

    async def _note_told(self, user_id: int, tip: Tip) -> None:
        told = (await self._store.people.get(user_id)).told
        with suppress(Refused):  # at worst, it is shown once more
            await self._store.people.update(user_id, told=tuple(dict.fromkeys((*told, tip))))


def _turns_to_wait(table: Table, user_id: int) -> int:
    """How many turns of the event loop a screen lets pass. The hand that holds up the game goes first."""
    seat = table.seat_of(user_id) or 0
    return 0 if table.match and table.match.round.awaited == (seat,) else seat // _HANDS_AT_ONCE


@shared
def _own_joker_played(ctx: RenderContext) -> Card | None:
    """The Joker that has just been played, unless it is a ready-made one."""
    moment = party.latest_moment(ctx) if ctx.table.match else None
    card = moment.card if moment and moment.name == "joker" else None
    return card if card and ctx.table.jokers[card.slot] not in GALLERY else None


def _absent(tracked: TrackedTable, screen: TrackedMessage) -> list[Seat]:
    """The other players whose hands the table waits to reach. No countdown runs for them."""
    others = tracked.waiting_for - {screen.user_id}
    return [seat for seat, p in tracked.table.present.items() if p.user_id in others] if others else []


def _warnings(tracked: TrackedTable, screen: TrackedMessage) -> Iterator[str]:
    """The messages that tell a hand's reader what the bot cannot show."""
    table, in_channel = tracked.table, tracked.screens.get(PUBLIC)
    if screen.faults.undeliverable and table.kind.posts and table.phase is not Phase.OVER:
        yield "dms-closed"
    # A shelved match has no table in the channel to warn about.
    if in_channel and in_channel.faults.undeliverable and table.holds_channel:
        yield "channel-blocked"
    if in_channel and in_channel.given_up and table.holds_channel:
        yield "table-keeps-vanishing"


def _undeliverable(tracked: TrackedTable, user_id: int) -> bool:
    return user_id in tracked.screens and tracked.screens[user_id].faults.undeliverable


def _shows_a_result(table: Table) -> bool:
    return bool(table.match and table.match.round.over) and table.ending in (None, Ending.WON)
