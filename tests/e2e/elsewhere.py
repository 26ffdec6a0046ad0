"""Places where the bot is only a guest, which simcord lacks. `world.go_to(place)` moves a test to one.

Each is a simulated server that the bot is never told of, and whose taps are reworded as Discord words them
there. Requests meet that place's refusals, and the `world` fixture fails a test that earns one.
"""

import re
from collections import Counter

import discord
from simcord import gateway
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.ui.message import EPHEMERAL

PLACES = ("group", "friend", "other server")
MOST_FOLLOW_UPS = 5
_DM_RIGHTS = discord.Permissions(attach_files=True, embed_links=True, mention_everyone=True)
_CHANNEL_TYPES = {"group": 3, "friend": 1}


class Elsewhere:
    def __init__(self, env, place):
        assert place in PLACES
        self.place, self._backend = place, env.backend
        self.refused = []
        """The requests that the bot should have known better than to make."""
        self.forced_private = set()
        """The ids of people whose public answers are made private, whatever their rights say."""
        self.lacking_external_apps = set()
        """The same, for people whose taps say so."""
        self._follow_ups, self._installer = Counter(), None
        self._guild_id = env.backend.snowflake() + 1000  # known before the first event about it
        env.backend.elsewhere = [*getattr(env.backend, "elsewhere", ()), self]
        self.guild = env.create_guild(place, id=self._guild_id)
        self.channel = self.guild.create_text_channel("uno")

    def holds(self, payload):
        return str(self._guild_id) in (payload.get("guild_id"), payload.get("id"))

    def reworded(self, tap):
        member = tap["member"]
        if "message" not in tap or self._installer is None:
            self._installer = member["user"]["id"]
        tap = tap | {"authorizing_integration_owners": {"1": self._installer}}
        tap["app_permissions"] = str(_DM_RIGHTS.value)
        if self.place == "other server":
            rights = discord.Permissions(int(member["permissions"]))
            rights.use_external_apps = int(member["user"]["id"]) not in self.lacking_external_apps
            guild = {"id": tap["guild_id"], "locale": "en-US", "features": []}
            return tap | {"member": member | {"permissions": str(rights.value)}, "guild": guild}
        tap = _outside_a_server(tap) | {"context": 2, "user": member["user"]}
        tap["channel"] = {"id": tap["channel_id"], "type": _CHANNEL_TYPES[self.place]}
        if "message" in tap:
            tap["message"] = _outside_a_server(tap["message"])
        if "resolved" in tap["data"]:
            tap["data"] = tap["data"] | {"resolved": _outside_a_server(tap["data"]["resolved"])}
        return tap

    def vetted(self, method, path, body):
        """The body as Discord takes it, unless it refuses the request."""
        ids = [self.guild.id, *self._backend.guilds[self.guild.id].channel_ids]
        if any(re.match(rf"/(channels|guilds)/{each}\b", path) for each in ids):
            self._refuse(method, path, 403, 50001)
        found = re.match(r"/(webhooks|interactions)/\d+/([^/]+)", path)
        tap = found and self._backend.interactions.get(self._backend.interaction_tokens.get(found[2]))
        if not tap or tap.guild_id != self.guild.id:
            return body
        if self._backend.now_iso() >= tap.expires_at:
            self._refuse(method, path, 401, 50027)
        if method != "POST":
            return body
        if found[1] == "webhooks":
            if self._follow_ups[tap.id] == MOST_FOLLOW_UPS:
                self._refuse(method, path, 400, 40094)
            self._follow_ups[tap.id] += 1
        if tap.user_id not in self.forced_private | self.lacking_external_apps:
            return body
        if found[1] == "webhooks":
            return _private(body)
        return body | {"data": _private(body.get("data") or {})} if body["type"] in (4, 5) else body

    def _refuse(self, method, path, status, code):
        self.refused.append((method, path, code))
        raise BackendError(status, code, "Refused")


def _private(message):
    return message | {"flags": message.get("flags", 0) | EPHEMERAL}


def _outside_a_server(payload):
    return {key: each for key, each in payload.items() if not key.startswith(("guild", "member"))}


def install(monkeypatch):
    feed, dispatch = gateway.FakeGateway.feed, router.dispatch

    def feed_as_told(self, event, payload):
        for place in getattr(self._backend, "elsewhere", ()):
            if event == "READY":
                payload = payload | {"guilds": [each for each in payload["guilds"] if not place.holds(each)]}
            elif place.holds(payload):
                return feed(self, event, place.reworded(payload)) if event == "INTERACTION_CREATE" else None
        return feed(self, event, payload)

    def dispatch_vetted(backend, method, path, *, json=None, **details):
        for place in getattr(backend, "elsewhere", ()):
            json = place.vetted(method, path, json)
        return dispatch(backend, method, path, json=json, **details)

    monkeypatch.setattr(gateway.FakeGateway, "feed", feed_as_told)
    monkeypatch.setattr(router, "dispatch", dispatch_vetted)
