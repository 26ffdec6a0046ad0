"""All that the demo needs of simcord's private parts. It is built for tests, where time stands still."""

import asyncio
import contextvars
import time
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime
from typing import Any

from simcord import Env
from simcord.preview import Preview

from bot.tables.clock import Clock, Timer

_LOOK_SECONDS = 0.1
_COUNTDOWN_SECONDS = 1


class RealClock(Clock):
    """Its timers are hidden from simcord, which would hold a tap's answer until every computer had moved."""

    def call_at(self, when: float, callback: Callable[[], object]) -> Timer:
        of_the_bot = contextvars.copy_context()
        return contextvars.Context().run(super().call_at, when, lambda: of_the_bot.run(callback))


def prepare(env: Env, bot_name: str, emoji_names: Iterable[str]) -> None:
    """Before it starts: today's date, the bot's name, and the emojis that an earlier run would have left."""
    env.backend.clock._epoch = datetime.now(UTC)
    env.backend.bot_user.name = bot_name
    for name in emoji_names:
        env.backend.create_application_emoji(name)


class Window:
    """A preview that follows the channel by itself."""

    def __init__(self, preview: Preview) -> None:
        self._preview, self._backend = preview, preview.env.backend
        self.url = preview.url
        self._act = preview._action
        preview._action = self._action  # type: ignore[method-assign]

    async def keep_live(self) -> None:
        """Until the page's menu ends the session."""
        preview, shown, shown_at = self._preview, 0, 0.0
        while not preview._closed:
            self._keep_time()
            due = len(self._backend.transcript) != shown or time.time() >= shown_at + _COUNTDOWN_SECONDS
            if due and preview._active_action is None:
                shown, shown_at = len(self._backend.transcript), time.time()
                preview._publish_message_pages(reason="refresh")
            await asyncio.sleep(_LOOK_SECONDS)

    def _keep_time(self) -> None:
        self._backend.advance_clock(max(0, time.time() - self._backend.clock.now().timestamp()))
        self._preview._advance_presentation_time()

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """simcord drops a tap from a page that is one update behind. Discord does not."""
        current = {"published_revision": self._preview._get_page(context_id).revision}
        return await self._act(context_id, {**body, **current})
