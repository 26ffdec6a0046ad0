"""Every verb that a `custom_id` can hold."""

from bot.ui.editors import routes as editors
from bot.ui.interactions.router import Handler
from bot.ui.taps import (
    blanking,
    details,
    hints,
    history,
    hosting,
    last_round,
    last_time,
    lobby,
    moderation,
    more,
    move_buttons,
    opening,
    personal,
    pings,
    practice,
    refereeing,
    seasons,
    standings,
    threads,
    tournament,
)

PARTS = (
    blanking,
    history,
    moderation,
    seasons,
    details,
    editors,
    more,
    hints,
    hosting,
    last_round,
    lobby,
    move_buttons,
    opening,
    personal,
    practice,
    standings,
    threads,
    last_time,
    pings,
    refereeing,
    tournament,
)
ROUTES: dict[str, Handler] = {verb: handler for part in PARTS for verb, handler in part.ROUTES.items()}
