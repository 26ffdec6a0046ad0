"""The rules at a table, in full, for a player who asks during the match."""

from bot.screens import deck_jokers
from bot.screens.rules_in_force import chosen_by_table
from bot.screens.setup import (
    describe_deck_rules,
    describe_pace,
    describe_rule,
)
from bot.tables.table import Table
from bot.ui import blocks
from bot.ui.blocks import Block, route
from bot.ui.localizer import Localizer
from bot.ui.text import lines
from cogs.settings.help import cards_page


def in_force(words: Localizer, table: Table, *, brief: bool) -> Block:
    setup = table.setup
    chosen = [f"- {describe_rule(words, *rule)}" for rule in chosen_by_table(setup.rules)]
    brought = [f"- {line}" for line in describe_deck_rules(words, setup.rules)]
    chosen += [f"- {line}" for line in deck_jokers.house_rules(words, setup, brief=brief)]
    jokers = list(dict.fromkeys(deck_jokers.of_table(words, table)))
    parts = [
        lines(
            f"## {words('table-rules-title')}",
            describe_pace(words, setup, table),
            *chosen or [words("setup-official")],
        ),
        lines(f"### {words('table-rules-deck')}", *brought) if brought else "",
        lines(f"### {words('setup-jokers')}", deck_jokers.listed(words, jokers)) if jokers else "",
    ]
    reading = blocks.rows(deck_jokers.read_button(words, jokers, route("deck-read", table.id)))
    return blocks.card(*map(blocks.text, filter(None, parts)), *reading)


def cards(words: Localizer, table: Table) -> Block:
    """The help for the cards of the table's deck."""
    text = lines(words(f"help-{cards_page(table.setup.rules.deck)}"), f"-# {words('table-rules-come-first')}")
    return blocks.card(blocks.text(text))
