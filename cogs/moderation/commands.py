"""`/uno mod`."""

import discord
from discord import app_commands

from bot.client import UnoBot
from bot.interactions.tap import Tap
from cogs.base import UnoCog, as_choices
from cogs.moderation import actions, blanking


class Moderation(UnoCog):
    group = app_commands.Group(name="mod", description="…")

    @group.command()
    async def void(self, interaction: discord.Interaction, match: app_commands.Range[int, 1]) -> None:
        await self.run(interaction, actions.offer_to_void, match)

    @group.command()
    async def reset(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self.run(interaction, actions.offer_to_reset, player.id)

    @group.command()
    async def ban(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self.run(interaction, actions.ban, player.id)

    @group.command()
    async def unban(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self.run(interaction, actions.unban, player.id)

    @group.command()
    async def blank(self, interaction: discord.Interaction, joker: str) -> None:
        await self.run(interaction, blanking.offer, joker)

    @blank.autocomplete("joker")
    async def suggest(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return as_choices(await blanking.suggestions(Tap(self.bot.app, interaction), typed))

    @group.command()
    async def export(
        self, interaction: discord.Interaction, before: app_commands.Range[int, 1] | None = None
    ) -> None:
        await self.run(interaction, actions.export, before)

    @group.command()
    async def log(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, actions.show_log)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Moderation(bot))
