"""Places that only a person's own install reaches: a group DM, a friends' DM, a server without the bot."""

from discord import Permissions

from tests.loopback.errors import ApiError, Violation
from tests.loopback.places import DM, TEXT_CHANNEL, Place, permission_bits
from tests.loopback.snowflakes import snowflake

GROUP_DM = 3
IN_A_SERVER, IN_A_PRIVATE_CHANNEL = 0, 2
MOST_FOLLOW_UPS = 5
TO_ANSWER_PUBLICLY = permission_bits(["send_messages", "use_external_apps"])


class GuestPlace(Place):
    """The bot hears nothing from here but interactions, and tokens are all that it can use."""

    app_permissions = permission_bits(["attach_files", "embed_links", "mention_everyone"])

    def __init__(self, discord):
        super().__init__(discord, None)
        self.installers = set()

    def watched(self, event):
        return False

    def check_allowed(self, *, sending, attaching):
        raise Violation("channel", "The bot has no access here.", code=50001)

    def check_follow_up(self, made):
        if made >= MOST_FOLLOW_UPS:
            raise ApiError(40094)

    def owners(self, user, tapped):
        """Anyone may tap a button, but only those who have installed the application see its commands."""
        if tapped is None and user not in self.installers:
            raise ValueError(f"{user.name} has not installed the application")
        return {"1": str((tapped.installer if tapped else user).id)}


class FriendsChannel(GuestPlace):
    """Two people have a DM, and more a group DM."""

    def __init__(self, discord, people):
        super().__init__(discord)
        self.people = people

    def payload(self):
        owner, *others = self.people
        dm = {"id": str(self.id), "type": DM, "flags": 0, "recipients": [each.payload for each in others]}
        group = {"type": GROUP_DM, "name": None, "icon": None, "owner_id": str(owner.id)}
        return dm if len(others) == 1 else dm | group

    def origin(self, user, tapped):
        return {
            "context": IN_A_PRIVATE_CHANNEL,
            "authorizing_integration_owners": self.owners(user, tapped),
            "user": user.payload,
        }


class OtherServersChannel(GuestPlace):
    def __init__(self, discord):
        super().__init__(discord)
        self.guild_id = snowflake()
        self._denied = {}

    def deny(self, user, *names):
        self._denied[user] = permission_bits(names)

    def rights_of(self, user):
        return (user.permissions | TO_ANSWER_PUBLICLY) & ~self._denied.get(user, 0)

    def forces_private(self, user):
        rights = Permissions(self.rights_of(user))
        return not (rights.send_messages and rights.use_external_apps)

    def payload(self):
        return {
            "id": str(self.id),
            "guild_id": str(self.guild_id),
            "type": TEXT_CHANNEL,
            "name": "general",
            "position": 0,
        }

    def origin(self, user, tapped):
        return {
            "context": IN_A_SERVER,
            "authorizing_integration_owners": self.owners(user, tapped),
            "guild_id": str(self.guild_id),
            "guild": {"id": str(self.guild_id), "locale": "en-US", "features": []},
            "guild_locale": "en-US",
            "member": user.member_payload() | {"permissions": str(self.rights_of(user))},
        }
