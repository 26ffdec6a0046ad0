"""`/uno joker`."""

import discord
from discord import app_commands

from bot.client import UnoBot
from bot.interactions.menus import suggested
from bot.interactions.tap import Tap
from cogs.base import UnoCog
from cogs.jokers import editor, files, listing
from cogs.jokers.changes import may_change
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

    @group.command(name="list")
    async def list_all(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, listing.show_page, 0)

    @group.command(name="export")
    async def export_file(self, interaction: discord.Interaction, joker: str | None = None) -> None:
        await self.run(interaction, files.export_file, joker)

    @edit.autocomplete("joker")
    @delete.autocomplete("joker")
    @export_file.autocomplete("joker")
    async def suggest(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        """Anyone's Joker can be exported. The other commands suggest those that the caller may change."""
        if interaction.guild_id is None:
            return []
        tap, exporting = Tap(self.bot.app, interaction), getattr(interaction.command, "name", "") == "export"
        everything = await tap.app.store.jokers.all(tap.guild_id)
        labels = listing.labels_of(tap.words, everything)
        names = {labels[s.id]: s.joker.name for s in everything if exporting or may_change(tap.caller, s)}
        return [app_commands.Choice(name=label, value=names[label]) for label in suggested(names, typed)]

    @group.command(name="import")
    async def import_file(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        await self.run(interaction, files.import_file, file)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Jokers(bot))
