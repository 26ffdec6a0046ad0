"""`/uno practice`, and the answer to a message in the bot's DM."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.ai.level import Level
from bot.client import UnoBot
from bot.engine.decks import DECKS
from bot.engine.house_rules import MOST_PLAYERS
from bot.engine.refusal import Refused
from bot.interactions.commands import choices
from bot.interactions.router import lock_for
from bot.interactions.tap import Tap
from bot.store.setups.styles import STYLES
from bot.transport.discord_api import Failed
from bot.ui import blocks
from bot.ui.localizer import localizer_for
from bot.ui.message import Message
from cogs.base import UnoCog, as_choices
from cogs.practice import choosing, dealing

_MOST_COMPUTERS = MOST_PLAYERS - 1


class Practice(UnoCog):
    @UnoCog.listener()
    async def on_message(self, message: discord.Message) -> None:
        """Point someone who writes to the bot to practice, once. What they wrote is not read."""
        if message.author.bot or not isinstance(message.channel, discord.DMChannel):
            return
        app, user_id = self.bot.app, message.author.id
        async with lock_for("pointer", user_id):
            settings = await app.store.people.get(user_id)
            if settings.pointed_to_practice:
                return
            words = localizer_for(settings.language)
            play = blocks.button(words("label-practice"), blocks.route("practice"), blocks.Style.GO)
            pointer = Message(blocks.text(words("dm-pointer")), *blocks.rows([play]))
            with suppress(Refused, Failed):  # it is recorded first, so a refused send is not repeated
                await app.store.people.update(user_id, pointed_to_practice=True)
                await app.api.send(message.channel.id, pointer, str(message.id))

    @app_commands.command(name="practice")
    @app_commands.choices(
        level=choices("level", map(str, Level)),
        style=choices("style", STYLES),
        deck=choices("label-deck", DECKS),
    )
    async def deal(
        self,
        interaction: discord.Interaction,
        level: str | None = None,
        computers: Range[int, 1, _MOST_COMPUTERS] | None = None,
        style: str | None = None,
        deck: str | None = None,
        preset: str | None = None,
        joker: str | None = None,
    ) -> None:
        await self.run_anywhere(interaction, dealing.command, level, computers, style, deck, preset, joker)

    @deal.autocomplete("preset")
    async def presets(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return as_choices(await choosing.preset_names(Tap(self.bot.app, interaction), typed))

    @deal.autocomplete("joker")
    async def jokers(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        tap = Tap(self.bot.app, interaction)
        settings = await self.bot.app.store.people.get(tap.caller.id)
        tap.words = localizer_for(settings.language, tap.caller.locale)
        return as_choices(await choosing.joker_names(tap, typed))


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Practice(bot))
