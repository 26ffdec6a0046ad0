"""The setup of the last match that each person played in a server. It outlasts the table."""

from collections.abc import Iterable

from bot.store.current_jokers import up_to_date
from bot.store.database import Transaction
from bot.store.setup import Setup
from bot.store.store import Store


async def record_setup(transaction: Transaction, guild_id: int, people: Iterable[int], setup: Setup) -> None:
    stored = setup.model_dump_json()
    await transaction.executemany(
        "INSERT OR REPLACE INTO last_setups VALUES (?, ?, ?)",
        [(guild_id, user_id, stored) for user_id in people],
    )


async def last_setup(store: Store, guild_id: int, user_id: int | None) -> Setup | None:
    """Ready for a new table, or `None` if they have not played here."""
    rows = await store.database.read(
        "SELECT setup FROM last_setups WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)
    )
    if not rows:
        return None
    return await up_to_date(store, guild_id, Setup.model_validate_json(rows[0][0]), author_id=user_id)
