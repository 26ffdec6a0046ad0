"""The application as the Developer Portal holds it, and the routes that read and change it."""

import base64
import re

from tests.loopback.commands import check_commands
from tests.loopback.errors import ApiError, Violation
from tests.loopback.places import INVITED_WITH
from tests.loopback.snowflakes import snowflake

MOST_EMOJIS = 2000


class Application:
    """Set the attributes to stage a well or badly configured application."""

    def __init__(self, discord):
        self._discord = discord
        self.id = discord.me.id
        self.flags = 0
        self.bot_public = True
        self.bot_require_code_grant = False
        self.interactions_endpoint_url = None
        self.install_params = {"scopes": ["applications.commands", "bot"], "permissions": str(INVITED_WITH)}
        self.integration_types_config = {"0": {"oauth2_install_params": self.install_params}}
        self.team_owner = None  # a user, if a team owns it
        self.commands = []
        self.emojis = {}  # payloads by id, as a string

    def add_emoji(self, name):
        emoji = {"id": str(snowflake()), "name": name, "animated": False, "available": True}
        self.emojis[emoji["id"]] = emoji
        return emoji

    def get_user(self, request):
        return self._discord.me.payload

    def get(self, request):
        return {
            "id": str(self.id),
            "name": self._discord.me.name,
            "description": "",
            "icon": None,
            "verify_key": "",
            "bot": self._discord.me.payload,
            "owner": self._discord.owner.payload,
            "team": self._team(),
            "flags": self.flags,
            "bot_public": self.bot_public,
            "bot_require_code_grant": self.bot_require_code_grant,
            "interactions_endpoint_url": self.interactions_endpoint_url,
            "install_params": self.install_params,
            "integration_types_config": self.integration_types_config,
            "approximate_guild_count": sum(not guild.removed for guild in self._discord.guilds),
        }

    def _team(self):
        if self.team_owner is None:
            return None
        return {
            "id": "1",
            "name": "Team",
            "icon": None,
            "members": [],
            "owner_user_id": str(self.team_owner.id),
        }

    def get_gateway(self, request):
        gateway = self._discord.gateway
        return {
            "url": self._discord.gateway_url,
            "shards": gateway.shards,
            "session_start_limit": {
                "total": 1000,
                "remaining": 1000 - gateway.identifies,
                "reset_after": 86_400_000,
                "max_concurrency": 1,
            },
        }

    def get_guilds(self, request):
        present = (guild for guild in self._discord.guilds if not guild.removed)
        return [{"id": str(g.id), "name": g.name, "permissions": str(g.permissions)} for g in present]

    def get_commands(self, request):
        return self.commands

    def put_commands(self, request):
        check_commands(request.body)
        ids = {command["name"]: command["id"] for command in self.commands}
        self.commands = [
            {"type": 1, "description": ""}
            | command
            | {
                "id": ids.get(command["name"], str(snowflake())),
                "application_id": str(self.id),
                "version": str(snowflake()),
            }
            for command in request.body
        ]
        return self.commands

    def get_overrides(self, request):
        raise ApiError(10066)

    def list_emojis(self, request):
        return {"items": list(self.emojis.values())}

    def create_emoji(self, request):
        name = request.body.get("name", "")
        if not re.fullmatch(r"[A-Za-z0-9_]{2,32}", name):
            raise Violation("name", "Must be 2 to 32 letters, digits or underscores.")
        if any(emoji["name"] == name for emoji in self.emojis.values()):
            # No violation: an upload whose response was lost ends here when it is tried again.
            raise ApiError(50035)
        if len(self.emojis) >= MOST_EMOJIS:
            raise ApiError(30008)
        image = base64.b64decode(request.body.get("image", "").partition(",")[2])
        if not 0 < len(image) <= 256 * 1024:
            raise Violation("image", "Must be an image of at most 256 KiB.")
        return self.add_emoji(name)

    def delete_emoji(self, request):
        if self.emojis.pop(request.params["emoji"], None) is None:
            raise ApiError(10014)
