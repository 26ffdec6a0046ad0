"""Calls, catches, challenges, refusals and timeouts under the official rules."""

import pytest

from bot.engine.events import EventKind
from tests.engine.scene import Scene


def test_a_call_with_two_cards_is_only_for_the_player_about_to_play():
    scene = Scene("WS R1 R2", "G1 G2")
    assert scene.refusal("1 uno") == "cannot-call"
    assert scene.play("0 play WS").refusal("0 uno") == "cannot-call"


def test_a_player_may_call_after_drawing_a_playable_card():
    assert Scene("G1", "B1", draw="R9").play("0 draw", "0 uno", "0 play R9").round.exposed is None


def test_a_player_may_call_while_facing_a_draw_card():
    scene = Scene("W4 R1 R2", "G1 G2").play("0 play W4 G", "1 uno", "1 challenge", "1 play G1")
    assert scene.refusal("0 catch") == "nobody-exposed"


def test_calling_twice_is_harmless():
    scene = Scene("R1 R2", "B1").play("0 uno", "0 uno", "0 play R1", "0 uno")
    assert (len(scene.told(EventKind.CALLED)), scene.round.called) == (1, (0,))


def test_a_call_lapses_on_taking_a_card():
    assert Scene("G1", "B1", draw="R9").play("0 uno", "0 draw", "0 play R9").round.exposed == 0


def test_a_call_lapses_when_the_turn_ends_with_two_cards():
    assert Scene("G1 G2", "B1", draw="").play("0 uno", "0 draw").round.called == ()


@pytest.mark.parametrize("moves", [["0 play RD"], ["0 play J1", "0 colour G"]])
def test_exposure_outlasts_a_draw_2_being_paid_and_a_colour_being_named(moves):
    assert Scene("RD J1", "B1", "B2").play(*moves, "2 catch").sizes[0] == 3


@pytest.mark.parametrize("answer", ["accept", "challenge"])
def test_exposure_ends_when_a_draw_4_is_answered(answer):
    assert Scene("W4 G1", "B1").play("0 play W4 G", f"1 {answer}").refusal("1 catch") == "nobody-exposed"


def test_a_player_is_caught_once_and_never_by_themselves():
    scene = Scene("R1 R2", "B1", "B2").play("0 play R1")
    assert scene.refusal("0 catch") == "nobody-exposed"
    assert scene.play("2 catch").refusal("1 catch") == "nobody-exposed"


def test_shuffle_hands_wipes_calls_and_exposes_nobody():
    round = Scene("WS R1", "B1").play("1 uno", "0 play WS").round
    assert (round.called, round.exposed) == ((), None)


def test_only_the_challenger_sees_the_hand_and_as_it_was_when_the_card_was_played():
    scene = Scene("W4 G1", "B1", "B2", draw="R1 R2 Y1 Y2 Y3 Y4 Y6 Y7")
    scene.play("0 play W4 G", "2 catch", "1 challenge")
    shown = [[event.cards for event in scene.told(EventKind.SHOWN, to)] for to in (0, 1, 2, None)]
    assert shown == [[], [("G1",)], [], []]
    assert (scene.sizes, scene.awaiting) == ([3, 7, 1], ("turn", 2))


def test_a_penalty_takes_what_there_is_when_the_cards_run_out():
    scene = Scene("W4 G1", "B1", draw="Y1").play("0 play W4 G", "1 accept")
    assert (scene.hands[1], scene.awaiting) == ("R5 Y1 B1", ("turn", 0))


def test_keeping_a_playable_card_is_told_like_drawing_an_unplayable_one():
    kept = Scene("G1", "B1", draw="R9").play("0 draw", "0 pass")
    assert kept.events == Scene("G1", "B1", draw="Y9").play("0 draw").events


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("1 draw", "not-your-turn"),
        ("2 draw", "not-in-round"),
        ("0 play R9", "not-held"),
        ("0 play G1", "not-playable"),
        ("0 play W", "not-playable"),
        ("0 play R1 G", "not-playable"),
        ("0 pass", "not-asked"),
        ("0 challenge", "not-asked"),
    ],
)
def test_a_refusal_gives_its_reason(move, reason):
    assert Scene("R1 G1 W", "B1").refusal(move) == reason


@pytest.mark.parametrize(
    ("scene", "default"),
    [
        (Scene("R1 R2", "B1"), "draw"),
        (Scene("G1", "B1", draw="R9").play("0 draw"), "pass"),
        (Scene("W4 R1", "B1").play("0 play W4 G"), "accept"),
        (Scene("J1 R1 B1 B2", "G1").play("0 play J1"), "colour B"),
        (Scene("W4 R1 G1", "B1", rules={"forced_play": True}), "play R1"),
        (Scene("W4 G1", "B1", rules={"forced_play": True}), "play W4 G"),
    ],
)
def test_what_is_done_for_a_player_who_runs_out_of_time(scene, default):
    assert str(scene.view(scene.round.turn).default_action()) == default
