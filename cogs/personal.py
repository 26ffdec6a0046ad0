"""Commands that concern only the caller."""

import discord
from discord import app_commands

from bot.client import UnoBot
from bot.ui.taps import personal
from cogs.base import UnoCog


class Personal(UnoCog):
    @app_commands.command()
    async def help(self, interaction: discord.Interaction) -> None:
        await self.run_anywhere(interaction, personal.show_help, "first")

    @app_commands.command()
    async def settings(self, interaction: discord.Interaction) -> None:
        await self.run_anywhere(interaction, personal.show_settings)

    @app_commands.command()
    async def forget(self, interaction: discord.Interaction) -> None:
        await self.run_anywhere(interaction, personal.offer_to_forget)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Personal(bot))
