"""What `uno-bot doctor` reports."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAULT"]
    subject: str
    text: str
    """What was found, and for a fault how to mend it."""
