"""People's text, cleaned once on the way in."""

import unicodedata

import regex

_JOINERS = "\u200c\u200d"  # emoji and several scripts are spelt with these
_FLAG_TAGS = range(0xE0020, 0xE0080)
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters that draw nothing
_MOST_MARKS = 4  # more on one letter climb over the lines around it


def plain_line(text: str) -> str:
    """One line, without control characters or direction marks. Empty if nothing in it would show."""
    kept, marks = [], 0
    for char in " ".join(text.split()):
        category = unicodedata.category(char)
        hidden = category in ("Cc", "Cf", "Cs") and char not in _JOINERS and ord(char) not in _FLAG_TAGS
        if hidden or char in _BLANKS:
            continue
        if category != "Cf":  # a joiner starts no new letter
            marks = marks + 1 if category in ("Mn", "Me") else 0
        if marks <= _MOST_MARKS:
            kept.append(char)
    line = " ".join("".join(kept).split())
    return line if any(unicodedata.category(char) not in ("Cf", "Mn", "Me", "Zs") for char in line) else ""


def start_of(text: str, most: int) -> str:
    """At most that many code points, cut only between graphemes, so that no flag or accent is split."""
    if len(text) <= most:
        return text
    return "".join(regex.findall(r"\X", text[: most + 1])[:-1]) or text[:most]
