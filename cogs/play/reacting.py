"""The buttons for reacting."""

from bot.engine.refusal import Refused
from bot.interactions.answers import table_of, unchanged, with_hand
from bot.interactions.router import handles, why
from bot.interactions.tap import Tap
from bot.tables.table import Phase
from bot.ui.art.characters import REACTIONS


@handles("react")
async def react(tap: Tap, table_id: int, reaction: str) -> None:
    """A refusal is noted on the hand, like that of a move, so that tapping on and on piles nothing up."""
    if reaction not in REACTIONS:
        raise Refused("unknown-button")
    table, publisher, note = await table_of(tap, table_id), tap.app.publisher, ""
    table.require_seat(tap.caller)
    if table.match and table.phase is not Phase.OVER:
        try:
            await publisher.react(table, tap.caller.id, reaction)
        except Refused as refusal:
            note = f"-# {why(tap.words, refusal)}"
    await with_hand(tap, table, "react", unchanged, keep_picker=True, advice=note)
