"""What every cog shares. Its commands become subcommands of `/uno`.

Write a command's name in English and give it no description: the client takes descriptions and translated
names from `command-<name>`, `command-<name>-name`, `command-<name>-<option>` and so on in `commands.ftl`.
"""

import discord
from discord.ext import commands

from bot.client import UnoBot
from bot.ui.interactions.router import Handler


class UnoCog(commands.Cog):
    def __init__(self, bot: UnoBot) -> None:
        self.bot = bot

    async def run(self, interaction: discord.Interaction, handler: Handler, *arguments: object) -> None:
        await self.bot.router.run(interaction, handler, *arguments)
