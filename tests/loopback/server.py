"""A Discord on 127.0.0.1 for the real bot to run against, in fault tests and benchmarks.

    from tests.loopback.process import BotProcess
    from tests.loopback.server import Discord

    async with Discord(latency=0.05) as discord:
        channel = discord.add_guild().add_channel()
        ada, bo = discord.add_user("Ada", permissions=["manage_messages"]), discord.add_user("Bo", "tr")
        async with BotProcess(discord) as bot:
            lobby = (await ada.slash(channel, "uno start", target=200)).message
            await bo.press(lobby, "Join")
            await ada.press(lobby, "Start")
            hand = (await discord.until(bo.dm.history))[-1]
            await bot.restart()
            assert (await bo.press(hand, "Refresh")).type == 7
        assert discord.violations == []

Acting (users.py)
    `slash`, `tap` (by custom_id, menu values), `press` (by label), `autocomplete` and `submit` send at
    once and return a future of the Interaction: `.type`, `.message`, `.text`, `.seconds`, `.form`.
    An unanswered one does not raise: after 3 s its type is None and `interactions.unanswered` goes up.
    As on Discord, a tap on what the message does not offer is `.rejected` and never reaches the bot.
    `tap_unchecked` sends it anyway. `say` posts chat.

Where only a person has installed the application (guest_places.py)
    `add_friends(ada, bo, cy)` and `add_other_server(ada)` give a channel in which Ada alone has commands.
    Using the channel is 50001 and a violation, and a token's sixth follow-up is 40094.
    After `channel.deny(ada, "use_external_apps")`, her answers in that server are all private.

Looking (messages.py, traffic.py)
    `channel.history(user)`, `user.dm.history()`; `message.text`, `.buttons`, `.button(label)`, `.selects`,
    `.files`, `.ephemeral`, `.deleted`, `.edits`, `.changed_at`. All times are `time.monotonic()`.
    `discord.until(predicate)` polls. With many tables use `message.until(predicate)`, `message.changed()`
    or `discord.on_change.append(listener)`, which cost nothing while they wait.
    `traffic.where(kind="edit", status=200)`, `.counted`, `.kinds`, `.statuses`, `.codes`, `.global_429s`,
    `.clear()`; `traffic.keep = False` for a long run.
    `violations` lists malformed messages and unknown routes. Assert that it is empty.

Breaking the world (places.py, gateway.py)
    user.close_dms()                     50007
    message.delete(), channel.delete()   10008, 10003; `silently=True` loses the gateway event
    channel.deny("send_messages")        50013; "view_channel" gives 50001; tokens go on working
    thread.archive(), thread.lock()      50083, 160005, through tokens too, but never for a first answer
    guild.most_threads = 0               160006; making one needs `channel.allow("create_public_threads")`
    guild.remove_bot()                   50001; also `go_unavailable()` and `come_back()`
    discord.expire_tokens(channel=...)   50027
    discord.nonces.clear()               as a few minutes do; `channel.history_readable = False` hides history
    message.mark_old()                   429 with 30046 past `limits.old_edits`
    channel.backdate = 3700              the same for later messages, whose ids look that old as well
    gateway.drop(), gateway.repeat()     resume and replay; the last event again (`copies = 2`: all of them)
    limits.new_dms = Rate(2, 10)         40003; `Discord(limits=Limits.lifted())` has no rate limits
    application.bot_public = False       and the other settings that `doctor` reads (application.py)

Breaking requests (faults.py)
    discord.fault("PATCH", "/channels/*", status=503, times=2)
    discord.fault("POST", "/channels/*/messages", reset=True, after=True)   posted, but the bot never hears
    discord.fault("PATCH", "/webhooks/*", delay=2, at=ada.dm)
    discord.fault("POST", "*/callback", hook=lambda request: bot.kill(), reset=True)   saved, never shown
    Each returns its Fault: assert on `.hits`, or the test may prove nothing.

As on Discord, the bot's own messages and edits come back to it as gateway events, ephemeral ones as DMs do.
discord.py waits 5 s before every identify but its first, so more shards and `drop(resumable=False)` are slow.
A pause of this process counts toward `.seconds`: a benchmark should `gc.freeze()` once its world is built.
"""

import asyncio
import secrets
import time

from aiohttp import web

from tests.loopback.application import Application
from tests.loopback.channel_routes import ChannelRoutes
from tests.loopback.faults import Fault
from tests.loopback.gateway import Gateway
from tests.loopback.guest_places import FriendsChannel, OtherServersChannel
from tests.loopback.interactions import Interactions
from tests.loopback.limits import Buckets, Limits
from tests.loopback.member_routes import MemberRoutes
from tests.loopback.places import Guild
from tests.loopback.rest import PREFIX, Rest
from tests.loopback.traffic import Traffic
from tests.loopback.users import User
from tests.patience import PATIENCE


class Discord:
    def __init__(self, *, latency=0, limits=None, shards=1):
        self.latency = latency  # a round trip in seconds, or a function that draws one
        self.limits = limits or Limits()
        self.token = f"loopback.{secrets.token_hex(3)}.{secrets.token_hex(16)}"
        self.guilds = []
        self.channels = {}
        self.users = {}
        self.faults = []
        self.violations = []
        self.nonces = {}  # each with its message and when that was sent
        self.on_change = []  # called with each message that is posted, edited or deleted
        self.me = User(self, "Uno", bot=True)
        self.owner = User(self, "Owner")
        self.traffic = Traffic()
        self.buckets = Buckets()
        self.gateway = Gateway(self, shards)
        self.application = Application(self)
        self.interactions = Interactions(self)
        self.channel_routes = ChannelRoutes(self)
        self.member_routes = MemberRoutes(self)
        self._crashes = []

    async def __aenter__(self):
        app = web.Application(client_max_size=10 * 1024 * 1024, middlewares=[self._note_crash])
        app.router.add_get("/", self.gateway.serve)
        Rest(self).add_to(app.router)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        host, port = self._runner.addresses[0]
        self.origin = f"http://{host}:{port}"
        self.api_url = self.origin + PREFIX
        self.gateway_url = f"ws://{host}:{port}/"
        return self

    async def __aexit__(self, *exception):
        self.gateway.drop()
        await self._runner.cleanup()
        if self._crashes:
            raise self._crashes[0]

    def add_guild(self, name="Guild", locale="en-US"):
        guild = Guild(self, name, locale)
        self.guilds.append(guild)
        guild.unavailable = True  # so it arrives as one that has long had the bot, and gets no welcome
        guild.come_back()
        return guild

    def add_friends(self, installer, *others):
        """Their DM or group DM."""
        place = FriendsChannel(self, [installer, *others])
        place.installers.add(installer)
        return place

    def add_other_server(self, installer):
        """A channel of a server that has not added the bot."""
        place = OtherServersChannel(self)
        place.installers.add(installer)
        return place

    def add_user(self, name, locale="en-US", permissions=()):
        return User(self, name, locale, permissions)

    def fault(self, method="*", path="*", **script):
        """See Fault. The first live fault that matches a request takes it."""
        self.faults.append(Fault(method, path, **script))
        return self.faults[-1]

    def expire_tokens(self, *, user=None, channel=None, message=None, code=50027):
        """Kills the tokens issued so far that match every filter given."""
        self.interactions.expire(user, channel, message, code)

    async def until(self, predicate, timeout=PATIENCE):  # noqa: ASYNC109
        """Returns the first truthy result of `predicate()`."""
        deadline = time.monotonic() + timeout
        while not (outcome := predicate()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"Not true within {timeout} s. Violations: {self.violations}")
            await asyncio.sleep(0.005)
        return outcome

    def one_way(self):
        return (self.latency() if callable(self.latency) else self.latency) / 2

    @web.middleware
    async def _note_crash(self, request, handler):
        """A bug here, in a hook or in a listener would otherwise pass for a 500 that the bot survived."""
        try:
            return await handler(request)
        except ConnectionError:
            raise
        except Exception as crash:
            self._crashes.append(crash)
            raise
