"""Finding the table that a tap means, changing it, and answering with one of its screens."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.engine.cards import Card
from bot.engine.refusal import Refused
from bot.interactions import access
from bot.interactions.router import why
from bot.interactions.tap import PrivateOnly, Tap
from bot.publishing.arrivals import Landing, Shown
from bot.publishing.table_messages import PUBLIC
from bot.screens.hand import HandExtras
from bot.store.messages import Posted
from bot.tables import seats
from bot.tables.open_tables import Edit
from bot.tables.table import Phase, Table
from bot.transport.discord_api import Answer, Failed
from bot.ui.message import Message


async def table_of(tap: Tap, table_id: int) -> Table:
    """The table that a button names. From outside its channel, only its players may reach it."""
    table = await tap.app.open_tables.find(table_id)
    if table is None:
        raise Refused("table-over")
    if table.kind.personal:
        if table.seat_of(tap.caller.id) is None:
            raise Refused("practice-gone")
        return table
    if tap.channel_id != table.channel_id and not (
        tap.in_bot_dm and table.seat_of(tap.caller.id) is not None
    ):
        raise Refused("not-seated")
    if table.phase is not Phase.OVER:
        await access.require_lately(tap, table)
    return tap.app.open_tables.get(table_id) or table


async def table_here(tap: Tap) -> Table:
    """The table that a command means."""
    table = tap.app.open_tables.at(tap.channel_id)
    if table is None:
        raise Refused("shelved" if shelved_matches(tap) else "no-table")
    return await table_of(tap, table.id)


def shelved_matches(tap: Tap) -> list[Table]:
    """The shelved matches here that the caller may resume: their own first, and the latest first."""
    here = (
        table
        for table in tap.app.open_tables
        if table.channel_id == tap.channel_id and table.phase is Phase.SHELVED
    )
    theirs = (table for table in here if tap.caller.id in table.people or tap.caller.moderator)
    return sorted(theirs, key=lambda table: (tap.caller.id in table.people, table.active_at), reverse=True)


def unchanged(table: Table, now: float) -> Table:
    """The edit for a tap that only looks."""
    return table


async def change(tap: Tap, table: Table, what: str, edit: Edit) -> Table:
    """Apply an edit for the tapper, and reset their count of timeouts. `what` is its line in the log."""
    open_tables, player = tap.app.open_tables, table.people.get(tap.caller.id)
    if player and player.timeouts and table.phase is not Phase.OVER:
        await open_tables.change(table.id, "back", partial(seats.heard_from, caller=tap.caller))
    if edit is unchanged:
        return table
    if tap.caller.moderator and not player:  # a ban takes a player's seat, and a moderator's say
        await tap.app.store.sanctions.require_not_banned(table.guild_id, tap.caller.id)
    seat = table.seat_of(tap.caller.id)
    return await open_tables.change(table.id, what if seat is None else f"{seat} {what}", edit)


async def act(
    tap: Tap, table_id: int, what: str, edit: Edit, wild: Card | None = None, *, keep_picker: bool = False
) -> None:
    """Change the table, and answer with whichever of its screens was tapped."""
    table = await table_of(tap, table_id)
    if tap.on_private or not table.kind.public:
        await with_hand(tap, table, what, edit, wild, keep_picker=keep_picker)
    else:
        await with_table(tap, table, what, edit)


async def with_hand(
    tap: Tap,
    table: Table,
    what: str,
    edit: Edit,
    wild: Card | None = None,
    *,
    keep_picker: bool = False,
    advice: str = "",
) -> None:
    """Change the table, and answer with the tapper's own hand, in private. A refusal is noted on the hand.

    `wild` opens a colour picker for that card, and `keep_picker` leaves an open one as it is.
    """
    await _renew_guest_table(tap, table)
    if table.seat_of(tap.caller.id) is None:
        raise Refused("not-seated")
    if table.match is None:
        raise Refused("not-started")

    async def send(message: Message) -> Shown:
        token = await tap.show(message)
        return Shown(token, _answered_in(tap)) if tap.in_bot_dm else Shown(token, None, tap.shown_id)

    publisher, aside = tap.app.publisher, HandExtras(wild=wild, advice=advice)
    with publisher.holding(table, tap.caller.id):
        try:
            await change(tap, table, what, edit)
        except Refused as refusal:
            aside = HandExtras(notes=(why(tap.words, refusal),))
        if keep_picker:
            aside = replace(aside, wild=publisher.open_wild(table, tap.caller.id))
        in_place = tap.on_private and not tap.keeps_tapped
        follow_up = not in_place and tap.answered not in (None, Answer.THINKING)
        landing = Landing(
            tap.token, tap.channel_id if tap.in_bot_dm else 0, tap.tapped_id if in_place else 0, follow_up
        )
        await publisher.answer(table, tap.caller.id, landing, send, aside, tap.caller.locale)
    _note_token(tap, table)


async def with_table(tap: Tap, table: Table, what: str, edit: Edit) -> None:
    """Answer by redrawing the public message that was tapped. A refusal goes to the tapper alone."""
    try:
        await _publicly(tap, table, change(tap, table, what, edit), _updating(tap), tap.tapped_id)
    except Refused:
        await _renew_guest_table(tap, table)
        raise
    _note_token(tap, table)


async def _renew_guest_table(tap: Tap, table: Table) -> None:
    """Redraw a tapped table that only a tap's token can reach. The rest of the answer follows in private."""
    if not table.kind.uses_channel and tap.tapped_id and not (tap.on_private or tap.answered):
        with suppress(Failed):
            await _publicly(tap, table, change(tap, table, "table", unchanged), _updating(tap), tap.tapped_id)


def _updating(tap: Tap) -> Callable[[Message], Awaitable[Shown]]:
    async def send(message: Message) -> Shown:
        return Shown(await tap.update(message), _answered_in(tap))

    return send


async def with_new_table(tap: Tap, table: Table, changing: Awaitable[Table]) -> None:
    """Answer by posting the table at the bottom of the channel, in place of any earlier message."""

    async def send(message: Message) -> Shown:
        token, message_id = await tap.reply(message, public=True)
        if tap.muted:
            raise PrivateOnly(token)
        return Shown(token, Posted(table.channel_id, message_id, tap.app.clock.now()))

    await _publicly(tap, table, changing, send)
    _note_token(tap, table)


async def _publicly(
    tap: Tap,
    table: Table,
    changing: Awaitable[Table],
    send: Callable[[Message], Awaitable[Shown]],
    lands_on: int = 0,
) -> None:
    publisher = tap.app.publisher
    with publisher.holding(table, PUBLIC):
        await changing
        await publisher.answer(
            table, PUBLIC, Landing(tap.token, table.channel_id, lands_on), send, HandExtras()
        )


def _note_token(tap: Tap, table: Table) -> None:
    if not tap.in_bot_dm:
        tap.app.publisher.tapped_in_channel(table, tap.caller.id, tap.token, muted=tap.muted)


def _answered_in(tap: Tap) -> Posted:
    tapped = tap.interaction.message
    if tapped and tapped.id == tap.shown_id:
        return Posted(tap.channel_id, tapped.id, tapped.created_at.timestamp() - tap.app.clock.drift())
    return Posted(tap.channel_id, tap.shown_id, tap.app.clock.now())
