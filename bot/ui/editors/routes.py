"""Every button, menu and form of the editors."""

from bot.ui.editors import draft_session, files, joker_editor, joker_list, presets, rules_editor, server
from bot.ui.interactions.router import Handler

ROUTES: dict[str, Handler] = {
    **draft_session.ROUTES,
    **files.ROUTES,
    **joker_editor.ROUTES,
    **joker_list.ROUTES,
    **rules_editor.ROUTES,
    **presets.ROUTES,
    **server.ROUTES,
}
