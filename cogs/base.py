"""What every cog shares. Its commands become subcommands of `/uno`.

Write a command's name in English and give it no description: the client takes descriptions and translated
names from `command-<name>`, `command-<name>-name`, `command-<name>-<option>` and so on in the
feature's `.ftl` file. discord.py runs `commands.py` afresh for each bot, so keep `@handles` out of it.
"""

import pkgutil
from collections.abc import Iterable
from importlib import import_module

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import UnoBot
from bot.engine.refusal import Refused
from bot.interactions.router import Handler
from bot.interactions.services import Feature
from bot.interactions.tap import Tap


class UnoCog(commands.Cog, Feature):
    def __init__(self, bot: UnoBot) -> None:
        self.bot = bot

    async def cog_load(self) -> None:
        """Join the bot's features, and import the whole package, which registers its `@handles`."""
        package = self.__module__.rpartition(".")[0]
        for module in pkgutil.iter_modules(import_module(package).__path__):
            import_module(f"{package}.{module.name}")
        self.bot.app.features.append(self)

    async def run(self, interaction: discord.Interaction, handler: Handler, *arguments: object) -> None:
        """Run a command that needs a server. Discord offers all of `/uno` in a DM, or none of it."""
        if interaction.guild_id is None:
            await self.run_anywhere(interaction, _needs_a_server)
        else:
            await self.run_anywhere(interaction, handler, *arguments)

    async def run_anywhere(
        self, interaction: discord.Interaction, handler: Handler, *arguments: object
    ) -> None:
        await self.bot.router.run(interaction, handler, *arguments)


def as_choices(names: Iterable[str]) -> list[app_commands.Choice[str]]:
    """An autocomplete's answer."""
    return [app_commands.Choice(name=name, value=name) for name in names]


async def _needs_a_server(tap: Tap) -> None:
    raise Refused("needs-server")
