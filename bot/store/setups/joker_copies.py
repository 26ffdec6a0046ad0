"""Finding and rewriting the copies of Jokers in a server's tables, presets, last setups and open editors.

SQLite does the searching, in its own thread. What is left for the event loop is done a row at a time.
"""

import asyncio
import json
from collections.abc import Callable, Iterable
from contextlib import suppress

from pydantic import ValidationError

from bot.engine.jokers.joker import Joker
from bot.store.db.database import Database
from bot.store.setup import Origin, Place, Setup

_SETUPS = (
    ("presets", "setup", "$"),
    ("own_presets", "setup", "$"),
    ("last_setups", "setup", "$"),
    ("drafts", "draft", "$.setup"),
    ("drafts", "draft", "$.opened"),
)
"""A table, its column, and where in that column's JSON a setup is."""
_KEPT = " UNION ".join(
    f"SELECT json_extract({column}, '{path}'), 0 FROM {table} WHERE guild_id = ?1"
    for table, column, path in _SETUPS
)
_COPIES = f"""
WITH played (snapshot, private) AS (
    SELECT snapshot, instr(snapshot, '"practice":true')
    FROM tables WHERE guild_id = ?1 AND json_valid(snapshot)
), setups (setup, private) AS (
    SELECT json_extract(snapshot, '$.table.setup'), private > 0 FROM played UNION {_KEPT}
), places (joker, origin, private) AS (
    SELECT value, json_extract(setup, '$.origins[' || key || ']'), private
    FROM setups, json_each(setup, '$.jokers')
)
SELECT joker, origin FROM places WHERE NOT private OR json_extract(origin, '$.joker_id')
UNION SELECT value, NULL FROM played, json_each(snapshot, '$.table.match.jokers') WHERE NOT private
UNION SELECT json_extract(value, '$.brought'), NULL FROM played, json_each(snapshot, '$.table.players')
      WHERE json_type(value, '$.brought') = 'object'
"""


async def stored_copies(database: Database, guild_id: int) -> list[Place]:
    """Each different copy once, also one that is withheld while dares are off.

    A practice round is private, so only its copies of saved Jokers count.
    """
    places = []
    for joker, stored_origin in await database.search(_COPIES, (guild_id,)):
        with suppress(ValidationError):  # from a table that was set aside as unreadable
            origin = Origin.model_validate_json(stored_origin or "{}")
            places.append(Place(origin.withheld or Joker.model_validate_json(joker), origin))
        await asyncio.sleep(0)
    return places


async def finished_tables_naming(database: Database, guild_id: int, names: Iterable[str]) -> list[int]:
    """The ids of the server's finished tables in which something has one of these names."""
    rows = await database.search(
        """SELECT id FROM tables WHERE guild_id = ? AND state = 'over' AND json_valid(snapshot) AND EXISTS (
               SELECT 1 FROM json_tree(snapshot)
               WHERE key = 'name' AND atom IN (SELECT value FROM json_each(?)))""",
        (guild_id, json.dumps(list(names))),
    )
    return [row[0] for row in rows]


async def rewrite_setups(database: Database, guild_id: int, edit: Callable[[Setup], Setup]) -> None:
    """Edit each preset, last setup and open editor. One that is saved meanwhile is read again."""
    for table, column, path in _SETUPS:
        setup = f"json_extract({column}, '{path}')"
        rows = await database.search(
            f"""SELECT rowid, {setup} FROM {table}
                WHERE guild_id = ? AND json_type({column}, '{path}.jokers') IS NOT NULL""",
            (guild_id,),
        )
        for row_id, stored in rows:
            while stored and (after := edit(before := Setup.model_validate_json(stored))) != before:
                if await database.write(
                    f"""UPDATE {table} SET {column} = json_set({column}, '{path}', json(?))
                        WHERE rowid = ? AND {setup} = ?""",
                    (after.model_dump_json(), row_id, stored),
                ):
                    break
                again = f"SELECT max({setup}) FROM {table} WHERE rowid = ? AND guild_id = ?"
                [(stored,)] = await database.read(again, (row_id, guild_id))
            await asyncio.sleep(0)
