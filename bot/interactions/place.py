"""Where a tap comes from, and the id under which that place's data is kept."""

from dataclasses import dataclass
from enum import Enum, auto

import discord

from bot.tables.table import NO_SERVER


class Where(Enum):
    SERVER = auto()
    """A server that has added the bot."""
    OTHER_SERVER = auto()
    """A server that has not, where someone uses their own install."""
    GROUP = auto()
    """A group DM, or a DM between two people."""
    BOT_DM = auto()


@dataclass(frozen=True, slots=True)
class Place:
    where: Where
    id: int
    """What is stored as `guild_id`: a server's id, a group's channel id, or `NO_SERVER` in the bot's DM."""

    @property
    def guest(self) -> bool:
        """Whether the bot is only a guest here: it cannot use the channel, and has just the taps' tokens."""
        return self.where in (Where.OTHER_SERVER, Where.GROUP)


def place_of(interaction: discord.Interaction) -> Place:
    client, guild_id = interaction.client, interaction.guild_id
    if guild_id is not None:
        # Until the bot is ready, its list of servers is incomplete.
        joined = client.get_guild(guild_id) or (interaction.is_guild_integration() and not client.is_ready())
        return Place(Where.SERVER if joined else Where.OTHER_SERVER, guild_id)
    if interaction.context.private_channel:
        return Place(Where.GROUP, interaction.channel_id or 0)
    return Place(Where.BOT_DM, NO_SERVER)


def may_answer_publicly(interaction: discord.Interaction) -> bool:
    """In a server without the bot, Discord makes an answer private unless the tapper has these rights."""
    if place_of(interaction).where is not Where.OTHER_SERVER:
        return True
    rights = interaction.permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    may_send = rights.send_messages_in_threads if in_thread else rights.send_messages
    return rights.administrator or (may_send and rights.use_external_apps)
