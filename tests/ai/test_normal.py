"""The rules of thumb, which hard shares wherever it has nothing to count."""

import pytest

from bot.ai.level import Level
from bot.engine.jokers import effects as e
from tests.ai.asking import choice
from tests.engine.scene import Scene, joker

MANY = "B1 B2 B3 B4 B6 B7 B8 B9"
both = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])


@both
def test_wilds_are_kept(level):
    assert choice(level, Scene("R1 W G2 Y3", MANY)) == "play R1"


@both
def test_it_moves_to_its_longest_colour(level):
    assert choice(level, Scene("R1 G5 G2 G3", MANY)) == "play G5"
    assert choice(level, Scene("J1 Y1 G2 G3", MANY).play("0 play J1")) == "colour G"


@both
def test_a_player_about_to_go_out_is_made_to_draw(level):
    assert choice(level, Scene("RD R1 G5 G2 G3 G4", "B1", MANY)) == "play RD"


@both
@pytest.mark.parametrize(
    ("card", "position"),
    [
        ("WS", {}),
        ("R7", {"rules": {"seven_zero": True}}),
        ("R0", {"rules": {"seven_zero": True}}),
        ("J1", {"jokers": [joker(e.Swap())]}),
        ("J1", {"jokers": [joker(e.Pass())]}),
        ("J1", {"jokers": [joker(e.Redeal())]}),
    ],
)
def test_hands_are_traded_from_behind_and_not_from_ahead(level, card, position):
    assert choice(level, Scene(f"{card} R1 {MANY}", "G1", **position)) == f"play {card}"
    assert choice(level, Scene(f"{card} G1 G2", MANY, **position)) == "draw"


@both
def test_it_does_not_hold_back_when_the_draw_pile_is_empty(level):
    assert choice(level, Scene("WS G1 G2", MANY, draw="")) == "play WS"


@both
def test_it_does_not_jump_in_to_lose_a_good_hand(level):
    scene = Scene(MANY, MANY, "R0 G1 G2", discard="R0", rules={"jump_in": True, "seven_zero": True})
    assert choice(level, scene, seat=2) is None


@both
def test_a_seven_takes_the_smallest_hand(level):
    scene = Scene("R7 G1 G2 G3", MANY, "Y1", "Y2 Y3", rules={"seven_zero": True})
    assert choice(level, scene.play("0 play R7")) == "swap 2"


@both
@pytest.mark.parametrize(
    ("effect", "partners", "chosen"),
    [
        (e.Draw(who="chosen"), False, 2),
        (e.Draw(who="chosen"), True, 3),
        (e.Discard(who="chosen"), False, 2),  # who cannot discard a last card
        (e.Discard(who="chosen"), True, 2),
    ],
)
def test_harm_goes_to_the_leading_rival_and_help_to_a_partner_or_the_last(level, effect, partners, chosen):
    scene = Scene("J1 G1 G2", MANY, "Y1", "Y2 Y3", jokers=[joker(effect)], rules={"partners": partners})
    assert choice(level, scene.play("0 play J1")) == f"choose {chosen}"


@both
def test_it_parts_with_its_shortest_colour_first_and_its_wilds_last(level):
    scene = Scene("J1 W Y1 G2 G9", MANY, jokers=[joker(e.Discard(amount=2))]).play("0 play J1")
    assert choice(level, scene) == "pick Y1"
    assert choice(level, scene.play("0 pick Y1")) == "pick G9"


@both
def test_it_stacks_when_it_can(level):
    scene = Scene("RD G1 G2", "BD B1 B2", rules={"stacking": "same"}).play("0 play RD")
    assert choice(level, scene, seat=1) == "play BD"
