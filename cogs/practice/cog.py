"""The answer to a message in the bot's DM."""

from contextlib import suppress

import discord

from bot.client import UnoBot
from bot.engine.refusal import Refused
from bot.interactions.router import lock_for
from bot.transport.discord_api import Failed
from bot.ui import blocks
from bot.ui.localizer import localizer_for
from bot.ui.message import Message
from cogs.base import UnoCog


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


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Practice(bot))
