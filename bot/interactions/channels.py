"""Keeping tables to the channels that a server has chosen, and out of an event's threads."""

import discord

from bot.engine.refusal import Refused
from bot.interactions.tap import Tap
from bot.tables.table import Table


async def require_chosen(tap: Tap, table: Table) -> None:
    """Refuse to open or resume a table outside the server's channels. A thread goes by its channel."""
    if table.kind.in_channel:
        await require_chosen_channel(tap, table.guild_id, table.parent_id or table.channel_id)
        await _require_no_event(tap, table)


async def _require_no_event(tap: Tap, table: Table) -> None:
    """Refuse an event's thread, which looks free between two games but is needed for the next."""
    for night in await tap.app.nights.open_in(table.guild_id) if table.parent_id else ():
        if table.channel_id in dict(night.threads).values():
            raise Refused("event-thread", channel=f"<#{night.plan.channel_id}>")


async def require_chosen_channel(tap: Tap, guild_id: int, channel_id: int) -> None:
    chosen = (await tap.app.store.servers.get(guild_id)).channel_ids
    if not chosen or channel_id in chosen:
        return
    if left := existing(tap.interaction.client.get_guild(guild_id), chosen):
        raise Refused("other-channels", channels=tap.words.listed(f"<#{each}>" for each in left))
    raise Refused("channels-gone")


def existing(guild: discord.Guild | None, channel_ids: tuple[int, ...]) -> list[int]:
    return [each for each in channel_ids if guild and guild.get_channel(each)]
