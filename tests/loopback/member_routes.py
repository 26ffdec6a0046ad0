"""Asking who is in a guild, and what a channel is."""

from tests.loopback.errors import ApiError


class MemberRoutes:
    """Every user is in every guild until `guild.remove_member`, and every thread is public."""

    def __init__(self, discord):
        self._discord = discord

    def member(self, request):
        guild = next((g for g in self._discord.guilds if g.id == int(request.params["guild"])), None)
        if guild is None or guild.removed:
            raise ApiError(10004, status=404)
        user = self._discord.users.get(int(request.params["user"]))
        if user is None or user in guild.former_members:
            raise ApiError(10007, status=404)
        return user.member_payload()

    def channel(self, request):
        channel = self._discord.channels.get(int(request.params["channel"]))
        if channel is None:
            raise ApiError(10003)
        channel.check_reachable()
        channel.check_allowed(sending=False, attaching=False)
        return channel.payload()
