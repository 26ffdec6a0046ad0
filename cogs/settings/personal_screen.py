"""Help, a person's settings, and the question before forgetting them."""

import re
from typing import Literal, get_args

from bot.engine.decks import DECKS
from bot.screens import pings
from bot.store.db.daily_copies import KEPT, Keeping
from bot.store.preferences import PersonSettings
from bot.tables.table import Table
from bot.ui import blocks
from bot.ui.blocks import Block, Style, route
from bot.ui.localizer import Localizer, languages, localizer_for
from bot.ui.message import Message
from bot.ui.text import escape
from cogs.settings.table_help import how_to_play_at

HelpPage = Literal["first", "playing", "cards", "classic", "no_mercy", "commands"]
_FOLLOW_DISCORD = "discord"
_LINK = re.compile(r"(https?://|discord\.gg/)\S+")


def help_page(words: Localizer, page: HelpPage, table: Table | None = None, contact: str = "") -> Message:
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
    if contact:  # its links stay links
        parts = (each if _LINK.fullmatch(each) else escape(each) for each in contact.split())
        text += f"\n-# {words('help-contact', contact=' '.join(parts))}"
    return Message(blocks.card(blocks.text(text)), *blocks.rows(tabs), *blocks.rows(practise))


def cards_page(deck: str) -> str:
    """The page of the help that explains a deck's cards."""
    return "cards" if deck == "classic" else deck


def language_names() -> dict[str, str]:
    """Each language's name, as its own speakers write it. Until it has one, its folder's name stands in."""
    return {
        words.language: words("language-name") if words.translates("language-name") else words.language
        for words in map(localizer_for, languages())
    }


def settings(
    words: Localizer, chosen: PersonSettings, to: tuple[str, *tuple[int, ...]] = ("setting",)
) -> Message:
    """`to` is the verb and the first arguments of the handler that saves a choice."""

    def menu(name: str, labels: dict[str, str], value: str) -> list[Block]:
        options = (blocks.option(label, each, chosen=each == value) for each, label in labels.items())
        return [blocks.text(words(f"setting-{name}")), blocks.select(route(*to, name), options)]

    def labels(name: str) -> dict[str, str]:
        values = get_args(PersonSettings.model_fields[name].annotation)
        return {value: words(f"setting-{name}-{value}") for value in values}

    return Message(
        blocks.card(
            blocks.text(f"## {words('settings-title')}"),
            *menu("hand", labels("hand"), chosen.hand),
            *menu("reminders", labels("reminders"), chosen.reminders),
            *menu("forced_moves", labels("forced_moves"), chosen.forced_moves),
            *pings.setting(words, chosen.pings_off),
            *menu(
                "language",
                {_FOLLOW_DISCORD: words("setting-language-discord"), **language_names()},
                chosen.language or _FOLLOW_DISCORD,
            ),
        )
    )


def forget_offer(words: Localizer, backups: Keeping = "none") -> Message:
    buttons = [
        blocks.button(words("label-forget"), route("forget", 1), Style.DANGER),
        blocks.button(words("label-cancel"), route("forget", 0)),
    ]
    question = f"{words('forget-question')}\n{_about_backups(words, backups)}"
    return Message(blocks.card(blocks.text(question)), *blocks.rows(buttons))


def forgotten(words: Localizer, backups: Keeping) -> Message:
    return Message.saying(f"{words('done-forgotten')}\n{_about_backups(words, backups)}")


def _about_backups(words: Localizer, backups: Keeping) -> str:
    return f"-# {words(f'forget-backups-{backups}', days=KEPT)}"
