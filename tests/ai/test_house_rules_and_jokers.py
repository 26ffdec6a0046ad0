"""Sensible play under the wider house rules, the No Mercy deck and the Jokers' wider blocks."""

import pytest

from bot.ai.level import Level
from bot.engine.jokers import effects as e
from bot.engine.jokers.answering import JokerAnswer
from bot.engine.jokers.branches import Choice
from bot.engine.jokers.joker import Joker
from tests.ai.asking import choice, choices
from tests.engine.scene import Scene, joker

MANY = "B1 B2 B3 B4 B6 B8 B9 B1"
NO_MERCY = {"deck": "no_mercy"}
every_level = pytest.mark.parametrize("level", Level)
both = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])


@every_level
@pytest.mark.parametrize("does", ["cancel", "return", "pass", "send"])
def test_a_draw_four_is_answered_with_a_joker(level, does):
    nope = Joker(name="Nope", answer=JokerAnswer(does=does))
    scene = Scene("W4 G1 G2", "J1 B1 B2", "Y1 Y2", jokers=[nope]).play("0 play W4 G")
    assert choices(level, scene, seat=1) == {"play J1"}


@every_level
@pytest.mark.parametrize(
    "harm", [e.Draw(who="same", amount=4), e.Debt(who="same"), e.Skip(who="same", turns=3)]
)
@pytest.mark.parametrize("place", [0, 1])
def test_the_way_that_hurts_is_not_chosen(level, harm, place):
    ways = [(e.FaceUp(who="same"),)]
    ways.insert(place, (harm,))
    scene = Scene("J1 G1 G2", "B1 B2", "Y1 Y2", jokers=[joker(Choice(who="next", ways=ways))])
    assert choices(level, scene.play("0 play J1"), seat=1) == {f"way {1 - place}"}


@every_level
def test_it_names_a_number_that_it_can_discard(level):
    card = joker(e.Discard(amount="all", cards="named_number"))
    scene = Scene("J1 G3 B3 Y3 G2 W", MANY, jokers=[card]).play("0 play J1")
    assert choices(level, scene) == {"number 3"}


@every_level
def test_it_neither_calls_out_nor_owns_up(level):
    scene = Scene("J1 G1 G2", "B1 B2 B3", "Y1 Y2", jokers=[joker(e.Written(text="No talking"))])
    scene.play("0 play J1", "0 colour G")
    call_out = next(action for action in scene.options(2) if action.startswith("call_out 1"))
    assert choices(level, scene, seat=1) == {"draw"}
    assert choices(level, scene, seat=2) == {None}
    assert choices(level, scene.play(f"2 {call_out}"), seat=1) == {"abstain"}


@every_level
def test_it_finishes_a_run(level):
    scene = Scene("R3 G3 Y8 Y9", MANY, rules={"runs": True}).play("0 play R3")
    assert choices(level, scene) == {"play G3"}


@every_level
def test_it_calls_uno_only_before_the_discard_all_that_leaves_one_card(level):
    scene = Scene("RA R1 R2 G9", MANY, rules=NO_MERCY)
    assert "uno" in choices(level, scene)
    assert "play RA" not in choices(level, scene)


@both
def test_it_goes_out_on_a_discard_all_or_a_run(level):
    assert choice(level, Scene("RA R1 R2", MANY, rules=NO_MERCY)) == "play RA"
    assert choice(level, Scene("R3 G3 B3", MANY, rules={"runs": True})) == "play R3"


@both
def test_it_starts_the_longest_run(level):
    assert choice(level, Scene("R3 G3 B3 R9 Y1 Y2", MANY, rules={"runs": True})) == "play R3"


@both
def test_it_does_not_leave_itself_a_card_that_cannot_be_last(level):
    scene = Scene("R1 W", MANY, rules={"finish": "no_wild", "uno_call": False})
    assert choice(level, scene) == "play W R"


@both
def test_it_keeps_a_card_that_would_come_back_at_it(level):
    assert choice(level, Scene("WR WC G1 G2", MANY, rules=NO_MERCY)) == "play WC"
    scene = Scene("RD G1 G2", "WR B1 B2", rules=NO_MERCY).play("0 play RD")
    assert scene.awaiting == ("answer", 1)
    assert choice(level, scene, seat=1) == "accept"


@both
def test_it_knocks_out_a_player_who_is_near_the_limit(level):
    scene = Scene("RD R1 R2 R3", f"{MANY} G1 G2 G3 G4 G6", rules={"mercy": 15})
    assert choice(level, scene) == "play RD"


@both
def test_it_does_not_draw_by_choice_near_the_limit(level):
    scene = Scene(f"WS {MANY} G1 G2 G3 G4 G6", f"{MANY} {MANY}", rules={"mercy": 15})
    assert choice(level, scene) == "play WS"


@both
def test_it_keeps_a_joker_that_hurts_its_player(level):
    assert choice(level, Scene("J1 G1 G2 G3", MANY, jokers=[joker(e.Draw(who="me", amount=8))])) == "draw"


@both
def test_it_takes_the_best_card_and_keeps_the_best(level):
    take = Scene("J1 G1 G2", "B1 W Y2", jokers=[joker(e.Take(picker="receiver"))]).play("0 play J1")
    keep = Scene("J1 G1 W Y2", MANY, jokers=[joker(e.Give(amount="all_but_one"))]).play("0 play J1")
    assert choice(level, take) == choice(level, keep) == "pick W"


@both
def test_it_names_the_colour_that_the_joker_does_most_with(level):
    card = joker(e.Discard(who="next", amount="named_colour"))
    scene = Scene("J1 J2 G1 G2 Y1", "G3 G4 G6 B1 R1", jokers=[joker(e.FaceUp(lasts="round")), card])
    scene.play("0 play J1", "0 colour Y", "1 draw", "1 pass", "0 play J2")
    assert choice(level, scene) != "colour G"


@both
@pytest.mark.parametrize(("held", "other"), ["GY", "YG"])
def test_it_leaves_a_face_up_hand_without_a_play(level, held, other):
    scene = Scene("J1 G5 Y5 B1 B2", f"R5 {held}8", jokers=[joker(e.FaceUp(lasts="round"))])
    scene.play("0 play J1", "0 colour R", "1 uno", "1 play R5")
    assert choice(level, scene) == f"play {other}5"
