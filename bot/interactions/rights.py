"""What a member may do in the whole server. Only their roles count: a channel's overrides do not."""

from enum import IntEnum

import discord


class Rank(IntEnum):
    MEMBER = 0
    MODERATOR = 1
    MANAGER = 2
    ADMINISTRATOR = 3
    OWNER = 4


def in_server(user: discord.User | discord.Member) -> discord.Permissions:
    """Unlike `Member.guild_permissions`, it is not lowered by a timeout, which takes nobody's rank."""
    rights = discord.Permissions.none()
    if not isinstance(user, discord.Member):
        return rights
    for role in user.roles:
        rights |= role.permissions
    return discord.Permissions.all() if rights.administrator or user.id == user.guild.owner_id else rights


def rank_of(user: discord.User | discord.Member) -> Rank:
    rights = in_server(user)
    if isinstance(user, discord.Member) and user.id == user.guild.owner_id:
        return Rank.OWNER
    if rights.administrator:
        return Rank.ADMINISTRATOR
    if rights.manage_guild:
        return Rank.MANAGER
    return Rank.MODERATOR if rights.manage_messages else Rank.MEMBER
