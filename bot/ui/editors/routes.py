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

_WITH_DRAFTS = (draft_session, files, joker_editor, rules_editor, deck_editor, presets, own_presets)

ROUTES: dict[str, Handler] = {
    **{
        verb: draft_session.in_order(handler)
        for each in _WITH_DRAFTS
        for verb, handler in each.ROUTES.items()
    },
    **joker_list.ROUTES,
    **table_jokers.ROUTES,
    **try_it.ROUTES,
    **table_presets.ROUTES,
    **server.ROUTES,
}
