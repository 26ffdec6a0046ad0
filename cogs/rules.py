"""`/uno rules` and `/uno server`."""

import discord
from discord import app_commands

from bot.client import UnoBot
from bot.ui.editors import rules_editor, server
from cogs.base import UnoCog


class Rules(UnoCog):
    @app_commands.command()
    async def rules(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, rules_editor.of_channel)

    @app_commands.command()
    async def server(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, server.show)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Rules(bot))
