"""The yardstick is exactly this."""

from collections import Counter

import pytest

from bot.ai.level import Level
from tests.ai.asking import choice, choices
from tests.engine.scene import Scene

EASY = Level.EASY


def test_every_playable_card_is_as_likely_and_so_is_every_colour():
    scene = Scene("R1 R1 G5 W B2", "B1 B2")
    shares = Counter(choice(EASY, scene, seed=seed) for seed in range(2000))
    expected = {"play R1": 1 / 2, "play G5": 1 / 4} | {f"play W {colour}": 1 / 16 for colour in "RYGB"}
    assert {move: times / 2000 for move, times in shares.items()} == pytest.approx(expected, abs=0.025)


def test_the_colour_after_a_joker_is_random():
    scene = Scene("J1 G1 G2", "B1 B2").play("0 play J1")
    assert choices(EASY, scene) == {f"colour {colour}" for colour in "RYGB"}


def test_it_draws_when_it_must_and_plays_the_drawn_card():
    scene = Scene("G1 G2", "B1 B2", draw="R9")
    assert choices(EASY, scene) == {"draw"}
    assert choices(EASY, scene.play("0 draw")) == {"play R9"}


def test_it_never_bluffs():
    assert choices(EASY, Scene("R1 W4 G2", "B1")) == {"play R1"}


def test_it_never_challenges():
    scene = Scene("R1 R2 R3 R4 R6 R7 R8 R9 W4", "B1 B2").play("0 play W4 R")
    assert choices(EASY, scene, seat=1) == {"accept"}
