"""Who may use `/uno-event`, `/uno-mod` and `/uno-admin`, and the buttons that they bring up.

Discord offers each to whoever has its permission in the channel, and to those whom the server has given the
command under Integrations. These commands act on the whole server, so a permission in one channel is not
enough. A tap does not say which of the two let it through, so the bot asks about anyone whose roles lack it.
"""

from collections.abc import Collection, Iterable
from enum import Enum
from typing import Any

import discord
from cachetools import TTLCache
from discord import AppCommandPermissionType as Target

from bot.engine.refusal import Refused
from bot.interactions.in_server import require_bot_in_server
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
    guild_id = require_bot_in_server(tap)
    if not await has(tap, right):
        raise Refused(right.refusal)
    return guild_id


async def has(tap: Tap, right: Right) -> bool:
    if tap.place.where is not Where.SERVER:
        return False
    if tap.server_rights >= right.permissions or (right is Right.EVENT and tap.caller.manager):
        return True
    return bool(_verdict(await tap.app.own(_Overrides).of(tap.guild_id, right.command), _person(tap)))


async def require_uno_here(tap: Tap) -> None:
    """Keep to a server's limits on `/uno`, which Discord applies only to the server's own copy of it.

    A table can also be opened by a button, a context menu, or a person's own install.
    """
    interaction, rights = tap.interaction, tap.interaction.permissions
    checked = tap.data.get("name") == "uno" and not interaction.is_user_integration()
    if checked or tap.place.where is not Where.SERVER or rights.administrator:
        return
    guild_id, channel = tap.guild_id, interaction.channel
    channel_id = channel.parent_id if isinstance(channel, discord.Thread) else tap.channel_id
    channels = [(Target.channel, {channel_id}), (Target.channel, {guild_id - 1})]  # the second means all
    levels = [await tap.app.own(_Overrides).of(guild_id, name) for name in ("uno", None)]
    for targets in (channels, _person(tap)):
        verdicts = (_verdict(overrides, targets) for overrides in levels)
        if next((each for each in verdicts if each is not None), True) is False:
            raise Refused("uno-denied")
    if not rights.use_application_commands:
        raise Refused("uno-denied")


def _person(tap: Tap) -> list[tuple[Target, Collection[int]]]:
    everyone = {tap.guild_id}
    return [
        (Target.user, {tap.caller.id}),
        (Target.role, tap.caller.role_ids - everyone),
        (Target.role, everyone),
    ]


def _verdict(
    overrides: list[dict[str, Any]], targets: Iterable[tuple[Target, Collection[int]]]
) -> bool | None:
    """The first of the targets that the overrides name decides. Among roles, one that allows is enough."""
    for target, ids in targets:
        if named := [each for each in overrides if each["type"] == target.value and int(each["id"]) in ids]:
            return any(each["permission"] for each in named)
    return None


class _Overrides:
    def __init__(self, app: Services) -> None:
        self._api = app.api
        self._known: TTLCache[tuple[int, str | None], list[dict[str, Any]]]
        self._known = TTLCache(1024, REMEMBERED_SECONDS, app.clock.now)

    async def of(self, guild_id: int, command: str | None) -> list[dict[str, Any]]:
        if (found := self._known.get((guild_id, command))) is None:
            try:
                found = await self._api.command_overrides(guild_id, command)
            except Failed:
                raise Refused("try-again") from None
            self._known[guild_id, command] = found
        return found
