"""Link the copies of Jokers that format 1 stored to the saved Jokers that they came from.

Format 1 kept no ids, so a copy that is not a ready-made card is taken for the saved Joker of its name.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from bot.store.names import folded
from bot.store.upgrades.step import MISSHAPEN, Json

_DELETED = 0
"""An id that no Joker has."""
_READY_MADE = {
    "@gallery-swap 🔀 swap me chosen",
    "@gallery-rain ☔ draw others 2",
    "@gallery-encore 🎬 skip others",
    "@gallery-fishing 🎣 draw next named_colour",
    "@gallery-tax 💰 draw fewest 3",
    "@gallery-gift 🎁 give chosen 2",
    "@gallery-magpie 🐦 take chosen 1",
    "@gallery-sweep 🧹 discard me named_colour",
    "@gallery-carousel 🎠 pass right whole reverse",
    "@gallery-spy 🔍 reveal chosen me",
    "@gallery-shield 🐢 shield",
    "@gallery-parrot 🦜 copy",
    "@gallery-chairs 🪑 reseat",
    "@gallery-truce 🤝 ban everyone actions",
    "@gallery-karaoke 🎤 dare next @gallery-karaoke-dare 2",
    "@gallery-blank ",
}
"""The gallery of format 1, as `_summary` spells it."""


def link_copies(connection: sqlite3.Connection) -> None:
    """A card without a namesake stays in a default or a preset, which an import may have given its own cards.

    Anywhere else it counts as deleted, unless the default or a preset has it too.
    """
    ids: dict[tuple[int, str], int] = {}
    for joker_id, guild_id, stored in _rows(connection, "jokers", "joker", "guild_id"):
        with suppress(*MISSHAPEN):
            ids[guild_id, folded(json.loads(stored)["name"])] = joker_id
    kept: defaultdict[int, set[str]] = defaultdict(set)

    def origin(joker: Json, guild_id: int, keeps: bool) -> Json:
        summary = _summary(joker)
        joker_id = None if summary in _READY_MADE else ids.get((guild_id, folded(joker["name"])), _DELETED)
        if joker_id == _DELETED and (keeps or summary in kept[guild_id]):
            kept[guild_id].add(summary)
            joker_id = None
        return {"joker_id": joker_id}

    for table, column, guild, keeps in (
        ("presets", "setup", "guild_id", True),
        ("servers", "settings", "id", True),
        ("drafts", "draft", "guild_id", False),
        ("tables", "snapshot", "guild_id", False),
    ):
        for row_id, guild_id, stored in _rows(connection, table, column, guild):
            with suppress(*MISSHAPEN):  # a damaged row is reported where it is read
                document = json.loads(stored)
                linked = False
                for setup in _setups(document):
                    origins = [origin(joker, guild_id, keeps) for joker in setup["jokers"]]
                    if any(each["joker_id"] is not None for each in origins):
                        setup["origins"], linked = origins, True
                if linked:
                    text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
                    connection.execute(f"UPDATE {table} SET {column} = ? WHERE id = ?", (text, row_id))


def _rows(
    connection: sqlite3.Connection, table: str, column: str, guild: str
) -> Iterator[tuple[int, int, bytes]]:
    """One at a time, since a week's snapshots may not fit in memory."""
    for (row_id,) in connection.execute(f"SELECT id FROM {table}").fetchall():
        query = f"SELECT id, {guild}, CAST({column} AS BLOB) FROM {table} WHERE id = ?"
        yield connection.execute(query, (row_id,)).fetchone()


def _setups(document: Json) -> list[Json]:
    holder = document.get("table", document)
    return [holder] if "jokers" in holder else [holder[key] for key in ("opened", "setup") if key in holder]


def _summary(joker: Json) -> str:
    choices = (str(value) for effect in joker["effects"] for value in effect.values())
    return " ".join((joker["name"], joker["emoji"], *choices))
