"""Detaching a person from their record in a server, when it is reset or they are forgotten."""

import secrets

from bot.store.db.database import Transaction


def new_alias() -> int:
    return -1 - secrets.randbelow(2**62)


async def detach(transaction: Transaction, guild_id: int, user_id: int, alias: int | None = None) -> None:
    """Delete the person's standings, and put their results so far under a random number.

    A recount then rates their opponents against the same record as before, and gives it to nobody.
    """
    values = {"guild": guild_id, "user": user_id, "alias": alias or new_alias()}
    theirs = "WHERE user_id = :user AND guild_id = :guild"
    for statement in (
        f"UPDATE placings INDEXED BY placings_by_person SET alias = :alias {theirs} AND alias IS NULL",
        f"UPDATE carried_standings INDEXED BY carried_standings_by_person SET user_id = :alias {theirs}",
        f"DELETE FROM standings INDEXED BY standings_by_person {theirs}",
        "UPDATE recounts SET turn = turn + 1 WHERE guild_id = :guild",
    ):
        await transaction.execute(statement, values)
