"""The rules, to read or to edit. The editor's menus are on three tabs, so that it fits a phone."""

from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

from bot.interactions.drafts import save_and_cancel
from bot.screens import deck_jokers
from bot.screens.deck_jokers import Entry
from bot.screens.setup import (
    describe_pace,
    describe_rules,
    explain_rule,
    joker_label,
    joker_title,
    unofficial,
)
from bot.store.setup import Place, Setup
from bot.store.setups.presets import Preset
from bot.tables.table import Table
from bot.ui import blocks
from bot.ui.blocks import Block, Style, route
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import length, lines
from cogs.jokers.editor_screen import joker_entry
from cogs.rules.draft import RulesDraft, Tab

_ROOM_FOR_RULES = 2000
_MOST_EXPLAINED = 3
"""Above the House rules tab's menus, which explain each rule themselves."""


def summary(
    words: Localizer,
    title: str,
    setup: Setup,
    entries: Sequence[Entry] | None = None,
    read: str = "",
    table: Table | None = None,
) -> list[Block]:
    """`entries` are a table's Jokers, with those brought. `read` is the route that shows long ones."""
    heading = blocks.text(
        lines(f"## {words(title)}", describe_pace(words, setup, table), _rules(words, setup))
    )
    return [heading, *_jokers(words, setup, entries or deck_jokers.of_setup(words, setup), read)]


def _rules(words: Localizer, setup: Setup, *, brief: bool = False) -> str:
    rules = (*describe_rules(words, setup, brief=brief), *deck_jokers.house_rules(words, setup, brief=brief))
    text = lines(*(f"- {rule}" for rule in rules)) or words("setup-official")
    return text if brief or length(text) <= _ROOM_FOR_RULES else _rules(words, setup, brief=True)


def _jokers(words: Localizer, setup: Setup, entries: Sequence[Entry], read: str) -> list[Block]:
    if deck_jokers.too_long(entries):
        text = deck_jokers.listed(words, entries)
    else:
        brought = deck_jokers.listed(words, entries[len(setup.jokers) :], bold=True, apart=True)
        text = lines(*(_entry(words, place) for place in setup.places), brought)
    return [
        blocks.text(lines(f"### {words('setup-jokers')}", text or words("setup-no-jokers"))),
        *blocks.rows(deck_jokers.read_button(words, entries, read) if read else []),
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
    title = f"setup-title-{whose}"
    heading, *jokers = summary(words, title, draft.setup, read=route("deck-read-draft", draft_id, 0))
    if draft.tab == "jokers":  # whose row of buttons takes the place of the rules
        heading = blocks.text(f"## {words(title)}")
    elif draft.tab == "rules":  # whose menus must stay within a phone's screen
        rules = _rules(words, draft.setup, brief=len(unofficial(draft.setup)) > _MOST_EXPLAINED)
        heading = blocks.text(lines(f"## {words(title)}", f"-# {describe_pace(words, draft.setup)}", rules))
        jokers = jokers if any(origin.withheld for origin in draft.setup.origins) else []
    return Message(
        blocks.card(
            heading,
            *jokers,
            blocks.separator(),
            *blocks.rows(tabs),
            *menus,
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
    own: Mapping[int, Preset] | None = None,
) -> Iterator[Block]:
    # No preset is marked as chosen: Discord would not let it be chosen again, to undo changes made since.
    options = [blocks.option(p.name, key, gist(words, p.setup)) for key, p in presets.items()]
    if options:
        yield blocks.select(route("preset-load", draft_id), options, words("preset-menu"))
    elif not own:
        yield blocks.text(words("preset-none"))
    if own:
        mine = [blocks.option(p.name, key, gist(words, p.setup)) for key, p in own.items()]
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


def gist(words: Localizer, setup: Setup) -> str:
    rules = (explain_rule(words, rule, value)["label"] for rule, value in unofficial(setup))
    jokers = (joker_label(words, joker) for joker in setup.jokers)
    return " · ".join((describe_pace(words, setup), *rules, *jokers))
