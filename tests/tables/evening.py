"""One table in a real `OpenTables`, with a database, a clock that the test turns, and no Discord."""

from dataclasses import replace
from functools import partial

import pytest

from bot.engine.actions import Action
from bot.engine.house_rules import HouseRules
from bot.engine.refusal import Refused
from bot.engine.replay import Position
from bot.store.setup import Setup
from bot.tables import gameplay, lobby
from bot.tables.open_tables import OpenTables
from bot.tables.player import Caller, Player
from bot.tables.repository import TableRepository
from bot.tables.table import Phase
from tests.engine.scene import YELLOWS
from tests.fixtures.by_hand import ADA, BO, CAGLA, GUILD, MATCH_CHANNEL
from tests.hand_clock import HandClock

MODERATOR = Caller(800_000_000_000_000_009, "Mo", moderator=True)
TURN = 90
LONG_HANDS = ("R1 R2 G3 G4", "R3 R4 B1 B2", "R6 R7 B3 B4")
"""Each can play on the red 5 twice, and nobody is near their last card."""


async def refusal(change):
    with pytest.raises(Refused) as refused:
        await change
    return refused.value.reason


class Evening:
    def __init__(self, store):
        self.store, self.clock = store, HandClock()
        self.open_tables = OpenTables(TableRepository(store), self.clock)
        self.table = None
        """The table as `OpenTables` last announced it."""
        self.open_tables.listeners.append(self._heard)

    def _heard(self, before, after):
        self.table = after

    def new_table(self, channel_id=MATCH_CHANNEL, turn_seconds=TURN, **rules):
        setup = Setup(rules=HouseRules(**rules), turn_seconds=turn_seconds)
        return lobby.new_table(self.clock.now(), ADA, GUILD, channel_id, "Club", setup)

    async def gather(self, *guests, **rules):
        """Ada's lobby."""
        table = self.new_table(**rules)
        await self.open_tables.open(replace(table, players=tuple(map(Player.of, (ADA, *guests)))))

    async def deal(self, *hands, computers=None, scores=None, **rules):
        """Ada hosts, and plays first on a red 5. Bo and Çağla follow, but for `computers`: levels by seat."""
        table, levels = self.new_table(**rules), computers or {}
        players = tuple(
            Player(None, str(seat), level=levels[seat]) if seat in levels else Player.of(person)
            for seat, person in enumerate((ADA, BO, CAGLA)[: len(hands)])
        )
        position = Position(hands=hands, discard="R5", draw=YELLOWS, rules=table.setup.rules, scores=scores)
        await self.open_tables.open(
            replace(table, players=players, phase=Phase.PLAYING, match=position.match())
        )

    async def do(self, edit, *arguments, **options):
        """An edit, with what it takes after the table and the time."""
        return await self.open_tables.change(
            self.table.id, "test", lambda table, now: edit(table, now, *arguments, **options)
        )

    async def tap(self, caller, *actions, seen=None):
        return await self.do(
            partial(gameplay.move, seen=seen), caller, [Action.parse(each) for each in actions]
        )

    async def wait(self, seconds):
        await self.clock.advance(seconds)

    async def restarted(self, after=0):
        """Another process on the same database. This one's clock is never turned again."""
        later = Evening(self.store)
        await later.wait(self.clock.now() - later.clock.now() + after)
        await later.open_tables.restore()
        later.table = later.open_tables.get(self.table.id)
        return later

    @property
    def round(self):
        return self.table.game.round

    @property
    def sizes(self):
        return [len(hand) for hand in self.round.hands]

    @property
    def names(self):
        return [player.name for player in self.table.present.values()]
