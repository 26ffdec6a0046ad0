"""The corners of each house rule, and of two together."""

import pytest
from pydantic import ValidationError

from bot.engine.events import EventKind
from bot.engine.house_rules import HouseRules
from tests.engine.scene import Scene

SAME, MIXED = {"stacking": "same"}, {"stacking": "mixed"}
JUMP_IN, SEVEN_ZERO, FORCED = {"jump_in": True}, {"seven_zero": True}, {"forced_play": True}


def test_answering_a_draw_card_is_never_forced():
    scene = Scene("RD R1 R2", "GD G1 G2", rules=SAME | FORCED).play("0 play RD")
    assert scene.options(1) == ["play GD", "accept"]


def test_mixed_stacking_takes_a_draw_2_on_a_draw_4_only_in_the_named_colour():
    scene = Scene("W4 G1 G2", "GD BD B1", "B2", rules=MIXED).play("0 play W4 G")
    assert scene.options(1) == ["play GD", "accept", "challenge"]
    assert scene.play("1 play GD").sizes == [2, 2, 7]


def test_same_stacking_takes_no_draw_2_on_a_draw_4():
    assert Scene("W4 G1", "GD", rules=SAME).play("0 play W4 G").refusal("1 play GD") == "not-playable"


def test_the_top_draw_4_is_judged_alone_and_a_bluffer_draws_the_total():
    scene = Scene("W4 R1", "W4 G1", "B2", rules=SAME).play("0 play W4 G", "1 play W4 B", "2 challenge")
    assert (scene.sizes, scene.awaiting, scene.round.colour) == ([1, 9, 1], ("turn", 2), "B")


def test_a_last_card_adds_to_the_total():
    scene = Scene("RD R1", "GD", "BD", rules=SAME).play("0 play RD", "1 play GD")
    assert (scene.sizes, scene.awaiting) == ([1, 0, 5], ("over",))


def test_without_bluffing_a_bluff_cannot_be_stacked():
    scene = Scene("RD G1", "W4 R1", rules=MIXED | {"no_bluff": True}).play("0 play RD")
    assert (scene.sizes, scene.awaiting) == ([1, 4], ("turn", 0))


def test_with_two_players_a_7_swaps_at_once_and_exposes_nobody():
    scene = Scene("R7 R1", "G1 G2", rules=SEVEN_ZERO).play("0 play R7")
    assert (scene.hands, scene.awaiting, scene.round.exposed) == (["G1 G2", "R1"], ("turn", 1), None)


def test_a_7_cannot_swap_with_its_own_player_or_an_empty_seat():
    scene = Scene("R7 R1 R2", "G1", "B1", "B2", rules=SEVEN_ZERO).play("2 leave", "0 play R7")
    assert scene.options(0) == ["swap 1", "swap 3"]


def test_a_0_passes_hands_in_the_direction_of_play_and_wipes_calls():
    scene = Scene("R0 R1", "G1", "B1", direction=-1, rules=SEVEN_ZERO).play("1 uno", "0 play R0")
    assert (scene.hands, scene.round.called, scene.round.exposed) == (["G1", "B1", "R1"], (), None)


def test_only_the_very_same_coloured_card_jumps_in():
    assert Scene("G1", "R5 G5 R6", rules=JUMP_IN).options(1) == ["play R5"]
    assert Scene("G1", "W R6", discard="W", colour="R", rules=JUMP_IN).options(1) == []


def test_nobody_jumps_in_once_a_card_is_drawn_or_while_a_penalty_is_pending():
    assert Scene("G1", "R5 G5", draw="R9", rules=JUMP_IN).play("0 draw").options(1) == []
    assert Scene("RD R1 R2", "GD", "RD B1", rules=JUMP_IN | SAME).play("0 play RD").options(2) == []


def test_a_jump_in_has_its_usual_effect_from_the_jumpers_seat():
    scene = Scene("G1", "B1", "RD B2 B3", "B4", discard="RD", rules=JUMP_IN).play("2 play RD")
    assert (scene.sizes, scene.awaiting) == ([1, 1, 2, 3], ("turn", 0))
    assert [event.seat for event in scene.told(EventKind.JUMPED_IN)] == [2]


def test_a_jump_in_ends_the_awaited_players_turn_and_so_their_call():
    scene = Scene("R1 R2", "R5 B1 B2", rules=JUMP_IN).play("0 uno", "1 play R5", "0 play R1")
    assert scene.round.exposed == 0


def test_drawing_until_playable_stops_when_both_piles_are_empty():
    scene = Scene("G1", "B1", discard="R5 B2", draw="Y1", rules={"draw_until_playable": True}).play("0 draw")
    assert (scene.hands[0], scene.awaiting) == ("Y1 G1 B2", ("turn", 1))


def test_forced_play_allows_no_pass_after_a_playable_draw():
    assert Scene("G1", "B1", draw="R9", rules=FORCED).play("0 draw").refusal("0 pass") == "must-play"


def test_forced_play_counts_an_honest_wild_draw_4():
    assert Scene("G1 W4", "B1", rules=FORCED).refusal("0 draw") == "must-play"


def test_with_calls_off_nobody_calls_or_is_caught():
    scene = Scene("R1 R2", "B1", rules={"uno_call": False}).play("0 play R1")
    assert scene.round.exposed is None
    assert [scene.refusal("0 uno"), scene.refusal("1 catch")] == ["calls-off", "calls-off"]


@pytest.mark.parametrize("rules", [{"target": 49}, {"target": 1001}, {"hand_size": 2}, {"hand_size": 11}])
def test_a_number_out_of_range_is_refused(rules):
    with pytest.raises(ValidationError, match=next(iter(rules))):
        HouseRules(**rules)
