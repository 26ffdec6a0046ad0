"""Counting, pointing, traps, dropping out, ties, and passing or pooling only some cards."""

from dataclasses import replace
from random import Random

import pytest
from pydantic import ValidationError

from bot.ai.level import Level
from bot.ai.player import decide
from bot.engine.actions import ABSTAIN, Verb
from bot.engine.events import EventKind
from bot.engine.jokers import effects as e
from bot.engine.jokers.branches import Chance
from bot.engine.prompts import Over, Reason
from bot.engine.round import Dice
from tests.engine.scene import Scene, joker

HANDS = ("J1 R1 RS GS", "R7 B2 B3", "R8 G1")
FINGERS = (e.Point(), e.Draw(who="same", amount="same"))


def played(*effects, hands=HANDS, **position):
    return Scene(*hands, jokers=[joker(*effects)], **position).play("0 play J1")


def test_a_last_card_is_not_passed_with_the_rest_of_its_colour():
    scene = played(e.Pass(cards="red"), hands=("J1 G1", "R7 R9", "B1")).play("1 pick R9")
    assert scene.hands == ["G1", "R9", "R7 B1"]


def test_some_players_pass_their_hands_among_themselves():
    assert played(e.Pass(who="others")).hands == ["R1 RS GS", "R8 G1", "R7 B2 B3"]
    assert played(e.Pass(who="holders", holding="blue")).told(EventKind.FIZZLED)


def test_pooling_one_colour_leaves_the_rest_and_empties_no_hand():
    for seed in range(10):
        scene = Scene("J1 R1", "B2 B3", "G1", jokers=[joker(e.Redeal(cards="red"))])
        scene.match = replace(scene.match, round=replace(scene.round, dice=Dice(str(seed))))
        assert scene.play("0 play J1").hands == ["R1", "B2 B3", "G1"]


def test_each_player_can_draw_their_own_count():
    scene = played(e.CountCards(who="everyone", cards="green"), e.Draw(who="everyone", amount="same"))
    assert scene.sizes == [4, 3, 3]


def test_no_finger_shows_until_all_are_in():
    one, other = (played(*FINGERS).play(f"1 choose {seat}") for seat in (0, 2))
    assert (one.view(0), one.view(None), one.events) == (other.view(0), other.view(None), other.events)
    assert one.refusal("1 choose 2") == "not-your-turn"
    assert one.refusal("0 choose 0") == "not-asked"


def test_only_the_most_pointed_at_can_be_singled_out():
    scene = played(e.Point(singles_out="most"), FINGERS[1]).play("0 choose 1", "1 choose 2", "2 choose 1")
    assert scene.sizes == [3, 5, 2]


def test_fingers_at_a_leaver_and_silence_count_for_nothing():
    scene = played(*FINGERS)
    assert scene.view(0).default_action() == ABSTAIN
    assert scene.play("0 choose 2", "1 abstain", "2 leave").sizes == [3, 3, 0]
    assert scene.awaiting == ("colour", 0)


@pytest.mark.parametrize("level", Level)
def test_every_computer_points_at_someone(level):
    assert decide(level, played(*FINGERS).view(1), (), Random(0)).verb is Verb.CHOOSE


def trapped(*moves, draw="J1 J2 Y1 Y2 Y3 Y4 Y6 Y7 Y8", **position):
    return Scene("RD G1 G2", "B1 B2", draw=draw, jokers=[joker(e.WhenDrawn())] * 2, **position).play(*moves)


def test_a_trap_sets_off_no_other_and_can_be_played_at_once():
    scene = trapped("0 draw")
    assert [(event.card, event.count) for event in scene.told(EventKind.SPRUNG)] == [("J1", 3)]
    assert (scene.sizes, scene.awaiting) == ([7, 2], ("drawn", 0))
    assert scene.play("0 play J1").sizes == [6, 2]


def test_two_traps_in_one_penalty_both_go_off():
    assert trapped("0 play RD").sizes == [2, 10]


def test_a_trap_cannot_be_in_a_branch():
    with pytest.raises(ValidationError, match="drawn_in_branch"):
        Chance(ways=[[{"effect": "when_drawn"}], []])


def test_the_last_player_left_wins_250_for_each_who_was_put_out():
    scene = played(e.PutOut(who="everyone"))
    assert (scene.round.prompt, scene.match.totals) == (Over(0, Reason.LAST_LEFT), (500, 0, 0))


def test_whoever_puts_themselves_out_leaves_the_colour_to_the_next():
    assert played(e.PutOut(who="me")).awaiting == ("colour", 1)


def test_a_partner_plays_on_alone_and_a_pair_that_is_left_wins():
    four = {"hands": (*HANDS, "B9"), "rules": {"partners": True}}
    assert played(e.PutOut(), e.Reseat(), **four).round.order == (0, 2, 3)
    assert played(e.PutOut(), e.PutOut(who="previous"), **four).match.totals == (500, 0, 500, 0)
