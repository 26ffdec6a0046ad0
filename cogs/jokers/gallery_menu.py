"""The gallery in menus: the classics at once, and each other group one choice further in."""

from bot.engine.jokers.gallery import BLANK, GALLERY_GROUPS
from bot.screens.descriptions import describe_joker
from bot.screens.setup import joker_title
from bot.ui import blocks
from bot.ui.blocks import Block
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import lines
from cogs.jokers.labels import joker_option
from cogs.jokers.on_offer import in_group

FIRST_GROUP = next(iter(GALLERY_GROUPS))


def group_picked(values: list[str]) -> str | None:
    """The group that was chosen in a `gallery_menu`, if it was not a Joker."""
    return next((group for group in GALLERY_GROUPS if values == [group]), None)


def gallery_menu(
    words: Localizer, to: str, dares: bool, group: str = FIRST_GROUP, *, prompt: str = "joker-editor-gallery"
) -> Block:
    """One group's Jokers, by their names, then the other groups, by their keys."""
    options = [
        joker_option(words, joker, name) for name, joker in in_group(group, dares).items() if joker != BLANK
    ]
    for other in GALLERY_GROUPS:
        names = ", ".join(words.written(name) for name in in_group(other, dares))
        if other != group:
            options.append(blocks.option(f"📂 {words(f'gallery-group-{other}')}…", other, names))
    return blocks.select(to, options, words(prompt))


def group_screen(words: Localizer, to: str, back: str, dares: bool, group: str) -> Message:
    """A group's Jokers described in full, above its `gallery_menu`."""
    entries = (
        words("labelled", label=f"**{joker_title(words, joker)}**", text=describe_joker(words, joker))
        for joker in in_group(group, dares).values()
        if joker != BLANK
    )
    return Message(
        blocks.card(
            blocks.text(lines(f"## {words(f'gallery-group-{group}')}", *entries)),
            gallery_menu(words, to, dares, group, prompt="gallery-choose"),
            *blocks.rows([blocks.button(words("label-page-back"), back)]),
        )
    )
