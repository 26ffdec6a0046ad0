"""The rules editor's Jokers tab: a menu for each of the box's three places. `deck_editor` has the rest."""

from collections.abc import Iterator, Mapping
from functools import partial
from math import ceil

from bot.engine.cards import JOKER_CARDS
from bot.engine.jokers.joker import Joker
from bot.screens.paging import nearest_page, page_turners
from bot.store.setup import NO_ORIGIN, Origin, Place
from bot.ui import blocks
from bot.ui.blocks import Block, route
from bot.ui.localizer import Localizer
from cogs.jokers.labels import distinct_labels, joker_option
from cogs.rules.draft import RulesDraft

NO_JOKER, KEPT_JOKER = "none", "kept"
_JOKERS_A_PAGE = blocks.MOST_OPTIONS - len((NO_JOKER, KEPT_JOKER))


def jokers_tab(
    words: Localizer,
    draft_id: int,
    draft: RulesDraft,
    offer: Mapping[str, Joker],
    origins: Mapping[str, Origin] | None = None,
) -> Iterator[Block]:
    """`origins` has those on offer that are the server's own. The rest are ready-made."""
    buttons = [
        blocks.button(words("label-surprise"), route("setup-surprise", draft_id)),
        blocks.button(words("label-deck-more"), route("deck-open", draft_id)),
    ]
    if len(draft.setup.jokers) > len(JOKER_CARDS):
        yield from blocks.rows(buttons)
        return
    origins = origins or {}
    notes = {key: words("joker-note-ready-made") for key in offer if key not in origins}
    notes[KEPT_JOKER] = words("joker-note-in-deck")
    pages = ceil(len(offer) / _JOKERS_A_PAGE)
    page = nearest_page(draft.page, pages)
    listed = list(offer)[page * _JOKERS_A_PAGE :][:_JOKERS_A_PAGE]
    for slot, held in enumerate([*draft.setup.places, None][: len(JOKER_CARDS)]):
        others = {key: j for key, j in offer.items() if Place(j, origins.get(key, NO_ORIGIN)) != held}
        labels = distinct_labels(words, others | ({KEPT_JOKER: held.joker} if held else {}), notes)
        options = [joker_option(words, offer[key], key, label=labels[key]) for key in listed if key in others]
        if held:
            kept = joker_option(words, held.joker, KEPT_JOKER, chosen=True, label=labels[KEPT_JOKER])
            options = [kept, blocks.option(words("setup-joker-out"), NO_JOKER), *options]
        yield blocks.select(
            route("setup-joker", draft_id, slot), options, "" if held else words("setup-joker-add")
        )
    yield from blocks.rows(
        [*page_turners(words, page, pages, partial(route, "setup-page", draft_id)), *buttons]
    )
