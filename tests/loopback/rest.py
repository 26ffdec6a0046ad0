"""The way of a request: latency, token, rate limits, scripted faults, then its route."""

import asyncio
import json
import socket
import struct
import time
from collections import deque
from functools import partial
from operator import attrgetter

import orjson
from aiohttp import web

from tests.loopback.errors import ApiError, Violation
from tests.loopback.faults import Reset
from tests.loopback.messages import Message
from tests.loopback.traffic import RESET, Request

PREFIX = "/api/v10"
BANNED_AFTER, BANNED_WITHIN = 10_000, 600  # answers of 401, 403 or 429, in so many seconds
APPLICATION = r"/applications/{application:\d+}"
MESSAGES = r"/channels/{channel:\d+}/messages"
MESSAGE = MESSAGES + r"/{message:\d+}"
WEBHOOK = r"/webhooks/{application:\d+}/{token}"
WEBHOOK_MESSAGE = WEBHOOK + r"/messages/{message:\d+|@original}"

# The kind is the request's name in the log. A route with a token in its path is not counted.
ROUTES = [
    ("callback", "POST", "/interactions/{interaction}/{token}/callback", "interactions.callback"),
    ("token_edit", "PATCH", WEBHOOK_MESSAGE, "interactions.edit"),
    ("token_delete", "DELETE", WEBHOOK_MESSAGE, "interactions.delete"),
    ("token_fetch", "GET", WEBHOOK_MESSAGE, "interactions.fetch"),
    ("follow_up", "POST", WEBHOOK, "interactions.follow_up"),
    ("send", "POST", MESSAGES, "channel_routes.send"),
    ("edit", "PATCH", MESSAGE, "channel_routes.edit"),
    ("delete", "DELETE", MESSAGE, "channel_routes.delete"),
    ("fetch", "GET", MESSAGE, "channel_routes.fetch"),
    ("history", "GET", MESSAGES, "channel_routes.history"),
    ("open_dm", "POST", "/users/@me/channels", "channel_routes.open_dm"),
    ("create_thread", "POST", r"/channels/{channel:\d+}/threads", "channel_routes.create_thread"),
    ("active_threads", "GET", r"/guilds/{guild:\d+}/threads/active", "channel_routes.active_threads"),
    ("member", "GET", r"/guilds/{guild:\d+}/members/{user:\d+}", "member_routes.member"),
    ("channel", "GET", r"/channels/{channel:\d+}", "member_routes.channel"),
    ("guilds", "GET", "/users/@me/guilds", "application.get_guilds"),
    ("user", "GET", "/users/@me", "application.get_user"),
    ("application", "GET", "/oauth2/applications/@me", "application.get"),
    ("application", "GET", "/applications/@me", "application.get"),
    ("gateway", "GET", "/gateway/bot", "application.get_gateway"),
    ("get_commands", "GET", APPLICATION + "/commands", "application.get_commands"),
    ("put_commands", "PUT", APPLICATION + "/commands", "application.put_commands"),
    ("overrides", "GET", APPLICATION + r"/guilds/\d+/commands/\d+/permissions", "application.get_overrides"),
    ("list_emojis", "GET", APPLICATION + "/emojis", "application.list_emojis"),
    ("create_emoji", "POST", APPLICATION + "/emojis", "application.create_emoji"),
    ("delete_emoji", "DELETE", APPLICATION + "/emojis/{emoji}", "application.delete_emoji"),
]


class Rest:
    def __init__(self, discord):
        self._discord = discord
        self._refused_at = deque()

    def add_to(self, router):
        for kind, method, path, name in ROUTES:
            router.add_route(
                method, PREFIX + path, partial(self._serve, kind, attrgetter(name)(self._discord))
            )
        router.add_route("*", "/{rest:.*}", partial(self._serve, "unknown", _unknown_route))

    async def _serve(self, kind, route, http):
        params = {**http.query, **http.match_info}
        path = http.path.removeprefix(PREFIX)
        request = Request(time.monotonic(), http.method, path, kind, "token" not in params, params=params)
        if params.get("message", "").isdigit():
            request.message_id = int(params["message"])
        if "channel" in params:
            request.channel_id = int(params["channel"])
        elif interaction := self._discord.interactions.of(params.get("token")):
            request.channel_id = interaction.channel.id
        self._discord.traffic.arrived(request)
        try:
            response = await self._respond(request, route, http)
            await self._travel()
            request.status = response.status
            return response
        except (Reset, ConnectionError):
            request.status = RESET
            _reset(http.transport)
            return web.Response()
        finally:
            self._discord.traffic.finished(request)

    async def _respond(self, request, route, http):
        discord = self._discord
        headers = {}
        try:
            request.body, request.files = await _read(http)
            await self._travel()
            headers = self._admit(request, http.headers.get("Authorization"))
            result = await self._perform(request, route)
        except ApiError as error:
            request.code = error.code
            discord.traffic.global_429s += bool(error.body.get("global"))
            if error.status in (401, 403, 429):
                self._count_refusal(request.time)
            if isinstance(error, Violation):
                discord.violations.append(f"{request.kind}: {error.reason}")
            return _json(error.body, error.status, headers | error.headers)
        return web.Response(status=204, headers=headers) if result is None else _json(result, 200, headers)

    def _count_refusal(self, now):
        self._refused_at.append(now)
        while self._refused_at[0] < now - BANNED_WITHIN:
            self._refused_at.popleft()
        if len(self._refused_at) == BANNED_AFTER:
            self._discord.violations.append(
                f"{BANNED_AFTER} refused requests: Discord would ban this address"
            )

    def _admit(self, request, authorization):
        discord, params = self._discord, request.params
        if request.counted:
            if authorization != f"Bot {discord.token}":
                raise ApiError(status=401)
            discord.buckets.charge_overall(discord.limits.overall)
        if "application" in params and int(params["application"]) != discord.application.id:
            raise ApiError(10002 if request.counted else 10015)
        major = next((name for name in ("channel", "token") if name in params), "other")
        return discord.buckets.charge_route(request.kind, params.get(major), getattr(discord.limits, major))

    async def _perform(self, request, route):
        fault = next((each for each in self._discord.faults if each.matches(request)), None)
        if fault:
            fault.hits += 1
        if fault and not fault.after:
            await fault.strike(request)
        try:
            result = route(request)
            if isinstance(result, Message):
                request.message_id = result.id
                return result.payload()
            return result
        finally:
            if fault and fault.after:
                await fault.strike(request)

    async def _travel(self):
        if seconds := self._discord.one_way():
            await asyncio.sleep(seconds)


def _unknown_route(request):
    raise Violation("route", f"{request.method} {request.path} is not served.", code=0, status=404)


async def _read(http):
    files = {}
    if http.content_type == "multipart/form-data":
        text = b""
        async for part in await http.multipart():
            if part.name == "payload_json":
                text = await part.read()
            else:
                files[part.filename] = bytes(await part.read())
    else:
        text = await http.read()
    try:
        return orjson.loads(text or "{}"), files
    except ValueError:
        raise Violation("body", "Not JSON.", code=50109) from None


def _json(body, status, headers):
    # discord.py parses a body only if its type names no charset.
    try:
        encoded = orjson.dumps(body)
    except orjson.JSONEncodeError:  # a name with half an emoji
        encoded = json.dumps(body).encode()
    return web.Response(body=encoded, status=status, headers=headers, content_type="application/json")


def _reset(transport):
    if transport is not None and not transport.is_closing():
        # Lingering for no time makes the close a TCP reset.
        transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0)
        )
        transport.abort()
