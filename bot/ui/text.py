"""Making people's text safe to show, and measuring text as Discord does."""

import re
import unicodedata

from bot.engine.jokers.text import plain_line, start_of
from bot.ui.caches import text_cache

# Anything Discord could read as formatting, a mention, a timestamp or a link. A backslash never shows.
_MEANINGFUL = re.compile(r"[\\*_~`|<>\[\]()#@:/-]|(?<=\w)\.")
_LONGEST_NAME = 16
_LONGEST_ECHO = 40


def length(text: str) -> int:
    """The length in UTF-16 units, the larger of the two ways that Discord might count it."""
    # Plain "utf-16" is much the quickest to encode. It begins with a byte order mark, which is one unit.
    return len(text) if text.isascii() else len(text.encode("utf-16", "surrogatepass")) // 2 - 1


def clip(text: str, most: int) -> str:
    if 2 * len(text) <= most or length(text) <= most:  # most are too short to need measuring
        return text
    fitting = text.encode("utf-16-le", "surrogatepass")[: 2 * most - 2].decode("utf-16-le", "ignore")
    return start_of(text, len(fitting)) + "…"


def _isolated(text: str) -> str:
    """Isolate right-to-left text, so that it does not reorder the words beside it."""
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text)
    return f"\u2068{text}\u2069" if right_to_left else text


@text_cache(8192)
def escape(text: str) -> str:
    """Escape people's text for a message. Labels and menus show no Markdown, and take it as it is."""
    line = _MEANINGFUL.sub(r"\\\g<0>", plain_line(text))
    return _isolated(line.replace("@", "@\u200b"))


def echo(typed: str) -> str:
    """What someone typed, cut short and escaped, for a refusal that repeats it."""
    return escape(clip(typed, _LONGEST_ECHO))


def quote(text: str) -> str:
    """Show a longer text as inline code, which adds a fixed length where escaping could double it."""
    return _isolated("`" + (verbatim(text) or " ") + "`")


def verbatim(text: str) -> str:
    """People's text for use inside code, which it cannot close."""
    return plain_line(text).replace("`", "ˋ")


@text_cache(8192)
def short_name(name: str, most: int = _LONGEST_NAME) -> str:
    """A name cut to leave room for the rest of a line on a phone. It is not escaped."""
    return clip(plain_line(name), most) or "?"


def unbroken(text: str) -> str:
    """Join words so that a phone does not wrap between them."""
    return text.replace(" ", "\u00a0")


def countdown(when: float) -> str:
    """A timestamp that Discord shows as a live "in 2 minutes", in the reader's language."""
    return f"<t:{int(when)}:R>"


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))
