"""`/uno rules`."""

import discord
from discord import app_commands

from bot.client import UnoBot
from bot.interactions import drafts
from cogs.base import UnoCog
from cogs.rules import deck_editor, editor, own_presets, presets, table_jokers, table_presets


class Rules(UnoCog):
    routes = (
        deck_editor.ROUTES
        | editor.ROUTES
        | own_presets.ROUTES
        | presets.ROUTES
        | table_jokers.ROUTES
        | table_presets.ROUTES
        | drafts.ROUTES
    )

    @app_commands.command()
    async def rules(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, editor.of_channel)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Rules(bot))
