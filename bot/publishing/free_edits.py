"""Edits that nothing depends on. They go only through a tap's token, and give way to everything else."""

from functools import partial

from bot.publishing.pacer import Pacer
from bot.publishing.priority import Priority
from bot.publishing.renderer import Renderer
from bot.publishing.scheduler import Scheduler, fingerprint, usual_priority
from bot.publishing.sender import Sender
from bot.publishing.table_messages import Delivery, TrackedMessage, TrackedTable
from bot.tables.clock import Clock
from bot.transport.discord_api import DiscordApi, Failed

GATHER_SECONDS = 1
"""What comes within this time shares one edit."""
EDITS_A_SECOND = 10
"""For the whole bot."""


class FreeEdits:
    def __init__(
        self, api: DiscordApi, clock: Clock, sender: Sender, renderer: Renderer, scheduler: Scheduler
    ) -> None:
        self._api, self._clock = api, clock
        self._sender, self._renderer, self._scheduler = sender, renderer, scheduler
        self._pacer = Pacer(clock, EDITS_A_SECOND, burst=EDITS_A_SECOND, held=api.globally_limited)
        self._gathering: set[TrackedTable] = set()

    def refresh(self, tracked: TrackedTable) -> None:
        """Soon redraw those of the table's screens that cost nothing to reach."""
        if tracked not in self._gathering:
            self._gathering.add(tracked)
            self._clock.call_at(self._clock.now() + GATHER_SECONDS, partial(self._queue, tracked))

    def _queue(self, tracked: TrackedTable) -> None:
        self._gathering.remove(tracked)
        server = tracked.table.guild_id
        if not self._scheduler.api_down:
            for screen in [screen for screen in tracked.screens.values() if screen.where.token]:
                self._pacer.put(screen, Priority.WATCH, partial(self._edit, tracked, screen), server=server)

    async def _edit(self, tracked: TrackedTable, screen: TrackedMessage) -> None:
        delivery = await self._sender.choose_delivery(tracked.table, screen)
        token, table = screen.where.token, tracked.table
        if tracked.screens.get(screen.user_id) is not screen or screen.due.priority:
            return  # it is gone, or about to be redrawn anyway
        if screen.due.busy:
            self.refresh(tracked)
        elif token and delivery is Delivery.TOKEN:
            began = self._clock.now()
            with self._scheduler.holding(tracked, screen):
                message = await self._renderer.render(tracked, screen)
                if (drawn := fingerprint(message)) == screen.drawn:
                    return
                try:
                    await self._api.edit_through(token, message)
                    screen.drawn = drawn
                except Failed as failure:
                    screen.drawn = None
                    if not failure.transient and screen.where.token == token:
                        screen.drop_token()
                    self._scheduler.note_failure(tracked, screen, began)
                    if tracked.table is not table:  # the lost edit had a move in it
                        self._scheduler.mark(tracked, screen, usual_priority(screen))
