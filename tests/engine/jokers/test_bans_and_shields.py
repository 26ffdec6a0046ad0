"""What a Joker leaves behind it: bans and shields."""

import pytest

from bot.engine.cards import parse_cards
from bot.engine.events import EventKind
from bot.engine.jokers import effects as e
from bot.engine.jokers.effects.lasting_rules import MOST_LASTING
from bot.engine.jokers.who import Who
from bot.engine.which import Banned
from tests.engine.scene import Scene, joker


def after(effects, *hands, **position):
    """Seat 0 has played a Joker with these effects and named red."""
    return Scene(*hands, jokers=[joker(*effects)], **position).play("0 play J1", "0 colour R")


@pytest.mark.parametrize(
    ("what", "covered"),
    [
        (Banned.RED, "R1 RS"),
        (Banned.YELLOW, "Y1"),
        (Banned.GREEN, "GR"),
        (Banned.BLUE, "BD"),
        (Banned.ACTIONS, "RS GR BD"),
        (Banned.WILDS, "W W4 WS J1"),
        (Banned.JOKERS, "J1"),
    ],
)
def test_what_a_ban_covers(what, covered):
    assert " ".join(filter(what.covers, parse_cards("R1 RS Y1 GR BD W W4 WS J1"))) == covered


def test_a_ban_on_the_named_colour_has_it_named_first():
    scene = after([e.Ban(what="named_colour")], "J1 G1 G2", "R1 J2")
    assert scene.options(1) == ["play J2", "draw", "uno"]


def test_a_ban_on_one_player_waits_out_a_lost_turn():
    scene = after([e.Ban(what=Banned.RED), e.Skip()], "J1 G1 G2", "R1 R2 R3").play("0 draw")
    assert scene.refusal("1 play R1") == "not-playable"
    assert "play R1" in scene.play("1 draw", "0 draw").options(1)


def test_a_lost_turn_counts_towards_a_lap():
    scene = after([e.Ban(who=Who.EVERYONE, what=Banned.RED), e.Skip()], "J1 G1 G2", "R1 R2 R3")
    assert "play R1" in scene.play("0 draw").options(1)


def test_forced_play_lets_a_player_draw_whose_only_match_is_banned():
    scene = after([e.Ban(what=Banned.RED)], "J1 G1 G2", "R1 R2 R3", rules={"forced_play": True})
    assert scene.options(1) == ["draw"]


def test_a_banned_card_that_is_drawn_cannot_be_played():
    scene = after([e.Ban(what=Banned.RED)], "J1 G1 G2", "G3", draw="R9").play("1 draw")
    assert scene.awaiting == ("turn", 0)


def test_a_banned_card_still_makes_a_wild_draw_4_a_bluff():
    scene = after([e.Ban(what=Banned.RED)], "J1 G1 G2", "R1 W4").play("1 play W4 B", "0 challenge")
    assert scene.sizes == [2, 5]


def test_a_banned_card_drawn_on_the_way_makes_a_wild_draw_4_unplayable_without_bluffing():
    rules = {"no_bluff": True, "draw_until_playable": True}
    scene = after([e.Ban(what=Banned.RED)], "J1 G1 G2", "G3", draw="R9 W4 J2 Y1", rules=rules).play("1 draw")
    assert scene.hands[1] == "R9 G3 W4 J2"
    assert scene.options(1) == ["play J2", "pass"]


def test_a_banned_card_cannot_be_stacked():
    scene = after([e.Ban(who=Who.PREVIOUS)], "J1 G1 G2", "RD G3 G4", "BD B1", rules={"stacking": "same"})
    assert scene.play("1 play RD").sizes == [2, 2, 4]


def test_a_banned_card_cannot_jump_in():
    ban = e.Ban(who=Who.ME, what=Banned.RED)
    scene = after([ban], "J1 R1 G2", "R1 G3 G4", "B1", rules={"jump_in": True}).play("1 play R1")
    assert scene.options(0) == []


def shields(round):
    return tuple(rule.holder for rule in round.lasting if rule.behaviour.protects)


def shielded(mine, theirs, **position):
    return after([e.Shield()], f"J1 {mine}", theirs, **position)


def test_a_shield_cancels_a_wild_draw_4_and_the_lost_turn():
    scene = shielded("G1 G2", "W4 B1 B2").play("1 play W4 B", "0 accept")
    assert (scene.sizes, scene.awaiting) == ([2, 2], ("turn", 0))


def test_a_shield_cancels_a_whole_stack():
    scene = shielded("GD G1 G2", "RD BD B1 B2", rules={"stacking": "same"})
    assert scene.play("1 play RD", "0 play GD", "1 play BD").sizes == [2, 2]


def test_a_shield_cancels_a_last_draw_2():
    assert shielded("G1 G2", "RD").play("1 play RD").match.totals == (0, 3)


@pytest.mark.parametrize("amount", [20, "named_colour", "largest_hand"])
def test_a_shield_cancels_a_jokers_draw(amount):
    scene = after([e.Shield(), e.Draw(who=Who.ME, amount=amount)], "J1 G1 G2", "B1 B2 B3")
    assert (scene.sizes, shields(scene.round)) == ([2, 3], ())
    assert [event.seat for event in scene.told(EventKind.SHIELD_HELD)] == [0]


def test_a_shield_does_not_cancel_a_catch():
    scene = shielded("G1", "B1 B2").play("1 catch")
    assert (scene.sizes, shields(scene.round)) == ([3, 2], (0,))


def test_a_shield_does_not_cancel_a_lost_challenge():
    scene = shielded("G1 G2", "W4 B1 B2").play("1 play W4 B", "0 challenge")
    assert (scene.sizes, shields(scene.round)) == ([8, 2], (0,))


def test_bans_and_shields_end_with_the_round():
    scene = after([e.Shield(), e.Ban(who=Who.ME)], "J1 G1 G2", "R1").play("1 play R1")
    round = scene.match.next_round()[0].round
    assert round.lasting == ()


def test_a_ban_for_the_round_outlasts_a_lap_and_spares_a_hand_that_holds_nothing_else():
    scene = after([e.Ban(who=Who.EVERYONE, lasts="round")], "J1 R1 R2 G1 G2", "RS R3 R4 RD")
    scene.play("1 play R3", "0 play R1")
    assert scene.refusal("1 play RS") == "not-playable"
    assert "play RS" in scene.play("1 play R4", "0 play R2").options(1)


def test_two_long_bans_together_spare_a_hand_too():
    bans = [e.Ban(what=what, lasts="round") for what in (Banned.ACTIONS, Banned.WILDS)]
    assert {"play RS", "play W R"} <= set(after(bans, "J1 G1 G2", "RS W").options(1))


def test_a_colour_cannot_be_banned_without_end():
    assert e.Ban(what="red").offered()["lasts"] == ("usual", 1, 2, 3, 4, 5, "lap", "my_turn")


@pytest.mark.parametrize("who", [Who.NEXT, Who.EVERYONE])
def test_the_same_ban_is_in_force_once(who):
    assert len(after([e.Ban(who=who)] * 3, "J1 G1 G2", "R1 R2").round.lasting) == 1


def test_long_bans_keep_to_the_most_lasting_rules():
    bans = [e.Ban(who=Who.OTHERS, what=what, lasts=5) for what in list(Banned)[:6]]
    assert (
        len(after(bans, "J1 G1 G2", *(f"B{number}" for number in range(1, 8))).round.lasting) == MOST_LASTING
    )
