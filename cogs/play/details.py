"""`Details` on a result: all that it has no room for."""

from bot.engine.refusal import Refused
from bot.interactions.answers import table_of
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens import results
from bot.screens.render_context import RenderContext
from bot.tables.table import Phase


@handles("result")
async def show(tap: Tap, table_id: int, rounds: int) -> None:
    table = await table_of(tap, table_id)
    if rounds != len(table.game.results) or not (table.game.round.over or table.phase is Phase.OVER):
        raise Refused("already-dealt")
    await tap.reply(RenderContext(table, tap.words, tap.app.emojis).fitted(results.in_full))
