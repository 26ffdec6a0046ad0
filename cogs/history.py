"""`/uno history` and `/uno season`."""

import discord
from discord import app_commands

from bot.client import UnoBot
from bot.store.seasons import LONGEST_NAME
from bot.ui.screens.history import EVERYONE
from bot.ui.taps import history, seasons
from cogs.base import UnoCog


class History(UnoCog):
    season = app_commands.Group(name="season", description="…")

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
    await bot.add_cog(History(bot))
