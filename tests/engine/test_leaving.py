"""A player may leave at any moment, and play goes on."""

import pytest

from bot.engine.events import EventKind
from bot.engine.jokers import effects as e
from bot.engine.jokers.who import Who
from bot.engine.refusal import Refused
from tests.engine.scene import Scene, joker


def four(first, **position):
    return Scene(first, "G1 G2", "B1 B2", "B3 B4", **position)


def test_the_leavers_cards_go_under_the_draw_pile_and_play_skips_the_seat():
    scene = four("R1 R2 R3", draw="Y1").play("1 leave", "0 play R1")
    assert scene.round.draw == ("Y1", "G1", "G2")
    assert scene.hands == ["R2 R3", "", "B1 B2", "B3 B4"]
    assert scene.awaiting == ("turn", 2)
    assert scene.refusal("1 leave") == "not-in-round"


def test_the_leavers_turn_goes_on_in_the_direction_of_play():
    assert four("R1", direction=-1).play("0 leave").awaiting == ("turn", 3)


def test_a_card_just_drawn_leaves_with_its_player():
    scene = four("G7", draw="R9").play("0 draw", "0 leave")
    assert scene.round.draw == ("R9", "G7")
    assert scene.awaiting == ("turn", 1)


@pytest.mark.parametrize("card", ["WS", "J1"])
def test_the_next_player_names_a_colour_that_was_owed_and_then_plays(card):
    scene = four(f"{card} R1 R2").play(f"0 play {card}", "0 leave")
    assert scene.awaiting == ("colour", 1)
    assert scene.play("1 colour G").awaiting == ("turn", 1)


def test_an_owed_swap_is_dropped():
    scene = four("R7 R1", rules={"seven_zero": True}).play("0 play R7", "0 leave")
    assert scene.hands == ["", "G1 G2", "B1 B2", "B3 B4"]
    assert scene.awaiting == ("turn", 1)


def test_a_penalty_is_dropped_when_the_player_facing_it_leaves():
    scene = four("W4 G7").play("0 play W4 B", "1 leave")
    assert scene.sizes == [1, 0, 2, 2]
    assert scene.awaiting == ("turn", 2)


def test_a_stack_stands_when_an_earlier_player_of_it_leaves():
    scene = Scene("RD R1", "GD G1", "BD B1", "B2", rules={"stacking": "same"})
    assert scene.play("0 play RD", "1 play GD", "0 leave", "2 accept").sizes == [0, 1, 6, 1]


def test_someone_elses_leaving_does_not_end_an_exposure():
    assert four("R1 R2").play("0 play R1", "1 leave", "2 catch").sizes[0] == 3


def test_a_leaver_cannot_be_caught():
    assert four("R1 R2").play("0 play R1", "0 leave").refusal("1 catch") == "nobody-exposed"


def test_reverse_skips_once_only_two_are_left():
    assert four("RR R1 R2").play("1 leave", "2 leave", "0 play RR").awaiting == ("turn", 0)


def test_a_partners_leaving_forfeits_for_both():
    match = four("R1", rules={"partners": True}).play("2 leave").match
    assert (match.winners, match.totals, match.results) == ((1, 3), (0, 0, 0, 0), ())


def test_the_deal_passes_to_the_left_of_a_dealer_who_has_gone():
    match, _ = four("R1", dealer=1).play("1 leave", "0 play R1").match.next_round()
    assert (match.round.dealer, match.round.order) == (2, (0, 2, 3))


def test_a_leaver_between_rounds_is_not_dealt_in():
    match, events = four("R1").play("0 play R1").match.leave(2)
    assert [(event.did, event.seat) for event in events] == [(EventKind.LEFT, 2)]
    assert match.next_round()[0].round.hands[2] == ()


def test_the_last_player_left_between_rounds_wins_whatever_the_totals():
    match, _ = Scene("R1", "G9").play("0 play R1").match.leave(0)
    assert (match.winners, match.totals) == ((1,), (9, 0))
    with pytest.raises(Refused, match="round-over"):
        match.leave(1)


def casting(*effects):
    return four("J1 R1 R2 R3 R4 R6 R7 R8", jokers=[joker(*effects)]).play("0 play J1")


def test_the_rest_of_a_joker_is_dropped_when_its_player_leaves():
    scene = casting(e.Give(), e.Draw(who=Who.OTHERS)).play("0 leave", "1 colour G")
    assert scene.sizes == [0, 2, 2, 2]
    assert scene.awaiting == ("turn", 1)


def test_a_leaver_cannot_be_chosen_and_the_last_candidate_needs_no_choosing():
    scene = casting(e.Draw(who=Who.CHOSEN)).play("1 leave")
    assert scene.options(0) == ["choose 2", "choose 3"]
    assert scene.play("3 leave").sizes == [7, 0, 4, 0]


def test_a_chosen_player_who_leaves_is_chosen_afresh():
    scene = casting(e.Swap(who=Who.CHOSEN, other=Who.CHOSEN)).play("0 choose 1", "1 leave", "0 choose 3")
    assert scene.hands[2:] == ["B3 B4", "B1 B2"]


def test_a_gift_for_a_leaver_stays_with_the_giver():
    scene = casting(e.Give(who=Who.NEXT, amount=2)).play("0 pick R1", "1 leave")
    assert scene.sizes == [7, 0, 2, 2]
    assert scene.awaiting == ("colour", 0)


def test_the_others_get_no_more_than_their_share_of_a_gift_when_one_leaves():
    scene = casting(e.Give(who=Who.OTHERS, amount=2))
    scene.play("0 pick R1", "0 pick R2", "1 leave", "0 pick R3", "0 pick R4", "0 pick R6")
    assert scene.hands == ["R1 R7 R8", "", "R2 R4 B1 B2", "R3 R6 B3 B4"]


def test_nobody_waits_for_a_leavers_pick():
    scene = casting(e.Discard(who=Who.OTHERS)).play("1 pick G1", "2 pick B1", "3 leave")
    assert scene.hands[1:] == ["G2", "B2", ""]


def test_nobody_waits_for_a_leavers_vote():
    scene = casting(e.Dare(text="Sing")).play("0 blame 1", "0 vote", "1 vote", "2 abstain", "3 leave")
    assert scene.sizes == [7, 4, 2, 0]


def test_a_dare_ends_when_the_dared_player_leaves():
    assert casting(e.Dare(text="Sing")).play("1 leave").awaiting == ("colour", 0)
