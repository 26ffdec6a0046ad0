"""`/uno joker`."""

import discord
from discord import app_commands

from bot.client import UnoBot
from bot.interactions.tap import Tap
from cogs.base import UnoCog
from cogs.jokers import editor, files, listing
from cogs.jokers.trials import Trials


class Jokers(UnoCog):
    @property
    def trials(self) -> Trials:
        """The demo wraps this, to run trials out of its simulator's sight."""
        return self.bot.app.own(Trials)

    group = app_commands.Group(name="joker", description="…")

    @group.command()
    async def create(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, editor.create)

    @group.command()
    async def edit(self, interaction: discord.Interaction, joker: str) -> None:
        await self.run(interaction, listing.edit_named, joker)

    @group.command()
    async def delete(self, interaction: discord.Interaction, joker: str) -> None:
        await self.run(interaction, listing.offer_to_delete, joker)

    @edit.autocomplete("joker")
    @delete.autocomplete("joker")
    async def suggest(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self._suggestions(interaction, typed, anyones=False)

    async def _suggestions(
        self, interaction: discord.Interaction, typed: str, *, anyones: bool
    ) -> list[app_commands.Choice[str]]:
        if interaction.guild_id is None:
            return []
        suggestions = await listing.suggestions(Tap(self.bot.app, interaction), typed, anyones=anyones)
        return [app_commands.Choice(name=label, value=name) for label, name in suggestions]

    @group.command(name="list")
    async def list_all(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, listing.show_page, 0)

    @group.command(name="export")
    async def export_file(self, interaction: discord.Interaction, joker: str | None = None) -> None:
        if joker is None:
            await self.run(interaction, files.export_file)
        else:
            await self.run(interaction, files.export_one, joker)

    @export_file.autocomplete("joker")
    async def suggest_any(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await self._suggestions(interaction, typed, anyones=True)

    @group.command(name="import")
    async def import_file(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        await self.run(interaction, files.import_file, file)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Jokers(bot))
