"""Seeded nights that end in every way, with an organiser who may play and has a second account.

Games are played with real moves. What happened is noted apart from the night, and its title is held to that.
"""

import random
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

import pytest

from bot.engine.actions import Verb
from bot.engine.legal import legal_actions
from bot.engine.refusal import Refused
from bot.store.setup import Setup
from bot.tables import gameplay, pausing, seats
from bot.tables.player import Caller
from bot.tables.table import Ending, Phase
from bot.tournament import entries, games, progress
from bot.tournament.night import FINAL, Attendance, Outcome, Plan, Stage, Topic
from bot.tournament.times import Start

START = Start(datetime(2026, 1, 2, 20), "UTC")
SETUP = games.game_setup(Setup(jokers=()).with_rules(hand_size=3, uno_call=False, open_on_number=True), 3)
ORGANISER, SECOND_ACCOUNT = 1, 2
REFEREE = Caller(ORGANISER, "", moderator=True)
NIGHTS = 400


class Evening:
    def __init__(self, seed):
        self.random, self.now = random.Random(seed), START.moment - 3600
        self.mischief = self.random.choice([0, 0.1, 0.3, 0.6])
        self.people = range(1, self.random.randint(4, 9) + 1)
        games_before = self.random.randint(1, 3)
        plan = Plan(
            guild_id=1,
            channel_id=2,
            place="",
            name="",
            language="en",
            setup=SETUP,
            games=games_before,
            weekly=False,
        )
        self.night, self.table = progress.new_night(plan, START), None
        self.acts, self.refereed, self.removed = Counter(), False, set()
        self.played_out, self.laid_a_card, self.disturbed = set(), set(), set()
        self.points = defaultdict(dict)
        """By entrant, then by game."""

    def run(self):
        for user_id in self.people:
            if user_id != ORGANISER or not self.chance():
                self.edit(entries.join, Caller(user_id, ""))
        self.now = START.moment + (progress.MISSED_SECONDS if self.chance(0.05) else 0)
        self.edit(progress.advance)
        self.edit(progress.time_to_confirm)
        for entrant in self.night.entrants:
            if not self.chance(0.4):
                self.edit(entries.join, Caller(entrant.user_id, ""))
        while self.night.stage is not Stage.OVER:
            self.misbehave()
            self.now += 1000
            self.edit(progress.advance)
            self.edit(games.skip_if_empty)
            if (sitting := games.to_open(self.night)) and games.players_of(self.night, sitting):
                if self.chance(0.03):
                    self.edit(progress.blocked)
                else:
                    self.play(sitting)
        return self

    def chance(self, scale=1):
        return self.random.random() < self.mischief * scale

    def edit(self, change, *arguments, **options):
        with suppress(Refused):
            self.night = change(self.night, self.now, *arguments, **options)
            return True

    def deal(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("secrets.randbits", self.random.getrandbits)
            patch.setattr("secrets.token_hex", lambda size: self.random.randbytes(size).hex())
            return games.dealt(
                self.night, games.to_open(self.night), self.random.getrandbits(40), SETUP, self.now
            )

    def play(self, sitting):
        self.table, self.laid_a_card, idle = self.deal(), set(), self.chance(0.3)
        self.night = games.opened(self.night, self.now, self.table)
        for turn in range(6 if idle else 100):
            if turn >= 8 and self.laid_a_card >= set(self.table.people):
                break
            if turn in (1, 4) and self.table.phase is Phase.PLAYING:
                self.misbehave()
            if self.table.phase is Phase.PLAYING:
                self.take_turn(idle)
        if self.table.phase is Phase.PLAYING:
            self.table = gameplay.advance(self.table, self.now, *self.table.game.call_round())
        elif self.table.phase is not Phase.OVER:
            self.table = self.table.ended(Ending.STOPPED)
        table, self.table = self.table, None
        self.night = games.closed(self.night, self.now, table)
        if table.ending is Ending.WON:
            self.played_out |= self.laid_a_card
        [scored] = [
            each for each in self.night.sittings if (each.game, each.number) == (sitting.game, sitting.number)
        ]
        for finish in scored.finishes or ():
            self.points[finish.entrant][sitting.game] = finish.points

    def take_turn(self, idle):
        table = self.table
        seat = table.game.round.awaited[0]
        player, legal = table.players[seat], legal_actions(table.game.round, seat)
        action = next((each for each in legal if each.verb is (Verb.DRAW if idle else Verb.PLAY)), None)
        action = action or next((each for each in legal if each.verb is Verb.PASS), legal[0])
        if player.user_id is None:
            self.table = gameplay.advance(table, self.now, *table.game.apply(seat, action))
            return
        if action.verb is Verb.PLAY:
            self.laid_a_card.add(player.user_id)
        self.table = gameplay.move(table, self.now, Caller(player.user_id, ""), [action])

    def misbehave(self):
        if self.night.stage is Stage.OVER or not self.chance():
            return
        acts = [self.remove, self.ban, self.leave, self.forget, self.join, self.join]
        acts += [self.stop, self.kick, self.delete_thread] if self.table else [self.cancel] * self.chance(0.5)
        act = self.random.choice(acts)
        self.acts[act.__name__] += 1
        act(self.random.choice(self.people))
        for user_id in self.table.people if self.table else ():
            entrant = self.night.entrant(user_id)
            if self.table.phase is not Phase.OVER and not (entrant and entrant.attendance is Attendance.HERE):
                self.table = seats.leave(self.table, self.now, Caller(user_id, ""))

    def remove(self, user_id, how=entries.remove):
        before, entrant = self.night, self.night.entrant(user_id)
        if user_id > SECOND_ACCOUNT and self.edit(how, user_id, ORGANISER) and self.night != before:
            self.refereed = True
            if before.has_seated(entrant):
                self.removed.add(entrant.number)
            self.disturbed |= {
                s.game for s in before.current if entrant.number in s.entrants and s.finishes is None
            }

    def ban(self, user_id):
        self.remove(user_id, entries.ban)

    def leave(self, user_id):
        self.edit(entries.leave, user_id)

    def join(self, user_id):
        self.edit(entries.join, Caller(self.random.choice([user_id, ORGANISER]), ""))

    def forget(self, user_id):
        self.edit(entries.forget, ORGANISER)
        self.edit(entries.join, Caller(ORGANISER, ""))

    def cancel(self, user_id):
        self.edit(progress.cancel, for_good=True)

    def intervene(self):
        self.edit(entries.intervene, ORGANISER, self.table.id)
        self.refereed = True
        self.disturbed.add(self.night.game)

    def stop(self, user_id):
        self.intervene()
        self.table = pausing.stop(self.table, self.now, REFEREE)

    def kick(self, user_id):
        if rivals := [each for each in self.table.people if each > SECOND_ACCOUNT]:
            self.intervene()
            self.table = seats.kick(self.table, self.now, REFEREE, rivals[0])

    def delete_thread(self, user_id):
        lost = self.table.ended(Ending.CHANNEL_GONE)
        self.night = games.closed(self.night, self.now, lost)
        self.table = games.carried_on(
            lost, replace(lost, id=lost.id + 1, channel_id=lost.channel_id + 1), self.now
        )
        self.night = games.opened(self.night, self.now, self.table)
        assert self.table.game == lost.game

    @property
    def champion(self):
        return next((each for each in self.night.entrants if each.number == self.night.champion), None)

    def total(self, number):
        return sum(points for game, points in self.points[number].items() if game <= self.night.plan.games)


@pytest.fixture(scope="module")
def evenings():
    return {seed: Evening(seed).run() for seed in range(NIGHTS)}


@pytest.fixture(scope="module")
def won(evenings):
    return {seed: each for seed, each in evenings.items() if each.champion}


def test_the_nights_end_in_every_way_and_both_accounts_can_win(evenings, won):
    assert {each.night.outcome for each in evenings.values()} == set(Outcome)
    assert len(sum((each.acts for each in evenings.values()), Counter())) == 9
    assert {ORGANISER, SECOND_ACCOUNT} <= {each.champion.user_id for each in won.values()}
    assert {bool(each.night.final) for each in won.values() if each.refereed} == {True, False}


def test_a_night_without_mischief_has_a_champion(evenings):
    honest = [seed for seed, each in evenings.items() if not each.mischief]
    assert honest and [seed for seed in honest if not evenings[seed].champion] == []


def test_a_champion_played_a_game_out_and_was_no_referee(won):
    for seed, each in won.items():
        assert each.night.outcome is Outcome.PLAYED, seed
        assert each.champion.user_id in {None, *each.played_out}, seed
        assert not (each.refereed and each.champion.user_id == ORGANISER), seed


def test_a_final_decides_only_if_it_was_left_alone(won):
    for seed, each in won.items():
        if final := each.night.final:
            assert final.game not in each.disturbed and final.finish_of(each.champion.number), seed


def test_a_final_has_only_those_who_played_and_nobody_moves_up_into_a_removed_players_seat(evenings):
    for seed, each in evenings.items():
        for final in (sitting for sitting in each.night.sittings if sitting.number == FINAL):
            assert all(each.total(number) for number in final.entrants), seed
            lowest = min(map(each.total, final.entrants))
            rivals = (e.number for e in each.night.entrants if e.number in each.removed and not e.interfered)
            ahead = {number for number in rivals if each.total(number) > lowest}
            assert len(ahead | set(final.entrants)) <= 4, seed


def test_without_a_final_no_removed_rival_could_have_caught_the_champion(won):
    for seed, each in won.items():
        for rival in each.removed if not each.night.final else ():
            last = max(sitting.game for sitting in each.night.sittings if rival in sitting.entrants)
            at_best = each.total(rival) + 10 * (each.night.plan.games - last)
            assert at_best <= each.total(each.champion.number), seed


def test_removing_much_of_the_field_wins_nothing(won):
    for seed, each in won.items():
        assert 4 * len(each.removed) <= len({n for s in each.night.sittings for n in s.entrants}), seed


def test_everyone_who_is_there_is_told_of_the_end_and_no_referee_is_remembered(evenings):
    for seed, each in evenings.items():
        told = {n for said in each.night.outbox if said.topic is Topic.ENDED for n in said.entrants}
        assert told >= {entrant.number for entrant in each.night.who(Attendance.HERE)}, seed
        assert each.night.referees == (), seed
