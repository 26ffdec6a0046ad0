"""Short ways to put things in the store, and to see what is there."""

from datetime import UTC, datetime
from itertools import count

from bot.store.names import folded
from bot.store.results.counting import Placing, Tally
from bot.store.results.recording import RoundRow, record_match, record_round
from bot.store.saved_tables import SavedTable

DAY = 86_400
NOW = datetime(2026, 3, 18, 12, tzinfo=UTC).timestamp()
GUILD, OTHER_GUILD = 900_000_000_000_000_001, 900_000_000_000_000_002
ADA, BO, CY = 811_111_111_111_111_111, 822_222_222_222_222_222, 833_333_333_333_333_333
NAMES = {ADA: "Adalind", BO: "Bodhran", CY: "Cyrille"}

_table_ids = count(1_000)


def placing(seat, user_id, place, **others):
    usual = {"side": seat, "total": 0, "rounds": 1, "rounds_won": (), "tally": Tally()}
    name = NAMES.get(user_id, f"Player-{user_id}")
    return Placing(seat=seat, user_id=user_id, name=name, place=place, **usual | others)


async def record(database, *placings, guild=GUILD, at=NOW, table_id=None):
    table_id = table_id or next(_table_ids)
    rows = [RoundRow(p.seat, p.user_id, p.place == 1, sum(p.rounds_won), p.total) for p in placings]
    async with database.transaction() as transaction:
        await record_round(transaction, guild, table_id, 1, rows)
        return await record_match(transaction, guild, table_id, placings, at)


async def finish(database, winner, *others, points=50, **where):
    """A match of one round, which ends in the order given."""
    losers = (placing(seat, user_id, seat + 1) for seat, user_id in enumerate(others, start=1))
    return await record(database, placing(0, winner, 1, total=points, rounds_won=(points,)), *losers, **where)


async def save_table(store, table_id, snapshot="{}", *, over=False, guild=GUILD, at=NOW):
    async with store.database.transaction() as transaction:
        await store.tables.save(transaction, SavedTable(table_id, guild, over, None, at, snapshot), "0 draw")


async def insert(database, table, **row):
    await database.write(
        f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", tuple(row.values())
    )


async def column(database, sql, *values):
    return [row[0] for row in await database.read(sql, values)]


async def tables_with(database, column_name):
    return await column(
        database,
        """SELECT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
           WHERE t.type = 'table' AND c.name = ?""",
        column_name,
    )


async def preset_names(store, guild_id):
    return [preset.name for preset in (await store.presets.all(guild_id)).values()]


async def preset_named(store, guild_id, name):
    """The setup as it is stored, or `None`."""
    presets = (await store.presets.all(guild_id)).values()
    return next((preset.setup for preset in presets if folded(preset.name) == folded(name)), None)
