"""The packed cache beside discord.py's own: both hear the same events, and must give the same answers."""

import json
import tracemalloc
from random import Random

import discord
import pytest

from bot.transport.server_cache import ServerCache
from tests.loopback import lifelike
from tests.loopback.snowflakes import snowflake

BOT = lifelike.user(Random(0), snowflake())
UNKNOWN_TYPE = 99
KINDS = (lifelike.TEXT, lifelike.VOICE, lifelike.NEWS, lifelike.STAGE, lifelike.FORUM, UNKNOWN_TYPE)


class Listener(discord.Client):
    def __init__(self, *, packed):
        self.heard = []
        super().__init__(intents=discord.Intents(guilds=True))
        self._connection.user = discord.ClientUser(state=self._connection, data=BOT)
        if packed:
            ServerCache(self)

    def dispatch(self, event, *arguments):
        self.heard.append(event)

    def hear(self, event, payload):
        self._connection.parsers[event](json.loads(json.dumps(payload)))

    def answers(self, guild_id, people):
        guild = self.get_guild(guild_id)
        members = [guild.me, *(discord.Member(data=p, guild=guild, state=self._connection) for p in people)]
        return {
            "server": (guild.name, guild.owner_id, guild.unavailable),
            "roles": {role.id: role.permissions for role in guild.roles},
            "held": [{role.id for role in member.roles} for member in members],
            "rights": {c.id: (c.type, [c.permissions_for(m) for m in members]) for c in guild.channels},
            "threads": {t.id: (t.parent_id, t.owner_id, t.is_private(), t.locked) for t in guild.threads},
        }


def a_change(random, server, guild, people):
    """Any event that touches what the bot asks about. `guild` is the server as it stands."""
    here = {"guild_id": server["id"]}
    role_id, channel = random.choice(guild.roles[1:]).id, random.choice(guild.channels)
    overwrites = [
        lifelike.overwrite(random, role_id),
        lifelike.overwrite(random, random.choice(people)["user"]["id"], lifelike.MEMBER),
        lifelike.overwrite(random, guild.id),
    ][: random.randrange(4)]
    kind = random.choice((lifelike.PUBLIC_THREAD, lifelike.PRIVATE_THREAD))
    fresh = lifelike.thread(snowflake(), guild.id, channel.id, kind)
    old = random.choice(guild.threads) if guild.threads else None
    state = {"archived": random.random() < 0.3, "locked": random.random() < 0.5}
    changed = lifelike.thread(old.id, guild.id, old.parent_id, old.type.value, **state) if old else fresh
    changed["owner_id"] = str(old.owner_id) if old else fresh["owner_id"]
    outline = {key: server[key] for key in ("id", "roles", "emojis")}
    own_roles = lifelike.member([role_id]) | {"user": BOT}
    return random.choice(
        [
            ("GUILD_UPDATE", outline | {"name": "Renamed", "owner_id": random.choice(people)["user"]["id"]}),
            ("GUILD_MEMBER_UPDATE", here | own_roles),
            ("GUILD_ROLE_CREATE", here | {"role": lifelike.role(random, snowflake())}),
            ("GUILD_ROLE_UPDATE", here | {"role": lifelike.role(random, role_id)}),
            ("GUILD_ROLE_UPDATE", here | {"role": lifelike.role(random, guild.id, 0)}),
            ("GUILD_ROLE_DELETE", here | {"role_id": str(role_id)}),
            ("CHANNEL_CREATE", here | lifelike.channel(snowflake(), random.choice(KINDS), overwrites)),
            ("CHANNEL_UPDATE", here | lifelike.channel(channel.id, channel.type.value, overwrites)),
            ("CHANNEL_DELETE", here | {"id": str(old.parent_id if old else channel.id)}),
            ("THREAD_CREATE", fresh),
            ("THREAD_UPDATE", fresh),  # one that was archived
            ("THREAD_UPDATE", changed),
            ("THREAD_DELETE", changed),
            ("THREAD_LIST_SYNC", here | {"threads": [fresh]}),
            ("THREAD_LIST_SYNC", here | {"threads": [fresh], "channel_ids": [str(channel.id)]}),
        ]
    )


@pytest.mark.parametrize("seed", range(3))
def test_it_answers_as_discord_py_would_whatever_changes(seed):
    random, guild_id = Random(seed), snowflake()
    server = lifelike.server(random, guild_id, BOT)
    del server["channels"][12:], server["roles"][20:]
    role_ids = [role["id"] for role in server["roles"][1:]]
    people = [
        lifelike.member(random.sample(role_ids, held)) | {"user": lifelike.user(random, snowflake())}
        for held in (0, 2, 12)
    ]
    theirs, ours = Listener(packed=False), Listener(packed=True)
    event = ("GUILD_CREATE", server)
    for _ in range(60):
        theirs.hear(*event)
        ours.hear(*event)
        assert ours.answers(guild_id, people) == theirs.answers(guild_id, people), event
        event = a_change(random, server, theirs.get_guild(guild_id), people)
    assert ours.heard == theirs.heard


def test_a_server_back_from_an_outage_has_only_what_it_has_now():
    client, server = Listener(packed=True), lifelike.server(Random(1), snowflake(), BOT)
    client.hear("GUILD_CREATE", server)
    client.hear("GUILD_DELETE", {"id": server["id"], "unavailable": True})
    client.hear("GUILD_CREATE", {"id": server["id"], "unavailable": True})
    (guild,) = client.guilds
    assert guild.unavailable and len(guild.channels) == lifelike.CHANNELS
    client.hear("GUILD_CREATE", server | {"unavailable": False, "channels": server["channels"][:2]})
    assert not guild.unavailable and len(guild.channels) == 2


def test_a_permission_that_discord_adds_beyond_64_bits_does_no_harm():
    client, server = Listener(packed=True), lifelike.server(Random(1), snowflake(), BOT)
    vast = str(1 << 70 | discord.Permissions(view_channel=True).value)
    server["roles"][0]["permissions"] = vast
    server["channels"][1]["permission_overwrites"] = [
        {"id": BOT["id"], "type": 1, "allow": "0", "deny": vast}
    ]
    server["channels"][2]["permission_overwrites"] = []
    client.hear("GUILD_CREATE", server)
    (guild,) = client.guilds
    assert [each.permissions_for(guild.me).view_channel for each in guild.channels[1:3]] == [False, True]


def test_looking_at_a_server_and_changing_it_leave_it_small():
    random, client = Random(2), Listener(packed=True)
    servers = [lifelike.server(random, snowflake(), BOT) for _ in range(6)]

    def live_through(server):
        client.hear("GUILD_CREATE", server)
        for role in server["roles"]:
            client.hear("GUILD_ROLE_UPDATE", {"guild_id": server["id"], "role": role})
        for channel in server["channels"]:
            client.hear("CHANNEL_UPDATE", channel | {"guild_id": server["id"]})
        client.answers(int(server["id"]), [])
        client.heard.clear()

    live_through(servers.pop())  # what is made only once
    tracemalloc.start()
    try:
        for server in servers:
            live_through(server)
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held / len(servers) < 20_000
