"""What every level has in common, and that each beats the one below."""

from itertools import cycle, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.ai.level import Level
from bot.ai.sparring import winners
from bot.engine.house_rules import HouseRules
from bot.engine.jokers.effects import Dare
from bot.engine.match import Match
from tests.ai.asking import choice, choices, computer_play
from tests.engine.ideas import IDEAS
from tests.engine.scene import Scene, joker
from tests.engine.strategies import jokers_in_hand, matches, seeded

every_level = pytest.mark.parametrize("level", Level)


@seeded(15)
@given(matches(), st.permutations(Level), st.sampled_from([0, 7, 400]))
def test_computers_move_legally_under_any_rules_and_jokers_with_any_part_of_the_history(match, levels, kept):
    moves = list(islice(computer_play(match, list(islice(cycle(levels), 10)), kept), 60))
    assert moves[-1][0].round.step > match.round.step


@pytest.mark.parametrize("idea", IDEAS)
def test_computers_finish_a_round_with_each_joker(idea):
    match, _ = Match.start(3, HouseRules(hand_size=3), (IDEAS[idea],) * 3, idea)
    *_, (end, _) = islice(computer_play(jokers_in_hand(match), list(Level)), 2000)
    assert end.round.over


@every_level
def test_a_computer_calls_uno_and_then_plays(level):
    scene = Scene("R1 G2", "B1 B2 B3")
    assert choice(level, scene) == "uno"
    assert choice(level, scene.play("0 uno")) == "play R1"


@every_level
def test_a_computer_does_not_call_before_drawing(level):
    assert choice(level, Scene("G1 G2", "B1 B2 B3")) == "draw"


@every_level
def test_a_computer_calls_late(level):
    assert choice(level, Scene("R1 G2", "B1 B2 B3").play("0 play R1")) == "uno"


@every_level
@pytest.mark.parametrize("wild", ["W", "W4", "WS", "J1"])
def test_a_computer_holding_only_a_wild_plays_it(level, wild):
    assert choices(level, Scene(wild, "B1 B2 B3").play("0 uno")) == {f"play {wild}"}


@every_level
def test_a_dared_computer_pays_the_forfeit_and_does_not_vote(level):
    scene = Scene("J1 G1 G2", "B1 B2", "B3 B4", jokers=[joker(Dare(who="everyone", text="Roar"))])
    assert choice(level, scene.play("0 play J1"), seat=1) == "forfeit"
    assert choice(level, scene.play("1 forfeit"), seat=1) == "abstain"
    assert choice(level, scene.play("1 abstain"), seat=1) is None


@pytest.mark.parametrize(("level", "move"), [("easy", None), ("normal", "catch"), ("hard", "catch")])
def test_all_but_easy_catch(level, move):
    assert choice(Level(level), Scene("R1 G2", "B1 B2", "B3 B4").play("0 play R1"), seat=2) == move


@every_level
def test_a_computer_never_catches_its_partner(level):
    scene = Scene("R1 G2", "B1 B2", "B3 B4", "B5 B6", rules={"partners": True}).play("0 play R1")
    assert choice(level, scene, seat=2) is None


@pytest.mark.parametrize(("level", "move"), [("easy", None), ("normal", "play R5"), ("hard", "play R5")])
def test_all_but_easy_jump_in(level, move):
    assert choice(Level(level), Scene("G1 G2", "B1 B2", "R5 B3 B4", rules={"jump_in": True}), seat=2) == move


@pytest.mark.parametrize(("level", "rounds", "least"), [("normal", 300, 0.57), ("hard", 120, 0.66)])
def test_the_better_levels_beat_easy(level, rounds, least):
    """Too few rounds to measure a rate, and enough to notice a level that has stopped thinking."""
    won = list(islice(winners([Level(level), Level.EASY], seed=0), rounds)).count(0)
    assert won / rounds > least
