"""All that goes on during a soak: matches, practice games and nights, each replaced as it ends."""

import asyncio
from contextlib import asynccontextmanager
from itertools import count

from bot.store.setup import Setup
from tests.faults.games import GuestMatch, Match, Practice
from tests.faults.soak_night import SoakNight

MATCH_SIZES = (2, 3, 4, 2, 6, 10)
NIGHTS = ((4, 1), (7, 1), (9, 2))
"""People and games: one table alone, two and a final, and two games with a break."""


@asynccontextmanager
async def open_evening(club, tables):
    """On leaving, all that has begun is played to its end, and audited."""
    evening = Evening(club)
    async with asyncio.TaskGroup() as group:
        others = evening.guest_match, evening.practice, evening.practice, evening.night
        for begin in (*[evening.match] * tables, *others):
            group.create_task(evening.keep_going(begin))
        yield evening
        evening.closing = True
    await evening.rest()
    assert not evening.under_way
    assert club.sql("SELECT id FROM tables WHERE state != 'over'") == []
    assert club.sql("PRAGMA integrity_check") == [("ok",)]


class Evening:
    def __init__(self, club):
        self.club, self.under_way, self.closing = club, [], False
        self._server = club.add_server(Setup().with_rules(hand_size=4))
        self._event_server = club.add_server(Setup(jokers=()).with_rules(hand_size=3))
        self._practice_channel = self._server.add_channel()
        self._matches, self._practices, self._nights = count(), count(), count()
        self._guests = count()

    def match(self):
        number = next(self._matches)
        size, target = MATCH_SIZES[number % len(MATCH_SIZES)], 100 if number % 4 == 3 else 0
        return Match(self.club, self._server, size, target)

    def guest_match(self):
        """In a friends' DM, a group DM and a server without the bot, in turn."""
        number = next(self._guests)
        return GuestMatch(self.club, 2 + number % 3, 100 if number % 4 == 3 else 0, number % 3 == 2)

    def practice(self):
        return Practice(self.club, self._practice_channel if next(self._practices) % 2 else None)

    def night(self):
        return SoakNight(self.club, self._event_server, *NIGHTS[next(self._nights) % len(NIGHTS)])

    async def keep_going(self, begin):
        while not self.closing:
            self.under_way.append(each := begin())
            await each.run()

    def check(self):
        for each in self.under_way:
            each.check()

    async def rest(self):
        """With no tap and no restart, every screen must come right. What has finished is then let go."""
        club = self.club

        def stale():
            """Of the newest that has any, so that polling is cheap."""
            return next(
                filter(
                    None, (each.left_behind() or each.stale_screens() for each in reversed(self.under_way))
                ),
                None,
            )

        club.resting = True
        await club.moment()
        try:
            await club.until(lambda: not (club.discord.traffic.in_flight or stale()))
        except TimeoutError:
            raise AssertionError("Each as (what it shows, what it should)", stale()) from None
        club.resting = False
        club.figures["times that every screen became current"] += 1
        club.check_conduct()
        for each in [each for each in self.under_way if each.finished]:
            each.check(again=True)
            each.count(club.figures)
            self.under_way.remove(each)
