"""The principles of fair results hold however a match ends. The host plays, and others may do their bidding.

Seeded matches are played at a real table, interrupted at random, and ended in every way that there is.
"""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from bot.ai.level import Level
from bot.engine.actions import Verb
from bot.engine.house_rules import HouseRules
from bot.engine.legal import legal_actions
from bot.engine.refusal import Refused
from bot.store.results.counting import Counts, contenders, counted
from bot.store.results.standings import Standing, shown_rating
from bot.store.setup import Setup
from bot.tables import deadlines, gameplay, last_round, lobby, pausing, seats
from bot.tables.placings import is_rated, places, placings
from bot.tables.player import Caller, Player, Presence
from bot.tables.table import Ending, LastRoundCause, Phase

MATCHES = 40
"""For each way to end."""
OUTSIDER = Caller(99, "Mo", moderator=True)
RULES = (
    {"target": 0},
    {"target": 0, "play_on": True},
    {"target": 100},
    {"target": 200, "scoring": "lowest"},
    {"target": 50, "scoring": "knockout"},
    {"target": 0, "partners": True},
    {"target": 200, "partners": True},
)
WAYS = (
    *("won", "last_round", "clock", "round_clocks", "forfeit", "deserted", "forgotten", "rejoined"),
    *("stopped", "stopped_by_outsider", "bans", "kicks", "kicks_by_outsider", "kicks_of_the_away"),
    *("never_resumed", "shelved", "idle", "channel_gone", "bot_removed"),
)
NOBODYS_DOING = ("stopped_by_outsider", "kicks_by_outsider", "idle", "channel_gone", "bot_removed")


class Story:
    """One match, with its own account of who did what."""

    def __init__(self, seed):
        self.rng = rng = Random(seed)
        rules = HouseRules(hand_size=3, **rng.choice(RULES))
        size = 4 if rules.partners else rng.randint(2, 5)
        people = rng.sample(range(size), rng.randint(2, size))
        players = tuple(
            Player(seat + 1, f"P{seat}") if seat in people else Player(None, str(seat), level=Level.EASY)
            for seat in range(size)
        )
        host = Caller(people[0] + 1, "Host")
        table = lobby.new_table(0, host, 1, 1, "Club", Setup(rules=rules, jokers=()))
        self.now, self.table = 0, lobby.start(replace(table, players=players), 0, host)
        self.before = {}
        for seat in people:
            skill = rng.uniform(15, 35), rng.uniform(3, 8)
            record = Standing(seat + 1, mu=skill[0], sigma=skill[1], rating=shown_rating(skill), streak=2)
            self.before[seat + 1] = record
        self.actors, self.kicked, self.early, self.owing = set(), set(), set(), set()
        self.returned = set()
        self.sides = {frozenset(self.side(user_id)) for user_id in self.before}
        self.stopped, self.cards = False, 0

    @property
    def over(self):
        return self.table.phase is Phase.OVER

    @property
    def host(self):
        return Caller(self.table.host_id, "Host")

    @property
    def playing(self):
        seated = (self.table.players[seat] for seat in self.table.game.in_match)
        return [player.user_id for player in seated if player.user_id and player.presence is Presence.SEATED]

    @property
    def really_played(self):
        match = self.table.game
        return bool(match.results) or match.round.plays >= len(match.totals)

    def side(self, user_id):
        return {seat + 1 for seat in self.table.setup.rules.side(user_id - 1)}

    def trails(self, user_id, rival):
        """On points, in a match where that is all that ranks them."""
        if user_id not in self.playing:
            return False
        match, rules = self.table.game, self.table.setup.rules
        lead = match.totals[rival - 1] - match.totals[user_id - 1]
        return lead < 0 if rules.scoring in ("lowest", "knockout") else lead > 0

    def do(self, edit, *arguments):
        self.now += 10
        self.table = edit(self.table, self.now, *arguments)

    def play(self, moves):
        for _ in range(moves):
            if self.over or self.table.paused:
                return
            round = self.table.game.round
            if round.over:
                self.do(gameplay.deal)
                continue
            seat = round.awaited[0]
            legal = [each for each in legal_actions(round, seat) if each.verb is not Verb.LEAVE]
            action = self.rng.choice([each for each in legal if each.verb is Verb.PLAY] or legal)
            if user_id := self.table.players[seat].user_id:
                self.cards += action.verb is Verb.PLAY
                self.do(gameplay.move, Caller(user_id, ""), [action])
            else:
                self.do(gameplay.attempt, seat, action)

    def leave_and_rejoin(self, user_id):
        final = user_id in self.playing and not self.table.game.round.over and len(self.sides) > 1
        self.leave(user_id)
        if not self.over:
            with suppress(Refused):
                self.do(seats.join, Caller(user_id, ""), 0)
                assert not final, f"{user_id} came back after leaving in mid-round"
                self.returned.add(user_id)

    def leave(self, user_id, *, forgotten=False):
        if user_id in self.playing:
            self.actors.add(user_id)
            if not self.table.game.results:
                self.early.add(user_id)
            if self.really_played and set(self.playing) - self.side(user_id):
                self.owing.add(user_id)
        self.do(*((seats.forget, user_id) if forgotten else (seats.leave, Caller(user_id, ""))))

    def kick(self, caller, *, away=False):
        others = [each for each in self.table.people if each != caller.id]
        if not others:
            self.stop(caller)
            return
        target = self.rng.choice(others)
        if away:
            self.table = self.table.with_player(target - 1, timeouts=2)
        elif target in self.playing:
            self.kicked.add(target)
            self.actors.add(caller.id)
            if self.trails(caller.id, target):
                self.owing.add(caller.id)
        self.do(seats.kick, caller, target)
        if away and self.table.ending is Ending.STOPPED and len(others) > 1:
            self.actors.add(caller.id)

    def stop(self, caller, how=pausing.stop):
        self.stopped = True
        self.actors.add(caller.id)
        rivals = set(self.playing) - self.side(caller.id) if caller is not OUTSIDER else ()
        if how is pausing.stop and rivals and self.really_played:
            self.owing.add(caller.id)
        if any(self.trails(caller.id, rival) for rival in rivals):
            self.owing.add(caller.id)
        self.do(how, caller)

    def end(self, way):
        """One step toward the end."""
        anyone = self.rng.choice(list(self.table.people))
        match way:
            case "won":
                self.play(50)
            case "last_round" | "clock":
                if way == "clock" and last_round.undecided(self.table):
                    self.table = last_round.declare(self.table, LastRoundCause.CLOCK)
                for user_id in self.playing if way == "last_round" else ():
                    with suppress(Refused):
                        self.do(last_round.agree, Caller(user_id, ""), self.table.game.round_number)
                self.play(50)
            case "round_clocks":
                self.do(gameplay.deal) if self.table.game.round.over else None
                self.do(deadlines.carry_out, deadlines.Due.ROUND_CLOCK, [])
                self.table = replace(
                    self.table.with_everyone(timeouts=0), phase=Phase.OVER if self.over else Phase.PLAYING
                )
            case "rejoined":
                self.leave_and_rejoin(anyone)
                self.play(50)
            case "bans":
                self.kick(replace(Caller(anyone, ""), moderator=True))
            case "forfeit":
                self.leave(anyone) if len(self.table.people) > 1 else self.play(50)
            case "deserted" | "forgotten":
                self.leave(anyone, forgotten=way == "forgotten")
            case "stopped" | "stopped_by_outsider":
                self.stop(self.host if way == "stopped" else OUTSIDER)
            case "kicks" | "kicks_by_outsider" | "kicks_of_the_away":
                self.kick(OUTSIDER if "outsider" in way else self.host, away="away" in way)
            case "never_resumed" | "shelved" | "idle":
                self.do(pausing.halt) if way == "idle" else self.stop(self.host, pausing.pause)
                if way == "shelved":
                    self.do(pausing.shelve)
                self.do(deadlines.carry_out, deadlines.Due.CLOSE, [])
            case _:
                self.table = self.table.ended(Ending(way))

    def run(self, way):
        nobody_plays = way == "round_clocks" and self.rng.random() < 0.5
        for _ in range(0 if nobody_plays else 3):
            self.play(self.rng.choice((0, 1, 6, 12, 30)))
            if not self.over and len(self.playing) > 2 and self.rng.random() < 0.2:
                self.kick(self.host) if self.rng.random() < 0.5 else self.leave(self.rng.choice(self.playing))
        while not self.over:
            self.end(way)

    def records(self, rows=None):
        people = contenders(rows or placings(self.table)) if is_rated(self.table) else {}
        return self.before | {after.user_id: after for after in counted(people, self.before)}


def gained(before, after):
    return after.mu > before.mu or after.wins > before.wins or after.points > before.points


def check(story):
    table, before, after = story.table, story.before, story.records()
    whole = {player.user_id for player in table.players} >= before.keys()
    walkers = story.actors - story.returned
    broken_off = story.stopped or table.ending not in (Ending.WON, Ending.FORFEIT, Ending.STOPPED)
    no_end = broken_off or not table.game.results or not story.cards
    for user_id, old in before.items():
        new = after[user_id]
        if no_end or user_id in walkers:
            assert not gained(old, new), f"{user_id} gained"
        if user_id not in story.actors and (
            no_end or user_id in story.kicked or story.side(user_id) & walkers
        ):
            assert new == old, f"{user_id} was only a bystander"
        if user_id in story.owing - story.returned and whole:
            assert (new.matches, new.streak) == (1, 0), f"{user_id} dodged a loss"
            assert len(before) > 2 or new.mu < old.mu, f"{user_id} kept their rating"
    for user_id in story.kicked | story.early - story.returned:
        without = story.records([row for row in placings(table) if row.user_id != user_id])
        for other in before.keys() - story.side(user_id) - story.actors:
            assert after[other].mu <= max(before[other].mu, without[other].mu), f"{other} gained on {user_id}"
    for row in placings(table) if is_rated(table) else ():
        if row.user_id and row.counts is Counts.FULLY and whole:
            assert (after[row.user_id].matches, after[row.user_id].wins) == (1, row.place == 1)
    honest = not (no_end or story.actors or table.barred) and table.game.round.plays >= len(table.players)
    if honest:
        counts = len(story.sides) > 1
        for seat, place in places(table).items():
            if seat + 1 in before:
                assert (after[seat + 1].matches, after[seat + 1].wins) == (counts, counts and place == 1)


@pytest.mark.parametrize("way", WAYS)
def test_however_a_match_ends(way, monkeypatch):
    seen = Counter()
    for number in range(MATCHES):
        seed = f"{way} {number}"
        monkeypatch.setattr(lobby, "new_seed", lambda seed=seed: seed)
        story = Story(seed)
        story.run(way)
        try:
            check(story)
        except AssertionError as error:
            raise AssertionError(f"{seed}: {story.table.interruptions} {placings(story.table)}") from error
        seen[story.table.ending] += 1
        seen["changed a record"] += story.records() != story.before
    assert seen[_ending_of(way)] >= 5 and seen["changed a record"] >= (2 if way in NOBODYS_DOING else 5), seen


def _ending_of(way):
    if way.startswith(("stopped", "kicks", "bans")):
        return Ending.STOPPED
    others = {
        "last_round": "won",
        "clock": "won",
        "round_clocks": "won",
        "rejoined": "won",
        "forgotten": "forfeit",
    }
    return Ending((others | dict.fromkeys(("shelved", "idle"), "never_resumed")).get(way, way))


def test_every_ending_of_a_dealt_match_is_tried():
    assert set(map(_ending_of, WAYS)) == set(Ending) - {Ending.NEVER_STARTED}
