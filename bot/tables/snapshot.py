"""A table as JSON. Defaults are written too, so that changing one never changes a saved game."""

from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter

from bot.tables.table import Table


@dataclass(frozen=True, slots=True)
class _Snapshot:
    version: Literal[1]
    table: Table


_ADAPTER = TypeAdapter(_Snapshot)


def dump(table: Table) -> str:
    return _ADAPTER.dump_json(_Snapshot(1, table)).decode()


def load(snapshot: str | bytes) -> Table:
    """Raises `ValueError` for one that is damaged or of an unknown version."""
    return _ADAPTER.validate_json(snapshot).table
