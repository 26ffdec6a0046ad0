"""The base of a feature's cog, which hears of Discord's events and does background work.

The bot makes one of every subclass that it finds under `cogs`.
"""

from discord.ext import commands

from bot.client import UnoBot
from bot.interactions.services import Feature


class UnoCog(commands.Cog, Feature):
    def __init__(self, bot: UnoBot) -> None:
        self.bot = bot

    async def cog_load(self) -> None:
        self.bot.app.features.append(self)
