"""A whole night of 24 people over sockets, in which everything goes wrong."""

import asyncio
import sys
from collections import Counter
from datetime import UTC, datetime, timedelta
from pathlib import Path

from pydantic import TypeAdapter

from bot.engine.cards import points
from bot.store.preferences import ServerSettings
from bot.store.setup import Setup
from bot.tables import snapshot
from bot.tables.table import Ending
from bot.tournament.night import Night, Stage
from tests.faults.club import Club
from tests.faults.player import Player
from tests.loopback.limits import Limits, Rate
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord
from tests.patience import PATIENCE

BRISK_RUN = (sys.executable, str(Path(__file__).with_name("brisk_bot.py")), "run")
SHORT_GAMES = Setup(jokers=()).with_rules(hand_size=3, uno_call=False)
POINTS = {3: (10, 5, 1), 4: (10, 6, 4, 1), 5: (10, 7, 5, 3, 1)}
FINAL = 3


class Evening(Club):
    def __init__(self, discord, bot):
        super().__init__(discord, bot)
        self.channel = discord.add_guild().add_channel()
        self.channel.allow("create_public_threads")
        self.people = [discord.add_user(f"P{number:02}") for number in range(24)]

    @property
    def board(self):
        return self.channel.history()[0]

    @property
    def night(self):
        return TypeAdapter(Night).validate_json(self.sql("SELECT night FROM events")[0][0])

    def tables(self, state):
        return [
            snapshot.load(row[0]) for row in self.sql("SELECT snapshot FROM tables WHERE state = ?", state)
        ]

    async def play_until(self, done):
        """Everyone at a table plays by their hand. Someone whose DMs are closed asks for it in the thread."""
        async with asyncio.timeout(4 * PATIENCE):
            while not done():
                tables = self.tables("open")
                seated = Counter(user_id for table in tables for user_id in table.people)
                assert set(seated.values()) <= {1}
                await asyncio.gather(*map(self._move_at, tables), asyncio.sleep(0.05))

    async def _move_at(self, table):
        thread = self.discord.channels[table.channel_id]
        for user_id in table.people:
            player = Player(self.discord.users[user_id], thread)
            dealt = player.hand and any(str(table.id) in each.custom_id for each in player.hand.buttons)
            awaited = table.seat_of(user_id) in table.game.round.awaited
            if dealt and player.choice():
                await player.move()
            elif player.user.dm.refusal and (awaited or not dealt):  # a restart leaves such a hand stale
                for message in [each for each in thread.history() if each.button("My hand")]:
                    await player.user.press(message, "My hand")

    async def come_back(self):
        """Stay down as long as a real start takes, so that the dead bot's requests count no more.

        Its last ones may lie unread in their sockets until its connections are seen to close.
        """
        readies = self.bot.log.count("Ready in")
        self.bot.kill()
        await self.until(lambda: not self.discord.gateway.connected and not self.discord.traffic.in_flight)
        await asyncio.sleep(self.discord.limits.overall.seconds)
        await self.bot.start()
        await self.until(lambda: self.bot.log.count("Ready in") > readies)


def places_at(table):
    """Worked out from the cards that were left, apart from the bot's own scoring."""
    held = [
        (seat not in table.game.winners, points(hand)) for seat, hand in enumerate(table.game.round.hands)
    ]
    return {player.user_id: sorted(held).index(held[seat]) for seat, player in enumerate(table.players)}


async def test_a_night_of_24_reaches_the_right_champion():
    limits = Limits(channel=None, token=None, new_dms=Rate(20, 2))
    async with (
        Discord(limits=limits) as discord,
        BotProcess(discord, BRISK_RUN, env={"UNO_TEST_BREAK": "3600"}) as bot,
    ):
        discord.interactions.deadline = PATIENCE
        discord.fault("GET", "*/emojis", status=403, times=None)
        evening = Evening(discord, bot)
        await run_the_night(evening)
        check_the_result(evening)
        assert discord.violations == []
        assert (discord.traffic.codes[40003], discord.traffic.global_429s) == (0, 0)
        assert "Traceback" not in bot.log


async def run_the_night(evening):
    discord, bot, channel = evening.discord, evening.bot, evening.channel
    *punctual, late, _, _ = evening.people
    organiser = discord.add_user("Organiser", permissions=["manage_events"])
    punctual[3].close_dms()
    settings = ServerSettings(setup=SHORT_GAMES).model_dump_json()
    evening.sql("INSERT INTO servers VALUES (?, ?)", channel.guild.id, settings)
    await evening.until(lambda: "Ready in" in bot.log)
    tonight = f"{datetime.now(UTC) + timedelta(hours=3):%H:%M}"
    await organiser.slash(channel, "uno-event create", time=tonight, zone="UTC", games=2)
    await evening.until(channel.history)
    for person in evening.people:
        await person.press(evening.board, "Sign up")
    await organiser.slash(channel, "uno-event start")
    [roll_call] = await evening.until(lambda: channel.history()[1:])
    for person in punctual:
        await person.press(roll_call, "I'm here")

    # Killed when Discord has made the first thread, before the bot has heard of it.
    discord.fault("POST", "*/threads", after=True, reset=True, hook=lambda _: bot.kill())
    organiser.slash(channel, "uno-event start")
    await evening.until(lambda: not bot.running)
    await evening.come_back()
    await evening.until(lambda: len(evening.tables("open")) == 5)
    await late.press(evening.board, "I'm here")
    discord.channels[evening.tables("open")[0].channel_id].delete()

    # Killed during the first game, with some results in and others to come.
    await evening.play_until(lambda: any(table.ending is Ending.WON for table in evening.tables("over")))
    assert evening.tables("open")
    await evening.come_back()

    # Killed between the games, and down until the break is over.
    await evening.play_until(lambda: evening.night.stage is Stage.BREAK)
    bot.kill()
    evening.sql("UPDATE events SET night = json_set(night, '$.due', 1)")
    bot.env["UNO_TEST_BREAK"] = "0"
    await evening.come_back()
    await evening.play_until(lambda: "is the champion" in evening.board.text)
    await evening.until(lambda: not evening.night.outbox)


def check_the_result(evening):
    *_, late, absent, also_absent = everyone = [person.id for person in evening.people]
    game_of = {sitting.table_id: sitting.game for sitting in evening.night.sittings}
    tables = evening.tables("over")
    assert Counter(table.ending for table in tables) == {Ending.WON: 5 + 6 + 1, Ending.CHANNEL_GONE: 1}
    earned, final = {user_id: [0, 0] for user_id in everyone if user_id not in (absent, also_absent)}, {}
    for table in (table for table in tables if table.ending is Ending.WON):
        if game_of[table.id] == FINAL:
            final = places_at(table)
            continue
        for user_id, place in places_at(table).items():
            assert earned[user_id][game_of[table.id] - 1] == 0, "seated twice"
            earned[user_id][game_of[table.id] - 1] = POINTS[len(table.players)][place]
    assert [(user_id, got.index(0)) for user_id, got in earned.items() if 0 in got] == [(late, 0)]
    ranked = sorted(earned, key=lambda each: (-sum(earned[each]), -earned[each].count(10), -earned[each][1]))
    assert set(final) == set(ranked[:4])
    champion = evening.discord.users[min(final, key=final.get)]
    assert f"{champion.name} is the champion!" in evening.board.text
    assert evening.sql("SELECT user_id, kind FROM titles") == [(champion.id, "event")]
    for user_id, got in earned.items():
        assert f"{evening.discord.users[user_id].name} **{sum(got)}**" in evening.board.text
    threads = [thread.name for thread in evening.channel.guild.active_threads()]
    assert sorted(threads) == ["Uno night · Final", *(f"Uno night · Table {n}" for n in range(1, 7))]
    _, absent_notice, last_notice = evening.channel.history()
    assert "without you" in absent_notice.text and f"{champion.name} is the champion!" in last_notice.text
