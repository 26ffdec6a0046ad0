"""What one format's upgrade consists of."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]

MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
"""What a step raises on a damaged document."""


@dataclass(frozen=True, slots=True)
class Row:
    """Where a document is stored, for a step that must look something up."""

    connection: sqlite3.Connection
    """Inside the upgrade's transaction, after the format's SQL script."""
    id: int
    guild_id: int | None
    """`None` for a person's settings."""


RowStep = Callable[[Json, Row], None]


@dataclass(frozen=True, slots=True, kw_only=True)
class Upgrade:
    """A function for each kind of document, which edits it in place. Rows are upgraded in this order."""

    database: Callable[[sqlite3.Connection], None] = lambda connection: None
    """For work across rows. It runs first, while every document is in the format before."""
    joker: RowStep = lambda document, row: None
    preset: RowStep = lambda document, row: None
    server: RowStep = lambda document, row: None
    person: RowStep = lambda document, row: None
    draft: RowStep = lambda document, row: None
    table: Callable[[Json], None] = lambda table: None
    """Runs whenever an older snapshot is loaded, so it also reaches tables that were set aside."""
