"""The Joker editor's menu of ready-made Jokers to start from."""

from bot.engine.jokers.gallery import GALLERY
from bot.engine.jokers.joker import Joker
from bot.ui import blocks
from bot.ui.blocks import Block, route
from bot.ui.editors.joker_draft import JokerDraft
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


def gallery_menu(words: Localizer, draft_id: int, draft: JokerDraft, dares: bool) -> Block:
    options = (joker_option(words, j, key) for key, j in gallery_on_offer(dares).items() if j.effects)
    return blocks.select(route("joker-gallery", draft_id, draft.view), options, words("joker-editor-gallery"))
