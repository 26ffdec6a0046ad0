"""One interaction (a button, a menu, a form or a command), and the ways to answer it."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from bot.engine.refusal import Refused
from bot.tables.player import Caller
from bot.ui.blocks import Block
from bot.ui.message import Message
from bot.ui.services import Services
from bot.ui.wire import TOKEN_SECONDS, Answer, Code, Failed, Token
from bot.ui.words import Words, words_for

_TRIES = 3


class Tap:
    """Each way of answering works whether or not the tap has been deferred or answered already."""

    def __init__(self, app: Services, interaction: discord.Interaction) -> None:
        self.app, self.interaction = app, interaction
        self.caller = _caller(interaction)
        self.words: Words = words_for(self.caller.locale)
        self.token = Token(interaction.token, app.clock.now() + TOKEN_SECONDS)
        self.answered: Answer | None = None
        self._answering = asyncio.Lock()
        self._too_late: Failed | None = None

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refused("servers-only")
        return self.interaction.guild_id

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def on_private(self) -> bool:
        """Whether the tapped message is one that only the tapper sees."""
        message = self.interaction.message
        return message is not None and (self.in_dm or message.flags.ephemeral)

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

    async def show(self, message: Message) -> Token:
        """To the tapper alone: in place of a private message that was tapped, or else as a new one."""
        return await self.update(message) if self.on_private else (await self.reply(message))[0]

    async def tell(self, content: str) -> None:
        await self.reply(Message.saying(content))

    async def update(self, message: Message) -> Token:
        """Replace the tapped message."""
        async with self._answering:
            if self.answered:
                await self.app.wire.edit_through(self.token, message)
            else:
                await self._answer(Answer.UPDATE, message)
        return self.token

    async def reply(self, message: Message, *, public: bool = False) -> tuple[Token, int]:
        """A new message. Returns the token that edits it, and its id."""
        wire = self.app.wire
        async with self._answering:
            if not self.answered:
                answer = await self._answer(Answer.REPLY, message, private=not public and not self.in_dm)
                sent = (
                    answer["resource"]["message"] if answer else await wire.edit_through(self.token, message)
                )
                return self.token, int(sent["id"])
            thinking = self.answered is Answer.THINKING
            if thinking:  # which only the tapper sees, and which a follow-up would take over
                self.answered = Answer.REPLY
                sent = await wire.edit_through(self.token, message)
                if not public:
                    return self.token, int(sent["id"])
            sent = await wire.follow_up(self.token, message, private=not public and not self.in_dm)
            if thinking:
                with suppress(Failed):
                    await wire.delete_through(self.token)
        return replace(self.token, message=str(sent["id"])), int(sent["id"])

    async def ask(self, form: Block) -> None:
        """A form can only be the first answer."""
        async with self._answering:
            if self.answered:
                raise Refused("try-again")
            await self._answer(Answer.FORM, form)

    async def defer(self) -> None:
        """Meet Discord's three seconds without showing anything yet."""
        async with self._answering:
            if not self.answered:
                with suppress(Failed):
                    command = self.interaction.message is None
                    await self._answer(Answer.THINKING if command else Answer.NOTED, {}, private=command)

    async def _answer(self, kind: Answer, body: Message | Block, *, private: bool = False) -> Any:
        if self._too_late:
            raise self._too_late
        answer = None
        for tried in range(1, _TRIES + 1):
            try:
                answer = await self.app.wire.answer(self.interaction.id, self.token, kind, body, private)
                break
            except Failed as failure:
                if failure.code == Code.ALREADY_ANSWERED:  # an earlier try arrived after all
                    break
                if failure.code == Code.TOO_LATE:
                    self._too_late = failure
                if not failure.passing or tried == _TRIES:
                    raise
        self.answered = kind
        return answer


def _caller(interaction: discord.Interaction) -> Caller:
    user, rights = interaction.user, interaction.permissions
    return Caller(
        id=user.id,
        name=user.display_name,
        locale=interaction.locale.value,
        moderator=rights.manage_messages or rights.administrator,
        manager=rights.manage_guild or rights.administrator,
        role_ids=frozenset(role.id for role in user.roles)
        if isinstance(user, discord.Member)
        else frozenset(),
    )
