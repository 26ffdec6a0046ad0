"""Posting what is in a night's outbox: in its channel, in its threads, and below the players' hands."""

from collections.abc import Callable
from dataclasses import replace

from bot.interactions.services import Services
from bot.tournament.night import Announcement, Night
from bot.transport.discord_api import Failed
from bot.ui.localizer import localizer_for
from cogs.events.jobs import Jobs
from cogs.events.night_messages import words_of
from cogs.events.screens import announcement


class Announcer:
    def __init__(self, app: Services, emptied: Callable[[int], None]) -> None:
        """`emptied` is given the id of a night whose last announcement has been posted."""
        self._api, self._store, self._nights, self._emptied = app.api, app.store, app.nights, emptied
        self._jobs = Jobs(app.clock, app.publisher.counted, self._post_next)
        self._begun: set[int] = set()
        """The nights that have posted since the start. Any other may have been stopped in mid-post."""

    def mark(self, night_id: int) -> None:
        self._jobs.ask(night_id)

    async def _post_next(self, night_id: int) -> float | None:
        night = await self._nights.get(night_id)
        if night is None or not night.outbox:
            return None
        try:
            await self._post(night, night.outbox[0])
        except Failed as failure:
            if failure.transient:
                raise
        night = await self._nights.change(
            night_id, lambda night, now: replace(night, outbox=night.outbox[1:], posted=night.posted + 1)
        )
        if night.outbox:
            return 0
        self._emptied(night_id)
        return None

    async def _post(self, night: Night, said: Announcement) -> None:
        """A DM goes only to someone who gets their hand there."""
        channel_id, words = said.thread_id or night.plan.channel_id, await words_of(self._store, night)
        if said.dm:
            entrant = next((each for each in night.entrants if each.number in said.entrants), None)
            if entrant is None or entrant.user_id is None:
                return
            settings = await self._store.people.get(entrant.user_id)
            if settings.hand != "dm" or settings.dm_channel_id is None:
                return
            channel_id, words = settings.dm_channel_id, localizer_for(settings.language, entrant.locale)
        if message := announcement(words, night, said):
            nonce = f"{night.id:x}-a{night.posted}"
            if night.id in self._begun:
                await self._api.send(channel_id, message, nonce)
            else:
                await self._api.send_once(channel_id, message, nonce, after=min(night.messages, default=0))
                self._begun.add(night.id)
