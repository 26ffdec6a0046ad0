"""Where each table's messages are, so that a restarted bot goes on editing them."""

from dataclasses import astuple, dataclass
from typing import Literal

from bot.store.database import Database

Kind = Literal["screen", "reminder"]


@dataclass(frozen=True, slots=True)
class Posted:
    channel_id: int
    message_id: int
    posted_at: float


@dataclass(frozen=True, slots=True)
class SentReminder:
    table_id: int
    user_id: int
    posted: Posted
    prompt: str | None
    """What the table was asking. Format 1 did not record it."""
    warning: bool


class Messages:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def all(self, kind: Kind) -> list[tuple[int, int, Posted]]:
        """Every message of a kind, as table id, user id (0 for the public table) and message."""
        rows = await self._database.read(
            "SELECT table_id, user_id, channel_id, message_id, posted_at FROM messages WHERE kind = ?",
            (kind,),
        )
        return [(row[0], row[1], Posted(*row[2:])) for row in rows]

    async def put(self, table_id: int, user_id: int, kind: Kind, posted: Posted) -> None:
        await self._database.write(
            "INSERT OR REPLACE INTO messages SELECT id, ?, ?, ?, ?, ?, NULL, 0 FROM tables WHERE id = ?",
            (user_id, kind, *astuple(posted), table_id),
        )

    async def reminders(self) -> list[SentReminder]:
        rows = await self._database.read(
            "SELECT table_id, user_id, channel_id, message_id, posted_at, prompt, warning"
            " FROM messages WHERE kind = 'reminder'"
        )
        return [SentReminder(row[0], row[1], Posted(*row[2:5]), row[5], bool(row[6])) for row in rows]

    async def put_reminder(self, sent: SentReminder) -> None:
        await self._database.write(
            "INSERT OR REPLACE INTO messages"
            " SELECT id, ?, 'reminder', ?, ?, ?, ?, ? FROM tables WHERE id = ?",
            (sent.user_id, *astuple(sent.posted), sent.prompt, sent.warning, sent.table_id),
        )

    async def drop(self, table_id: int, user_id: int, message_id: int) -> None:
        await self._database.write(
            "DELETE FROM messages WHERE table_id = ? AND user_id = ? AND message_id = ?",
            (table_id, user_id, message_id),
        )
