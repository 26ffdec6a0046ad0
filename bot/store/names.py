"""The names that people give to Jokers and presets."""

import unicodedata

# Turkish has a dotted and a dotless i, and nothing says which language a name is in.
_EVERY_I = str.maketrans("Iİı", "iii")


def folded(name: str) -> str:
    """Equal for two names that differ only in letter case, spacing or how their accents are encoded."""
    return " ".join(unicodedata.normalize("NFKC", name).translate(_EVERY_I).casefold().split())
