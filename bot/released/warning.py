"""The warning that a released name gives."""

import sys
import warnings


class RenamedWarning(DeprecationWarning):
    """A released name was used that has been renamed or retired."""


def warn(old: str, new: str) -> None:
    """Warn at the line that called this function's caller, passing over this package's own wrappers."""
    level = 3
    while sys._getframe(level - 1).f_globals.get("__package__") == __package__:
        level += 1
    advice = "" if new.startswith(f"{__package__}.retired:") else f": use {new}"
    warnings.warn(f"{old} is deprecated{advice}", RenamedWarning, stacklevel=level)
