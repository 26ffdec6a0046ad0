"""A practice hand's `Hint` button."""

import asyncio

from bot.ai.hints import hint
from bot.engine.events import seen_by
from bot.engine.refusal import Refused
from bot.engine.view import View
from bot.interactions.answers import table_of, unchanged, with_hand
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens.advice import hint_in_words
from bot.screens.render_context import RenderContext
from bot.tables.table import Phase


@handles("hint")
async def show(tap: Tap, table_id: int) -> None:
    """The hint is worked out from the seat's own view. If the game moves on meanwhile, it is dropped."""
    table, advice = await table_of(tap, table_id), ""
    if not table.kind.hints:
        raise Refused("unknown-button")
    if table.phase is Phase.PLAYING and not table.held:
        seat = table.require_seat(tap.caller)
        found = await asyncio.to_thread(hint, View.of(table.game, seat), seen_by(table.history, seat))
        asked, table = table, await table_of(tap, table_id)
        if table.match == asked.match:
            advice = f"💡 {hint_in_words(RenderContext(table, tap.words, tap.app.emojis, seat), found)}"
    await with_hand(tap, table, "hint", unchanged, advice=advice)
