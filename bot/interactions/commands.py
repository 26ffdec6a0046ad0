"""Slash commands: declaring them on their handlers, building discord.py's, and translating them.

A command is named in English. Its descriptions and translated names are the messages `command-<name>`,
`command-<name>-name`, `command-<name>-<option>` and so on, where `<name>` leaves out a leading `uno`.
The top-level commands keep their English names, by which a server finds them under Integrations.
"""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, Command, ContextMenu, Group, locale_str
from discord.app_commands import TranslationContextLocation as Location

from bot.engine.refusal import Refused
from bot.interactions.place import Where, place_of
from bot.interactions.rights import Right
from bot.interactions.router import Handler, Router
from bot.interactions.tap import Tap
from bot.store.names import folded
from bot.ui.blocks import MOST_OPTIONS
from bot.ui.catalogue import ENGLISH
from bot.ui.localizer import localizer_for

Suggester = Callable[[Tap, str], Awaitable[list[str] | dict[str, str]]]
"""Takes what has been typed so far, and returns the values to suggest, or the values by their labels."""
Choices = Mapping[str, tuple[str, Iterable[object]]]
"""For each option, a prefix and its values. The message `<prefix>-<value>` names each."""

_TOP_LEVEL = {"uno": None} | {right.command: right.permissions for right in Right}
"""Each top-level command, and the permissions that a member needs by default to see it."""
_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)
_Handler = TypeVar("_Handler", bound=Handler)


class _ToId(app_commands.Transformer):
    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.user

    async def transform(self, interaction: discord.Interaction, user: discord.User) -> int:
        return user.id


UserId = app_commands.Transform[int, _ToId]
"""An option that picks a person, whose id the handler is given."""


@dataclass(frozen=True, slots=True)
class _Declared:
    handler: Handler
    anywhere: bool
    choices: Choices
    autocomplete: Mapping[str, Suggester]


_COMMANDS: dict[str, _Declared] = {}
_ON_PEOPLE: dict[str, Handler] = {}


def command(
    name: str,
    *,
    anywhere: bool = False,
    choices: Choices | None = None,
    autocomplete: Mapping[str, Suggester] | None = None,
) -> Callable[[_Handler], _Handler]:
    """Make a function the handler of a command, such as `uno joker edit`.

    Its parameters after the tap are the options, typed as for discord.py. Discord offers all of `/uno` in the
    bot's DM or none of it, so a command is refused there unless it works `anywhere`.
    """

    def register(handler: _Handler) -> _Handler:
        if name in _COMMANDS:
            raise ValueError(f"another function already handles /{name}")
        _COMMANDS[name] = _Declared(handler, anywhere, choices or {}, autocomplete or {})
        return handler

    return register


def on_person(message: str) -> Callable[[_Handler], _Handler]:
    """Put a function on people's context menu, named by a message. It takes the tap and the person."""

    def register(handler: _Handler) -> _Handler:
        _ON_PEOPLE[message] = handler
        return handler

    return register


def suggested(names: Iterable[str], typed: str) -> list[str]:
    """The names that contain what has been typed so far, up to as many as Discord lists."""
    return [name for name in names if folded(typed) in folded(name)][:MOST_OPTIONS]


def add_commands(tree: app_commands.CommandTree[Any], router: Router, *, user_installs: bool) -> None:
    """Put every declared command in the tree, with the groups that its name calls for.

    Discord refuses the whole list if it offers `user_installs` and the application does not allow them.
    """
    groups = {
        name: Group(name=name, description=_english(name), default_permissions=permissions)
        for name, permissions in _TOP_LEVEL.items()
    }
    for name, declared in sorted(_COMMANDS.items()):
        path = name.rpartition(" ")[0]
        if path not in groups:
            top, group = path.split()
            groups[path] = Group(name=group, description=_english(path), parent=groups[top])
        groups[path].add_command(_built(name, declared, router))
    entries = [_menu_entry(message, handler, router) for message, handler in _ON_PEOPLE.items()]
    tops: list[Group | ContextMenu] = [*(groups[name] for name in _TOP_LEVEL), *entries]
    for top_level in tops:
        travels = user_installs and top_level.default_permissions is None
        top_level.allowed_installs = app_commands.AppInstallationType(guild=True, user=travels)
        top_level.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=top_level.name == "uno", private_channel=travels
        )
        tree.add_command(top_level)


def _menu_entry(message: str, handler: Handler, router: Router) -> ContextMenu:
    async def run(interaction: discord.Interaction, person: discord.User) -> None:
        await router.run(interaction, lambda tap: handler(tap, person))

    return ContextMenu(name=_translatable(message), callback=run)


def _built(name: str, declared: _Declared, router: Router) -> Command[Any, ..., None]:
    @wraps(declared.handler)  # discord.py reads the options from the handler's signature
    async def run(interaction: discord.Interaction, **options: object) -> None:
        allowed = declared.anywhere or place_of(interaction).where is not Where.BOT_DM
        await router.run(interaction, partial(declared.handler, **options) if allowed else _needs_a_server)

    built: Command[Any, ..., None] = Command(name=name.split()[-1], description=_english(name), callback=run)
    described = {option.name: locale_str(_english(f"{name} {option.name}")) for option in built.parameters}
    app_commands.describe(**described)(built)
    for option, (prefix, values) in declared.choices.items():
        app_commands.choices(**{option: [_choice(f"{prefix}-{each}", str(each)) for each in values]})(built)
    for option, suggester in declared.autocomplete.items():
        built.autocomplete(option)(_suggesting(suggester, router))
    return built


def _suggesting(suggester: Suggester, router: Router) -> Callable[..., Any]:
    async def suggest(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        found = await suggester(Tap(router.app, interaction), typed)
        pairs = found.items() if isinstance(found, dict) else zip(found, found, strict=True)
        return [Choice(name=label, value=value) for label, value in pairs]

    return suggest


async def _needs_a_server(tap: Tap) -> None:
    raise Refused("needs-server")


def _choice(message: str, value: str) -> Choice[str]:
    return Choice(name=_translatable(message), value=value)


def _translatable(message: str) -> locale_str:
    return locale_str(localizer_for(ENGLISH)(message), id=message)


def _english(name: str) -> str:
    return localizer_for(ENGLISH)(_message(name))


def _message(name: str) -> str:
    """The message that describes a group, a command or an option, given its full name."""
    return "command-" + (name[len("uno ") :] if " " in name else name).replace(" ", "-")


class Translator(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        words = localizer_for(locale.value)
        if words.language == ENGLISH:
            return None
        part, suffix = context.data, "-name" if context.location in _NAMES else ""
        if isinstance(part, Command | Group):
            message = _message(part.qualified_name) + suffix
        elif isinstance(part, app_commands.Parameter):
            message = _message(f"{part.command.qualified_name} {part.name}") + suffix
        else:
            message = string.extras.get("id", "")
        return words(message) if words.has(message) else None
