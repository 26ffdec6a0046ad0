"""`/uno help`, `/uno settings`, `/uno forget` and `/uno server`."""

import discord
from discord import app_commands

from bot.client import UnoBot
from cogs.base import UnoCog
from cogs.settings import personal, server
from cogs.settings.help import show_help


class Settings(UnoCog):
    @app_commands.command()
    async def help(self, interaction: discord.Interaction) -> None:
        await self.run_anywhere(interaction, show_help, "first")

    @app_commands.command()
    async def settings(self, interaction: discord.Interaction) -> None:
        await self.run_anywhere(interaction, personal.show_settings)

    @app_commands.command()
    async def forget(self, interaction: discord.Interaction) -> None:
        await self.run_anywhere(interaction, personal.offer_to_forget)

    @app_commands.command()
    async def server(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, server.show)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Settings(bot))
