"""Sending one message to Discord: which request to make, and what to do when it fails."""

import logging
from contextlib import suppress
from dataclasses import replace

from bot.engine.refusal import Refused
from bot.publishing.guest_messages import GuestMessages
from bot.publishing.table_messages import PUBLIC, Delivery, TrackedMessage
from bot.publishing.untracked import UntrackedMessages
from bot.store.messages import Posted, UntrackedMessage
from bot.store.store import Store
from bot.tables.clock import Clock
from bot.tables.table import Ending, Phase, Table
from bot.transport.discord_api import Code, DiscordApi, Failed, Token
from bot.ui.message import Message

log = logging.getLogger(__name__)

REPOST_SECONDS = 55 * 60
"""The age at which a message is posted again: Discord limits edits harder once it is an hour old."""
WATCHING_REPOST_SECONDS = 59 * 60
"""The same for a waiting player. A new hand has no token, so it is best posted just before their turn."""
_UPLOAD_RETRIES = 2
_CURED_BY_POSTING = (Code.MESSAGE_TOO_OLD, Code.THREAD_ARCHIVED)


class ChannelGone(Exception):
    """The table's channel has been deleted."""


class UploadRefused(Exception):
    """The message may get through without its files."""


def blames_upload(failure: Failed, message: Message) -> bool:
    """Refusals of files have many codes, so any refusal counts that is not about the message or token."""
    elsewhere = failure.status in (401, 404, 409) or failure.code in _CURED_BY_POSTING
    return bool(message.files) and not failure.transient and not elsewhere


def _in_place(screen: TrackedMessage) -> Delivery | None:
    """The delivery for a kind of table that posts nothing: a screen is only kept current where it is."""
    if screen.where.token:
        return Delivery.TOKEN
    if screen.where.posted is None or screen.faults.undeliverable:
        return None
    return Delivery.POST if screen.where.repost and not screen.faults.cannot_post else Delivery.EDIT


class Sender:
    def __init__(
        self, api: DiscordApi, store: Store, clock: Clock, untracked: UntrackedMessages, guests: GuestMessages
    ) -> None:
        self._api, self._store, self._clock, self._untracked = api, store, clock, untracked
        self.guests = guests

    async def choose_delivery(self, table: Table, screen: TrackedMessage) -> Delivery | None:
        """The cheapest request that brings the screen up to date, if there is one."""
        if not table.kind.uses_channel:
            return self.guests.choose_delivery(table, screen)
        private, where = screen.user_id != PUBLIC, screen.where
        settings = await self._store.people.get(screen.user_id)
        now, channel_lost = self._clock.now(), table.ending in (Ending.CHANNEL_GONE, Ending.BOT_REMOVED)
        if (channel_lost and not private) or (screen.given_up and table.phase is not Phase.OVER):
            return None
        if where.token and (where.token.expires_at < now or (channel_lost and where.ephemeral)):
            screen.drop_token()
        if not table.kind.posts:
            return _in_place(screen)
        watching = private and table.match and table.seat_of(screen.user_id) not in table.match.round.awaited
        age = WATCHING_REPOST_SECONDS if watching else REPOST_SECONDS
        old = bool(where.posted and where.posted.posted_at < now - age)
        afresh = (old or where.repost) and not (where.ephemeral or screen.faults.blocked)
        if where.buried and table.holds_channel and screen.user_id in table.people:
            if not where.can_follow_up(now):
                where.spare = where.token
            return Delivery.FOLLOW_UP
        if where.token and not afresh:
            return Delivery.TOKEN
        done = private and (table.phase is Phase.OVER or screen.user_id not in table.people)
        if done and not (where.posted or channel_lost):
            return None
        if screen.faults.undeliverable or (private and settings.hand == "channel"):
            return Delivery.FOLLOW_UP if where.can_follow_up(now) and not done else None
        if where.posted:
            return Delivery.POST if afresh else Delivery.EDIT
        return Delivery.OPEN_DM if private and not settings.dm_channel_id else Delivery.POST

    async def deliver(
        self, table: Table, screen: TrackedMessage, delivery: Delivery, message: Message
    ) -> bool:
        """Send the message and return whether it is shown. A failure is noted for `choose_delivery`."""
        token, posted, spare = screen.where.token, screen.where.posted, screen.where.spare
        try:
            if delivery is Delivery.TOKEN and token:
                await self._api.edit_through(token, message)
            elif delivery is Delivery.LAST_EDIT and screen.where.lapsed:
                await self._api.edit_through(screen.where.lapsed, message)
            elif delivery is Delivery.FOLLOW_UP and spare and screen.user_id == PUBLIC:
                if not (new := await self.guests.post_table(table, screen, message)):
                    return False
                await self.move(table, screen, new)
            elif delivery is Delivery.FOLLOW_UP and spare:
                await self._follow_up(screen, spare, message)
            elif delivery is Delivery.EDIT and posted:
                await self._api.edit(posted.channel_id, posted.message_id, message)
            elif delivery is Delivery.POST:
                return await self._post(table, screen, message)
            elif delivery is Delivery.OPEN_DM:
                await self._store.people.update(
                    screen.user_id, dm_channel_id=await self._api.open_dm(screen.user_id)
                )
                return False
            else:
                return False
        except Failed as failure:
            keeps_failing = screen.faults.in_a_row >= _UPLOAD_RETRIES
            if blames_upload(failure, message) or (message.files and keeps_failing):
                raise UploadRefused from failure
            if failure.transient and (failure.code != Code.MESSAGE_TOO_OLD or screen.faults.cannot_post):
                raise
            if failure.code == Code.AUTOMOD and screen.user_id == PUBLIC and not table.kind.uses_channel:
                return True  # a new message would fare no better, so the table waits for its next change
            if (screen.where.token, screen.where.posted) == (token, posted):  # unless a tap has moved it
                await self._note_refusal(table, screen, delivery, failure)
            return False
        return True

    async def tell(self, screen: TrackedMessage, message: Message) -> None:
        """Send a private note in the channel, if the person's latest tap there still allows it."""
        if screen.where.spare and screen.where.spare.expires_at > self._clock.now():
            with suppress(Failed):
                await self._api.follow_up(screen.where.spare, message, private=True)

    async def _follow_up(self, screen: TrackedMessage, spare: Token, message: Message) -> None:
        buried_by = screen.where.buried_by
        sent = await self._api.follow_up(spare, message, private=True)
        screen.where.token, screen.where.spare = replace(spare, message=str(sent["id"])), None
        screen.where.ephemeral, screen.where.ephemeral_id = True, int(sent["id"])
        if screen.where.buried_by == buried_by:  # or else a table was posted meanwhile
            screen.where.buried_by = 0

    async def _post(self, table: Table, screen: TrackedMessage, message: Message) -> bool:
        dm = (await self._store.people.get(screen.user_id)).dm_channel_id
        home = table.channel_id if screen.user_id == PUBLIC else dm
        if not (channel_id := screen.where.posted.channel_id if screen.where.posted else home):
            return False
        first_try = screen.where.posting is None
        record = screen.where.posting or await self._untracked.expect(
            "post", table.id, screen.user_id, channel_id, message
        )
        screen.where.posting = record
        try:
            message_id = await self._untracked.send(record, message)
        except Failed as failure:
            if failure.code == Code.CHANNEL_GONE or (first_try and not failure.transient):
                screen.where.posting = None
                await self._untracked.forget(record)
            raise
        screen.where.posting = None
        if not screen.where.ephemeral:
            screen.where.token = None
        await self.move(table, screen, Posted(record.channel_id, message_id, self._clock.now()), record.nonce)
        return first_try  # an earlier try may have arrived, with an older picture

    async def _note_refusal(
        self, table: Table, screen: TrackedMessage, delivery: Delivery, failure: Failed
    ) -> None:
        """Record what Discord refused, so that `choose_delivery` picks another request next time."""
        public, editing = screen.user_id == PUBLIC, delivery is Delivery.EDIT
        if delivery is Delivery.TOKEN:
            screen.drop_token()
            if failure.code == Code.MESSAGE_GONE and public and not table.kind.uses_channel:
                screen.note_deleted(self._clock.now())
        elif delivery is Delivery.LAST_EDIT:
            screen.where.lapsed = None
        elif delivery is Delivery.FOLLOW_UP:
            screen.where.spare, screen.where.buried_by = None, 0
        elif failure.code == Code.CHANNEL_GONE and public:
            screen.faults.undeliverable = True
            raise ChannelGone
        elif failure.code == Code.CHANNEL_GONE and delivery is not Delivery.OPEN_DM:
            screen.where.posted = None
            await self._store.people.update(screen.user_id, dm_channel_id=None)
            raise failure  # so that it is tried again ever more slowly, should the next DM be no better
        elif editing and failure.code == Code.MESSAGE_GONE:
            screen.note_deleted(self._clock.now())
        elif editing and failure.code in _CURED_BY_POSTING and not screen.faults.cannot_post:
            screen.where.repost = True
        elif delivery is Delivery.POST and screen.where.posted:
            screen.faults.cannot_post = True
        else:
            screen.faults.undeliverable = True
            log.info("Table %d cannot post %s: %s", table.id, "in its channel" if public else "a DM", failure)

    async def move(self, table: Table, screen: TrackedMessage, posted: Posted, nonce: str = "") -> None:
        """Track this message as the screen, and delete the previous one."""
        old, screen.where.posted, screen.where.repost = screen.where.posted, posted, False
        replaced = old if old and old.message_id != posted.message_id and table.kind.uses_channel else None
        litter = UntrackedMessage.of(table.id, screen.user_id, replaced) if replaced else None
        screen.where.saving += 1
        with suppress(Refused):  # at worst, a restarted bot posts the screen again
            await self._store.messages.put(table.id, screen.user_id, "screen", posted, nonce, litter)
        screen.where.saving -= 1
        if litter:
            self._untracked.clear(litter, table.guild_id)
