"""The card art for the preview, which fetches nothing: the simulator keeps no uploaded emoji's picture."""

from simcord.backend.cdn import CDN_BASE

from bot.ui.art.deck import draw_face
from bot.ui.emojis import Emojis


def card_pictures(emojis: Emojis) -> dict[str, tuple[str, bytes]]:
    """Card pictures by URL: the simulator's for an emoji, and Discord's for the large top card."""
    pictures = {}
    for face, emoji in emojis.uploaded.items():
        picture = (f"{face}.png", draw_face(face))
        pictures[f"{CDN_BASE}/emojis/{emoji['id']}.png"] = pictures[str(emojis.url(face))] = picture
    return pictures
