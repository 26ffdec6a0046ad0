"""Each person's record against the computers. It belongs to no server, and has no part in any rating."""

from dataclasses import dataclass

from bot.store.db.database import Queries, Transaction


@dataclass(frozen=True, slots=True)
class Record:
    """One person's rounds against one level."""

    rounds: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0


class PracticeRecords(Queries):
    async def of(self, user_id: int) -> dict[str, Record]:
        """A person's record against each level that they have played."""
        rows = await self._database.read(
            "SELECT level, rounds, wins, streak, best_streak FROM practice WHERE user_id = ?", (user_id,)
        )
        return {row[0]: Record(*row[1:]) for row in rows}


async def record_practice(transaction: Transaction, user_id: int, level: str, won: bool) -> None:
    await transaction.execute(
        """INSERT INTO practice VALUES (?1, ?2, 1, ?3, ?3, ?3) ON CONFLICT (user_id, level) DO UPDATE
           SET rounds = rounds + 1, wins = wins + ?3, streak = (streak + 1) * ?3,
               best_streak = max(best_streak, (streak + 1) * ?3)""",
        (user_id, level, won),
    )
