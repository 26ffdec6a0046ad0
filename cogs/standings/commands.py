"""`/uno leaderboard`, `/uno stats`, `/uno history` and `/uno season`."""

from typing import get_args

import discord
from discord import app_commands

from bot.client import UnoBot
from bot.interactions.commands import choices
from bot.store.results.seasons import LONGEST_NAME
from bot.store.results.standings import By, Period
from cogs.base import UnoCog
from cogs.standings import history, leaderboard, seasons, stats
from cogs.standings.history import EVERYONE
from cogs.standings.leaderboard import SEASON, USUAL
from cogs.standings.leaderboard_screen import RECENT, WINNERS


class Standings(UnoCog):
    season = app_commands.Group(name="season", description="…")

    async def chores(self) -> None:
        await seasons.schedule_endings(self.bot.app)

    @app_commands.command()
    @app_commands.choices(
        by=choices("label-by", get_args(By)),
        period=choices("label-period", (*get_args(Period), SEASON, *RECENT, WINNERS)),
    )
    async def leaderboard(
        self, interaction: discord.Interaction, by: str = "rating", period: str = USUAL
    ) -> None:
        await self.run(interaction, leaderboard.leaderboard, by, period)

    @app_commands.command()
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        person = player or interaction.user
        await self.run_anywhere(interaction, stats.show, person.id, person.display_name)

    @app_commands.command()
    async def history(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        await self.run(interaction, history.show_page, player.id if player else EVERYONE)

    @season.command()
    async def start(
        self,
        interaction: discord.Interaction,
        title: app_commands.Range[str, 1, LONGEST_NAME],
        ends: str | None = None,
    ) -> None:
        await self.run(interaction, seasons.start, title, ends)

    @season.command()
    async def end(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, seasons.offer_to_end)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Standings(bot))
