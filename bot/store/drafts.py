"""Unsaved work in an editor, kept so that its menus outlive a restart."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from bot.engine.refusal import Refused
from bot.store.db.database import Queries

MOST_DRAFTS = 10
"""The most drafts for one person. Opening another drops the least recently used."""

Draft = TypeVar("Draft", bound=BaseModel)
Owner = tuple[int, int]
"""A server and a member of it."""

_LONG = 50_000
"""A draft of more characters, such as a whole imported file, is read off the event loop."""
_OWNED = "guild_id = ? AND user_id = ?"


class Drafts(Queries):
    async def open(self, owner: Owner, draft: BaseModel, now: float) -> int:
        async with self._database.transaction() as transaction:
            await transaction.execute(
                f"DELETE FROM drafts WHERE id IN (SELECT id FROM drafts WHERE {_OWNED} "
                "ORDER BY saved_at DESC, id DESC LIMIT -1 OFFSET ?)",
                (*owner, MOST_DRAFTS - 1),
            )
            added = await transaction.execute(
                "INSERT INTO drafts VALUES (NULL, ?, ?, ?, ?)", (*owner, now, draft.model_dump_json())
            )
        assert added.lastrowid
        return added.lastrowid

    async def get(self, owner: Owner, draft_id: int, kind: type[Draft]) -> Draft:
        rows = await self._database.read(
            f"SELECT draft FROM drafts WHERE {_OWNED} AND id = ?", (*owner, draft_id)
        )
        try:
            if len(stored := rows[0][0]) > _LONG:
                return await asyncio.to_thread(kind.model_validate_json, stored)
            return kind.model_validate_json(stored)
        except (IndexError, ValidationError):
            raise Refused("editor-closed") from None

    async def change(
        self, owner: Owner, draft_id: int, kind: type[Draft], edit: Callable[[Draft], Draft], now: float
    ) -> Draft:
        """Edit a draft in one transaction, so that two quick taps both count."""
        async with self._database.transaction() as transaction:
            draft = edit(await self.get(owner, draft_id, kind))
            await transaction.execute(
                "UPDATE drafts SET saved_at = ?, draft = ? WHERE id = ?",
                (now, draft.model_dump_json(), draft_id),
            )
        return draft

    async def close(self, owner: Owner, draft_id: int) -> bool:
        """Returns whether it was still open."""
        return bool(
            await self._database.write(f"DELETE FROM drafts WHERE {_OWNED} AND id = ?", (*owner, draft_id))
        )
