"""Rounds that are called, matches that are cut short, knockout scoring, and rules that exclude each other."""

from dataclasses import replace

import pytest
from pydantic import ValidationError

from bot.engine.ending import MOST_MOVES
from bot.engine.events import EventKind
from bot.engine.house_rules import HouseRules
from bot.engine.prompts import Over, Reason
from bot.engine.refusal import Refused
from bot.engine.replay import Position
from tests.engine.scene import Scene


def called(scene):
    return scene.match.call_round()[0]


def won_by(match, winner):
    """The round ends with the winner holding nothing of worth, and each of the others 30 points."""
    cards = Scene("R0", "R1 R9 RS").round.hands
    hands = tuple(
        cards[seat != winner] if seat in match.round.order else () for seat in range(len(match.totals))
    )
    return replace(match, round=replace(match.round, hands=hands)).call_round()[0]


def test_a_round_that_cannot_end_is_called_at_its_1500th_move():
    scene = Scene("W", "RS", draw="", rules={"finish": "number"})
    scene.play(*["0 draw", "1 draw"] * 749, "0 draw")
    assert scene.awaiting == ("turn", 1)
    assert scene.play("1 draw").round.prompt == Over(1, reason=Reason.MOVES)
    assert (scene.match.totals, len(scene.told(EventKind.OUT_OF_MOVES))) == ((0, 50), 1)


def test_a_last_card_on_the_last_move_wins_as_usual():
    scene = Scene("R9", "G0")
    scene.match = replace(scene.match, round=replace(scene.round, moves=MOST_MOVES - 1))
    assert scene.play("0 play R9").round.prompt == Over(0)


def test_calling_uno_again_brings_the_end_no_nearer():
    assert Scene("R9", "G0").play(*["1 uno"] * 5).round.moves == 1


def test_the_clock_gives_the_round_to_the_fewest_points():
    match, events = Scene("W", "R1 R2 R3", "RS").match.call_round()
    assert (match.round.prompt, match.totals) == (Over(1, reason=Reason.CLOCK), (0, 70, 0))
    assert [(event.did, event.seat) for event in events] == [(EventKind.OUT_OF_TIME, 1)]
    with pytest.raises(Refused, match="round-over"):
        match.call_round()


@pytest.mark.parametrize(("turn", "direction", "winner"), [(0, 1, 1), (0, -1, 3), (2, 1, 3), (3, 1, 3)])
def test_a_tie_goes_to_fewer_cards_then_to_the_first_from_whoever_is_up(turn, direction, winner):
    scene = Scene("R1 R3", "G4", "B2 B2", "Y4", turn=turn, direction=direction)
    assert called(scene).round.prompt.winner == winner


def test_calling_a_round_drops_a_pending_penalty():
    match = called(Scene("W4 G9", "B1").play("0 play W4 G"))
    assert (match.totals, len(match.round.hands[1])) == ((0, 9), 1)


def test_playing_on_the_called_places_follow_the_points_and_earn_nothing():
    match = called(Scene("W", "R1", "RS", "R9", rules={"play_on": True}))
    assert (match.results[0].places, match.totals) == ((1, 3, 2, 0), (0, 79, 0, 0))


def test_playing_on_whoever_went_out_before_the_call_keeps_the_round():
    match = called(Scene("R2", "W", "R1", "RS", rules={"play_on": True}).play("0 play R2"))
    assert (match.results[0].places, match.totals) == ((0, 2, 3, 1), (71, 0, 70, 0))


def test_a_called_rounds_winner_tallies_nothing():
    assert called(Scene("W", "R1", "RS", rules={"scoring": "lowest"})).totals == (50, 0, 20)


@pytest.mark.parametrize(("scoring", "winner"), [("winner", 2), ("lowest", 0), ("knockout", 0)])
def test_a_match_cut_short_goes_to_the_best_total_when_the_round_ends(scoring, winner):
    scene = Scene("R1", "R2", "R3", scores=[10, 50, 90], rules={"scoring": scoring})
    scene.match = scene.match.cut_short()
    assert not scene.match.winners
    assert scene.play("0 play R1").match.winners == (winner,)


def test_cut_short_between_rounds_a_match_ends_at_once_and_no_leaver_wins():
    between = Scene("R1", "R2", "R3", scores=[10, 50, 90]).play("0 play R1").match
    assert between.cut_short().winners == (2,)
    assert between.leave(2)[0].cut_short().winners == (1,)
    with pytest.raises(Refused):
        between.cut_short().next_round()


def test_cut_short_a_tie_goes_to_the_last_rounds_winner():
    assert Scene("R5", "R1", turn=1, scores=[5, 0]).play("1 play R1").match.cut_short().winners == (1,)


def knockout(*scores):
    return Scene(*["R1"] * len(scores), scores=scores, rules={"scoring": "knockout", "target": 100}).match


def test_knockout_goes_on_without_those_who_reach_the_target_until_one_is_left():
    match = won_by(knockout(0, 70, 40, 10), 0)
    assert (match.eliminated, match.winners) == ({1: 1}, ())
    match = match.next_round()[0]
    assert (match.round.order, match.round.hands[1]) == ((0, 2, 3), ())
    match = won_by(won_by(match, 0).next_round()[0], 0)
    assert (match.eliminated, match.winners, match.totals) == ({1: 1, 2: 2, 3: 3}, (0,), (0, 100, 100, 100))


def test_the_deal_passes_over_an_eliminated_player():
    assert won_by(knockout(70, 0, 0), 1).next_round()[0].round.dealer == 1


def test_an_eliminated_player_cannot_join_again_and_a_newcomer_starts_level_with_the_worst():
    match = won_by(knockout(0, 70, 40), 0).next_round((1, 3))[0]
    assert (match.round.order, match.totals) == ((0, 2, 3), (0, 100, 70, 70))


def test_an_eliminated_players_leaving_decides_nothing_and_the_last_rivals_does():
    match = won_by(knockout(0, 70, 40), 0)
    assert (match.leave(1)[0].winners, match.leave(2)[0].winners) == ((), (0,))
    assert match.next_round()[0].leave(0)[0].winners == (2,)


def test_a_leaver_who_comes_back_is_charged_what_they_held():
    match = won_by(knockout(0, 0, 60).leave(2)[0], 0).next_round((2,))[0]
    assert (match.totals, match.in_match) == ((0, 30, 61), (0, 1, 2))


def test_a_leaver_who_comes_back_past_the_target_does_not_win_by_taking_the_last_round():
    scene = Scene("R1", "R1", "W W4", scores=[70, 50, 90], rules={"scoring": "knockout", "target": 100})
    match = won_by(won_by(scene.match.leave(2)[0], 0).next_round((2,))[0], 2)
    assert (match.totals, match.winners) == ((100, 110, 190), (0,))


@pytest.mark.parametrize(
    ("one", "other", "value"),
    [
        ("partners", "play_on", True),
        ("partners", "mercy", 20),
        ("partners", "scoring", "knockout"),
        ("partners", "deck", "no_mercy"),
        ("play_on", "mercy", 20),
        ("play_on", "deck", "no_mercy"),
    ],
)
def test_rules_that_exclude_each_other_are_refused_with_both_names(one, other, value):
    assert getattr(HouseRules(**{other: value}), other) == value
    with pytest.raises(ValidationError) as refused:
        Position(hands=["R1"] * 4, discard="R5", rules={one: True, other: value})
    (error,) = refused.value.errors()
    assert one in error["msg"] and other in error["msg"]
