"""`/uno event`."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.client import UnoBot
from bot.interactions import typed_times
from bot.interactions.tap import Tap
from bot.tournament.night import FEWEST_MINUTES, LONGEST_NAME, MOST_GAMES, MOST_MINUTES
from cogs.base import UnoCog, as_choices
from cogs.events import organising, refereeing


class Events(UnoCog):
    routes = organising.ROUTES | refereeing.ROUTES

    group = app_commands.Group(name="event", description="…")

    @group.command()
    async def create(
        self,
        interaction: discord.Interaction,
        time: str,
        date: str | None = None,
        zone: str | None = None,
        weekly: bool = False,
        title: Range[str, 1, LONGEST_NAME] | None = None,
        games: Range[int, 1, MOST_GAMES] = 3,
        minutes: Range[int, FEWEST_MINUTES, MOST_MINUTES] = 8,
        preset: str | None = None,
    ) -> None:
        options = organising.Options(time, date, zone, weekly, title or "", games, minutes, preset)
        await self.run(interaction, organising.create, options)

    @create.autocomplete("zone")
    async def zones(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return as_choices(await typed_times.zones_like(self.bot.app.clock, typed))

    @create.autocomplete("preset")
    async def presets(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return as_choices(await organising.preset_names(Tap(self.bot.app, interaction), typed))

    @group.command()
    async def show(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, organising.show)

    @group.command()
    async def move(
        self, interaction: discord.Interaction, time: str | None = None, date: str | None = None
    ) -> None:
        await self.run(interaction, organising.move, time, date)

    @group.command()
    async def start(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, organising.start)

    @group.command()
    async def remove(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self.run(interaction, refereeing.offer_to_remove, player.id)

    @group.command()
    async def cancel(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, refereeing.offer_to_cancel)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Events(bot))
