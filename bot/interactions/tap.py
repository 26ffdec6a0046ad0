"""One interaction (a button, a menu, a form or a command), and the ways to answer it."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import discord

from bot.engine.refusal import Refused
from bot.interactions.place import Where, may_answer_publicly, place_of
from bot.interactions.services import Services
from bot.tables.player import Caller
from bot.transport.discord_api import TOKEN_SECONDS, Answer, Code, Failed, Token
from bot.transport.retries import with_retries
from bot.ui.blocks import Block, Kind
from bot.ui.localizer import Localizer, localizer_for
from bot.ui.message import EPHEMERAL, LOADING, Message

_KEEP_THE_MESSAGE = (Answer.NOTED, Answer.UPDATE)
"""After these answers, the token edits the message that was tapped."""
_MOST_DIGITS = 18
"""SQLite can hold every integer of this many digits."""
_Value = TypeVar("_Value")


class PrivateOnly(Refused):
    """A table would be seen by the tapper alone. `token` edits the answer, if one was sent."""

    def __init__(self, token: Token | None = None) -> None:
        super().__init__("private-only")
        self.token = token


class Tap:
    """Each way of answering works whether or not the tap has been deferred or answered already.

    The token edits the tapped message or a new one, according to the first answer that reached Discord.
    When a response is lost, that may not be the answer last sent. So private content is edited in only
    where the message is known to be private, and otherwise goes in a new private message.
    """

    def __init__(self, app: Services, interaction: discord.Interaction) -> None:
        self.app, self.interaction = app, interaction
        self.place = place_of(interaction)
        self.caller = _caller(interaction, self.place.where)
        self.words: Localizer = localizer_for(self.caller.locale)
        self._arrived_at = app.clock.now()
        self.token = Token(interaction.token, self._arrived_at + TOKEN_SECONDS, tapper_id=self.caller.id)
        self.answered: Answer | None = None
        self.shown_id = 0
        """The message that holds the latest answer."""
        self.keeps_tapped = False
        """Makes `show` leave the tapped message as it is."""
        self.muted = not may_answer_publicly(interaction)
        """Whether Discord makes this tap's public answers private."""
        self._in_doubt = False
        """Discord has an answer, but has not said which."""
        self._answering = asyncio.Lock()
        self._too_late = False
        """A flag and not the error, whose traceback would keep the tap in memory until a full collection."""

    @property
    def guild_id(self) -> int:
        """The id under which the data of this server or group is kept."""
        if self.in_bot_dm:
            raise Refused("servers-only")
        return self.place.id

    @property
    def server_rights(self) -> discord.Permissions:
        """The tapper's rights in the whole server, which any act beyond this channel's table needs."""
        return rights_in_server(self.interaction.user)

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def in_server(self) -> bool:
        return self.interaction.guild_id is not None

    @property
    def in_bot_dm(self) -> bool:
        """Whether the channel is the tapper's own DM with the bot. Any other DM has other readers."""
        return self.place.where is Where.BOT_DM

    @property
    def on_private(self) -> bool:
        """Whether the tapped message is one that only the tapper sees."""
        message = self.interaction.message
        return message is not None and (self.in_bot_dm or message.flags.ephemeral)

    @property
    def can_follow_up(self) -> bool:
        """Whether a follow-up is known to make a new message."""
        return not self._in_doubt and self.answered in (Answer.REPLY, *_KEEP_THE_MESSAGE)

    @property
    def tapped_id(self) -> int:
        return self.interaction.message.id if self.interaction.message else 0

    @property
    def data(self) -> dict[str, Any]:
        return dict(self.interaction.data or {})

    @property
    def values(self) -> list[str]:
        """What was chosen in a menu."""
        return list(self.data.get("values", ()))

    @property
    def fields(self) -> dict[str, str]:
        """What was typed in a form."""
        inputs = (label.get("component", {}) for label in self.data.get("components", ()))
        return {line["custom_id"]: line.get("value") or "" for line in inputs if "custom_id" in line}

    def picked(self, offered: Iterable[_Value]) -> _Value:
        """What was chosen in a menu, provided that it is still on offer."""
        for value in offered:
            if [str(value)] == self.values:
                return value
        raise Refused("stale")

    def picked_id(self) -> int:
        """The id that was chosen in a menu. Whether it names anything is for the caller to find out."""
        choice = "".join(self.values)
        if not (choice.isascii() and choice.isdigit() and len(choice) <= _MOST_DIGITS):
            raise Refused("unknown-button")
        return int(choice)

    async def show(self, message: Message) -> Token:
        """Show a message to the tapper alone: in place of a tapped private one, or else as a new one."""
        async with self._answering:
            if self.on_private and not self.keeps_tapped and await self._update(message):
                return self.token
        return (await self.reply(message))[0]

    async def tell(self, content: str) -> None:
        await self.reply(Message.saying(content))

    async def update(self, message: Message) -> Token:
        """Replace the tapped message, which others may see. Private content goes through `show`."""
        async with self._answering:
            if not await self._update(message):
                raise Failed(409, Code.ALREADY_ANSWERED, "The token may edit another message")
        return self.token

    async def _update(self, message: Message) -> bool:
        """Edit the tapped message if the token is known to reach it, and return whether it is."""
        if message.files:
            await self._defer()
        if not self.answered:
            await self._answer(Answer.UPDATE, message)
        elif not self._in_doubt and self.answered in _KEEP_THE_MESSAGE:
            await self.app.api.edit_through(self.token, message)
        if self._in_doubt and await self._find_out() and self.answered in _KEEP_THE_MESSAGE:
            await self.app.api.edit_through(self.token, message)
        if self._in_doubt or self.answered not in _KEEP_THE_MESSAGE:
            return False
        self.shown_id = self.tapped_id
        return True

    async def reply(self, message: Message, *, public: bool = False) -> tuple[Token, int]:
        """Send a new message. Returns the token that edits it, and its id."""
        async with self._answering:
            if message.files:  # an upload can take longer than a first answer may
                await self._defer()
            try:
                token, sent = await self._reply(message, public)
            except Failed as failure:
                if any(block["type"] is Kind.FILE for block in message.blocks):
                    raise Refused("upload-failed") from failure
                raise
        self.shown_id = int(sent["id"])
        if public:
            self.muted = _ephemeral(sent)
        return token, self.shown_id

    async def _reply(self, message: Message, public: bool) -> tuple[Token, Any]:
        api, private, first = self.app.api, not public and not self.in_bot_dm, not self.answered
        if first and (answer := await self._answer(Answer.REPLY, message, private=private)):
            return self.token, answer["resource"]["message"]
        original = await self._find_out() if self._in_doubt else None
        fits = original and (_ephemeral(original) == private or (public and self.place.guest))  # if forced
        if first and fits and self.answered is Answer.REPLY:
            return self.token, await api.edit_through(self.token, message)
        thinking = self.answered is Answer.THINKING and not self._in_doubt
        if thinking:  # a follow-up would replace the private "thinking" message, and so be private too
            self.answered = Answer.REPLY
            sent = await api.edit_through(self.token, message)
            if not public:
                return self.token, sent
        sent = await api.follow_up(self.token, message, private=private)
        if thinking:
            with suppress(Failed):
                await api.delete_through(self.token)
        return replace(self.token, message=str(sent["id"])), sent

    async def _find_out(self) -> Any:
        """Ask Discord which message the token edits. Returns it, or `None` if the doubt remains."""
        try:
            original = await with_retries(partial(self.app.api.fetch_through, self.token))
        except Failed:
            return None
        if int(original["id"]) == self.tapped_id:
            self.answered = Answer.NOTED
        else:
            thinking = original.get("flags", 0) & LOADING and _ephemeral(original)
            self.answered = Answer.THINKING if thinking else Answer.REPLY
        self._in_doubt = False
        return original

    async def ask(self, form: Block) -> None:
        """Open a form, which Discord allows only as the first answer."""
        async with self._answering:
            if self.answered:
                raise Refused("try-again")
            await self._answer(Answer.FORM, form)

    async def defer(self) -> None:
        """Acknowledge the tap within Discord's three seconds, without showing anything yet."""
        async with self._answering:
            with suppress(Failed):
                await self._defer()

    async def _defer(self) -> None:
        if not self.answered:
            command = self.interaction.message is None
            await self._answer(Answer.THINKING if command else Answer.NOTED, {}, private=command)

    async def _answer(self, kind: Answer, body: Message | Block, *, private: bool = False) -> Any:
        if self._too_late:
            raise Failed(404, Code.TOO_LATE, "The time to answer has passed")
        try:
            answer = await with_retries(
                partial(self.app.api.answer, self.interaction.id, self.token, kind, body, private)
            )
        except Failed as failure:
            self._too_late = failure.code == Code.TOO_LATE
            if failure.code != Code.ALREADY_ANSWERED:
                raise
            answer, self._in_doubt = None, True  # an earlier try arrived, perhaps of another kind
        self.answered = kind
        self.app.answer_times.add(self.app.clock.now() - self._arrived_at)
        return answer


def _ephemeral(message: dict[str, Any]) -> bool:
    return bool(message.get("flags", 0) & EPHEMERAL)


def _caller(interaction: discord.Interaction, where: Where) -> Caller:
    """In a group DM everyone manages its rules and nobody moderates. Another server's roles are unknown."""
    user, here = interaction.user, interaction.permissions
    rights = here if where is Where.OTHER_SERVER else rights_in_server(user)
    return Caller(
        id=user.id,
        name=user.display_name,
        locale=interaction.locale.value,
        avatar=user.avatar.replace(size=128, format="png").url if user.avatar else "",
        moderator=here.manage_messages or here.administrator,
        manager=where is Where.GROUP or rights.manage_guild or rights.administrator,
        role_ids=frozenset(role.id for role in user.roles)
        if isinstance(user, discord.Member)
        else frozenset(),
    )


def rights_in_server(user: discord.User | discord.Member) -> discord.Permissions:
    """What a member's roles allow. Unlike `Member.guild_permissions`, a timeout does not lower it."""
    rights = discord.Permissions.none()
    if not isinstance(user, discord.Member):
        return rights
    for role in user.roles:
        rights |= role.permissions
    return discord.Permissions.all() if rights.administrator or user.id == user.guild.owner_id else rights
