"""Run the upgrade steps: over the rows as the database is migrated, and over a snapshot as it is loaded."""

import json
import logging
import sqlite3

from bot.store.upgrades import format_2, format_3
from bot.store.upgrades.step import MISSHAPEN, Json, Row, Upgrade

log = logging.getLogger(__name__)

UPGRADES: dict[int, Upgrade] = {2: format_2.UPGRADE, 3: format_3.UPGRADE}
"""By the format that each leads to."""
FORMAT = max(UPGRADES)
REVISION = 0
"""Raised when a released format gains a field with a default, or a new value. Old data needs no upgrade for
that, but an older bot would drop or misread the addition, so it refuses a database of a later revision."""


def upgrade_rows(connection: sqlite3.Connection, to_format: int) -> None:
    """Upgrade every document but the snapshots. A damaged one is left as it is, and stops no other."""
    if not (upgrade := UPGRADES.get(to_format)):
        return
    upgrade.database(connection)
    for table, column, guild_id, step in (
        ("jokers", "joker", "guild_id", upgrade.joker),
        ("presets", "setup", "guild_id", upgrade.preset),
        ("servers", "settings", "id", upgrade.server),
        ("people", "settings", "NULL", upgrade.person),
        ("drafts", "draft", "guild_id", upgrade.draft),
    ):
        rows = connection.execute(f"SELECT id, {guild_id}, CAST({column} AS BLOB) FROM {table}").fetchall()
        for row_id, guild, stored in rows:
            try:
                document = json.loads(stored)
                step(document, Row(connection, row_id, guild))
            except MISSHAPEN:
                log.error("A row of %s is damaged and was not upgraded to format %d", table, to_format)
                continue
            text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
            connection.execute(f"UPDATE {table} SET {column} = ? WHERE id = ?", (text, row_id))


def upgraded_snapshot(snapshot: str | bytes) -> str:
    """Raises `ValueError` for one that is damaged or of an unknown version."""
    try:
        document: Json = json.loads(snapshot)
        if document["version"] not in range(1, FORMAT + 1):
            raise ValueError
        for number in range(document["version"] + 1, FORMAT + 1):
            UPGRADES[number].table(document["table"])
    except MISSHAPEN as error:
        raise ValueError("the snapshot is damaged or of an unknown version") from error
    return json.dumps(document | {"version": FORMAT})
