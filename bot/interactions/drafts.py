"""The tapper's drafts, and the Save and Cancel buttons that every editor has."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial, wraps
from weakref import WeakValueDictionary
from zlib import crc32

from pydantic import BaseModel

from bot.engine.refusal import Refused
from bot.interactions.questions import cancel_route
from bot.interactions.router import Handler
from bot.interactions.tap import Tap
from bot.store.drafts import Draft
from bot.tables import lobby
from bot.ui import blocks
from bot.ui.blocks import Block, route
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import escape, lines
from cogs.rules.draft import RulesDraft

_locks: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()


def lock_for(kind: str, key: int) -> asyncio.Lock:
    """The same lock for as long as anyone holds it or waits for it."""
    return _locks.setdefault((kind, key), asyncio.Lock())


def in_order(handler: Handler) -> Handler:
    """Handle a person's taps one after another, so that Save never overtakes the choice made before it."""

    @wraps(handler)
    async def handle(tap: Tap, *arguments: object) -> None:
        async with lock_for("person", tap.caller.id):
            await handler(tap, *arguments)

    return handle


def version_of(*saved: BaseModel) -> int:
    """For the id of a button that overwrites this, and must ask again if it has changed once more."""
    return crc32("".join(each.model_dump_json() for each in saved).encode())


class DraftSession:
    """The tapper's own drafts in this server. Nobody can reach another person's, or another server's."""

    def __init__(self, tap: Tap) -> None:
        self._drafts, self._clock = tap.app.store.drafts, tap.app.clock
        self._tap, self._owner = tap, (tap.guild_id, tap.caller.id)

    async def open(self, draft: Draft) -> int:
        await self._keep_lobby_open()
        return await self._drafts.open(self._owner, draft, self._clock.wall())

    async def get(self, draft_id: int, kind: type[Draft]) -> Draft:
        return await self._drafts.get(self._owner, draft_id, kind)

    async def change(self, draft_id: int, kind: type[Draft], edit: Callable[[Draft], Draft]) -> Draft:
        await self._keep_lobby_open()
        return await self._drafts.change(self._owner, draft_id, kind, edit, self._clock.wall())

    async def close(self, draft_id: int) -> bool:
        """Returns whether it was still open."""
        return await self._drafts.close(self._owner, draft_id)

    async def _keep_lobby_open(self) -> None:
        open_tables = self._tap.app.open_tables
        if table := open_tables.at(self._tap.channel_id):
            with suppress(Refused):
                await open_tables.change(
                    table.id, "editing", partial(lobby.keep_open, caller=self._tap.caller)
                )


def save_and_cancel(words: Localizer, save: str, draft_id: int) -> list[Block]:
    return [
        blocks.button(words("label-save"), route(save, draft_id), blocks.Style.GO),
        blocks.button(words("label-cancel"), cancel_route(draft_id)),
    ]


async def cancel(tap: Tap, draft_id: int) -> None:
    """A question that needs no draft has the id 0."""
    words, done = tap.words, []
    with suppress(Refused):  # only the rules editor saves anything before it closes
        draft = await DraftSession(tap).get(draft_id, RulesDraft)
        done = [f"- {words(f'editor-did-{deed}', name=escape(name))}" for deed, name in draft.done]
    if not await DraftSession(tap).close(draft_id) and draft_id:
        said = words("editor-gone")
    else:
        said = lines(words("editor-cancelled-after"), *done) if done else words("editor-cancelled")
    await tap.show(Message.saying(said))


ROUTES = {"draft-cancel": cancel}
