"""The order in which a played card is resolved."""

from bot.engine.jokers import effects as e
from tests.engine.scene import Scene, joker


def after(effects, *hands, **position):
    scene = Scene("J1 G1 G2", *hands, jokers=[joker(*effects)], **position).play("0 play J1", "0 colour R")
    scene.events = ()
    return scene


def story(scene):
    return [(event.did.value, event.seat) for event in scene.events]


def test_the_card_is_laid_then_it_acts_then_the_turn_passes():
    scene = after([e.ExtraDraws()], "RD B1 B2", "B3").play("1 play RD")
    assert story(scene) == [("played", 1), ("took", 2), ("also_took", 2), ("skipped", 2)]


def test_a_win_comes_before_any_lasting_rule_could_undo_it():
    scene = after([e.Linked(who="next", other="previous")], "RD", "B3").play("1 play RD")
    assert (scene.sizes, scene.round.prompt.winner) == ([2, 0, 3], 1)


def test_a_wild_ends_a_rule_before_it_acts():
    scene = after([e.Safe(who="previous", lasts="wild")], "W4 B1 B2", "B3")
    assert scene.play("1 play W4 B", "2 accept").sizes == [2, 2, 5]


def test_a_wild_does_not_end_the_rule_that_it_brings():
    assert [rule.kind for rule in after([e.Safe(lasts="wild")], "B3").round.lasting] == ["safe"]


def test_a_reaction_sets_off_no_other():
    links = [e.Linked(who="next", other="previous"), e.Linked(who="previous", other="me")]
    scene = after([*links, e.ExtraDraws(who="previous")], "B1", "B3").play("1 draw")
    assert scene.sizes == [2, 2, 2]


def test_playing_on_a_last_wild_ends_what_lasts_until_a_wild():
    scene = after([e.Safe(lasts="wild")], "W", "B3", rules={"play_on": True})
    assert scene.play("1 play W").round.lasting == ()


def test_playing_on_a_last_card_of_another_colour_ends_what_lasts_until_the_colour_changes():
    scene = after([e.Safe(lasts="colour")], "R3 R4", "B3", rules={"play_on": True})
    assert scene.play("1 play R3").round.lasting
    assert scene.play("2 play B3").round.lasting == ()
