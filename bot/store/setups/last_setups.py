"""The setup of the last match that each person played in a server. It outlasts the table."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.db.database import Transaction
from bot.store.setup import Setup
from bot.store.setups.current_jokers import up_to_date
from bot.store.store import Store


class LastMatch(NamedTuple):
    setup: Setup
    casual: bool
    computers: list[str]
    """The level of each."""


async def record_setup(
    transaction: Transaction, guild_id: int, people: Iterable[int], last: LastMatch
) -> None:
    stored = last.setup.model_dump_json(), last.casual, " ".join(last.computers)
    await transaction.executemany(
        "INSERT OR REPLACE INTO last_setups VALUES (?, ?, ?, ?, ?)",
        [(guild_id, user_id, *stored) for user_id in people],
    )


async def last_setup(store: Store, guild_id: int, user_id: int | None) -> LastMatch | None:
    """Ready for a new table, or `None` if they have not played here."""
    rows = await store.database.read(
        "SELECT setup, casual, computers FROM last_setups WHERE guild_id = ? AND user_id = ?",
        (guild_id, user_id),
    )
    if not rows:
        return None
    stored, casual, computers = rows[0]
    setup = await up_to_date(store, guild_id, Setup.model_validate_json(stored), author_id=user_id)
    return LastMatch(setup, bool(casual), computers.split())
