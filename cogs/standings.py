"""Commands that show a server's results."""

from typing import get_args

import discord
from discord import app_commands

from bot.client import UnoBot
from bot.store.standings import By, Period
from bot.ui.interactions.commands import choices
from bot.ui.screens.boards import RECENT, WINNERS
from bot.ui.taps import standings
from bot.ui.taps.boards import SEASON, USUAL
from cogs.base import UnoCog


class Standings(UnoCog):
    @app_commands.command()
    @app_commands.choices(
        by=choices("label-by", get_args(By)),
        period=choices("label-period", (*get_args(Period), SEASON, *RECENT, WINNERS)),
    )
    async def leaderboard(
        self, interaction: discord.Interaction, by: str = "rating", period: str = USUAL
    ) -> None:
        await self.run(interaction, standings.leaderboard, by, period)

    @app_commands.command()
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        person = player or interaction.user
        await self.run_anywhere(interaction, standings.stats, person.id, person.display_name)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Standings(bot))
