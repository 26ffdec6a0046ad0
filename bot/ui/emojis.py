"""The deck as application emojis, and the Unicode that stands in for any that Discord does not have."""

import re
from functools import cache
from hashlib import sha256
from string import digits

from bot.ui.art.deck import FACES, FULLEST_FAN, STICKERS, draw_face, fan
from bot.ui.blocks import Emoji

_STAND_INS = {
    "R": "❤️",
    "Y": "⭐",
    "G": "🟩",
    "B": "🔵",
    "P": "🌸",
    "O": "🔶",
    "T": "💧",
    "V": "☂️",
    "W": "🌈",
    "J": "🃏",
    "BACK": "🎴",
    "FAN": "🎴",
    "CW": "🔃",
    "CCW": "🔄",
    "computer": "🤖",
    "big_draw": "🌋",
    "caught": "🚨",
    "bluff": "🤥",
    "honest": "😇",
    "uno": "📣",
    "jump_in": "⚡",
    "swap": "🔀",
    "joker": "🃏",
    "knockout": "🥊",
    "out": "👑",
    "flip": "🌗",
    "laugh": "😂",
    "shock": "😱",
    "cry": "😭",
    "sly": "😈",
    "bravo": "👍",
}
"""Unicode in place of the pictures. Each colour has the shape that it has in the art."""
_COLOUR_NAMES = {
    "R": "red",
    "Y": "yellow",
    "G": "green",
    "B": "blue",
    "P": "pink",
    "O": "orange",
    "T": "teal",
    "V": "purple",
}
_RANK_NAMES = {
    "S": "skip",
    "R": "reverse",
    "D": "draw_2",
    "F": "draw_4",
    "A": "discard_all",
    "E": "skip_all",
    "I": "draw_1",
    "Q": "draw_5",
    "X": "flip",
}
_OTHER_NAMES = {
    "W": "wild",
    "W4": "wild_draw_4",
    "W6": "wild_draw_6",
    "W10": "wild_draw_10",
    "W2": "wild_draw_2",
    "WD": "wild_draw_colour",
    "WN": "dark_wild",
    "J": "joker",
    "WS": "wild_shuffle",
    "WR": "wild_reverse_draw_4",
    "WC": "wild_roulette",
    "BACK": "card_back",
    "CW": "clockwise",
    "CCW": "anticlockwise",
    **{fan(count): "one_card" if count == 1 else f"{count}_cards" for count in range(1, FULLEST_FAN)},
    fan(FULLEST_FAN): "many_cards",
}


def spoken(face: str) -> str:
    """What an emoji's name begins with, which a screen reader says aloud: `red_7` or `wild_draw_4_green`."""
    if name := _OTHER_NAMES.get(face) or _COLOUR_NAMES.get(face):
        return name
    if face in STICKERS:
        return face
    wild, _, named = face.partition("_")
    if named:
        return f"{spoken(wild)}_{spoken(named)}"
    return f"{spoken(face[0])}_{_RANK_NAMES.get(face[1:], face[1:])}"


_FACE_BY_NAME = {name: face for face in FACES for name in (spoken(face), f"u{face}")}
"""Version 1.1 uploaded names such as `uR7`. They are recognised so that they are replaced."""


@cache
def wanted() -> dict[str, str]:
    """Each face's emoji name. It ends in a digest of the picture, so changed art gets a new one.

    This draws the whole deck: call it off the event loop.
    """
    return {face: f"{spoken(face)}_{sha256(draw_face(face)).hexdigest()[:4]}" for face in FACES}


def face_named(name: str) -> str | None:
    """The face that an emoji of ours shows, in this version of the art or another."""
    stem, _, digest = name.rpartition("_")
    return _FACE_BY_NAME.get(stem) if re.fullmatch("[0-9a-f]{4}", digest) else None


@cache
def stand_in(face: str) -> str:
    if face in STICKERS:
        family, _, which = face.partition("_")
        return _STAND_INS.get(which) or _STAND_INS[family.rstrip(digits)]
    return _STAND_INS.get(face) or _STAND_INS[face.rpartition("_")[2][0]]


class Emojis:
    def __init__(self) -> None:
        self.uploaded: dict[str, Emoji] = {}
        """The uploaded emojis, by face. Assign a new dict to change it, so that the renderer notices."""

    def on_button(self, face: str) -> Emoji:
        return self.uploaded.get(face) or {"name": stand_in(face)}

    def in_text(self, face: str) -> str:
        emoji = self.uploaded.get(face)
        return f"<:{emoji['name']}:{emoji['id']}>" if emoji else stand_in(face)

    def url(self, face: str) -> str | None:
        emoji = self.uploaded.get(face)
        return f"https://cdn.discordapp.com/emojis/{emoji['id']}.png" if emoji else None
