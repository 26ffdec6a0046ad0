"""The counted way to reach people: DMs and channel messages."""

import time

from discord import Permissions

from tests.loopback.components import check_length
from tests.loopback.errors import ApiError, Violation
from tests.loopback.messages import Message
from tests.loopback.places import PUBLIC_THREAD

NONCE_SECONDS = 180


class ChannelRoutes:
    def __init__(self, discord):
        self._discord = discord

    def open_dm(self, request):
        """Succeeds for closed DMs too: only the send tells."""
        user = self._discord.users.get(int(request.body["recipient_id"]))
        if user is None:
            raise ApiError(10013)
        self._discord.buckets.charge_new_dm(self._discord.limits.new_dms)
        return user.dm.payload()

    def send(self, request):
        channel = self._channel(request, sending=True)
        channel.check_open(sending=True)
        nonce = request.body.get("nonce")
        if nonce is not None:
            check_length("nonce", str(nonce), 0, 25)
            first, sent_at = self._discord.nonces.get(nonce, (None, 0))
            if first and request.body.get("enforce_nonce") and time.monotonic() < sent_at + NONCE_SECONDS:
                if first.deleted:
                    raise ApiError(10008)
                return first  # in whatever channel it is
        message = Message(channel, self._discord.me).fill(request.body, request.files)
        self._discord.nonces[nonce] = message, time.monotonic()
        return message.post()

    def fetch(self, request):
        channel = self._channel(request, sending=False)
        message = channel.messages.get(request.message_id)
        if message is None or message.ephemeral:
            raise ApiError(10008)
        return message

    def history(self, request):
        """Newest first. Closed DMs can still be read."""
        channel = self._discord.channels.get(request.channel_id)
        if not (channel and channel.recipient):
            channel = self._channel(request, sending=False)
            if not channel.history_readable:
                return []
        limit, after = min(int(request.params["limit"]), 100), request.params.get("after")
        before = int(request.params.get("before", 2**63))
        found = [message for message in channel.history() if int(after or 0) < message.id < before]
        return [message.payload() for message in reversed(found[:limit] if after else found[-limit:])]

    def edit(self, request):
        message = self._own_message(request, refusal=50005)
        if message.old:
            self._discord.buckets.charge_old_edit(message.channel, self._discord.limits.old_edits)
        return message.edit(request.body, request.files)

    def delete(self, request):
        self._own_message(request, refusal=50013).delete()

    def create_thread(self, request):
        channel = self._channel(request, sending=False)
        check_length("name", request.body.get("name", ""), 1, 100)
        if request.body.get("type") != PUBLIC_THREAD:
            raise Violation("type", "A thread is private unless it is asked to be public.")
        if channel.parent or not channel.guild:
            raise ApiError(50024)
        if not Permissions(channel.app_permissions).create_public_threads:
            raise ApiError(50013)
        if len(channel.guild.active_threads()) >= channel.guild.most_threads:
            raise ApiError(160006)
        return channel.add_thread(request.body["name"], self._discord.me).payload()

    def active_threads(self, request):
        guild = next(each for each in self._discord.guilds if each.id == int(request.params["guild"]))
        if guild.removed:
            raise ApiError(50001)
        return {"threads": [thread.payload() for thread in guild.active_threads()], "members": []}

    def _channel(self, request, *, sending):
        channel = self._discord.channels.get(int(request.params["channel"]))
        if channel is None:
            raise ApiError(10003)
        channel.check_reachable()
        channel.check_allowed(sending=sending, attaching=bool(request.files))
        return channel

    def _own_message(self, request, refusal):
        message = self.fetch(request)
        if message.author is not self._discord.me:
            raise ApiError(refusal)
        message.channel.check_open(sending=False)
        return message
