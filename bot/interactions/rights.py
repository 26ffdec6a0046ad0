"""Who may use `/uno-event`, `/uno-mod` and `/uno-admin`, and the buttons that they bring up.

Discord offers each to whoever has its permission in the channel, and to those whom the server has given the
command under Integrations. These commands act on the whole server, so a permission in one channel is not
enough. A tap does not say which of the two let it through, so the bot asks about anyone whose roles lack it.
"""

from enum import Enum

import discord
from cachetools import TTLCache
from discord import AppCommandPermissionType as Target
from discord.app_commands import AppCommandPermissions

from bot.engine.refusal import Refused
from bot.interactions.place import Where
from bot.interactions.services import Services
from bot.interactions.tap import Tap
from bot.transport.discord_api import Failed

REMEMBERED_SECONDS = 3
"""Long enough that one tap, or one name typed with suggestions, asks Discord once."""


class Right(Enum):
    EVENT = "uno-event", "manage_events", "event-not-organiser"
    MOD = "uno-mod", "manage_messages", "not-moderator"
    ADMIN = "uno-admin", "manage_guild", "not-manager"

    def __init__(self, command: str, permission: str, refusal: str) -> None:
        self.command, self.refusal = command, refusal
        self.permissions = discord.Permissions(**{permission: True})


async def require(tap: Tap, right: Right) -> int:
    """Refuse anyone without the right. Returns the server's id."""
    guild_id = tap.guild_id
    if not await has(tap, right):
        raise Refused(right.refusal)
    return guild_id


async def has(tap: Tap, right: Right) -> bool:
    if tap.place.where is not Where.SERVER:
        return False
    if tap.server_rights >= right.permissions or (right is Right.EVENT and tap.caller.manager):
        return True
    overrides = await tap.app.own(_Overrides).of(tap.guild_id, right)
    for target, ids in (  # the first kind that names them decides, and any one role is enough
        (Target.user, {tap.caller.id}),
        (Target.role, tap.caller.role_ids - {tap.guild_id}),
        (Target.role, {tap.guild_id}),
    ):
        if verdicts := [each.permission for each in overrides if each.type is target and each.id in ids]:
            return any(verdicts)
    return False


class _Overrides:
    def __init__(self, app: Services) -> None:
        self._api = app.api
        self._known: TTLCache[tuple[int, Right], list[AppCommandPermissions]]
        self._known = TTLCache(1024, REMEMBERED_SECONDS, app.clock.now)

    async def of(self, guild_id: int, right: Right) -> list[AppCommandPermissions]:
        if (found := self._known.get((guild_id, right))) is None:
            try:
                found = await self._api.command_overrides(guild_id, right.command)
            except Failed:
                raise Refused("try-again") from None
            self._known[guild_id, right] = found
        return found
