"""Grouping the cogs' commands under `/uno`, and translating them from the Fluent files."""

from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Command, Group, locale_str
from discord.app_commands import TranslationContextLocation as Location
from discord.ext import commands

from bot.ui.catalogue import ENGLISH
from bot.ui.localizer import localizer_for

_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)


def gather(tree: app_commands.CommandTree[Any], cogs: Iterable[commands.Cog]) -> None:
    """Move the cogs' commands under `/uno`, and give them their English descriptions."""
    english = localizer_for(ENGLISH)
    uno = Group(
        name="uno",
        description=english("command-uno"),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=False),
    )
    for cog in cogs:
        for command in cog.get_app_commands():
            tree.remove_command(command.name)
            command.parent = uno
            uno.add_command(command)
    for command in uno.walk_commands():
        command.description = english(_message(command))
        if isinstance(command, Command):
            app_commands.describe(
                **{option.name: locale_str(english(_message(option))) for option in command.parameters}
            )(command)
    tree.add_command(uno)


def choices(prefix: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    """An option's choices, each named by the message `<prefix>-<value>`."""
    english = localizer_for(ENGLISH)
    return [
        app_commands.Choice(
            name=locale_str(english(f"{prefix}-{value}"), id=f"{prefix}-{value}"), value=value
        )
        for value in values
    ]


def _message(part: Command[Any, ..., Any] | Group | app_commands.Parameter) -> str:
    if isinstance(part, app_commands.Parameter):
        return f"{_message(part.command)}-{part.name}"
    return "command-" + part.qualified_name.removeprefix("uno ").replace(" ", "-")


class Translator(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        words = localizer_for(locale.value)
        if words.language == ENGLISH:
            return None
        if isinstance(context.data, Command | Group | app_commands.Parameter):
            message = _message(context.data) + ("-name" if context.location in _NAMES else "")
        else:
            message = string.extras.get("id", "")
        return words(message) if words.has(message) else None
