"""The deck as application emojis, and the Unicode that stands in for any that Discord does not have."""

from functools import cache
from hashlib import sha256

from bot.ui.art.deck import FACES, draw_face
from bot.ui.blocks import Emoji

_STAND_INS = {"R": "❤️", "Y": "⭐", "G": "🟩", "B": "🔵", "W": "🌈", "J": "🃏", "BACK": "🎴"}
"""Unicode in place of card emojis. Each colour has the shape that it has in the art."""
_PREFIX = "u"


@cache
def wanted() -> dict[str, str]:
    """Each face's emoji name. It ends in a digest of the picture, so changed art gets a new one.

    This draws the whole deck: call it off the event loop.
    """
    return {face: f"{_PREFIX}{face}_{sha256(draw_face(face)).hexdigest()[:4]}" for face in FACES}


def face_named(name: str) -> str | None:
    """The face that an emoji of ours shows, in this version of the art or another."""
    face = name.removeprefix(_PREFIX).rpartition("_")[0]
    return face if name.startswith(_PREFIX) and face in FACES else None


def stand_in(face: str) -> str:
    return _STAND_INS.get(face) or _STAND_INS[face.rpartition("_")[2][0]]


class Emojis:
    def __init__(self) -> None:
        self.uploaded: dict[str, Emoji] = {}
        """The uploaded emojis, by face."""

    def on_button(self, face: str) -> Emoji:
        return self.uploaded.get(face) or {"name": stand_in(face)}

    def in_text(self, face: str) -> str:
        emoji = self.uploaded.get(face)
        return f"<:{emoji['name']}:{emoji['id']}>" if emoji else stand_in(face)

    def url(self, face: str) -> str | None:
        emoji = self.uploaded.get(face)
        return f"https://cdn.discordapp.com/emojis/{emoji['id']}.png" if emoji else None
