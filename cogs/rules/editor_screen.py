"""The rules, to read or to edit. The editor's menus are on three tabs, so that it fits a phone."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import ceil
from typing import Any, get_args

from bot.engine.cards import JOKER_CARDS
from bot.interactions.drafts import save_and_cancel
from bot.screens import deck_jokers
from bot.screens.deck_jokers import Entry
from bot.screens.paging import nearest_page, page_turners
from bot.screens.setup import (
    chosen_by_table,
    describe_length,
    describe_match_clock,
    describe_pace,
    describe_round_clock,
    describe_rules,
    describe_timer,
    explain_rule,
    joker_label,
    joker_title,
    style_options,
)
from bot.store.setup import NO_ORIGIN, Place, Setup
from bot.store.setups.presets import Preset
from bot.tables.table import Table
from bot.ui import blocks
from bot.ui.blocks import Block, Style, route
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import length, lines
from cogs.jokers.editor_screen import joker_entry
from cogs.jokers.offers import distinct_labels, joker_option
from cogs.rules import menus
from cogs.rules.draft import RulesDraft, Tab

_ROOM_FOR_RULES = 2000
_MOST_EXPLAINED = 3
"""With more changed rules than this, the House rules tab only names them. Its menus explain them."""
_CLOCKS = {
    "match_minutes": (describe_match_clock, "match-clock-hint"),
    "round_minutes": (describe_round_clock, "round-clock-hint"),
}
NO_JOKER, KEPT_JOKER = "none", "kept"
_JOKERS_A_PAGE = blocks.MOST_OPTIONS - len((NO_JOKER, KEPT_JOKER))


def summary(words: Localizer, title: str, setup: Setup, table: Table | None = None) -> Block:
    """The pace and the house rules, under a heading."""
    return blocks.text(lines(f"## {words(title)}", describe_pace(words, setup, table), _rules(words, setup)))


def _rules(words: Localizer, setup: Setup, *, brief: bool = False) -> str:
    rules = (*describe_rules(words, setup, brief=brief), *deck_jokers.house_rules(words, setup, brief=brief))
    text = lines(*(f"- {rule}" for rule in rules)) or words("setup-official")
    return text if brief or length(text) <= _ROOM_FOR_RULES else _rules(words, setup, brief=True)


def joker_list(words: Localizer, setup: Setup, read: str, entries: Sequence[Entry] = ()) -> list[Block]:
    """`read` is the route that shows long Jokers. `entries` are a table's, with those brought."""
    entries = entries or deck_jokers.of_setup(words, setup)
    if deck_jokers.too_long(entries):
        text = deck_jokers.listed(words, entries)
    else:
        brought = deck_jokers.listed(words, entries[len(setup.jokers) :], bold=True, apart=True)
        text = lines(*(_entry(words, place) for place in setup.places), brought)
    return [
        blocks.text(lines(f"### {words('setup-jokers')}", text or words("setup-no-jokers"))),
        *blocks.rows(deck_jokers.read_button(words, entries, read)),
    ]


def _entry(words: Localizer, place: Place) -> str:
    if withheld := place.origin.withheld:
        return words("setup-joker-blanked", name=joker_title(words, withheld))
    return joker_entry(words, place.joker)


def editor(
    words: Localizer, draft_id: int, draft: RulesDraft, tab_blocks: Iterator[Block], notice: str
) -> Message:
    whose = "table" if draft.table_id else "default"
    footer = "setup-footer-presets" if draft.done else f"setup-footer-{whose}"
    tabs = [
        blocks.tab(words(f"label-tab-{tab}"), route("setup-tab", draft_id, tab), tab == draft.tab)
        for tab in get_args(Tab)
    ]
    title = f"setup-title-{whose}"
    jokers = joker_list(words, draft.setup, route("deck-read-draft", draft_id, 0))
    if draft.tab == "jokers":  # whose row of buttons takes the place of the rules
        heading = blocks.text(f"## {words(title)}")
    elif draft.tab == "rules":  # whose menus must stay within a phone's screen
        rules = _rules(words, draft.setup, brief=len(chosen_by_table(draft.setup.rules)) > _MOST_EXPLAINED)
        heading = blocks.text(lines(f"## {words(title)}", f"-# {describe_pace(words, draft.setup)}", rules))
        jokers = jokers if any(origin.withheld for origin in draft.setup.origins) else []
    else:
        heading = summary(words, title, draft.setup)
    return Message(
        blocks.card(
            heading,
            *jokers,
            blocks.separator(),
            *blocks.rows(tabs),
            *tab_blocks,
            blocks.separator(),
            blocks.text(lines(notice, f"-# {words(footer)}")),
            *blocks.rows(save_and_cancel(words, "setup-save", draft_id)),
        )
    )


def presets_tab(
    words: Localizer,
    draft_id: int,
    draft: RulesDraft,
    presets: Mapping[int, Preset],
    manager: bool,
    own: Mapping[int, Preset],
) -> Iterator[Block]:
    # No preset is marked as chosen: Discord would not let it be chosen again, to undo changes made since.
    options = [blocks.option(p.name, key, one_line(words, p.setup)) for key, p in presets.items()]
    if options:
        yield blocks.select(route("preset-load", draft_id), options, words("preset-menu"))
    elif not own:
        yield blocks.text(words("preset-none"))
    if own:
        mine = [blocks.option(p.name, key, one_line(words, p.setup)) for key, p in own.items()]
        yield blocks.select(route("own-load", draft_id), mine, words("own-preset-menu"))
        yield blocks.select(route("own-ask-delete", draft_id), mine, words("own-preset-delete-menu"))
    buttons = [blocks.button(words("label-setup-reset"), route("setup-reset", draft_id))]
    buttons.append(blocks.button(words("label-own-preset-save"), route("own-name", draft_id)))
    if manager:
        buttons.append(blocks.button(words("label-preset-save"), route("preset-name", draft_id)))
    if manager and draft.table_id:
        buttons.append(blocks.button(words("label-setup-default"), route("setup-as-default", draft_id)))
    if manager and (loaded := presets.get(draft.preset_id or 0)):
        to = route("preset-delete", draft_id, draft.preset_id)
        buttons.append(blocks.button(words("label-preset-delete", name=loaded.name), to, Style.DANGER))
    yield from blocks.rows(buttons)


def one_line(words: Localizer, setup: Setup) -> str:
    rules = (explain_rule(words, *rule, setup.rules.deck)["label"] for rule in chosen_by_table(setup.rules))
    jokers = (joker_label(words, joker) for joker in setup.jokers)
    return " · ".join((describe_pace(words, setup), *rules, *jokers))


def rules_tab(words: Localizer, draft_id: int, setup: Setup, section: menus.Section) -> Iterator[Block]:
    """The House rules tab, which shows one section's menus at a time."""
    tabs = [
        blocks.tab(words(f"label-section-{each}"), route("setup-section", draft_id, each), each == section)
        for each in menus.SECTIONS
    ]
    yield from blocks.rows(tabs)
    values, option = menus.current_values(setup), partial(_option, words, setup.rules.deck)
    if section == "match":
        yield blocks.select(route("setup-style", draft_id), style_options(words), words("style-menu"))
    if offered := menus.switches_in(section, setup.rules):
        switches = [option(rule, on, rule, values[rule] == on) for rule, on in offered.items()]
        to = route("setup-switches", draft_id, section)
        yield blocks.select(to, switches, words("setup-switches"), least=0, most=len(switches))
    for name, shown in menus.menus_for(setup).items():
        if menus.section_of(name) == section:
            options = (option(name, value, str(value), value == values[name]) for value in shown)
            yield blocks.select(route("setup-choice", draft_id, name), options)


def _option(words: Localizer, deck: str, name: str, value: Any, key: str, chosen: bool) -> Block:
    if describe := {"target": describe_length, "turn_seconds": describe_timer}.get(name):
        return blocks.option(describe(words, value), key, chosen=chosen)
    if name in _CLOCKS:
        describe_clock, hint = _CLOCKS[name]
        return blocks.option(describe_clock(words, value), key, words(hint) if value else "", chosen=chosen)
    if name in menus.ONE_OF and value != menus.NONE_OF:
        name, value = value, True
    explained = explain_rule(words, name, value, deck)
    return blocks.option(explained["label"], key, explained["hint"], chosen=chosen)


def jokers_tab(
    words: Localizer, draft_id: int, draft: RulesDraft, offer: Mapping[str, Place]
) -> Iterator[Block]:
    """A menu for each of the box's three Jokers. Those on offer without an origin are ready-made."""
    buttons = [
        blocks.button(words("label-surprise"), route("setup-surprise", draft_id)),
        blocks.button(words("label-deck-more"), route("deck-open", draft_id)),
    ]
    if len(draft.setup.jokers) > len(JOKER_CARDS):
        yield from blocks.rows(buttons)
        return
    notes = {key: words("joker-note-ready-made") for key, p in offer.items() if p.origin == NO_ORIGIN}
    notes[KEPT_JOKER] = words("joker-note-in-deck")
    pages = ceil(len(offer) / _JOKERS_A_PAGE)
    page = nearest_page(draft.page, pages)
    listed = list(offer)[page * _JOKERS_A_PAGE :][:_JOKERS_A_PAGE]
    for slot, held in enumerate([*draft.setup.places, None][: len(JOKER_CARDS)]):
        others = {key: place.joker for key, place in offer.items() if place != held}
        labels = distinct_labels(words, others | ({KEPT_JOKER: held.joker} if held else {}), notes)
        options = [joker_option(words, others[key], key, labels[key]) for key in listed if key in others]
        if held:
            kept = joker_option(words, held.joker, KEPT_JOKER, labels[KEPT_JOKER], chosen=True)
            options = [kept, blocks.option(words("setup-joker-out"), NO_JOKER), *options]
        yield blocks.select(
            route("setup-joker", draft_id, slot), options, "" if held else words("setup-joker-add")
        )
    yield from blocks.rows(
        [*page_turners(words, page, pages, partial(route, "setup-page", draft_id)), *buttons]
    )
