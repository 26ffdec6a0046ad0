"""The Special Jokers that a server's members have written. No two in a server share a name."""

import asyncio
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused
from bot.store.db.database import Queries, Transaction
from bot.store.names import folded
from bot.store.quotas import fingerprint
from bot.store.setup import Origin, Place

MOST_A_MEMBER = 5
MOST_A_SERVER = 100
_QUICK_TO_READ = 20
"""More Jokers than this are read off the event loop."""


@dataclass(frozen=True, slots=True)
class SavedJoker:
    id: int
    author_id: int | None
    """`None` for one that was imported, or whose author asked to be forgotten."""
    joker: Joker
    revision: int = 0
    """Counts the times that someone with Manage Server has saved or imported it anew."""
    approved: Joker | None = None
    """The card as a manager last saved it. Older copies are updated to this, not to its author's edits."""
    forgotten_author: bytes | None = None

    def is_by(self, user_id: int) -> bool:
        """Whether this person wrote it. It stays theirs to delete even after `/uno forget`."""
        return user_id == self.author_id or self.forgotten_author == _mark(self.id, user_id)

    @property
    def place(self) -> Place:
        """A copy for a deck."""
        return Place(self.joker, Origin(joker_id=self.id, revision=self.revision))


class Jokers(Queries):
    async def all(self, guild_id: int) -> list[SavedJoker]:
        """The server's Jokers, sorted by name."""
        return await self._where("guild_id = ?", guild_id)

    async def among(self, guild_id: int, ids: Iterable[int | None]) -> list[SavedJoker]:
        """Those of the server's Jokers that have these ids."""
        listed = "id IN (SELECT value FROM json_each(?))"
        return await self._where(f"guild_id = ? AND {listed}", guild_id, json.dumps(list(ids)))

    async def _where(self, condition: str, *values: object) -> list[SavedJoker]:
        rows = await self._database.read(
            f"""SELECT id, author_id, joker, revision, approved, forgotten_author
                FROM jokers WHERE {condition}""",
            values,
        )
        read = Joker.model_validate_json
        saved = (
            SavedJoker(row[0], row[1], read(row[2]), row[3], row[4] and read(row[4]), row[5]) for row in rows
        )
        by_name = partial(sorted, saved, key=lambda each: folded(each.joker.name))
        return await asyncio.to_thread(by_name) if len(rows) > _QUICK_TO_READ else by_name()

    async def written_by(self, author_id: int) -> list[Joker]:
        """A person's Jokers from every server, the newest first."""
        rows = await self._database.read(
            "SELECT joker FROM jokers WHERE author_id = ? ORDER BY id DESC LIMIT ?",
            (author_id, MOST_A_SERVER),
        )
        return [Joker.model_validate_json(row[0]) for row in rows]

    async def get(self, guild_id: int, joker_id: int) -> SavedJoker:
        for saved in await self.among(guild_id, [joker_id]):
            return saved
        raise Refused("joker-gone")

    async def author_of(self, guild_id: int, place: Place) -> int | None:
        """Who wrote a card in a deck. One that is linked to no saved Joker must be the same as one."""
        joker_id = place.origin.joker_id
        rows = await self._database.read(
            """SELECT author_id, joker FROM jokers
               WHERE guild_id = ?1 AND (id = ?2 OR ?2 IS NULL AND json_extract(joker, '$.name') = ?3)""",
            (guild_id, joker_id, place.joker.name),
        )
        return next(
            (row[0] for row in rows if joker_id or Joker.model_validate_json(row[1]) == place.joker), None
        )

    async def require_room(self, guild_id: int, author_id: int, *, rationed: bool = True) -> None:
        """Refuse a Joker beyond the server's limit, or beyond the author's if they are `rationed`."""
        jokers = await self.all(guild_id)
        if len(jokers) >= MOST_A_SERVER:
            raise Refused("server-jokers-full", most=MOST_A_SERVER)
        if rationed and sum(saved.is_by(author_id) for saved in jokers) >= MOST_A_MEMBER:
            raise Refused("member-jokers-full", most=MOST_A_MEMBER)

    async def add(self, guild_id: int, author_id: int, joker: Joker, *, rationed: bool = True) -> None:
        async with self._database.transaction() as transaction:
            await self.require_room(guild_id, author_id, rationed=rationed)
            if folded(joker.name) in await self._ids_by_name(guild_id):
                raise Refused("joker-name-taken")
            await _insert(transaction, guild_id, author_id, joker)

    async def replace(self, guild_id: int, joker_id: int, joker: Joker, *, approved: bool = False) -> None:
        """Copies of the Joker follow only an `approved` edit: one by someone with Manage Server."""
        async with self._database.transaction() as transaction:
            await self.get(guild_id, joker_id)
            if (await self._ids_by_name(guild_id)).get(folded(joker.name), joker_id) != joker_id:
                raise Refused("joker-name-taken")
            await _update(transaction, joker_id, joker, approved=approved)

    async def delete(self, guild_id: int, joker_id: int) -> None:
        await self._database.write("DELETE FROM jokers WHERE guild_id = ? AND id = ?", (guild_id, joker_id))

    async def merge(self, transaction: Transaction, guild_id: int, jokers: Sequence[Joker]) -> int:
        """Add each, or replace the one of the same name. Returns how many were replaced."""
        ids = await self._ids_by_name(guild_id)
        new = [joker for joker in jokers if folded(joker.name) not in ids]
        if len(ids) + len(new) > MOST_A_SERVER:
            raise Refused("server-jokers-full", most=MOST_A_SERVER)
        for joker in jokers:
            if joker_id := ids.get(folded(joker.name)):
                await _update(transaction, joker_id, joker, approved=True)
            else:
                await _insert(transaction, guild_id, None, joker)
        return len(jokers) - len(new)

    async def _ids_by_name(self, guild_id: int) -> dict[str, int]:
        return {folded(saved.joker.name): saved.id for saved in await self.all(guild_id)}


async def _insert(transaction: Transaction, guild_id: int, author_id: int | None, joker: Joker) -> None:
    await transaction.execute(
        "INSERT INTO jokers (guild_id, author_id, joker) VALUES (?, ?, ?)",
        (guild_id, author_id, joker.model_dump_json()),
    )


async def _update(transaction: Transaction, joker_id: int, joker: Joker, *, approved: bool) -> None:
    approval = ", approved = ?1, revision = revision + 1" if approved else ""
    await transaction.execute(
        f"UPDATE jokers SET joker = ?1{approval} WHERE id = ?2", (joker.model_dump_json(), joker_id)
    )


async def disown(transaction: Transaction, user_id: int) -> None:
    """Take a person's id off their Jokers."""
    rows = await transaction.execute_fetchall("SELECT id FROM jokers WHERE author_id = ?", (user_id,))
    await transaction.executemany(
        "UPDATE jokers SET author_id = NULL, forgotten_author = ? WHERE id = ?",
        [(_mark(joker_id, user_id), joker_id) for (joker_id,) in rows],
    )


def _mark(joker_id: int, user_id: int) -> bytes:
    return fingerprint(user_id, f"author of {joker_id}")


async def delete_jokers(transaction: Transaction, joker_ids: Iterable[int]) -> None:
    await transaction.executemany("DELETE FROM jokers WHERE id = ?", [(each,) for each in joker_ids])


async def places_by_name(transaction: Transaction, guild_id: int) -> dict[str, Place]:
    """A copy of each Joker by its folded name, those that the transaction has just written included."""
    rows = await transaction.execute_fetchall(
        "SELECT id, joker, revision FROM jokers WHERE guild_id = ?", (guild_id,)
    )
    saved = (SavedJoker(row[0], None, Joker.model_validate_json(row[1]), row[2]) for row in rows)
    return {folded(each.joker.name): each.place for each in saved}
