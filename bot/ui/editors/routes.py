"""Every button, menu and form of the editors."""

from bot.ui.editors import desk, files, joker_editor, joker_list, presets, rules_editor, server
from bot.ui.router import Handler

ROUTES: dict[str, Handler] = {
    **desk.ROUTES,
    **files.ROUTES,
    **joker_editor.ROUTES,
    **joker_list.ROUTES,
    **rules_editor.ROUTES,
    **presets.ROUTES,
    **server.ROUTES,
}
