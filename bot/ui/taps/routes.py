"""Every verb that a `custom_id` can hold."""

from bot.ui.editors import routes as editors
from bot.ui.interactions.router import Handler
from bot.ui.taps import (
    details,
    hosting,
    last_round,
    last_time,
    lobby,
    more,
    move_buttons,
    opening,
    personal,
    pings,
    standings,
)

PARTS = (
    details,
    editors,
    more,
    hosting,
    last_round,
    lobby,
    move_buttons,
    opening,
    personal,
    standings,
    last_time,
    pings,
)
ROUTES: dict[str, Handler] = {verb: handler for part in PARTS for verb, handler in part.ROUTES.items()}
