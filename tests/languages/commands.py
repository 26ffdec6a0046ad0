"""The commands as they are registered, and what Discord would refuse in their translations."""

import pkgutil
import re
from importlib import import_module

import discord
from discord.ext import commands

import cogs
from bot.interactions.commands import Translator, add_commands
from bot.ui.catalogue import catalogue_of, missing
from bot.ui.localizer import localizer_for
from tests.languages.faults import parts_in_use

SUBCOMMAND, GROUP = 1, 2


async def registered():
    """The payloads by name, with every language's translations."""
    client = commands.Bot((), intents=discord.Intents(guilds=True))
    for module in pkgutil.walk_packages(cogs.__path__, "cogs."):
        import_module(module.name)
    add_commands(client.tree, router=None, user_installs=True)
    tree = client.tree
    slash = tree.get_commands(type=discord.AppCommandType.chat_input)
    return {each.name: await each.get_translated_payload(tree, Translator()) for each in slash}


def discord_locales(language):
    """Those of Discord's that the language serves."""
    return [each.value for each in discord.Locale if localizer_for(each.value).language == language]


def localized(part, field, locale):
    return part.get(f"{field}_localizations", {}).get(locale, part[field])


def _name(part, locale):
    return localized(part, "name", locale)


def _prefix(command):
    """Of the messages for what a top-level command holds."""
    return "command" + command["name"].removeprefix("uno")


def name_faults(commands, locale):
    for command in commands.values():
        yield from _name_faults(command, locale, _prefix(command))


def _name_faults(parent, locale, path):
    options = parent.get("options", ())
    for part in options:
        name, message = _name(part, locale), f"{path}-{part['name']}"
        if not re.fullmatch(r"[-\w]{1,32}", name) or name != name.lower():
            yield f"{message}-name: {name!r} is not 1 to 32 lower-case letters, digits, - or _"
        if any(name in (other["name"], _name(other, locale)) for other in options if other is not part):
            yield f"{message}-name: {name!r} is also the name of a sibling, here or in English"
        yield from _name_faults(part, locale, message)


def mention_faults(commands, language):
    """A text must call a command what its reader has to type."""
    [locale, *_], own = discord_locales(language), catalogue_of(language)
    lacks_names = any(re.fullmatch("command-.*-name", name) for name in missing(language))
    for message in parts_in_use(language):
        text = re.sub(r"(?m)^#.*", "", own.texts[message])
        for top, typed in re.findall(r"/(uno[-\w]*) ([-\w]+(?: [-\w]+)?)", text):
            parent = commands[top]
            for word in typed.split():
                parts = [each for each in parent.get("options", ()) if each["type"] in (SUBCOMMAND, GROUP)]
                parent = next((each for each in parts if _name(each, locale) == word), {})
                in_english = any(each["name"] == word for each in parts)
                if parts and not parent and (in_english or not lacks_names):
                    yield f"{message}: names `/{top} {typed}`, but no command is called {word!r} here"


def growth(part, path=None):
    """For each message in the command: by how much its longest translation is longer than its English."""
    for each in part.get("options", ()):
        message = f"{path or _prefix(part)}-{each['name']}"
        for field, name in (("name", f"{message}-name"), ("description", message)):
            for locale, text in each.get(f"{field}_localizations", {}).items():
                yield len(text) - len(each[field]), name, locale
        yield from growth(each, message)
