"""Describing a deck's Jokers. When that is too long for a screen, it gives titles and a paged reader."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from bot.engine.cards import JOKER_CARDS
from bot.screens.descriptions import describe_joker
from bot.screens.names import seat_labels
from bot.screens.paging import nearest_page, page_turners
from bot.screens.setup import describe_rule, joker_title
from bot.store.setup import Setup
from bot.tables.table import Table
from bot.ui import blocks
from bot.ui.blocks import Block
from bot.ui.localizer import Localizer
from bot.ui.text import escape, length, lines

_ROOM = 1200
"""The characters allowed for descriptions on a screen that has other things to say."""
_PAGE = 2500


class Entry(NamedTuple):
    title: str
    description: str


def of_setup(words: Localizer, setup: Setup) -> list[Entry]:
    return [
        Entry(
            joker_title(words, origin.withheld or joker),
            words("deck-joker-blanked") if origin.withheld else describe_joker(words, joker),
        )
        for joker, origin in setup.places
    ]


def of_table(words: Localizer, table: Table) -> list[Entry]:
    """The table's Jokers, including those that players brought. A lobby says who brought each."""
    if table.match:
        return [Entry(joker_title(words, j), describe_joker(words, j)) for j in table.jokers]
    return of_setup(words, table.setup) + [
        Entry(
            words("deck-joker-brought", joker=joker_title(words, player.brought), by=escape(name)),
            describe_joker(words, player.brought),
        )
        for player, name in zip(table.players, seat_labels(words, table.players), strict=True)
        if player.brought
    ]


def house_rules(words: Localizer, setup: Setup, *, brief: bool = False) -> list[str]:
    """A line for each way in which the setup's Jokers depart from the official game."""
    count = len(setup.jokers)
    rules = {"many_jokers": count > len(JOKER_CARDS), "bring_one": setup.bring_one}
    return [describe_rule(words, rule, count, brief=brief) for rule, on in rules.items() if on]


def too_long(entries: Iterable[Entry]) -> bool:
    """Whether `listed` leaves the descriptions out, so that the screen needs a `read_button`."""
    return sum(length(entry.title) + length(entry.description) for entry in entries) > _ROOM


def listed(words: Localizer, entries: Sequence[Entry], *, bold: bool = False, apart: bool = False) -> str:
    """The Jokers with their descriptions, or only their titles if that is too long.

    With `apart`, each description is on a line of its own, under its title.
    """
    if too_long(entries):
        return lines(*(entry.title for entry in entries), f"-# {words('deck-too-long')}")
    titled = ((f"**{title}**" if bold else title, text) for title, text in entries)
    said = (lines(name, text) if apart else words("labelled", label=name, text=text) for name, text in titled)
    return lines(*said)


def read_button(words: Localizer, entries: Sequence[Entry], to: str) -> list[Block]:
    return [blocks.button(words("label-deck-read"), to)] if too_long(entries) else []


def paged(entries: Sequence[Entry]) -> list[str]:
    """The entries in full, on as many pages as they need."""
    pages = [""]
    for title, description in entries:
        entry = lines(f"**{title}**", description)
        if pages[-1] and length(pages[-1]) + length(entry) > _PAGE:
            pages.append("")
        pages[-1] = lines(pages[-1], entry)
    return pages


def page_of(
    words: Localizer, entries: Sequence[Entry], page: int, to: Callable[[int], str]
) -> tuple[str, list[Block]]:
    """One page of whole descriptions, and the buttons for the other pages."""
    pages = paged(entries)
    page = nearest_page(page, len(pages))
    text = lines(f"## {words('setup-jokers')}", pages[page] or words("setup-no-jokers"))
    return text, page_turners(words, page, len(pages), to)
