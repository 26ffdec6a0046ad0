"""Thousands of servers that play nothing, and their chat, at little cost to this process.

Each is the same lifelike server under another id, put into JSON once.
"""

import asyncio
import json
import time
from functools import partial
from random import Random

from tests.loopback import lifelike
from tests.loopback.places import Guild
from tests.loopback.snowflakes import snowflake

_A_YEAR = 365 * 24 * 3600


def _text(payload):
    return json.dumps(payload, separators=(",", ":"))


class Bystander(Guild):
    def __init__(self, discord, guild_id, render):
        super().__init__(discord, "Bystander", "en-US")
        self.id, self._render = guild_id, render

    def arrival(self):
        return partial(self._render, self.id)


class Bystanders:
    def __init__(self, discord):
        self.guilds = []
        self.lines = 0  # sent so far
        self._discord, self._random, self._model_id = discord, Random(0), snowflake(_A_YEAR)
        model = lifelike.server(self._random, self._model_id, discord.me.payload)
        rooms = [channel["id"] for channel in model["channels"] if channel["type"] == lifelike.TEXT]
        role_ids = [role["id"] for role in model["roles"][1:4]]
        self._server = _text(model | {"unavailable": False})
        self._chat = [_text(lifelike.line_of_chat(self._random, self._model_id, r, role_ids)) for r in rooms]

    def add(self, servers):
        """Before the bot connects. Their ids share them evenly among the shards."""
        for _ in range(servers):
            guild_id = self._model_id + (len(self.guilds) << 22)
            self.guilds.append(Bystander(self._discord, guild_id, partial(self._copy, self._server)))
        self._discord.guilds[:0] = self.guilds[len(self.guilds) - servers :]

    async def chat(self, lines_a_second):
        """Evenly, in any server and channel, until cancelled. A shard that has yet to connect hears none."""
        began, before = time.monotonic(), self.lines
        while True:
            await asyncio.sleep(1 / lines_a_second)
            while self.lines - before < (time.monotonic() - began) * lines_a_second:
                guild, line = self._random.choice(self.guilds), self._random.choice(self._chat)
                self._discord.gateway.emit("MESSAGE_CREATE", partial(self._copy, line, guild.id), guild)
                self.lines += 1

    def _copy(self, text, guild_id):
        return text.replace(str(self._model_id), str(guild_id))
