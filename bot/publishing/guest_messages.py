"""The messages of a table whose channel the bot cannot use, so that it has only the tokens of taps.

A hand lives on its reader's moves. The table is seldom tapped, so when its token lapses it is posted again
as a follow-up to a recent tap, and the old one is deleted. With no recent tap, it says how to bring it back.
"""

from dataclasses import replace
from functools import partial

from bot.publishing.kept_tokens import KeptTokens
from bot.publishing.table_messages import PUBLIC, Delivery, TrackedMessage
from bot.store.messages import Posted
from bot.tables.clock import Clock
from bot.tables.table import Phase, Table
from bot.transport.discord_api import TOKEN_SECONDS, DiscordApi, Failed, Token
from bot.transport.retries import MOST_FAILURES, backoff
from bot.ui.message import EPHEMERAL, Message

RECENT_SECONDS = 4 * 60
"""The table is posted again only with the token of a tap as recent as this, so that it lasts."""
JUST_NOW_SECONDS = 10
"""The same for a paused table, which nobody may be looking at."""
LEAST_HAND_SECONDS = 2 * 60
"""A token with less time left is not worth a new hand."""


class GuestMessages:
    def __init__(self, api: DiscordApi, clock: Clock, tokens: KeptTokens) -> None:
        self._api, self._clock, self._tokens = api, clock, tokens

    def choose_delivery(self, table: Table, screen: TrackedMessage) -> Delivery | None:
        where = screen.where
        if where.token and where.token.expires_at < self._clock.now():
            where.lapsed = where.token
            screen.drop_token()
        return self._for_table(table, screen) if screen.user_id == PUBLIC else self._for_hand(table, screen)

    def _for_table(self, table: Table, screen: TrackedMessage) -> Delivery | None:
        where, age = screen.where, JUST_NOW_SECONDS if table.paused else RECENT_SECONDS
        if where.token:
            return Delivery.TOKEN
        if self._can_post(where.spare, TOKEN_SECONDS - age) and not screen.given_up:
            return Delivery.FOLLOW_UP
        return Delivery.LAST_EDIT if where.lapsed and where.lapsed.in_grace(self._clock.now()) else None

    def _for_hand(self, table: Table, screen: TrackedMessage) -> Delivery | None:
        where, playing = screen.where, table.phase is not Phase.OVER and screen.user_id in table.people
        if not self._can_post(where.spare, LEAST_HAND_SECONDS):
            where.spare = None
        if where.buried and playing and table.holds_channel:
            if not where.spare and self._can_post(where.token, LEAST_HAND_SECONDS):
                where.spare = where.token
            if where.spare:
                return Delivery.FOLLOW_UP
        if where.token:
            return Delivery.TOKEN
        return Delivery.FOLLOW_UP if where.spare and playing and table.holds_channel else None

    def _can_post(self, token: Token | None, lasting: float) -> bool:
        if token is None:
            return False
        return token.expires_at > self._clock.now() + lasting and self._api.has_follow_ups(token)

    async def post_table(self, table: Table, screen: TrackedMessage, message: Message) -> Posted | None:
        """Post the table with its spare token. If Discord makes it private, it is taken back."""
        where, spare = screen.where, screen.where.spare
        assert spare
        sent = await self._api.follow_up(spare, message, private=False)
        token = replace(spare, message=str(sent["id"]))
        if where.spare is spare or (where.spare and where.spare.tapper_id == spare.tapper_id):
            where.spare = None
        if sent.get("flags", 0) & EPHEMERAL:
            where.muted = (*where.muted, spare.tapper_id)
            self.delete(table, token, int(sent["id"]))
            return None
        self.delete(table, where.token or where.lapsed, where.message_id)
        where.token, where.lapsed = token, None
        return Posted(table.channel_id, int(sent["id"]), self._clock.now())

    def delete(self, table: Table, token: Token | None, message_id: int) -> None:
        """Delete a table's old message through its token, even if the bot restarts first."""
        if token:
            self._tokens.keep(table.id, PUBLIC, message_id, token, message_id, ephemeral=False)
            self._clock.start(self._delete(table.id, token, message_id))

    async def _delete(self, table_id: int, token: Token, message_id: int, failures: int = 0) -> None:
        try:
            if token.in_grace(self._clock.now()):
                await self._api.delete_through(token)
        except Failed as failure:
            if failure.transient and failures < MOST_FAILURES:
                again = partial(self._delete, table_id, token, message_id, failures + 1)
                self._clock.start_at(self._clock.now() + backoff(failures), again)
                return
        self._tokens.drop(table_id, PUBLIC, message_id)
