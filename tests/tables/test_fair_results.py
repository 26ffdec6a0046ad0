"""Nobody improves their own record, or harms another's, by leaving, stopping or kicking.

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
from bot.store.counting import contenders, counted
from bot.store.ratings import shown_rating
from bot.store.setup import Setup
from bot.store.standings import Standing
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
    *("won", "last_round", "clock", "forfeit", "deserted", "forgotten"),
    *("stopped", "stopped_by_outsider", "kicks", "kicks_by_outsider", "kicks_of_the_away"),
    *("never_resumed", "shelved", "idle", "channel_gone", "bot_removed"),
)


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
        self.stopped = False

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
            self.do(
                gameplay.attempt, seat, self.rng.choice([a for a in legal if a.verb is Verb.PLAY] or legal)
            )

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
        if any(self.trails(caller.id, rival) for rival in self.playing):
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
        for _ in range(3):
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


def lost(before, after):
    return after.mu < before.mu or after.streak < before.streak


def check(story):
    table, before, after = story.table, story.before, story.records()
    named = {player.user_id for player in table.players}
    for user_id in before:
        old, new = before[user_id], after[user_id]
        if user_id in story.actors or not table.game.results:
            assert not gained(old, new), f"{user_id} gained"
        if user_id in story.owing and user_id in named and len(named & before.keys()) == len(before):
            assert (new.matches, new.streak) == (1, 0), f"{user_id} dodged a loss"
            if len(before) == 2 and not story.side(user_id) >= before.keys():
                assert new.mu < old.mu, f"{user_id} kept their rating"
        blameless = user_id not in story.actors and user_id - 1 not in table.game.eliminated
        at_others_mercy = story.stopped or user_id in story.kicked or story.side(user_id) & story.actors
        if blameless and at_others_mercy:
            assert not lost(old, new), f"{user_id} was harmed"
    for user_id in story.kicked | story.early:
        rows = [row for row in placings(table) if row.user_id != user_id]
        without = story.records(rows)
        for other in before.keys() - story.side(user_id) - story.actors:
            assert after[other].mu <= max(before[other].mu, without[other].mu), f"{other} gained on {user_id}"
    if not (story.actors or story.kicked or story.stopped or table.barred) and table.game.results:
        best = [seat + 1 for seat, place in places(table).items() if place == 1]
        assert all(after[each].matches == 1 for each in before if not story.side(each) & story.actors)
        assert all(after[each].wins == 1 for each in best if each in before)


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
    assert seen[_ending_of(way)] >= 5 and seen["changed a record"] >= 5, seen


def _ending_of(way):
    if way.startswith(("stopped", "kicks")):
        return Ending.STOPPED
    others = {"last_round": "won", "clock": "won", "forgotten": "forfeit"}
    return Ending((others | dict.fromkeys(("shelved", "idle"), "never_resumed")).get(way, way))


def test_every_ending_of_a_dealt_match_is_tried():
    assert set(map(_ending_of, WAYS)) == set(Ending) - {Ending.NEVER_STARTED}
