"""What `uno-bot doctor` reports."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAULT"]
    subject: str
    text: str
    """Of a fault, it says how to mend it."""
