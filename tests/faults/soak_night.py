"""A tournament night in the soak, from its creation to its champion."""

import asyncio
import time
from collections import Counter
from datetime import UTC, datetime, timedelta

from pydantic import TypeAdapter

from bot.engine.cards import points
from bot.tables import snapshot
from bot.tables.table import Phase
from bot.tournament.night import FINAL, Night, Outcome, Stage
from tests.faults.games import EventTable
from tests.patience import PATIENCE

POINTS = {3: (10, 5, 1), 4: (10, 6, 4, 1), 5: (10, 7, 5, 3, 1)}
_NIGHT = TypeAdapter(Night)


class SoakNight:
    def __init__(self, club, guild, people, games):
        self.club, self.channel, self._games = club, guild.add_channel(), games
        self.channel.allow("create_public_threads")
        self.people = [club.discord.add_user(f"P{number:02}") for number in range(people)]
        self.tables = {}
        self.finished = False

    @property
    def saved(self):
        query = "SELECT night FROM events WHERE guild_id = ? AND instr(night, ?)"
        rows = self.club.sql(query, self.channel.guild.id, self.channel.id)
        assert len(rows) <= 1, "created twice"
        return _NIGHT.validate_json(rows[0][0]) if rows else None

    @property
    def board(self):
        return next((message for message in self.channel.history() if not message.content), None)

    async def run(self):
        await self._open()
        night, changed_at = None, time.monotonic()
        async with asyncio.TaskGroup() as playing:
            while night is None or night.stage is not Stage.OVER:
                await self.club.moment()
                if night != (night := self.saved) or not all(t.finished for t in self.tables.values()):
                    changed_at = time.monotonic()
                assert time.monotonic() < changed_at + PATIENCE, ("stuck", night)
                for sitting in night.sittings:
                    if sitting.table_id and sitting.table_id not in self.tables:
                        playing.create_task(self._seat(sitting.table_id).run())
        self.finished = True

    async def _open(self):
        insist, channel = self.club.insist, self.channel
        organiser = self.club.discord.add_user("Organiser", permissions=["manage_events"])
        options = {"time": f"{datetime.now(UTC) + timedelta(hours=3):%H:%M}", "zone": "UTC"}
        await insist(
            lambda: organiser.slash(channel, "uno-event create", games=self._games, **options),
            lambda: self.saved,
        )
        await asyncio.gather(*map(self._sign_up, self.people))
        await insist(
            lambda: organiser.slash(channel, "uno-event start"), lambda: self.saved.stage is not Stage.SIGN_UP
        )

    async def _sign_up(self, person):
        await self.club.insist(
            lambda: self.board and person.press(self.board, "Sign up"), lambda: self.saved.entrant(person.id)
        )

    def _seat(self, table_id):
        [(saved,)] = self.club.sql("SELECT snapshot FROM tables WHERE id = ?", table_id)
        table, discord = snapshot.load(saved), self.club.discord
        users = [discord.users[player.user_id] for player in table.players]
        self.tables[table_id] = EventTable(self.club, discord.channels[table.channel_id], users, table_id)
        return self.tables[table_id]

    def check(self, *, again=False):
        if (night := self.saved) is None:
            return
        for table in self.tables.values():
            table.check(again=again)
        names = Counter(each.name for each in self.channel.guild.channels if each.parent is self.channel)
        assert set(names.values()) <= {1}, ("a second thread", names)
        posted = Counter(message.content for message in self.channel.history())
        assert set(posted.values()) <= {1}, ("a second board, or a notice twice", self.channel.history())
        assert len({each.user_id for each in night.entrants}) == len(night.entrants), "signed up twice"
        query = "SELECT snapshot FROM tables WHERE guild_id = ? AND instr(snapshot, ?)"
        rows = self.club.sql(query, self.channel.guild.id, night.id)
        tables = {table.id: table for table in (snapshot.load(saved) for (saved,) in rows)}
        games = {sitting.table_id: sitting.game for sitting in night.sittings if sitting.table_id}
        assert tables.keys() == games.keys(), "a table that the night does not know, or the reverse"
        seats = Counter((games[table.id], user_id) for table in tables.values() for user_id in table.people)
        assert set(seats.values()) <= {1}, "seated twice"
        self._check_scores(night, {id: table for id, table in tables.items() if table.phase is Phase.OVER})

    def _check_scores(self, night, over):
        user_of, standings = {each.number: each.user_id for each in night.entrants}, {}
        for sitting in night.sittings:
            scored = sorted((user_of[each.entrant], each.points) for each in sitting.finishes or ())
            assert scored == (
                sorted(_earned(over[sitting.table_id]).items()) if sitting.table_id in over else []
            )
        for table in over.values():
            for player, total in zip(table.players, table.game.totals, strict=True):
                matches, so_far = standings.get(player.user_id, (0, 0))
                standings[player.user_id] = (matches + 1, so_far + total)
        for person in self.people:
            query = "SELECT matches, points FROM standings WHERE user_id = ? AND period = 'all'"
            assert self.club.sql(query, person.id) == (
                [standings[person.id]] if person.id in standings else []
            )
        titles = self.club.sql("SELECT user_id FROM titles WHERE source = ?", night.id)
        if night.stage is not Stage.OVER:
            assert titles == []
            return
        assert (night.outcome, len(standings)) == (Outcome.PLAYED, len(self.people))
        assert titles == [(user_of[night.champion],)]
        if night.final:
            assert _earned(over[night.final.table_id])[user_of[night.champion]] == 10

    def stale_screens(self):
        stale = [pair for table in self.tables.values() for pair in table.stale_screens()]
        if (night := self.saved) is None:
            return stale
        text, due = self.board.text if self.board else "", []
        played = [
            each for sitting in night.sittings if sitting.number != FINAL for each in sitting.finishes or ()
        ]
        for entrant in night.entrants:
            total = sum(each.points for each in played if each.entrant == entrant.number)
            due.append(f"{entrant.name} **{total}**" if night.sittings else entrant.name)
            if entrant.number == night.champion:
                due.append(f"{entrant.name} is the champion!")
        return [*stale, *((text, words) for words in due if words not in text)]

    def left_behind(self):
        return [pair for table in self.tables.values() for pair in table.left_behind()]

    def count(self, figures):
        for table in self.tables.values():
            table.count(figures)
        figures["nights finished"] += 1
        figures["threads made"] += sum(each.parent is self.channel for each in self.channel.guild.channels)
        self.channel.delete()


def _earned(table):
    """Worked out from the cards that were left, apart from the bot's own scoring."""
    held = [
        (seat not in table.game.winners, points(hand)) for seat, hand in enumerate(table.game.round.hands)
    ]
    by_place = POINTS[len(held)]
    return {
        player.user_id: by_place[sorted(held).index(held[seat])] for seat, player in enumerate(table.players)
    }
