"""The `Details` button of a crowded hand or table."""

from bot.engine.refusal import Refused
from bot.interactions.answers import table_of
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens.render_context import RenderContext
from cogs.play.details_screen import details


@handles("details")
async def show(tap: Tap, table_id: int) -> None:
    """The answer is new private messages, so that the hand stays live."""
    table = await table_of(tap, table_id)
    if table.game.round.over or table.ending:
        raise Refused("round-over")
    seat = table.seat_of(tap.caller.id) if tap.caller.id in table.people else None
    for message in details(RenderContext(table, tap.words, tap.app.emojis, seat, brief=True)):
        await tap.reply(message)
