"""The one answer that a person gets for writing to the bot. What they wrote is not read."""

from contextlib import suppress

from bot.engine.refusal import Refused
from bot.interactions.services import Services
from bot.transport.discord_api import Failed
from bot.ui import blocks
from bot.ui.localizer import localizer_for
from bot.ui.message import Message


class DmPointer:
    def __init__(self, app: Services) -> None:
        self._app = app
        self._answering: set[int] = set()

    async def answer(self, user_id: int, channel_id: int, message_id: int) -> None:
        """Point to practice, once. It is recorded before it is sent, so a refused send is not repeated."""
        if user_id in self._answering:
            return
        self._answering.add(user_id)
        try:
            settings = await self._app.store.people.get(user_id)
            if not settings.pointed_to_practice:
                words = localizer_for(settings.language)
                play = blocks.button(words("label-practice"), blocks.route("practice"), blocks.Style.GO)
                pointer = Message(blocks.text(words("dm-pointer")), *blocks.rows([play]))
                with suppress(Refused, Failed):
                    await self._app.store.people.update(user_id, pointed_to_practice=True)
                    await self._app.api.send(channel_id, pointer, str(message_id))
        finally:
            self._answering.remove(user_id)
