"""Every button, menu and form of the editors."""

from bot.ui.editors import (
    deck_editor,
    draft_session,
    files,
    joker_editor,
    joker_list,
    own_presets,
    presets,
    rules_editor,
    server,
    table_jokers,
    table_presets,
    try_it,
)
from bot.ui.interactions.router import Handler

ROUTES: dict[str, Handler] = {
    **draft_session.ROUTES,
    **files.ROUTES,
    **joker_editor.ROUTES,
    **joker_list.ROUTES,
    **rules_editor.ROUTES,
    **deck_editor.ROUTES,
    **table_jokers.ROUTES,
    **try_it.ROUTES,
    **presets.ROUTES,
    **own_presets.ROUTES,
    **table_presets.ROUTES,
    **server.ROUTES,
}
