"""The rules editor's House rules tab. It shows one section's menus at a time, so that it fits a phone."""

from collections.abc import Iterator
from typing import Any

from bot.screens.clocks import describe_match_clock, describe_round_clock
from bot.screens.setup import describe_length, describe_timer, explain_rule, style_options
from bot.store.setup import Setup
from bot.ui import blocks
from bot.ui.blocks import Block, Style, route
from bot.ui.localizer import Localizer
from cogs.rules.menus import (
    NONE_OF,
    ONE_OF,
    SECTIONS,
    Section,
    current_values,
    menus_for,
    section_of,
    switches_in,
)

_CLOCKS = {
    "match_minutes": (describe_match_clock, "match-clock-hint"),
    "round_minutes": (describe_round_clock, "round-clock-hint"),
}


def rules_tab(
    words: Localizer, draft_id: int, setup: Setup, section: Section = SECTIONS[0]
) -> Iterator[Block]:
    yield from blocks.rows(
        [
            blocks.button(
                words(f"label-section-{each}"),
                route("setup-section", draft_id, each),
                Style.PRIMARY if each == section else Style.PLAIN,
            )
            for each in SECTIONS
        ]
    )
    values = current_values(setup)
    if section == "match":
        yield blocks.select(route("setup-style", draft_id), style_options(words), words("style-menu"))
    if offered := switches_in(section, setup.rules):
        switches = [_option(words, rule, on, rule, values[rule] == on) for rule, on in offered.items()]
        to = route("setup-switches", draft_id, section)
        yield blocks.select(to, switches, words("setup-switches"), least=0, most=len(switches))
    for name, shown in menus_for(setup).items():
        if section_of(name) == section:
            options = (_option(words, name, value, str(value), value == values[name]) for value in shown)
            yield blocks.select(route("setup-choice", draft_id, name), options)


def _option(words: Localizer, name: str, value: Any, key: str, chosen: bool) -> Block:
    if describe := {"target": describe_length, "turn_seconds": describe_timer}.get(name):
        return blocks.option(describe(words, value), key, chosen=chosen)
    if name in _CLOCKS:
        describe_clock, hint = _CLOCKS[name]
        return blocks.option(describe_clock(words, value), key, words(hint) if value else "", chosen=chosen)
    if name in ONE_OF and value != NONE_OF:
        name, value = value, True
    explained = explain_rule(words, name, value)
    return blocks.option(explained["label"], key, explained["hint"], chosen=chosen)
