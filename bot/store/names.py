"""The names and emojis that people give to Jokers and presets."""

import unicodedata

from emoji import emojize, is_emoji

# Turkish has a dotted and a dotless i, and nothing says which language a name is in.
_EVERY_I = str.maketrans("Iİı", "iii")
# Longer than any name. Normalising a long run of accents takes quadratic time, and stops every thread.
_COMPARED = 100


def folded(name: str) -> str:
    """A key for comparing names, which ignores letter case, spacing and how accents are encoded."""
    name = " ".join(name.split())[:_COMPARED]
    return unicodedata.normalize("NFKC", name).translate(_EVERY_I).casefold()


def spelt_emoji(text: str) -> str:
    """The emoji that `:fire:` or `fire` names, or else the text. A computer's form has no emoji picker."""
    spelt = emojize(f":{text[:_COMPARED].strip(': ').lower()}:", language="alias")
    return spelt if is_emoji(spelt) else text
