"""The server or group that a tap comes from: its name, its settings, and the tapper's rights there.

All but `server_name` and `caller_at` refuse a tap from the bot's DM.
"""

from dataclasses import replace
from enum import IntEnum
from http import HTTPStatus

import discord

from bot.engine.refusal import Refused
from bot.interactions.tap import Tap, rights_in_server
from bot.store.current_setups import up_to_date
from bot.store.preferences import ServerSettings
from bot.store.setup import Setup
from bot.tables.player import Caller
from bot.tables.table import Table
from bot.transport.discord_api import Failed
from bot.ui.text import short_name

_LONGEST_NAME = 24


def server_name(tap: Tap) -> str:
    """The server's name, shortened to fit the first line of a hand."""
    return short_name(tap.interaction.guild.name if tap.interaction.guild else "", _LONGEST_NAME)


async def server_of(tap: Tap) -> ServerSettings:
    return await tap.app.store.servers.get(tap.guild_id)


async def default_setup(tap: Tap) -> Setup:
    """The rules and Jokers that a table opened here starts with."""
    return await up_to_date(tap.app.store, tap.guild_id, (await server_of(tap)).setup)


def caller_at(tap: Tap, table: Table) -> Caller:
    """The tapper, without any right that was given in a channel other than this table's."""
    if tap.channel_id == table.channel_id or tap.server_rights.manage_messages:
        return tap.caller
    return replace(tap.caller, moderator=False)


def require_bot_in_server(tap: Tap) -> int:
    """Refuse a place where the bot is a guest. Returns the server's id."""
    if tap.place.guest:
        raise Refused("needs-the-bot")
    return tap.guild_id


def require_manager(tap: Tap) -> int:
    """Refuse anyone without Manage Server. Returns the server's id."""
    guild_id = tap.guild_id
    if not tap.caller.manager:
        raise Refused("not-manager")
    return guild_id


class Rank(IntEnum):
    MEMBER = 0
    MODERATOR = 1
    MANAGER = 2
    ADMINISTRATOR = 3
    OWNER = 4


def _rank_of(user: discord.User | discord.Member) -> Rank:
    rights = rights_in_server(user)
    if isinstance(user, discord.Member) and user.id == user.guild.owner_id:
        return Rank.OWNER
    if rights.administrator:
        return Rank.ADMINISTRATOR
    if rights.manage_guild:
        return Rank.MANAGER
    return Rank.MODERATOR if rights.manage_messages else Rank.MEMBER


async def require_power_over(tap: Tap, user_id: int, *, lifting: bool = False) -> None:
    """Refuse a sanction, or its lifting, on oneself, on someone of a higher rank, or by someone banned.

    The owner may lift their own, since nobody else can.
    """
    rank, guild = _rank_of(tap.interaction.user), tap.interaction.guild
    if rank is Rank.OWNER and (lifting or user_id != tap.caller.id):
        return
    if user_id == tap.caller.id:
        raise Refused("sanction-yourself")
    await tap.app.store.sanctions.require_not_banned(tap.guild_id, tap.caller.id)
    assert guild
    try:
        theirs = _rank_of(await tap.app.api.member(guild, user_id))
    except Failed as failure:
        if failure.status != HTTPStatus.NOT_FOUND:
            raise Refused("rank-unknown", player=f"<@{user_id}>") from None
        theirs = Rank.MEMBER
    if theirs > rank:
        raise Refused("sanction-upward", player=f"<@{user_id}>")
