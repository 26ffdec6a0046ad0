"""The WebSocket side: sessions, shards, intents, and replay after a drop."""

import asyncio
import json
import time
import zlib
from collections import deque

from aiohttp import WSMsgType, web
from discord import ApplicationFlags, Intents

from tests.loopback.snowflakes import snowflake

HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 1, 2, 6, 9, 10, 11
BAD_TOKEN, BAD_SHARD, DISALLOWED_INTENTS = 4004, 4010, 4014
REPLAYABLE_EVENTS = 10_000


class Rejected(Exception):
    """Carries the code to close the socket with."""


class Connection:
    """Frames leave in order, each after its share of the latency, and the sender never waits."""

    def __init__(self, discord, socket, transport, compressed):
        self.session = None
        self.transport = transport
        self._discord = discord
        self._socket = socket
        self._frames = asyncio.Queue()
        self._stream = zlib.compressobj(1) if compressed else None

    def send(self, frame):
        self._frames.put_nowait((time.monotonic() + self._discord.one_way(), frame))

    def send_op(self, op, data=None):
        self.send(json.dumps({"op": op, "d": data}))

    async def write(self):
        while True:
            due, frame = await self._frames.get()
            if (wait := due - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            text = frame() if callable(frame) else frame
            try:
                if stream := self._stream:
                    await self._socket.send_bytes(
                        stream.compress(text.encode()) + stream.flush(zlib.Z_SYNC_FLUSH)
                    )
                else:
                    await self._socket.send_str(text)
            except ConnectionError:
                return


class Session:
    def __init__(self, connection, intents):
        self.id = str(snowflake())
        self.connection = connection
        self.intents = intents
        self.sequence = 0
        self.sent = deque(maxlen=REPLAYABLE_EVENTS)

    def dispatch(self, event, data):
        """`data` may be a function that gives its JSON, which is then held only while it is being sent."""
        self.sequence += 1
        head = f'{{"t":"{event}","s":{self.sequence},"op":0,"d":'
        if callable(data):
            frame = lambda: f"{head}{data()}}}"  # noqa: E731
        else:
            frame = head + json.dumps(data, separators=(",", ":")) + "}"
        self.sent.append(frame)
        if self.connection:
            self.connection.send(frame)


class Gateway:
    def __init__(self, discord, shards):
        self.shards = shards  # what /gateway/bot recommends, then what the bot identified with
        self.copies = 1  # how often each event is sent: 2 doubles them all and 0 loses them all
        self.refusing = False  # new sockets get a 503
        self.compressing = False  # as Discord does; off, since it takes this process's CPU
        self.identifies = 0
        self.resumes = 0
        self.sessions = {}  # by shard
        self._discord = discord
        self._connections = set()
        self._down_until = 0
        self._last = None

    @property
    def connected(self):
        return sum(session.connection is not None for session in self.sessions.values()) == self.shards

    def emit(self, event, data, guild=None):
        """An event waits for a dropped session to resume. With no session it is lost."""
        if (guild and guild.removed) or not self.subscribed(event, guild):
            return
        self._last = (event, data, guild)
        for _ in range(self.copies):
            self.sessions[self._shard_of(guild)].dispatch(event, data)

    def repeat(self):
        """Sends the latest event again."""
        self.emit(*self._last)

    def drop(self, seconds=0, *, resumable=True):
        """Cuts every socket, and keeps new ones waiting for `seconds`."""
        self._down_until = time.monotonic() + seconds
        for connection in self._connections:
            connection.transport.abort()
        for session in self.sessions.values():
            session.connection = None
        if not resumable:
            self.sessions.clear()

    def subscribed(self, event, guild):
        session = self.sessions.get(self._shard_of(guild))
        if session is None:
            return False
        if event.startswith("MESSAGE_"):
            return session.intents.guild_messages if guild else session.intents.dm_messages
        return event == "INTERACTION_CREATE" or session.intents.guilds

    def reads_chat(self, guild):
        return self.sessions[self._shard_of(guild)].intents.message_content

    async def serve(self, request):
        if self.refusing:
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        compressed = self.compressing and request.query.get("compress") == "zlib-stream"
        connection = Connection(self._discord, socket, request.transport, compressed)
        self._connections.add(connection)
        writer = asyncio.create_task(connection.write())
        try:
            await asyncio.sleep(self._down_until - time.monotonic())
            connection.send_op(HELLO, {"heartbeat_interval": 41250})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._receive(connection, json.loads(frame.data))
        except Rejected as rejection:
            await socket.close(code=rejection.args[0])
        finally:
            writer.cancel()
            self._connections.remove(connection)
            if connection.session and connection.session.connection is connection:
                connection.session.connection = None
        return socket

    def _shard_of(self, guild):
        return (guild.id >> 22) % self.shards if guild else 0

    def _receive(self, connection, frame):
        op, data = frame["op"], frame["d"]
        if op in (IDENTIFY, RESUME) and data["token"] != self._discord.token:
            raise Rejected(BAD_TOKEN)
        if op == HEARTBEAT:
            connection.send_op(HEARTBEAT_ACK)
        elif op == IDENTIFY:
            self._identify(connection, data)
        elif op == RESUME:
            self._resume(connection, data)

    def _identify(self, connection, data):
        discord = self._discord
        shard, shards = data.get("shard", (0, 1))
        if not 0 <= shard < shards:
            raise Rejected(BAD_SHARD)
        intents = Intents._from_value(data["intents"])
        self._check_privileges(intents)
        if shards != self.shards:
            self.shards = shards
            self.sessions.clear()
        session = connection.session = self.sessions[shard] = Session(connection, intents)
        self.identifies += 1
        guilds = [guild for guild in discord.guilds if not guild.removed and self._shard_of(guild) == shard]
        ready = {
            "v": 10,
            "user": discord.me.payload,
            "application": {"id": str(discord.application.id), "flags": discord.application.flags},
            "guilds": [guild.stub() for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": discord.gateway_url,
            "shard": [shard, shards],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            if intents.guilds and not guild.unavailable:
                session.dispatch("GUILD_CREATE", guild.arrival())

    def _check_privileges(self, intents):
        flags = ApplicationFlags._from_value(self._discord.application.flags)
        for wanted, flag in (
            (intents.members, "gateway_guild_members"),
            (intents.presences, "gateway_presence"),
            (intents.message_content, "gateway_message_content"),
        ):
            if wanted and not (getattr(flags, flag) or getattr(flags, f"{flag}_limited")):
                raise Rejected(DISALLOWED_INTENTS)

    def _resume(self, connection, data):
        session = next((each for each in self.sessions.values() if each.id == data["session_id"]), None)
        if session is None or (missed := session.sequence - (data["seq"] or 0)) > len(session.sent):
            connection.send_op(INVALID_SESSION, False)
            return
        connection.session, session.connection = session, connection
        self.resumes += 1
        for frame in list(session.sent)[len(session.sent) - missed :]:
            connection.send(frame)
        session.dispatch("RESUMED", {})
