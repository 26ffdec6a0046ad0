"""Commands about the table in a channel."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.client import UnoBot
from bot.engine.decks import DECKS
from bot.engine.house_rules import HIGHEST_TARGET, MOST_PLAYERS, SINGLE_ROUND
from bot.interactions.commands import choices
from bot.interactions.menus import suggested
from bot.store.current_setups import presets_for
from cogs.base import UnoCog, as_choices
from cogs.play import hosting, opening

_MOST_COMPUTERS = MOST_PLAYERS - 1


class Play(UnoCog):
    @app_commands.command()
    @app_commands.choices(deck=choices("label-deck", DECKS))
    async def start(
        self,
        interaction: discord.Interaction,
        target: Range[int, SINGLE_ROUND, HIGHEST_TARGET] | None = None,
        computers: Range[int, 0, _MOST_COMPUTERS] = 0,
        preset: str | None = None,
        deck: str | None = None,
        invite: str | None = None,
    ) -> None:
        await self.run(interaction, opening.start, target, computers, preset, deck, invite)

    @start.autocomplete("preset")
    async def presets(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        presets = await presets_for(self.bot.app.store, interaction.guild_id or 0, interaction.user.id)
        return as_choices(suggested((preset.name for preset in presets.values()), typed))

    @app_commands.command()
    async def hand(self, interaction: discord.Interaction) -> None:
        await self.run_anywhere(interaction, hosting.show_hand)

    @app_commands.command()
    async def table(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, hosting.show_table)

    @app_commands.command()
    async def scores(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, hosting.show_scores)

    @app_commands.command()
    async def leave(self, interaction: discord.Interaction) -> None:
        await self.run_anywhere(interaction, hosting.leave)

    @app_commands.command()
    async def kick(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self.run(interaction, hosting.kick, player.id)

    @app_commands.command()
    async def pause(self, interaction: discord.Interaction, shelve: bool = False) -> None:
        await self.run(interaction, hosting.pause, shelve)

    @app_commands.command()
    async def resume(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, hosting.resume_here)

    @app_commands.command()
    async def stop(self, interaction: discord.Interaction) -> None:
        await self.run_anywhere(interaction, hosting.stop)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Play(bot))
