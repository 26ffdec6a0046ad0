"""A night's messages in its channel.

One is kept current: the sign-up, then the standings, then the champion. The roll call is a second one,
since an edit pings nobody, and is deleted when it is over.
"""

from collections.abc import Callable
from dataclasses import replace

from bot.interactions.services import Services
from bot.store.current_setups import up_to_date
from bot.store.store import Store
from bot.tables import lobby, rated
from bot.tables.player import Caller
from bot.tournament import progress
from bot.tournament.night import Announcement, Attendance, Night, Stage
from bot.transport.discord_api import Code, Failed
from bot.transport.retries import LateRequests
from bot.ui.localizer import Localizer, localizer_for
from bot.ui.message import Message
from cogs.events.jobs import Jobs, skipping_if_refused
from cogs.events.screens import announcement, board, roll_call

MOST_POSTINGS = 4
"""After this many deletions, the message is taken to be unwanted and is not posted again."""
_GAP_SECONDS = 2
_REFUSED_SECONDS = 60 * 60


async def words_of(store: Store, night: Night) -> Localizer:
    return localizer_for((await store.servers.get(night.plan.guild_id)).language, night.plan.language)


class NightMessages:
    def __init__(self, app: Services) -> None:
        self._api, self._store, self._nights = app.api, app.store, app.nights
        self.mark = Jobs(app.clock, app.publisher.counted, self._draw, _GAP_SECONDS).ask
        self._late_requests = LateRequests(app.clock)
        self._live: dict[int, tuple[int, ...]] = {}
        """The ids of each open night's channel and message."""

    def touched(self, ids: set[int]) -> None:
        """Redraw the nights whose message or channel is among these, which were deleted or changed."""
        for night_id in [night_id for night_id, live in self._live.items() if ids.intersection(live)]:
            self.mark(night_id)

    async def _draw(self, night_id: int) -> float | None:
        """Bring the messages up to date. Returns the seconds until it must be done again, if it must."""
        if (night := await self._nights.get(night_id)) is None:
            self._live.pop(night_id, None)
            return None
        self._live[night_id] = (night.plan.channel_id, *night.messages[-1:])
        try:
            if not await self._show(night):
                return 0
        except Failed as failure:
            if failure.transient:
                raise
            if night.stage is not Stage.OVER:
                unwanted = failure.code == Code.MESSAGE_GONE and night.stage is Stage.SIGN_UP
                if not (unwanted or failure.code == Code.CHANNEL_GONE):
                    return _REFUSED_SECONDS
                await self._nights.change(night_id, lambda n, now: progress.cancel(n, now, for_good=True))
                return 0
        await self._delete_old_roll_call(night)
        if wait := self._late_requests.seconds_left(night_id):  # a timed-out edit may yet overwrite this one
            return wait
        if night.stage is Stage.OVER:
            del self._live[night_id]
            if not night.outbox:
                await self._nights.note_shown(night_id)
        return None

    async def board(self, night: Night, words: Localizer) -> Message:
        setup = await up_to_date(self._store, night.plan.guild_id, night.plan.setup)
        # A stand-in table shows whether the server's settings would leave the night's games unrated.
        table = lobby.new_table(0, Caller(0, ""), night.plan.guild_id, night.plan.channel_id, "", setup)
        table = await rated.with_servers_choice(self._store, None, replace(table, night_id=night.id))
        return board(words, night, setup, table.excluded)

    async def _show(self, night: Night) -> bool:
        """Returns whether the message is known to be current. A send may only find an older copy."""
        plan, message = night.plan, await self.board(night, await words_of(self._store, night))
        if night.messages:
            try:
                with self._late_requests.watching(night.id):
                    await self._api.edit(plan.channel_id, night.messages[-1], message)
                return True
            except Failed as failure:
                if failure.code != Code.MESSAGE_GONE or len(night.messages) >= MOST_POSTINGS:
                    raise
        posted = await self._api.send_once(plan.channel_id, message, f"{night.id:x}-{len(night.messages)}")
        await self._nights.change(night.id, lambda n, now: replace(n, messages=(*n.messages, posted)))
        self._live[night.id] = (plan.channel_id, posted)
        return False

    async def call_the_roll(self, night: Night) -> int | None:
        """Ping those who have yet to confirm. Returns the id of the message, if one was posted."""
        if not night.who(Attendance.SIGNED_UP):
            return None
        notice = roll_call(await words_of(self._store, night), night)
        with skipping_if_refused():
            after = min(night.messages, default=0)
            return await self._api.send_once(night.plan.channel_id, notice, f"{night.id:x}-roll", after)
        return None  # the sign-up message has the same button

    async def _delete_old_roll_call(self, night: Night) -> None:
        if night.roll_call_id is None or night.stage is Stage.ROLL_CALL:
            return
        with skipping_if_refused():
            await self._api.delete(night.plan.channel_id, night.roll_call_id)
        await self._nights.change(night.id, lambda n, now: replace(n, roll_call_id=None))


class Announcer:
    """Posts a night's outbox: in its channel, in its threads, and below the players' hands.

    It posts one message at a time, drawn from the night as it then is, and drops any that is no longer true.
    """

    def __init__(self, app: Services, emptied: Callable[[int], None]) -> None:
        """`emptied` is given the id of a night whose last announcement has been posted."""
        self._api, self._store, self._nights, self._emptied = app.api, app.store, app.nights, emptied
        self.mark = Jobs(app.clock, app.publisher.counted, self._post_next).ask
        self._begun: set[int] = set()
        """The nights that have posted since the bot started. Any other may have been cut off in mid-post."""

    async def _post_next(self, night_id: int) -> float | None:
        night = await self._nights.get(night_id)
        if night is None or not night.outbox:
            return None
        with skipping_if_refused():
            await self._post(night, night.outbox[0])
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
