"""`/uno help`. For a reader who is at a table, it explains that table's rules."""

import re
from typing import Literal

from bot.engine.decks import DECKS
from bot.engine.house_rules import SINGLE_ROUND
from bot.engine.ruleset import Ruleset, ruleset_of
from bot.interactions.commands import command
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens.setup import describe_rules, describe_timer
from bot.tables.table import Table
from bot.ui import blocks
from bot.ui.blocks import Style, route
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import escape, lines, quote

HelpPage = Literal["first", "playing", "cards", "classic", "no_mercy", "flip", "commands"]
_LINK = re.compile(r"(https?://|discord\.gg/)\S+")


@command("uno help", anywhere=True)
async def show_first_page(tap: Tap) -> None:
    await show_help(tap, "first")


@handles("help")
async def show_help(tap: Tap, page: HelpPage) -> None:
    await tap.show(help_page(tap.words, page, _table_of_reader(tap), tap.app.contact))


def _table_of_reader(tap: Tap) -> Table | None:
    """The table that the reader last played at, of those they can reach from here, or else the channel's."""
    tables = tap.app.open_tables
    here = tables.at(tap.channel_id)
    within_reach = (
        table
        for table in tables
        if table is here
        or (tap.in_bot_dm and table.holds_channel)
        or (table.kind.personal and (tap.in_bot_dm or not here or table.channel_id == tap.channel_id))
    )
    theirs = (table for table in within_reach if tap.caller.id in table.people)
    return max(theirs, key=lambda table: table.active_at, default=here)


def help_page(words: Localizer, page: HelpPage, table: Table | None, contact: str) -> Message:
    """For a reader who is at a table, the pages on playing and on the cards are that table's."""
    deck = table.setup.rules.deck if table else "classic"
    others = [each for each in DECKS if each != deck] if page in ("cards", *DECKS) else []
    tabs = [
        blocks.button(
            words("rule-deck-label", value=each) if each == "classic" else words(f"label-help-{each}"),
            route("help", each),
            Style.PRIMARY if each == page else Style.PLAIN,
        )
        for each in ("playing", "cards", "commands", *others)
    ]
    practise = (
        [blocks.button(words("label-practice"), route("practice"), Style.GO)] if page == "first" else []
    )
    shown = cards_page(deck if page == "cards" else page) if others else page
    text = how_to_play_at(words, table) if table and page == "playing" else words(f"help-{shown}")
    if contact:
        text += f"\n-# {words('help-contact', contact=' '.join(map(_usable, contact.split())))}"
    return Message(blocks.card(blocks.text(text)), *blocks.rows(tabs), *blocks.rows(practise))


def _usable(word: str) -> str:
    """A link stays a link, and an address can be copied: escaping would hide a character after its @."""
    if _LINK.fullmatch(word):
        return word
    return quote(word) if "@" in word else escape(word)


def cards_page(deck: str) -> str:
    """The page of the help that explains a deck's cards."""
    return "cards" if deck == "classic" else deck


def how_to_play_at(words: Localizer, table: Table) -> str:
    setup, ruleset = table.setup, ruleset_of(table.setup.rules)
    hand = "lobby-consent-guest" if table.guest else "help-here-hand"
    steps = [
        words(hand if table.kind.public else "help-here-practice"),
        words("help-here-turn"),
        words("help-here-call", count=ruleset.catch_draws) if ruleset.uno_call else None,
        *_how_it_ends(words, table, ruleset),
        words("help-here-round-clock", count=setup.round_seconds // 60) if setup.round_seconds else None,
    ]
    house_rules = [f"- {rule}" for rule in describe_rules(words, setup)]
    timer = describe_timer(words, setup.turn_seconds)
    return lines(
        f"## {words('help-here-title')}",
        *(f"{number}. {step}" for number, step in enumerate(filter(None, steps), 1)),
        f"### {words('help-here-rules')}" if house_rules else None,
        *house_rules,
        f"-# {words('help-here-timer', timer=timer) if setup.turn_seconds else timer}",
    )


def _how_it_ends(words: Localizer, table: Table, ruleset: Ruleset) -> list[str]:
    if table.last_round_cause:
        return [words("help-here-goal-last", best="lowest" if ruleset.losers_tally else "highest")]
    seconds = table.setup.match_seconds
    clock = [words("help-here-match-clock", count=seconds // 60)] if seconds else []
    return [words(f"help-here-goal-{_goal(ruleset)}", target=ruleset.rules.target), *clock]


def _goal(ruleset: Ruleset) -> str:
    if ruleset.rules.target == SINGLE_ROUND:
        return "round"
    return "knockout" if ruleset.target_knocks_out else "lowest" if ruleset.losers_tally else "target"
