"""Guilds, channels, threads and DMs, and what can befall them."""

from discord import Permissions

from tests.loopback.errors import ApiError
from tests.loopback.snowflakes import snowflake, timestamp

INVITED_WITH = 274877959168
TEXT_CHANNEL, DM, PUBLIC_THREAD = 0, 1, 11


def permission_bits(names):
    """Names are those of `discord.Permissions`."""
    return Permissions(**dict.fromkeys(names, True)).value


ROLES = [
    permission_bits([name]) for name in ("administrator", "manage_guild", "manage_messages", "manage_events")
]
"""Every guild has a role for each of these permissions, whose id is the permission's bit."""


class Guild:
    def __init__(self, discord, name, locale):
        self.discord = discord
        self.id = snowflake()
        self.name = name
        self.locale = locale
        self.channels = []
        self.former_members = set()
        self.permissions = INVITED_WITH  # the bot's, as the list of its guilds gives them
        self.most_threads = 1000  # active ones
        self.removed = False
        self.unavailable = False

    def add_channel(self, name="uno", *, app_permissions=INVITED_WITH):
        channel = Channel(self.discord, self, name, app_permissions)
        self.discord.gateway.emit("CHANNEL_CREATE", channel.payload(), self)
        return channel

    def remove_member(self, user):
        """The bot gets no event, as it lacks the members intent."""
        self.former_members.add(user)

    def remove_bot(self):
        self.discord.gateway.emit("GUILD_DELETE", {"id": str(self.id)}, self)
        self.removed = True

    def go_unavailable(self):
        """An outage: the bot is still a member, and the guild's channels answer 503."""
        self.discord.gateway.emit("GUILD_DELETE", self.stub(), self)
        self.unavailable = True

    def come_back(self):
        """Ends an outage, or invites the bot again."""
        # discord.py tells the two apart by the presence of this field.
        ended = {"unavailable": False} if self.unavailable else {}
        self.removed = self.unavailable = False
        self.discord.gateway.emit("GUILD_CREATE", self.payload() | ended, self)

    def active_threads(self):
        return [channel for channel in self.channels if channel.parent and not channel.archived]

    def arrival(self):
        """What a shard that has just connected is sent."""
        return self.payload() | {"unavailable": False}

    def stub(self):
        return {"id": str(self.id), "unavailable": True}

    def payload(self):
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": str(self.discord.owner.id),
            "preferred_locale": self.locale,
            "member_count": 2,
            "members": [self.discord.me.member_payload()],
            "roles": [
                {"id": str(self.id), "name": "@everyone", "permissions": str(INVITED_WITH)},
                *({"id": str(bit), "name": "Role", "permissions": str(bit)} for bit in ROLES),
            ],
            "channels": [channel.payload() for channel in self.channels if not channel.parent],
            "threads": [thread.payload() for thread in self.active_threads()],
        }


class Place:
    """Anywhere that holds messages."""

    parent = None
    recipient = None
    app_permissions = INVITED_WITH
    history_readable = True  # no part of the invitation, but @everyone has it unless a server takes it away

    def __init__(self, discord, guild):
        self.discord = discord
        self.guild = guild
        self.id = snowflake()
        self.messages = {}  # by id, oldest first, ephemeral ones included and deleted ones not
        self.backdate = 0  # new messages get an id and a timestamp this many seconds in the past
        discord.channels[self.id] = self

    def history(self, user=None):
        """Oldest first: what `user` sees here or, with no user, all that is not ephemeral."""
        if user is None:
            return [message for message in self.messages.values() if not message.ephemeral]
        return [message for message in self.messages.values() if message.visible_to(user)]

    def watched(self, event):
        """Whether the bot is told of this message event here."""
        visible = Permissions(self.app_permissions).view_channel
        return visible and self.discord.gateway.subscribed(event, self.guild)

    def wake(self):
        """Called when a message is posted."""

    def check_reachable(self):
        """What stops even an interaction token."""

    def check_open(self, *, sending):
        """What stops everything but the first answer to an interaction."""

    def check_allowed(self, *, sending, attaching):
        """What stops only the channel routes."""

    def check_follow_up(self, made):
        """What stops a token that has `made` so many follow-ups."""

    def forces_private(self, user):
        return False

    def origin(self, user, tapped):
        """The fields of an interaction that say where it comes from."""
        if not (guild := self.guild):
            return {"context": 1, "authorizing_integration_owners": {"0": "0"}, "user": user.payload}
        return {
            "context": 0,
            "authorizing_integration_owners": {"0": str(guild.id)},
            "guild_id": str(guild.id),
            "guild": {"id": str(guild.id), "locale": guild.locale, "features": []},
            "guild_locale": guild.locale,
            "member": user.member_payload(),
        }


class DirectChannel(Place):
    def __init__(self, discord, recipient):
        super().__init__(discord, None)
        self.recipient = recipient
        self.refusal = None

    def check_allowed(self, *, sending, attaching):
        if self.refusal:
            raise ApiError(self.refusal)

    def payload(self):
        return {"id": str(self.id), "type": DM, "recipients": [self.recipient.payload]}


class GuildPlace(Place):
    send_permission = "send_messages"
    delete_event = "CHANNEL_DELETE"

    def __init__(self, discord, guild, name):
        super().__init__(discord, guild)
        self.name = name
        self.deleted = False
        guild.channels.append(self)

    def delete(self, *, silently=False):
        """`silently` loses the gateway event, so that the bot learns of it from a 10003."""
        for thread in [channel for channel in self.guild.channels if channel.parent is self]:
            thread.delete(silently=True)
        self.deleted = True
        self.guild.channels.remove(self)
        for message in list(self.messages.values()):
            message.delete(silently=True)
        if not silently:
            self.discord.gateway.emit(self.delete_event, self.payload(), self.guild)

    def check_reachable(self):
        if self.deleted:
            raise ApiError(10003)
        if self.guild.removed:
            raise ApiError(50001)
        if self.guild.unavailable:
            raise ApiError(status=503)

    def check_allowed(self, *, sending, attaching):
        allowed = Permissions(self.app_permissions)
        if not allowed.view_channel:
            raise ApiError(50001)
        if (sending and not getattr(allowed, self.send_permission)) or (
            attaching and not allowed.attach_files
        ):
            raise ApiError(50013)

    def payload(self):
        return {"id": str(self.id), "guild_id": str(self.guild.id), "name": self.name}


class Channel(GuildPlace):
    def __init__(self, discord, guild, name, app_permissions):
        super().__init__(discord, guild, name)
        self.app_permissions = app_permissions

    def add_thread(self, name="uno thread", owner=None):
        thread = Thread(self, name, owner)
        self.discord.gateway.emit("THREAD_CREATE", thread.payload() | {"newly_created": True}, self.guild)
        return thread

    def deny(self, *names):
        """Takes permissions from the bot, here and in this channel's threads."""
        self._permit(self.app_permissions & ~permission_bits(names))

    def allow(self, *names):
        self._permit(self.app_permissions | permission_bits(names))

    def _permit(self, bits):
        self.app_permissions = bits
        self.discord.gateway.emit("CHANNEL_UPDATE", self.payload(), self.guild)

    def payload(self):
        overwrite = {
            "id": str(self.discord.me.id),
            "type": 1,
            "allow": str(self.app_permissions & ~INVITED_WITH),
            "deny": str(INVITED_WITH & ~self.app_permissions),
        }
        return super().payload() | {"type": TEXT_CHANNEL, "position": 0, "permission_overwrites": [overwrite]}


class Thread(GuildPlace):
    send_permission = "send_messages_in_threads"
    delete_event = "THREAD_DELETE"

    def __init__(self, parent, name, owner=None):
        super().__init__(parent.discord, parent.guild, name)
        self.parent = parent
        self.owner = owner or self.discord.owner
        self.archived = False
        self.locked = False

    @property
    def app_permissions(self):
        return self.parent.app_permissions

    def archive(self):
        self._set(archived=True, locked=self.locked)

    def lock(self):
        self._set(archived=True, locked=True)

    def reopen(self):
        self._set(archived=False, locked=False)

    def wake(self):
        if self.archived and not self.locked:
            self.reopen()

    def _set(self, *, archived, locked):
        self.archived, self.locked = archived, locked
        self.discord.gateway.emit("THREAD_UPDATE", self.payload(), self.guild)

    def check_open(self, *, sending):
        if self.locked:
            raise ApiError(160005)
        if self.archived and not sending:
            raise ApiError(50083)

    def payload(self):
        return super().payload() | {
            "type": PUBLIC_THREAD,
            "parent_id": str(self.parent.id),
            "owner_id": str(self.owner.id),
            "message_count": len(self.messages),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 60,
                "archive_timestamp": timestamp(),
            },
        }
