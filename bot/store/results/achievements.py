"""The achievements that each person has. They belong to no server."""

from collections.abc import Sequence

from bot.store.db.database import Database, Transaction

_OF_PERSON = "SELECT name FROM achievements WHERE user_id = ?"


async def earned_by(database: Database, user_id: int) -> set[str]:
    return {row[0] for row in await database.read(_OF_PERSON, (user_id,))}


async def grant(transaction: Transaction, user_id: int, names: Sequence[str]) -> tuple[str, ...]:
    """Returns those that the person did not have."""
    had = {row[0] for row in await transaction.execute_fetchall(_OF_PERSON, (user_id,))}
    if new := tuple(name for name in names if name not in had):
        await transaction.executemany("INSERT INTO achievements VALUES (?, ?)", [(user_id, n) for n in new])
    return new
