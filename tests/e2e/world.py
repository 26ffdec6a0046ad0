"""The real bot in a simulated server, on a clock that the test turns. The `world` fixture gives one.

    ada, bo = world.person("Ada", permissions=["manage_guild"]), world.person("Bo", locale="tr")
    await world.deal(ada, bo)                        # /uno start, Join, Start
    await world.rig("R7 G2", "B1 W4", discard="R5")  # a position, in the notation of `uno-bot replay`
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    assert "Bo to play" in world.table.text

`slash`, `press`, `choose`, `tap` and `submit` return the `Seen` message that holds the answer (for a form:
what `submit` needs), and each takes a third of a second. The fixture fails a test that leaves a tap
unanswered, logs an error, or has a message refused as malformed.
"""

from dataclasses import replace

import discord
from simcord.results import ResponseMessage

from bot.client import UnoBot
from bot.engine.replay import Position
from bot.store.store import Store
from bot.ui.localizer import localizer_for
from tests.e2e import simulator
from tests.e2e.elsewhere import Elsewhere
from tests.e2e.seen import Seen
from tests.hand_clock import HandClock

TAP_SECONDS = 1 / 3
QUIET_SECONDS = 3
YELLOWS = " ".join(["Y1 Y2 Y3 Y4 Y6 Y7 Y8 Y9"] * 3)


class World:
    def __init__(self, database):
        self.database = database
        self.locales, self.interactions = {}, []
        self.env = None
        self.places = []

    async def new_bot(self):
        self.store = Store(self.database)
        await self.store.database.open()
        now = {"now": self.clock.now()} if self.env else {}
        self.clock = HandClock(**now, moved=lambda seconds: self.env.backend.advance_clock(seconds))
        self.bot = UnoBot(self.store, self.clock)
        self.app = self.bot.app
        return self.bot

    async def begin(self, env):
        self.env = env
        self.guild = env.create_guild("Game Night")
        self.channel = self.guild.create_text_channel("uno")
        await self.wait()

    def go_to(self, place):
        """Move to a new place of a kind in `elsewhere.PLACES`. People made from now on are there."""
        self.places.append(there := Elsewhere(self.env, place))
        self.guild, self.channel = there.guild, there.channel
        return there

    async def stop(self):
        await self.clock.stop(1)
        await self.store.database.close()

    async def restart(self, down_for=0):
        await self.stop()
        bot = await self.new_bot()
        await self.clock.advance(down_for)
        await self.env.restart_bot(bot)
        await self.wait()

    async def wait(self, seconds=0):
        await self.env.settle(idle=0.001)
        await self.clock.advance(seconds)

    def person(self, name, *, locale="en-US", permissions=(), roles=(), guild=None):
        guild = guild or self.guild
        if permissions:
            rights = discord.Permissions(**dict.fromkeys(permissions, True))
            roles = [*roles, guild.create_role(f"{name}'s rights", permissions=rights)]
        member = guild.add_member(self.env.create_user(name), roles=list(roles))
        self.locales[member.id] = locale
        return Person(self, member, name)

    def people(self, count):
        names = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit")
        return [self.person(name) for name in names[:count]]

    def messages(self, channel_id):
        stored = self.env.backend.messages.get(channel_id, {}).values()
        return [Seen(raw) for raw in stored if raw.author_id == self.env.backend.bot_user.id]

    @property
    def public(self):
        return [message for message in self.messages(self.channel.id) if not message.private]

    @property
    def table(self):
        """The lobby or table that is lowest in the channel."""
        return [message for message in self.public if not message.raw.content][-1]

    @property
    def state(self):
        return self.app.open_tables.at(self.channel.id)

    @property
    def hands(self):
        return [" ".join(hand) for hand in self.state.game.round.hands]

    async def lobby(self, host, *others, **options):
        lobby = await host.slash("uno start", **options)
        for other in others:
            await other.press(lobby, other.label(lobby, "join"))
        return lobby

    async def deal(self, host, *others, **options):
        lobby = await self.lobby(host, *others, **options)
        await host.press(lobby, host.label(lobby, "start"))
        await self.wait(1)

    async def untime(self):
        """Take the turn timer off the table."""
        untimed = self.state.setup.model_copy(update={"turn_seconds": None})
        await self.app.open_tables.change(
            self.state.id, "untime", lambda table, now: replace(table, setup=untimed)
        )

    async def rig(self, *hands, discard="R5", draw=YELLOWS, totals=None, jokers=None, table=None, **position):
        """Put the table's round in a position. Seat 0 has the turn unless `turn` says otherwise."""

        def rigged(table, now):
            rules = table.setup.rules.model_dump() | position.pop("rules", {})
            new = Position(hands=hands, discard=discard, draw=draw, rules=rules, **position).match()
            round = replace(new.round, step=table.game.round.step + 100, plays=table.game.round.plays + 100)
            match = replace(table.game, round=round, totals=totals or table.game.totals)
            match = replace(match, jokers=(*jokers, *match.jokers[len(jokers) :])) if jokers else match
            setup = table.setup.with_rules(**rules)
            table = table.with_everyone(news=())
            return replace(table, match=match, setup=setup, log=(), active_at=now, asked_at=now)

        await self.app.open_tables.change((table or self.state).id, "rig", rigged)
        await self.wait(1)


class Person:
    def __init__(self, world, member, name):
        self.world, self.member, self.name, self.id = world, member, name, member.id

    @property
    def dms(self):
        channel_id = self.world.env.backend.dm_channels.get(self.id)
        return self.world.messages(channel_id)

    @property
    def private(self):
        """What they alone see in the channel."""
        seen = self.world.messages(self.world.channel.id)
        return [message for message in seen if message.private and message.raw.visible_to(self.id)]

    @property
    def hand(self):
        """The latest in their DMs, or else the latest private one."""
        cards = [m for m in self.private + self.dms if not m.raw.content and m.blocks(17)]
        beside_the_table = f"-# {localizer_for(self.world.locales[self.id])('label-my-hand')}"
        hands = [m for m in cards if "<#" in m.text or m.text.startswith(beside_the_table)]
        assert hands, f"{self.name} has no hand"
        return hands[-1]

    def close_dms(self):
        channel_id = self.world.env.backend.get_dm_channel(self.id).id
        self.world.env.inject_error(
            "POST", f"/channels/{channel_id}/messages", status=403, code=50007, times=None
        )

    @staticmethod
    def label(message, verb):
        """Of the first button with that verb, in whatever language."""
        return next(b["label"] for b in message.blocks(2) if b["custom_id"].startswith(f"uno:{verb}:"))

    async def slash(self, command, channel=None, **options):
        options = {name: getattr(value, "member", value) for name, value in options.items()}
        return await self._answer(await self.member.slash(channel or self.world.channel, command, **options))

    async def confirmed(self, command):
        """Use a command that asks first, and say yes."""
        question = await self.slash(command)
        return await self.press(question, question.labels[0])

    async def challenge(self, rival):
        result = await self.member.context_menu(self.world.channel, "Challenge to Uno", rival.member)
        await self.world.wait(TAP_SECONDS)
        return Seen(self.world.env.backend.messages[self.world.channel.id][result.response.id])

    async def press(self, message, label):
        button = message.button(label)
        return await self._answer(
            await self._actor(message).click(self._handle(message), custom_id=button["custom_id"]), message
        )

    async def choose(self, message, *labels):
        """From whichever menu has these options."""
        for menu in message.menus:
            values = {option["label"]: option["value"] for option in menu["options"]}
            if set(labels) <= set(values):
                chosen = [values[label] for label in labels]
                result = await self._actor(message).select(
                    self._handle(message), chosen, custom_id=menu["custom_id"]
                )
                return await self._answer(result, message)
        raise AssertionError(f"no {labels} among {message.options}")

    async def submit(self, form, **values):
        return await self._answer(await self.member.submit_modal(form, values))

    async def tap(self, message, custom_id, values=None):
        """Also a button that is stale, disabled or forged."""
        return await self._answer(self.tap_without_waiting(message, custom_id, values), message)

    def tap_without_waiting(self, message, custom_id, values=None):
        return simulator.emit_tap(self.world.env, self.id, message.raw, custom_id, values)

    def _handle(self, message):
        return ResponseMessage(self.world.env, message.raw)

    def _actor(self, message):
        in_dm = self.world.env.backend.get_channel(message.channel_id).guild_id is None
        return self.member.user if in_dm else self.member

    async def _answer(self, result, tapped=None):
        await self.world.wait(TAP_SECONDS)
        if result.modal:
            return result
        record = simulator.record_of(result)
        answers = [*result.followups[::-1], result.response]
        message_id = next((each.id for each in answers if each), None) or record.source_message_id
        stored = self.world.env.backend.messages[record.channel_id]
        return Seen(stored[message_id]) if message_id in stored else tapped
