"""The rules, to read or to edit. The editor's menus are on three tabs, so that it fits a phone."""

from collections.abc import Iterator, Mapping
from functools import partial
from math import ceil
from typing import get_args

from bot.engine.cards import JOKER_CARDS
from bot.engine.jokers.joker import Joker
from bot.store.presets import Preset
from bot.store.setup import NO_ORIGIN, Origin, Place, Setup
from bot.ui import blocks
from bot.ui.blocks import Block, Style, route
from bot.ui.editors.draft_session import page_turners, save_and_cancel
from bot.ui.editors.joker_labels import distinct_labels
from bot.ui.editors.joker_screen import joker_entry, joker_option
from bot.ui.editors.rules_draft import RulesDraft, Tab
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.screens.setup import (
    describe_length,
    describe_pace,
    describe_rules,
    explain_rule,
    joker_label,
    joker_title,
    unofficial,
)
from bot.ui.text import lines

NO_JOKER, KEPT_JOKER = "none", "kept"
_JOKERS_A_PAGE = blocks.MOST_OPTIONS - len((NO_JOKER, KEPT_JOKER))


def summary(words: Localizer, title: str, setup: Setup) -> list[Block]:
    rules = [f"- {line}" for line in describe_rules(words, setup)] or [words("setup-official")]
    jokers = [_entry(words, place) for place in setup.places] or [words("setup-no-jokers")]
    return [
        blocks.text(lines(f"## {words(title)}", describe_pace(words, setup), *rules)),
        blocks.text(lines(f"### {words('setup-jokers')}", *jokers)),
    ]


def _entry(words: Localizer, place: Place) -> str:
    if withheld := place.origin.withheld:
        return words("setup-joker-blanked", name=joker_title(words, withheld))
    return joker_entry(words, place.joker)


def editor(
    words: Localizer, draft_id: int, draft: RulesDraft, menus: Iterator[Block], notice: str
) -> Message:
    whose = "table" if draft.table_id else "default"
    footer = "setup-footer-presets" if draft.done else f"setup-footer-{whose}"
    tabs = [
        blocks.button(
            words(f"label-tab-{tab}"),
            route("setup-tab", draft_id, tab),
            Style.PRIMARY if tab == draft.tab else Style.PLAIN,
        )
        for tab in get_args(Tab)
    ]
    return Message(
        blocks.card(
            *summary(words, f"setup-title-{whose}", draft.setup),
            blocks.separator(),
            *blocks.rows(tabs),
            *menus,
            blocks.separator(),
            blocks.text(lines(notice, f"-# {words(footer)}")),
            *blocks.rows(save_and_cancel(words, "setup-save", draft_id)),
        )
    )


def jokers_tab(
    words: Localizer,
    draft_id: int,
    draft: RulesDraft,
    offer: Mapping[str, Joker],
    origins: Mapping[str, Origin] | None = None,
) -> Iterator[Block]:
    """`origins` has those on offer that are the server's own. The rest are ready-made."""
    origins = origins or {}
    notes = {key: words("joker-note-ready-made") for key in offer if key not in origins}
    notes[KEPT_JOKER] = words("joker-note-in-deck")
    pages = ceil(len(offer) / _JOKERS_A_PAGE)
    page = max(0, min(draft.page, pages - 1))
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
    yield from blocks.rows(page_turners(words, page, pages, partial(route, "setup-page", draft_id)))


def presets_tab(
    words: Localizer, draft_id: int, draft: RulesDraft, presets: Mapping[int, Preset], manager: bool
) -> Iterator[Block]:
    # No preset is marked as chosen: Discord would not let it be chosen again, to undo changes made since.
    options = [blocks.option(p.name, key, gist(words, p.setup)) for key, p in presets.items()]
    if options:
        yield blocks.select(route("preset-load", draft_id), options, words("preset-menu"))
    else:
        yield blocks.text(words("preset-none"))
    buttons = [blocks.button(words("label-setup-reset"), route("setup-reset", draft_id))]
    if manager:
        buttons.append(blocks.button(words("label-preset-save"), route("preset-name", draft_id)))
    if manager and draft.table_id:
        buttons.append(blocks.button(words("label-setup-default"), route("setup-as-default", draft_id)))
    if manager and (loaded := presets.get(draft.preset_id or 0)):
        to = route("preset-delete", draft_id, draft.preset_id)
        buttons.append(blocks.button(words("label-preset-delete", name=loaded.name), to, Style.DANGER))
    yield from blocks.rows(buttons)


def gist(words: Localizer, setup: Setup) -> str:
    rules = (explain_rule(words, rule, value)["label"] for rule, value in unofficial(setup))
    jokers = (joker_label(words, joker) for joker in setup.jokers)
    return " · ".join((describe_length(words, setup.rules.target), *rules, *jokers))
