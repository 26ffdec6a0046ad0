"""Every request that the tables make of Discord. Any of them that does not succeed raises `Failed`.

Messages are sent as plain dicts, from below discord.py's public classes but still through its request layer,
which keeps the per-route rate limits. Requests with an interaction's token are free; the others count toward
the global limit, and their callers pace them.
"""

from collections.abc import Awaitable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import IntEnum
from hashlib import sha256
from typing import Any, TypeVar

import aiohttp
import discord
from cachetools import LRUCache

from bot.engine.jokers.text import start_of
from bot.transport.internals import Endpoint, in_global_limit, registered_commands
from bot.transport.rate_limit import GlobalRateLimit
from bot.ui.message import EPHEMERAL, SILENT, Message, mark_on

TOKEN_SECONDS = 14 * 60
"""How long a token is used: a minute less than Discord allows."""
GRACE_SECONDS = 45
"""For how much of that minute a last edit or a deletion may still use it."""
MOST_FOLLOW_UPS = 5
"""What Discord allows a token where only a person has installed the application."""
_TOKENS_COUNTED = 4096
_LONGEST_THREAD_NAME = 100
_LONGEST_NONCE = 25
_MOST_DELETIONS = 5
_CLOCKS_APART = 30
"""By how many seconds the host's clock may be ahead of Discord's."""

T = TypeVar("T")


class Code(IntEnum):
    """Discord's error codes."""

    CHANNEL_GONE = 10003
    MESSAGE_GONE = 10008
    TOO_LATE = 10062
    NO_OVERRIDES = 10066
    MESSAGE_TOO_OLD = 30046
    ALREADY_ANSWERED = 40060
    NO_ACCESS = 50001
    NO_PERMISSION = 50013
    INVALID_BODY = 50035
    THREAD_ARCHIVED = 50083
    THREAD_LOCKED = 160005
    TOO_MANY_THREADS = 160006
    AUTOMOD = 200000


class Answer(IntEnum):
    """Discord's numbers for the kinds of first answer to an interaction."""

    REPLY = 4
    THINKING = 5
    NOTED = 6
    UPDATE = 7
    FORM = 9


class Failed(Exception):
    """A request did not succeed. Unlike the errors that it stands for, it never holds a token."""

    def __init__(self, status: int, code: int, why: str) -> None:
        super().__init__(f"{why} (status {status}, code {code})")
        self.status, self.code = status, code

    @property
    def transient(self) -> bool:
        """Whether the same request may succeed later. Status 0 is no answer from Discord."""
        return self.status in (0, 429) or self.status >= 500


@dataclass(frozen=True, slots=True)
class Token:
    """An interaction's right to edit one message, and to post more, for a while."""

    secret: str = field(repr=False)
    expires_at: float
    message: str = "@original"
    tapper_id: int = 0

    def in_grace(self, now: float) -> bool:
        return now < self.expires_at + GRACE_SECONDS


class DiscordApi:
    def __init__(self, client: discord.Client, rate_limit: GlobalRateLimit) -> None:
        self._client, self._rate_limit = client, rate_limit
        self._command_ids: dict[str, str] = {}
        self._follow_ups: LRUCache[str, int] = LRUCache(_TOKENS_COUNTED)

    def globally_limited(self) -> bool:
        """Whether a counted request would have to wait, for the bot's own limit or after a global 429."""
        return self._rate_limit.spent or in_global_limit(self._client)

    async def answer(
        self, interaction_id: int, token: Token, kind: Answer, body: Message | dict[str, Any], private: bool
    ) -> Any:
        route = Endpoint(
            "POST",
            "/interactions/{webhook_id}/{webhook_token}/callback",
            webhook_id=interaction_id,
            webhook_token=token.secret,
        )
        return await self._request(route, body, private=private, kind=kind)

    def has_follow_ups(self, token: Token) -> bool:
        """Whether the token is within `MOST_FOLLOW_UPS`. A try whose answer was lost counts."""
        return self._follow_ups.get(token.secret, 0) < MOST_FOLLOW_UPS

    async def follow_up(self, token: Token, message: Message, *, private: bool) -> Any:
        self._follow_ups[token.secret] = self._follow_ups.get(token.secret, 0) + 1
        return await self._request(self._webhook("POST", token, ""), message, private=private)

    async def edit_through(self, token: Token, message: Message) -> Any:
        return await self._request(self._webhook("PATCH", token, f"/messages/{token.message}"), message)

    async def fetch_through(self, token: Token) -> Any:
        return await self._request(self._webhook("GET", token, f"/messages/{token.message}"))

    async def delete_through(self, token: Token) -> None:
        await self._request(self._webhook("DELETE", token, f"/messages/{token.message}"))

    async def send(self, channel_id: int, message: Message, nonce: str) -> int:
        """Post a message and return its id. Within a few minutes, a channel gets each nonce only once.

        Discord's own nonces span all of the bot's channels, and one whose message was deleted is refused.
        So the nonce that it is sent is made from the channel and the number of deletions too.
        """
        route = Endpoint("POST", "/channels/{channel_id}/messages", channel_id=channel_id)
        deletions = 0
        while True:
            unique = sha256(f"{channel_id} {nonce} {deletions}".encode()).hexdigest()[:_LONGEST_NONCE]
            try:
                return int((await self._request(route, message, nonce=unique, mark=nonce))["id"])
            except Failed as failure:
                if failure.code != Code.MESSAGE_GONE or (deletions := deletions + 1) == _MOST_DELETIONS:
                    raise

    async def send_once(self, channel_id: int, message: Message, nonce: str, after: int = 0) -> int:
        """Like `send`, when an earlier try may be older than Discord's memory of its nonce.

        A notice is known only by its words, so give it `after`, an id from before the first try.
        """
        found = await self.find(channel_id, message.mark(nonce)) or 0
        return found if found > after else await self.send(channel_id, message, nonce)

    async def find(self, channel_id: int, mark: int, since: float | None = None) -> int | None:
        """The id of the bot's message with this mark, among the first hundred `since` a date or the latest.

        Without the permission Read Message History, the bot finds nothing.
        """
        route = Endpoint("GET", "/channels/{channel_id}/messages", channel_id=channel_id)
        params = {"limit": 100}
        if since is not None:
            params["after"] = discord.utils.time_snowflake(datetime.fromtimestamp(since - _CLOCKS_APART, UTC))
        me = str(self._client.user and self._client.user.id)
        history = await _or_failed(route.request(self._client, None, {}, params))
        marked = (int(sent["id"]) for sent in history if sent["author"]["id"] == me and mark_on(sent) == mark)
        return (max if since is None else min)(marked, default=None)

    async def edit(self, channel_id: int, message_id: int, message: Message) -> None:
        route = Endpoint(
            "PATCH", "/channels/{channel_id}/messages/{id}", channel_id=channel_id, id=message_id
        )
        await self._request(route, message)

    async def delete(self, channel_id: int, message_id: int) -> None:
        channel = self._client.get_partial_messageable(channel_id)
        await _or_failed(channel.get_partial_message(message_id).delete())

    async def open_dm(self, user_id: int) -> int:
        return (await _or_failed(self._client.create_dm(discord.Object(user_id)))).id

    async def member(self, guild: discord.Guild, user_id: int) -> discord.Member:
        return await _or_failed(guild.fetch_member(user_id))

    async def thread(self, guild: discord.Guild, thread_id: int) -> discord.Thread:
        thread = await _or_failed(guild.fetch_channel(thread_id))
        assert isinstance(thread, discord.Thread)
        return thread

    async def thread_member(self, thread: discord.Thread, user_id: int) -> discord.ThreadMember:
        return await _or_failed(thread.fetch_member(user_id))

    async def create_thread(self, channel_id: int, name: str) -> int:
        """Make a public thread and return its id. There is no nonce: a repeat makes a second thread."""
        route = Endpoint("POST", "/channels/{channel_id}/threads", channel_id=channel_id)
        body = {"name": start_of(name, _LONGEST_THREAD_NAME), "type": discord.ChannelType.public_thread.value}
        return int((await self._request(route, body))["id"])

    async def own_threads(self, guild_id: int, channel_id: int) -> dict[int, str]:
        """The names of the active threads that the bot made in a channel, by id."""
        route = Endpoint("GET", "/guilds/{guild_id}/threads/active", guild_id=guild_id)
        own = (str(channel_id), str(self._client.user and self._client.user.id))
        threads = (await self._request(route))["threads"]
        return {int(t["id"]): t["name"] for t in threads if (t["parent_id"], t["owner_id"]) == own}

    async def command_overrides(self, guild_id: int, name: str | None) -> list[dict[str, Any]]:
        """What a server has set under Integrations for a command, or with `None` for the whole bot."""
        application_id = self._client.application_id
        if name and name not in self._command_ids:
            registered = await _or_failed(registered_commands(self._client))
            self._command_ids = {command["name"]: command["id"] for command in registered}
        route = Endpoint(
            "GET",
            "/applications/{application_id}/guilds/{guild_id}/commands/{id}/permissions",
            application_id=application_id,
            guild_id=guild_id,
            id=self._command_ids.get(name, 0) if name else application_id,
        )
        try:
            return list((await self._request(route))["permissions"])
        except Failed as failure:
            if failure.code == Code.NO_OVERRIDES:
                return []
            self._command_ids = {}  # the command may have been registered again, with another id
            raise

    async def list_emojis(self) -> list[discord.Emoji]:
        return await _or_failed(self._client.fetch_application_emojis())

    async def create_emoji(self, name: str, png: bytes) -> discord.Emoji:
        return await _or_failed(self._client.create_application_emoji(name=name, image=png))

    async def delete_emoji(self, emoji: discord.Emoji) -> None:
        await _or_failed(emoji.delete())

    def _webhook(self, method: str, token: Token, rest: str) -> Endpoint:
        path = "/webhooks/{webhook_id}/{webhook_token}" + rest
        return Endpoint(method, path, webhook_id=self._client.application_id, webhook_token=token.secret)

    async def _request(
        self, route: Endpoint, body: Message | dict[str, Any] | None = None, **how: Any
    ) -> Any:
        try:
            return await self._attempt(route, body, **how)
        except Failed as failure:
            # One emoji that Discord dislikes, even a valid one, fails the whole message.
            if failure.code == Code.INVALID_BODY and isinstance(body, Message):
                return await self._attempt(route, body.in_unicode(), **how)
            raise

    async def _attempt(
        self,
        route: Endpoint,
        body: Message | dict[str, Any] | None,
        *,
        private: bool = False,
        kind: Answer | None = None,
        nonce: str = "",
        mark: str = "",
    ) -> Any:
        if mark and isinstance(body, Message):
            body = body.marked(mark)
        payload, files = (body.payload(), body.files) if isinstance(body, Message) else (body, {})
        posts = route.method == "POST" and kind is not Answer.UPDATE
        if private and payload is not None:
            payload = payload | {"flags": payload.get("flags", 0) | EPHEMERAL}
        elif payload and posts and isinstance(body, Message) and not body.rings:
            payload = payload | {"flags": payload.get("flags", 0) | SILENT}
        if nonce and payload:
            payload = payload | {"nonce": nonce, "enforce_nonce": True}
        if kind:
            payload = {"type": kind, "data": payload} if payload else {"type": kind}
        params = {"with_response": 1} if kind is Answer.REPLY else {}
        return await _or_failed(route.request(self._client, payload, files, params))


async def _or_failed(request: Awaitable[T]) -> T:
    try:
        answer = await request
    except discord.HTTPException as error:
        if not (error.code or error.status in (401, 429) or error.status >= 500):  # its refusals have codes
            raise Failed(0, 0, f"Status {error.status}, from something on the way to Discord") from None
        raise Failed(error.status, error.code, error.text[:300]) from None
    except (OSError, aiohttp.ClientError) as error:
        raise Failed(0, 0, type(error).__name__) from None
    if answer and isinstance(answer, str):
        raise Failed(0, 0, "A web page, from something on the way to Discord")
    return answer
