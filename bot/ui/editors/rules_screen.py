"""The rules, to read or to edit. The editor's menus are on three tabs, so that it fits a phone."""

from collections.abc import Iterator, Mapping
from functools import partial
from math import ceil
from typing import Any, get_args

from bot.engine.cards import JOKER_CARDS
from bot.engine.house_rules import HAND_SIZES, SINGLE_ROUND, HouseRules
from bot.engine.jokers.joker import Joker
from bot.store.presets import Preset
from bot.store.setup import NO_ORIGIN, Origin, Place, Setup
from bot.ui import blocks
from bot.ui.blocks import Block, Style, route
from bot.ui.editors.draft_session import page_turners, save_and_cancel
from bot.ui.editors.joker_labels import distinct_labels
from bot.ui.editors.joker_screen import joker_entry, joker_option
from bot.ui.editors.rules_draft import SWITCHES, RulesDraft, Tab
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.screens.setup import (
    describe_length,
    describe_pace,
    describe_rules,
    describe_timer,
    explain_rule,
    joker_label,
    joker_title,
    unofficial,
)
from bot.ui.text import lines

_USUAL: dict[str, tuple[Any, ...]] = {
    "stacking": get_args(HouseRules.model_fields["stacking"].annotation),
    "target": (SINGLE_ROUND, 50, 100, 150, 200, 250, 300, 400, 500, 600, 750, 1000),
    "hand_size": tuple(HAND_SIZES),
    "turn_seconds": (15, 30, 45, 60, 90, 120, 300, 900, 3600, 4 * 3600, 12 * 3600, 24 * 3600, None),
}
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


def _values(setup: Setup) -> dict[str, Any]:
    return dict(setup) | dict(setup.rules)


def menus_for(setup: Setup) -> dict[str, tuple[Any, ...]]:
    """The menus for a setup. A value that is not among the usual ones, as a command may set, comes first."""
    values = _values(setup)
    return {
        name: usual if values[name] in usual else (values[name], *usual) for name, usual in _USUAL.items()
    }


def rules_tab(words: Localizer, draft_id: int, setup: Setup) -> Iterator[Block]:
    values = _values(setup)
    switches = [_option(words, rule, on, rule, values[rule] == on) for rule, on in SWITCHES.items()]
    yield blocks.select(
        route("setup-switches", draft_id), switches, words("setup-switches"), least=0, most=len(switches)
    )
    for name, shown in menus_for(setup).items():
        options = (_option(words, name, value, str(value), value == values[name]) for value in shown)
        yield blocks.select(route("setup-choice", draft_id, name), options)


def _option(words: Localizer, name: str, value: Any, key: str, chosen: bool) -> Block:
    if describe := {"target": describe_length, "turn_seconds": describe_timer}.get(name):
        return blocks.option(describe(words, value), key, chosen=chosen)
    explained = explain_rule(words, name, value)
    return blocks.option(explained["label"], key, explained["hint"], chosen=chosen)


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
