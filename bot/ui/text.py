"""Making people's text safe to show, and measuring text as Discord does."""

import re
import unicodedata
from functools import lru_cache

from bot.engine.jokers.text import plain_line

# Anything Discord could read as formatting, a mention, a timestamp or a link. A backslash never shows.
_MEANINGFUL = re.compile(r"[\\*_~`|<>\[\]()#@:/-]|(?<=\w)\.")
_LONGEST_NAME = 16


def length(text: str) -> int:
    """In UTF-16 units, the larger of the two ways a limit might be counted."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def clip(text: str, most: int) -> str:
    if length(text) <= most:
        return text
    return text.encode("utf-16-le", "surrogatepass")[: 2 * most - 2].decode("utf-16-le", "ignore") + "…"


def _isolated(text: str) -> str:
    """Right-to-left writing must not turn round the words beside it."""
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text)
    return f"\u2068{text}\u2069" if right_to_left else text


@lru_cache(maxsize=8192)
def escape(text: str) -> str:
    """For message text. Labels and menus show no Markdown, and take people's text as it is."""
    line = _MEANINGFUL.sub(r"\\\g<0>", plain_line(text))
    return _isolated(line.replace("@", "@\u200b"))


def quote(text: str) -> str:
    """For a longer text. Inline code keeps it inert at a fixed cost, where escaping could double it."""
    return _isolated("`" + (plain_line(text).replace("`", "ˋ") or " ") + "`")


@lru_cache(maxsize=8192)
def short_name(name: str, most: int = _LONGEST_NAME) -> str:
    """Short enough to leave room for the rest of a line on a phone. Not yet escaped."""
    return clip(plain_line(name), most) or "?"


def unbroken(text: str) -> str:
    """A few words that a phone should not wrap between."""
    return text.replace(" ", "\u00a0")


def countdown(when: float) -> str:
    """Discord shows this as "in 2 minutes" in the reader's language, and keeps it ticking."""
    return f"<t:{int(when)}:R>"


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))
