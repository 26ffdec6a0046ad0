"""The `More` and `Details` buttons, and the buttons on their pages."""

import asyncio
from dataclasses import replace
from functools import partial

from bot.engine.refusal import Refused
from bot.interactions.answers import change, table_of, with_hand
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens import backs, deck_jokers
from bot.screens.render_context import RenderContext
from bot.tables import seats
from bot.tables.table import Phase
from bot.ui.message import Message
from cogs.play.more_screen import Page, details, leave_question, more
from cogs.settings import personal


@handles("table-rules")
async def show(tap: Tap, table_id: int) -> None:
    """Bring the tapped hand up to date, and open the page in a new message, so that the hand stays live."""
    table = await table_of(tap, table_id)
    if tap.on_private and tap.caller.id in table.people and table.match and table.phase is not Phase.OVER:
        await with_hand(
            tap, table, "refresh", partial(seats.looked_away, caller=tap.caller), keep_picker=True
        )
    token, message_id = await tap.reply(await _page(tap, table_id, "rules"))
    dm_id = tap.channel_id if tap.in_bot_dm else None
    await tap.app.publisher.untracked.panel_opened(table_id, tap.caller.id, token, message_id, dm_id)


@handles("more-page")
async def turn_page(tap: Tap, table_id: int, page: Page) -> None:
    await tap.show(await _page(tap, table_id, page))


@handles("more-setting")
async def change_setting(tap: Tap, table_id: int, name: personal.Setting) -> None:
    await table_of(tap, table_id)
    await personal.save_setting(tap, name, partial(turn_page, table_id=table_id, page="settings"))


@handles("more-leave")
async def ask_to_leave(tap: Tap, table_id: int) -> None:
    ctx = await _context(tap, table_id)
    if ctx.table.phase is Phase.OVER:
        raise Refused("table-over")
    ctx.table.require_seat(tap.caller)
    await tap.show(leave_question(ctx, from_more=bool(tap.tapped_id)))


@handles("more-left")
async def leave(tap: Tap, table_id: int) -> None:
    table = await change(tap, await table_of(tap, table_id), "leave", partial(seats.leave, caller=tap.caller))
    await tap.show(Message.saying(tap.words("practice-unfinished" if table.kind.personal else "you-left")))


@handles("table-rules-close")
async def close(tap: Tap) -> None:
    """Delete the page, which in a DM would keep the hand scrolled out of sight."""
    if not tap.on_private:
        raise Refused("unknown-button")
    await tap.defer()
    await tap.app.api.delete_through(tap.token)


async def _context(tap: Tap, table_id: int) -> RenderContext:
    table = await table_of(tap, table_id)
    in_words = (await tap.app.store.people.get(tap.caller.id)).cards == "words"
    return RenderContext(table, tap.words, tap.app.emojis, table.seat_of(tap.caller.id), in_words=in_words)


async def _page(tap: Tap, table_id: int, page: Page) -> Message:
    if page == "rules":  # a full deck is slow to describe, until it has been once
        await asyncio.to_thread(deck_jokers.of_table, tap.words, await table_of(tap, table_id))
    settings = await tap.app.store.people.get(tap.caller.id)
    return more(await _context(tap, table_id), page, settings, tap.app.clock.wall())


@handles("backs")
async def show_backs(tap: Tap, table_id: int) -> None:
    """Answer in new private messages, so that the tapped hand stays live."""
    ctx = await _context(tap, table_id)
    if ctx.table.require_playing().round.over:
        raise Refused("round-over")
    ctx.table.require_seat(tap.caller)
    for message in backs.pages(ctx):
        await tap.reply(message)


@handles("details")
async def show_details(tap: Tap, table_id: int) -> None:
    """Answer in new private messages, so that the tapped hand stays live."""
    table = await table_of(tap, table_id)
    if table.game.round.over or table.ending:
        raise Refused("round-over")
    seat = table.seat_of(tap.caller.id) if tap.caller.id in table.people else None
    for message in details(replace(await _context(tap, table_id), seat=seat, brief=True)):
        await tap.reply(message)
