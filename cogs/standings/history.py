"""`/uno history`, with its pages and sheets. Only the asker sees them."""

from bot.interactions.menus import picked_id
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.ui.blocks import route
from cogs.standings import history_screen


@handles("history")
async def show_page(tap: Tap, user_id: int, number: int = 0) -> None:
    page = await tap.app.store.history.page(tap.guild_id, number, user_id or None)
    await tap.show(history_screen.page_of(tap.words, page, user_id))


@handles("history-sheet")
async def show_sheet(tap: Tap, user_id: int, page: int) -> None:
    past = tap.app.store.history
    match = await past.match(tap.guild_id, picked_id(tap))
    rounds, back = await past.rounds_won(tap.guild_id, match), route("history", user_id, page)
    await tap.show(history_screen.sheet(tap.words, match, rounds, back, may_void=tap.caller.manager))
