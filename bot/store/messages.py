"""Where each table's messages are, so that a restarted bot goes on editing them."""

from dataclasses import astuple, dataclass
from typing import Literal

from bot.store.db.database import Queries

Kind = Literal["screen", "reminder"]
UntrackedKind = Literal["post", "answer", "litter", "panel"]
"""`post` is a screen that is being posted, and `answer` one that is being sent in answer to a tap.
`litter` is waiting to be deleted, and `panel` is a page of `More`."""
_PUT_STRAY = "INSERT OR REPLACE INTO strays SELECT ?1, id, ?3, ?4, ?5, ?6, ?7, ?8 FROM tables WHERE id = ?2"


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


@dataclass(frozen=True, slots=True)
class UntrackedMessage:
    """A message that may be on Discord, and that is no screen's own."""

    nonce: str
    table_id: int
    user_id: int
    kind: UntrackedKind
    channel_id: int
    message_id: int = 0
    """0 while it is not known. The message is then found by its nonce, or by its `mark` and date."""
    mark: int = 0
    since: float = 0

    @staticmethod
    def of(table_id: int, user_id: int, posted: Posted) -> "UntrackedMessage":
        """A message that is no longer wanted."""
        return UntrackedMessage(
            str(posted.message_id), table_id, user_id, "litter", posted.channel_id, posted.message_id
        )


class Messages(Queries):
    async def all(self, kind: Kind) -> list[tuple[int, int, Posted]]:
        """Every message of a kind, as table id, user id (0 for the public table) and message."""
        rows = await self._database.read(
            "SELECT table_id, user_id, channel_id, message_id, posted_at FROM messages WHERE kind = ?",
            (kind,),
        )
        return [(row[0], row[1], Posted(*row[2:])) for row in rows]

    async def put(
        self,
        table_id: int,
        user_id: int,
        kind: Kind,
        posted: Posted,
        was: str = "",
        old: UntrackedMessage | None = None,
        prompt: str | None = None,
        warning: bool = False,
    ) -> None:
        """At once, the record with the nonce `was` stops being one, and the `old` message becomes one."""
        row = (user_id, kind, *astuple(posted), prompt, warning, table_id)
        async with self._database.transaction() as transaction:
            await transaction.execute(
                "INSERT OR REPLACE INTO messages SELECT id, ?, ?, ?, ?, ?, ?, ? FROM tables WHERE id = ?", row
            )
            await transaction.execute(
                "DELETE FROM strays WHERE nonce IN (?, ?)", (was, str(posted.message_id))
            )
            if old:
                await transaction.execute(_PUT_STRAY, astuple(old))

    async def reminders(self) -> list[SentReminder]:
        rows = await self._database.read(
            "SELECT table_id, user_id, channel_id, message_id, posted_at, prompt, warning"
            " FROM messages WHERE kind = 'reminder'"
        )
        return [SentReminder(row[0], row[1], Posted(*row[2:5]), row[5], bool(row[6])) for row in rows]

    async def is_screen(self, table_id: int, message_id: int) -> bool:
        query = "SELECT 1 FROM messages WHERE table_id = ? AND message_id = ? AND kind = 'screen'"
        return bool(await self._database.read(query, (table_id, message_id)))

    async def untracked(self) -> list[UntrackedMessage]:
        return [
            UntrackedMessage(*row) for row in await self._database.read("SELECT * FROM strays ORDER BY since")
        ]

    async def panels(self, user_id: int) -> list[UntrackedMessage]:
        """The oldest is first."""
        query = "SELECT * FROM strays WHERE user_id = ? AND kind = 'panel' ORDER BY message_id"
        return [UntrackedMessage(*row) for row in await self._database.read(query, (user_id,))]

    async def put_untracked(self, record: UntrackedMessage) -> None:
        await self._database.write(_PUT_STRAY, astuple(record))

    async def drop_untracked(self, record: UntrackedMessage) -> None:
        await self._database.write("DELETE FROM strays WHERE nonce = ?", (record.nonce,))

    async def drop(self, table_id: int, user_id: int, message_id: int) -> None:
        await self._database.write(
            "DELETE FROM messages WHERE table_id = ? AND user_id = ? AND message_id = ?",
            (table_id, user_id, message_id),
        )
