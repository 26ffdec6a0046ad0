"""What has changed in a lobby, in words, for those who must approve it."""

from functools import partial

from bot.engine.ruleset import ruleset_of
from bot.screens import deck_jokers, rated
from bot.screens.deck_jokers import Entry
from bot.screens.paging import nearest_page, page_turners
from bot.screens.setup import (
    OFFICIAL,
    describe_deck_rules,
    describe_length,
    describe_match_clock,
    describe_round_clock,
    describe_timer,
    explain_rule,
    fixed,
)
from bot.tables.amendments import key_of
from bot.tables.table import Table
from bot.ui.blocks import Style, button, card, route, rows, text
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import lines


def changes(words: Localizer, table: Table) -> list[Entry]:
    """Each changed term as it now stands, the latest first."""
    jokers = dict(zip(map(key_of, table.jokers), deck_jokers.of_table(words, table), strict=True))
    idle = fixed(table.setup.rules)
    return [jokers.get(key) or _term(words, table, key) for key in table.amended if key not in idle]


def _term(words: Localizer, table: Table, key: str) -> Entry:
    setup = table.setup
    plain = {
        "jokers": words("lobby-jokers-out"),
        "rated": rated.in_lobby(words, table),
        "target": describe_length(words, setup.rules.target),
        "turn_seconds": describe_timer(words, setup.turn_seconds),
        "match_minutes": describe_match_clock(words, setup.match_minutes),
        "round_minutes": describe_round_clock(words, setup.round_minutes),
    }
    if key in plain:
        return Entry(plain[key], "")
    value = setup.bring_one if key == "bring_one" else getattr(ruleset_of(setup.rules).rules, key)
    rule = explain_rule(words, key, value, setup.rules.deck)
    if isinstance(value, bool) and value == getattr(OFFICIAL, key, False):
        return Entry(words("lobby-rule-off", rule=rule["label"]), "")
    brought = describe_deck_rules(words, setup.rules, brief=True) if key == "deck" else []
    brings = words("rule-deck-brings", rules=" · ".join(brought)) if brought else None
    return Entry(rule["label"], lines(rule["hint"], brings))


def in_full(words: Localizer, table: Table, page: int) -> Message:
    """The private page that explains each change, and from which they can be approved."""
    entries = changes(words, table) or [Entry(words("lobby-these-rules"), "")]
    pages = deck_jokers.paged(entries)
    page = nearest_page(page, len(pages))
    buttons = [
        button(words("label-approve"), route("approve-changes", table.id, table.edition), Style.GO),
        button(words("label-rules"), route("rules", table.id)),
        *page_turners(words, page, len(pages), partial(route, "changes", table.id)),
    ]
    return Message(card(text(lines(f"## {words('label-what-changed')}", pages[page]))), *rows(buttons))
