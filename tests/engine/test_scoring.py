"""What a round is worth, and who wins the match."""

import pytest

from bot.engine.refusal import Refused
from bot.engine.scoring import RoundResult
from tests.engine.scene import Scene


def seat_0_goes_out(*others, scores=None, **rules):
    return Scene("R1", *others, scores=scores, rules=rules).play("0 play R1").match


def test_the_winner_scores_every_card_left_and_the_round_is_recorded():
    match = seat_0_goes_out("G9 GS", "W J1", scores=[10, 20, 30])
    assert match.results == (RoundResult(winner=0, points=119, players=(0, 1, 2), totals=(129, 20, 30)),)
    assert (match.round_number, match.next_round()[0].totals) == (1, (129, 20, 30))


def test_a_leavers_cards_score_nothing():
    assert Scene("R1", "W", "G9").play("1 leave", "0 play R1").match.totals == (9, 0, 0)


@pytest.mark.parametrize("move", ["play W", "play W G"])
def test_a_last_wild_needs_no_colour_and_no_call(move):
    assert Scene("W", "G9").play(f"0 {move}").match.totals == (9, 0)


@pytest.mark.parametrize("card", ["R7", "R0"])
def test_a_last_7_or_0_moves_no_hands(card):
    scene = Scene(card, "G9", "B1", rules={"seven_zero": True}).play(f"0 play {card}")
    assert (scene.hands, scene.match.totals) == (["", "G9", "B1"], (10, 0, 0))


def test_the_target_can_be_changed():
    assert seat_0_goes_out("W", target=50).winners == (0,)
    assert seat_0_goes_out("W", target=51).winners == ()


@pytest.mark.parametrize("scoring", ["winner", "lowest"])
def test_the_winner_of_a_single_round_wins_the_match_even_on_no_points(scoring):
    assert seat_0_goes_out("G0", target=0, scoring=scoring).winners == (0,)


def test_no_round_is_dealt_during_another_or_after_the_match():
    for match in (Scene("R1", "G1").match, seat_0_goes_out("W", target=50)):
        with pytest.raises(Refused, match="no-next-round"):
            match.next_round()


def test_with_lowest_scoring_each_player_tallies_their_own_leftovers():
    match = seat_0_goes_out("G9", "W", scoring="lowest")
    assert (match.totals, match.winners) == ((0, 9, 50), ())


def test_the_lowest_total_wins_when_anyone_reaches_the_target():
    assert seat_0_goes_out("G9", "W", scores=[100, 90, 450], scoring="lowest").winners == (1,)


def test_a_tie_for_lowest_plays_another_round():
    assert seat_0_goes_out("G9", "W", scores=[99, 90, 450], scoring="lowest").winners == ()


def test_a_leaver_cannot_win_with_the_lowest_total():
    scene = Scene("R1", "G9", "W", scores=[100, 0, 450], rules={"scoring": "lowest"})
    assert scene.play("1 leave", "0 play R1").match.winners == (0,)


def test_partners_both_score_the_opponents_hands_and_win_together():
    match = seat_0_goes_out("G9", "W", "GS", scores=[471, 0, 471, 0], partners=True)
    assert (match.totals, match.winners) == ((500, 0, 500, 0), (0, 2))


def test_with_lowest_scoring_both_losing_partners_tally_the_pairs_leftovers():
    match = seat_0_goes_out("G9", "W", "GS", scores=[0, 471, 0, 471], partners=True, scoring="lowest")
    assert (match.totals, match.winners) == ((0, 500, 0, 500), (0, 2))


def test_a_newcomer_starts_from_nothing_or_with_lowest_scoring_from_the_highest_total():
    assert seat_0_goes_out("G9").next_round(joining=(2,))[0].totals == (9, 0, 0)
    assert seat_0_goes_out("G9", scoring="lowest").next_round(joining=(2,))[0].totals == (0, 9, 9)


def test_leaving_and_coming_back_does_not_dodge_a_tally():
    scene = Scene("R1", "G9", "W W4", rules={"scoring": "lowest"}).play("2 leave", "0 play R1")
    assert scene.match.next_round(joining=(2,))[0].totals == (0, 9, 100)
