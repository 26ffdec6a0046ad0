"""People's text, cleaned once on the way in."""

import regex

_KEPT = r"\u200c\u200d\U000e0020-\U000e007f"  # joiners and flag tags, which spell emoji and several scripts
_BLANKS = r"\u115f\u1160\u2800\u3164\uffa0"  # letters that draw nothing
_MARK = r"\p{Mn}\p{Me}"
_HIDDEN = regex.compile(rf"[[\p{{Cc}}\p{{Cf}}\p{{Cs}}{_BLANKS}]--[{_KEPT}]]", regex.VERSION1)
# More than four marks on one letter climb over the lines around it.
_PILED_UP = regex.compile(rf"([{_MARK}](?:\p{{Cf}}*+[{_MARK}]){{3}}\p{{Cf}}*+)[{_MARK}][{_MARK}\p{{Cf}}]*")
_VISIBLE = regex.compile(rf"[^{_MARK}\p{{Cf}}\p{{Zs}}]")


def plain_line(text: str) -> str:
    """One line, without control characters or direction marks. Empty if nothing in it would show."""
    line = " ".join(text.split())
    if line.isascii() and line.isprintable():
        return line
    line = " ".join(_PILED_UP.sub(r"\1", _HIDDEN.sub("", line)).split())
    return line if _VISIBLE.search(line) else ""


def start_of(text: str, most: int) -> str:
    """At most that many code points, cut only between graphemes, so that no flag or accent is split."""
    if len(text) <= most:
        return text
    return "".join(regex.findall(r"\X", text[: most + 1])[:-1])
