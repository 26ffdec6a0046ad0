"""The tapper's drafts, the Save and Cancel buttons, and the question before something is lost."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from zlib import crc32

from pydantic import BaseModel

from bot.engine.refusal import Refused
from bot.interactions.tap import Tap
from bot.store.drafts import Draft
from bot.tables import lobby
from bot.ui import blocks
from bot.ui.blocks import Block, route
from bot.ui.localizer import Localizer
from bot.ui.message import Message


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


def question(text: str, *, yes: tuple[str, str], no: tuple[str, str]) -> Message:
    """Ask before something is deleted or overwritten. Each answer is a button's label and its id."""
    buttons = [blocks.button(*yes, blocks.Style.DANGER), blocks.button(*no)]
    return Message(blocks.card(blocks.text(text), *blocks.rows(buttons)))


def question_or_cancel(words: Localizer, text: str, yes: tuple[str, str], draft_id: int = 0) -> Message:
    """A question whose other answer is Cancel."""
    return question(text, yes=yes, no=(words("label-cancel"), cancel_route(draft_id)))


def cancel_route(draft_id: int = 0) -> str:
    """The id of a button that backs out, and closes the draft if there is one."""
    return route("draft-cancel", draft_id)
