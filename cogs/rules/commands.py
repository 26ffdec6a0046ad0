"""`/uno rules`."""

import discord
from discord import app_commands

from bot.client import UnoBot
from cogs.base import UnoCog
from cogs.rules import editor


class Rules(UnoCog):
    @app_commands.command()
    async def rules(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, editor.of_channel)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Rules(bot))
