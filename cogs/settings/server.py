"""`/uno-admin server`: each choice is saved as it is made."""

from functools import partial
from zlib import crc32

from discord import ChannelType

from bot.engine.refusal import Refused
from bot.interactions import typed_times
from bot.interactions.access import existing
from bot.interactions.commands import command
from bot.interactions.in_server import server_of
from bot.interactions.rights import Right, require
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.store.preferences import ServerSettings
from bot.tables import lobby
from bot.ui import blocks
from bot.ui.blocks import MOST_OPTIONS, Block, Kind, route
from bot.ui.catalogue import languages
from bot.ui.message import Message
from bot.ui.text import escape
from cogs.settings.personal import language_names

_HOSTS_LANGUAGE = "host"
_RATED = ("all", "default_rules", "events")
_CHANNEL_TYPES = (ChannelType.text, ChannelType.voice, ChannelType.news, ChannelType.forum)


@command("uno-admin server")
async def show(tap: Tap) -> None:
    await require(tap, Right.ADMIN)
    words, server = tap.words, await server_of(tap)
    role_id, guild = server.joker_role_id, tap.interaction.guild
    if role_id is None:
        creators = words("server-creators-anyone")
    elif guild and guild.get_role(role_id):
        creators = words("server-creators-role", role=f"<@&{role_id}>")
    else:
        creators, role_id = words("server-creators-role-gone"), None
    roles = [role_id] if role_id else []
    anyone = blocks.button(words("label-server-anyone"), route("server-anyone"))
    zone = words("server-zone", zone=escape(server.time_zone or "UTC"))
    spoken = {_HOSTS_LANGUAGE: words("server-language-host")} | language_names()
    card = blocks.card(
        blocks.text(f"## {words('server-title')}\n{words('server-language')}"),
        blocks.one_of(route("server-language"), spoken, server.language or _HOSTS_LANGUAGE),
        blocks.beside(zone, blocks.button(words("label-server-zone"), route("server-zone"))),
        blocks.beside(creators, anyone if server.joker_role_id else None),
        _picker(Kind.ROLE_SELECT, route("server-role"), words("server-creators-menu"), roles),
        _switch(tap, "dares", server.dares),
        _switch(tap, "reactions", server.reactions),
        *_table_settings(tap, server),
        blocks.text(f"-# {words('server-footer')}"),
    )
    await tap.show(Message(card))


def _switch(tap: Tap, name: str, on: bool) -> Block:
    state = {name: "on" if on else "off"}
    button = blocks.button(tap.words(f"label-server-{name}", **state), route(f"server-{name}", int(not on)))
    return blocks.beside(tap.words(f"server-{name}", **state), button)


def _table_settings(tap: Tap, server: ServerSettings) -> list[Block]:
    """Which matches are rated, and where tables may be."""
    words, chosen = tap.words, existing(tap.interaction.guild, server.channel_ids)
    rated = {key: words(f"server-rated-{key}") for key in _RATED}
    where = "chosen" if chosen else "gone" if server.channel_ids else "any"
    anywhere = blocks.button(words("label-server-anywhere"), route("server-anywhere"))
    to = route("server-channels", _channels_version(server))
    return [
        blocks.text(words("server-rated")),
        blocks.one_of(route("server-rated"), rated, server.rated),
        blocks.beside(words(f"server-channels-{where}"), anywhere if server.channel_ids else None),
        _picker(Kind.CHANNEL_SELECT, to, words("server-channels-menu"), chosen),
    ]


def _picker(kind: Kind, to: str, placeholder: str, chosen: list[int]) -> Block:
    """A menu that Discord fills itself, for one role or for several channels."""
    what, most = ("role", 1) if kind is Kind.ROLE_SELECT else ("channel", MOST_OPTIONS)
    menu = {"type": kind, "custom_id": to, "placeholder": placeholder, "min_values": 0, "max_values": most}
    menu["default_values"] = [{"id": str(each), "type": what} for each in chosen]
    if kind is Kind.CHANNEL_SELECT:
        menu["channel_types"] = [each.value for each in _CHANNEL_TYPES]
    return {"type": Kind.ROW, "components": [menu]}


async def _set(tap: Tap, **changes: object) -> None:
    await tap.app.store.servers.update(await require(tap, Right.ADMIN), **changes)
    await tap.app.server_changed(tap.guild_id)
    await show(tap)


@handles("server-language")
async def set_language(tap: Tap) -> None:
    language = tap.picked((_HOSTS_LANGUAGE, *languages()))
    guild_id = await require(tap, Right.ADMIN)
    await tap.app.store.servers.update(guild_id, language=None if language == _HOSTS_LANGUAGE else language)
    tap.app.publisher.server_changed(guild_id)
    await tap.app.server_changed(guild_id)
    await show(tap)


@handles("server-zone")
async def ask_for_zone(tap: Tap) -> None:
    await require(tap, Right.ADMIN)
    field = blocks.field("zone", tap.words("server-zone-field"), longest=typed_times.LONGEST)
    await tap.ask(blocks.form(route("server-zone-typed"), tap.words("server-zone-form"), field))


@handles("server-zone-typed")
async def set_zone(tap: Tap) -> None:
    await require(tap, Right.ADMIN)
    await _set(tap, time_zone=await typed_times.zone(tap.fields.get("zone", "")))


@handles("server-role", "server-anyone")
async def set_role(tap: Tap) -> None:
    await _set(tap, joker_role_id=int(tap.values[0]) if tap.values else None)


@handles("server-dares")
async def set_dares(tap: Tap, allowed: bool) -> None:
    guild_id, tables = await require(tap, Right.ADMIN), tap.app.open_tables
    await tap.app.store.servers.update(guild_id, dares=allowed)
    await tap.app.server_changed(guild_id)
    edit = partial(lobby.restore_dares, caller=tap.caller) if allowed else lobby.withdraw_dares
    await tables.change_all(guild_id, "dares on" if allowed else "dares off", edit)
    await show(tap)


@handles("server-reactions")
async def set_reactions(tap: Tap, allowed: bool) -> None:
    await _set(tap, reactions=allowed)
    tap.app.publisher.server_changed(tap.guild_id)


@handles("server-rated")
async def set_rated(tap: Tap) -> None:
    await _set(tap, rated=tap.picked(_RATED))


@handles("server-channels", "server-anywhere")
async def set_channels(tap: Tap, shown: int | None = None) -> None:
    """`shown` identifies the list that the menu was drawn with. A stale menu would undo someone's change."""
    guild_id, channel_ids = await require(tap, Right.ADMIN), _picked_channels(tap)

    def changes(server: ServerSettings) -> dict[str, object]:
        return {"channel_ids": channel_ids} if shown in (None, _channels_version(server)) else {}

    saved = await tap.app.store.servers.change(guild_id, changes)
    await tap.app.server_changed(guild_id)
    await show(tap)
    if saved.channel_ids != channel_ids:
        raise Refused("changed-meanwhile")


def _channels_version(server: ServerSettings) -> int:
    return crc32(repr(sorted(server.channel_ids)).encode())


def _picked_channels(tap: Tap) -> tuple[int, ...]:
    guild = tap.interaction.guild
    known = {str(channel.id): channel.id for channel in (guild.channels if guild else ())}
    if len(tap.values) > MOST_OPTIONS or not known.keys() >= set(tap.values):
        raise Refused("unknown-button")
    return tuple(known[value] for value in dict.fromkeys(tap.values))
