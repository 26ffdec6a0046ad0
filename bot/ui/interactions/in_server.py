"""The server that a tap comes from: its name, its settings, and the tapper's rights there.

All but `server_name` refuse a tap from a DM.
"""

from bot.engine.refusal import Refused
from bot.store.current_jokers import up_to_date
from bot.store.preferences import ServerSettings
from bot.store.setup import Setup
from bot.ui.interactions.tap import Tap
from bot.ui.text import short_name

_LONGEST_NAME = 24


def server_name(tap: Tap) -> str:
    """Cut to fit the first line of a hand."""
    return short_name(tap.interaction.guild.name if tap.interaction.guild else "", _LONGEST_NAME)


async def server_of(tap: Tap) -> ServerSettings:
    return await tap.app.store.servers.get(tap.guild_id)


async def default_setup(tap: Tap) -> Setup:
    """The rules and Jokers that a table opened here starts with."""
    return await up_to_date(tap.app.store, tap.guild_id, (await server_of(tap)).setup)


def require_manager(tap: Tap) -> int:
    """Refuse anyone without Manage Server. Returns the server's id."""
    guild_id = tap.guild_id
    if not tap.caller.manager:
        raise Refused("not-manager")
    return guild_id


def require_moderator(tap: Tap) -> int:
    """Refuse anyone without Manage Messages. Returns the server's id."""
    guild_id = tap.guild_id
    if not tap.caller.moderator:
        raise Refused("not-moderator")
    return guild_id
