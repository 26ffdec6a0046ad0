"""The ready-made Jokers that a server allows, and a Joker as an option in a menu."""

from bot.engine.jokers.gallery import GALLERY
from bot.engine.jokers.joker import Joker
from bot.ui import blocks
from bot.ui.blocks import Block
from bot.ui.localizer import Localizer
from bot.ui.screens.setup import describe_joker, joker_label


def gallery_on_offer(dares: bool) -> dict[str, Joker]:
    return {joker.name: joker for joker in GALLERY if dares or not joker.has_dare}


def joker_option(
    words: Localizer, joker: Joker, value: str, *, chosen: bool = False, label: str = ""
) -> Block:
    return blocks.option(
        label or joker_label(words, joker), value, describe_joker(words, joker), chosen=chosen
    )
