"""A table as JSON. Defaults are written too, so that changing one never changes a saved game."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.store.upgrades.apply import FORMAT, upgraded_snapshot
from bot.tables.table import Table


@dataclass(frozen=True, slots=True)
class _Snapshot:
    version: int
    table: Table


_ADAPTER = TypeAdapter(_Snapshot)
_CURRENT = f'{{"version":{FORMAT},'.encode()
"""A snapshot that begins like this needs no upgrade, so it is parsed only once."""


def dump(table: Table) -> str:
    return _ADAPTER.dump_json(_Snapshot(FORMAT, table), by_alias=True).decode()


def load(snapshot: str | bytes) -> Table:
    """Raises `ValueError` for one that is damaged or of an unknown version."""
    data = snapshot.encode() if isinstance(snapshot, str) else snapshot
    return _ADAPTER.validate_json(data if data.startswith(_CURRENT) else upgraded_snapshot(data)).table
