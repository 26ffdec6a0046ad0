"""The hand's `Rules` button."""

from bot.engine.refusal import Refused
from bot.ui.interactions.router import Handler
from bot.ui.interactions.tap import Tap
from bot.ui.screens.table_rules import Page, table_cards, table_rules
from bot.ui.taps.answers import table_of


async def show(tap: Tap, table_id: int) -> None:
    """The answer is a new message, so that the hand stays live."""
    await tap.reply(table_rules(tap.words, await table_of(tap, table_id)))


async def turn_page(tap: Tap, table_id: int, page: Page) -> None:
    draw = table_rules if page == "rules" else table_cards
    await tap.show(draw(tap.words, await table_of(tap, table_id)))


async def close(tap: Tap) -> None:
    """Delete the rules, which in a DM would keep the hand scrolled out of sight."""
    if not tap.on_private:
        raise Refused("unknown-button")
    await tap.defer()
    await tap.app.api.delete_through(tap.token)


ROUTES: dict[str, Handler] = {"table-rules": show, "table-rules-page": turn_page, "table-rules-close": close}
