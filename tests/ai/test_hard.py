"""Counting, bluffing and challenging."""

from itertools import islice

import pytest
from hypothesis import given

from bot.ai.card_kinds import SUITS
from bot.ai.counting import CardCount
from bot.ai.level import Level
from bot.ai.memory import History
from bot.engine.cards import Colour, parse_cards
from bot.engine.events import seen_by
from bot.engine.jokers import effects as e
from bot.engine.view import View
from tests.ai.asking import choice, choices, computer_play
from tests.engine.scene import Scene, joker
from tests.engine.strategies import matches, seeded

HARD = Level.HARD
REDS = SUITS[Colour.RED]
MANY = "B1 B2 B3 B4 B6 B7 B8 B9"


def count(scene, seat=0):
    return CardCount(scene.view(seat), seen_by(scene.events, seat))


def stuck_on_red(**position):
    return Scene("R0 G1 G2 RD", "B1 B2", **position).play("0 play R0", "1 draw")


def test_a_player_who_drew_lacks_the_colour():
    assert count(stuck_on_red()).lacks(1, REDS) == 1


def test_cards_taken_since_may_be_anything():
    assert 0.5 < count(stuck_on_red().play("0 play RD")).lacks(1, REDS) < 0.7


def test_playing_the_drawn_card_leaves_the_rest_as_known():
    assert count(stuck_on_red(draw="R9").play("1 play R9")).lacks(1, REDS) == 1


def test_a_player_who_drew_with_a_play_in_hand_is_no_longer_believed():
    scene = Scene("R0 R1 G1 G2", "R2 R3 B1").play("0 play R0", "1 draw", "0 play R1", "1 play R2")
    assert count(scene).lacks(1, REDS) < 0.6


def test_a_draw_under_a_ban_proves_nothing():
    scene = Scene("J1 G1 G2", "R1 R2", jokers=[joker(e.Ban(what="red"))])
    assert count(scene.play("0 play J1", "0 colour R", "1 draw")).lacks(1, REDS) < 0.6


def test_what_is_known_follows_a_hand_that_is_passed_on():
    scene = Scene("R1 R0 G1 G2", "B2 B3", "R2 G3 G4", rules={"seven_zero": True}, draw="Y9")
    known = count(scene.play("0 play R1", "1 draw", "2 play R2", "0 play R0"))
    assert known.lacks(1, REDS) < known.lacks(2, REDS) == 1


def test_a_peek_is_remembered_only_by_the_one_who_peeked():
    scene = Scene("J1 G1 G2", "R1 B2", "Y1 Y2", jokers=[joker(e.Reveal(who="next"))]).play("0 play J1")
    assert count(scene).lacks(1, REDS) == 0
    assert count(scene, seat=2).lacks(1, REDS) > 0.5


def test_cards_that_were_played_are_in_nobodys_hand():
    scene = Scene("R0 R1 G1 G2", "R2 B1 B2")
    zero = frozenset(parse_cards("R0"))
    assert count(scene, seat=1).lacks(0, zero) < 1
    assert count(scene.play("0 play R0", "1 play R2"), seat=1).lacks(0, zero) == 1


@seeded(25)
@given(matches())
def test_against_players_who_draw_only_when_they_must_no_card_held_is_ever_ruled_out(match):
    for now, events in islice(computer_play(match, [Level.EASY] * 10), 0, 80, 2):
        if now.round.prompt.kind == "drawn":  # the count takes the card as kept until it is seen played
            continue
        watcher, *others = now.round.order
        known = CardCount(View.of(now, watcher), seen_by(events, watcher))
        for seat in others:
            assert all(known.lacks(seat, frozenset([card])) < 1 for card in now.round.hands[seat])


@pytest.mark.parametrize("lacking", "GY")
def test_it_names_the_colour_that_the_next_player_lacks(lacking):
    scene = Scene(f"{lacking}1 J1 G2 Y2", "B3", discard=f"{lacking}5", draw="B4")
    scene.play(f"0 play {lacking}1", "1 draw", "0 play J1")
    assert choices(HARD, scene) == {f"colour {lacking}"}


def test_it_goes_out_in_one_run_when_it_can():
    scene = Scene("RS GS G2", "B1 B2")
    for move in ("play RS", "uno", "play GS", "play G2"):
        assert choice(HARD, scene) == move
        scene.play(f"0 {move}")


def test_it_bluffs_to_stop_a_player_going_out():
    assert choice(HARD, Scene("R1 W4 G2 G3", "B1")) == "play W4 G"


def test_it_does_not_bluff_from_a_hand_too_large_to_be_believed():
    assert choice(HARD, Scene(f"R1 W4 {MANY}", "B1")) == "play R1"


def test_it_does_not_bluff_a_player_who_challenges():
    earlier = Scene("W4 G1 G2", "B1").play("0 play W4 G", "1 challenge")
    scene = Scene("R1 W4 G2 G3", "B1")
    scene.events = earlier.events
    assert choice(HARD, scene) == "play R1"


@pytest.mark.parametrize(("rest", "answer"), [("G1 G2", "accept"), (f"G1 G2 {MANY}", "challenge")])
def test_it_challenges_a_hand_too_large_to_lack_the_colour(rest, answer):
    assert choice(HARD, Scene(f"W4 {rest}", "Y1 Y2").play("0 play W4 G"), seat=1) == answer


def test_it_does_not_challenge_a_player_it_saw_stuck_on_the_colour():
    scene = Scene("R0 G1 G2", f"G3 G4 {MANY}", draw="W4").play("0 play R0", "1 draw", "1 play W4 B")
    assert choice(HARD, scene) == "accept"


def test_it_challenges_a_known_bluffer_more_readily():
    earlier = Scene("W4 R1 G2", "B1", "B2").play("0 play W4 G", "1 challenge")
    scene = Scene("W4 G1 G2 G3", "Y1 Y2", "Y3 Y4").play("0 play W4 G")
    assert choice(HARD, scene, seat=1) == "accept"
    scene.events = seen_by(earlier.events, None) + scene.events
    assert choice(HARD, scene, seat=1) == "challenge"


@seeded(25)
@given(matches())
def test_a_history_that_is_read_bit_by_bit_gives_the_same_count_as_one_read_whole(match):
    watcher, history = match.round.order[0], History()
    for now, events in islice(computer_play(match, [Level.EASY] * 10), 60):
        view = View.of(now, watcher)
        history += seen_by(events, watcher)[len(history) :]
        kept, fresh = (CardCount(view, each) for each in (history, tuple(history)))
        assert (kept.unseen(), kept.discards) == (fresh.unseen(), fresh.discards)
        for seat in view.order:
            assert (kept.known(seat), kept.lacks(seat, REDS)) == (fresh.known(seat), fresh.lacks(seat, REDS))
