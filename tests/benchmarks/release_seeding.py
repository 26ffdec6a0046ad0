"""`release_seeding.py SOURCE TARGET`, run by release 1.1.0: its own database with the tables of today's.

The people, channels and messages are the same, and the release deals positions of its own by the same method.
"""

import asyncio
import json
import sqlite3
import sys
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from typing import get_args

from bot.store.preferences import PersonSettings, Tip
from bot.store.setup import Setup
from bot.store.store import Store
from tests.benchmarks import seeding


def _dealt_again(snapshot, number):
    table = json.loads(snapshot)["table"]
    users = [SimpleNamespace(id=p["user_id"], name=p["name"], locale=p["locale"]) for p in table["players"]]
    channel = SimpleNamespace(
        id=table["channel_id"], guild=SimpleNamespace(id=table["guild_id"], name="Club")
    )
    return seeding.under_way(replace(seeding.lobby_of(users, channel, Setup()), id=table["id"]), number)


async def copy(source, target):
    store = Store(target)
    await store.database.open()
    async with store.database.transaction() as transaction:
        for number, [snapshot] in enumerate(source.execute("SELECT snapshot FROM tables ORDER BY guild_id")):
            await store.tables.save(
                transaction, seeding.as_saved(_dealt_again(snapshot, number), time.time()), "open"
            )
        messages = [row[:6] for row in source.execute("SELECT * FROM messages")]
        await transaction.executemany("INSERT INTO messages VALUES (?, ?, ?, ?, ?, ?, NULL, 0)", messages)
        people = [
            (user_id, PersonSettings(dm_channel_id=dm_id, told=get_args(Tip)).model_dump_json())
            for user_id, dm_id in source.execute(
                "SELECT id, json_extract(settings, '$.dm_channel_id') FROM people"
            )
        ]
        await transaction.executemany("INSERT INTO people VALUES (?, ?)", people)
    await store.database.close()


if __name__ == "__main__":
    with closing(sqlite3.connect(sys.argv[1])) as todays:
        asyncio.run(copy(todays, Path(sys.argv[2])))
