"""Writing to the application's owner.

What they have been told is read back from the DM itself. So it is remembered across restarts, and with a disk
that takes no writes.
"""

from collections.abc import Collection
from datetime import timedelta

import aiohttp
import discord

from bot.host.troubles import Trouble

HEADING = "Your Uno bot needs you."
QUIET = timedelta(days=1)
"""How long a DM stands for its troubles."""
_SEARCHED = 500
"""Messages. An owner who plays has hands in the same DM."""
_FOOT = "-# You get this because the bot runs with UNO_ALERTS=on."

HOW_TO_OPEN = (
    "they must share a server with the bot, allow Direct Messages in that server's Privacy Settings, "
    "and not have blocked it"
)
NOT_SENT = (discord.HTTPException, aiohttp.ClientError, OSError)
"""What these functions raise. `discord.Forbidden` means that the owner's DMs are closed."""


async def tell(client: discord.Client, troubles: Collection[Trouble]) -> None:
    """Send one DM, with those of the troubles that no recent one names."""
    dm = await open_dm(client)
    told = await _recent_lines(dm)
    if lines := [each.line for each in Trouble if each in troubles and each.line not in told]:
        await dm.send("\n".join([HEADING, *lines, _FOOT]))


async def open_dm(client: discord.Client) -> discord.DMChannel:
    """Asks each time who the owner is, since an application can change hands."""
    application = await client.application_info()
    owner_id = (application.team and application.team.owner_id) or application.owner.id
    return await client.create_dm(discord.Object(owner_id))


async def _recent_lines(dm: discord.DMChannel) -> set[str]:
    since, lines = discord.utils.utcnow() - QUIET, set[str]()
    async for message in dm.history(limit=_SEARCHED):
        if message.created_at < since:
            break
        if message.author.bot and message.content.startswith(HEADING):
            lines.update(message.content.splitlines())
    return lines
