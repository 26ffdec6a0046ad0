"""The rules that hold for every Special Joker, whatever is written on it."""

from dataclasses import replace

import pytest
from pydantic import ValidationError

from bot.engine.events import EventKind
from bot.engine.jokers import effects as e
from bot.engine.jokers.gallery import DEFAULT_JOKERS, GALLERY
from bot.engine.jokers.joker import Joker
from bot.engine.jokers.who import Who
from bot.engine.round import Dice
from tests.engine.scene import Scene, joker

OTHERS = ("G1 G2 G3", "B1 B2", "B3 B4 B5", "G4 G5")


def cast(*effects, mine="R1 R2 R3", others=OTHERS, **position):
    return Scene(f"J1 {mine}", *others, jokers=[joker(*effects)], **position).play("0 play J1")


def seats(scene, did):
    return [event.seat for event in scene.told(did)]


@pytest.mark.parametrize(
    ("who", "going_left", "going_right"),
    [
        (Who.ME, [0], [0]),
        (Who.NEXT, [1], [4]),
        (Who.PREVIOUS, [4], [1]),
        (Who.OTHERS, [1, 2, 3, 4], [4, 3, 2, 1]),
        (Who.EVERYONE, [1, 2, 3, 4, 0], [4, 3, 2, 1, 0]),
        (Who.FEWEST, [2], [4]),
        (Who.MOST, [1], [3]),
    ],
)
def test_whom_an_effect_falls_on_and_a_tie_goes_to_the_first_in_play(who, going_left, going_right):
    assert seats(cast(e.Draw(who=who)), EventKind.TOOK) == going_left
    assert seats(cast(e.Draw(who=who), direction=-1), EventKind.TOOK) == going_right


def test_the_fewest_and_the_most_are_never_the_jokers_player():
    assert seats(cast(e.Draw(who=Who.FEWEST), mine="R1"), EventKind.TOOK) == [2]
    assert seats(cast(e.Draw(who=Who.MOST), mine="R1 R2 R3 R4"), EventKind.TOOK) == [1]


def test_effects_happen_in_order():
    assert seats(cast(e.Draw(), e.Reverse(), e.Draw()), EventKind.TOOK) == [1, 4]


def test_each_effect_has_its_own_chosen_player():
    scene = cast(e.Draw(who=Who.CHOSEN), e.Skip(who=Who.CHOSEN)).play("0 choose 3")
    assert scene.view(0).effect == e.Skip(who=Who.CHOSEN)
    assert scene.play("0 choose 1", "0 colour R").awaiting == ("turn", 2)
    assert seats(scene, EventKind.TOOK) == [3]


def test_with_two_players_there_is_nobody_to_choose_between():
    scene = cast(e.Swap(), others=["G1"])
    assert (scene.hands, scene.awaiting) == (["G1", "R1 R2 R3"], ("colour", 0))


def test_the_colour_is_named_before_any_effect_when_one_depends_on_it():
    scene = cast(e.Draw(), e.Discard(who=Who.NEXT, amount="named_colour"))
    assert (scene.sizes[1], scene.awaiting) == (3, ("colour", 0))
    assert scene.play("0 colour G").hands[1] == "Y1 Y2"


def test_a_skip_for_a_later_player_waits_for_their_turn():
    scene = cast(e.Skip(who=Who.CHOSEN)).play("0 choose 2", "0 colour R")
    assert scene.awaiting == ("turn", 1)
    assert scene.play("1 draw").awaiting == ("turn", 3)


def test_a_joker_played_as_the_last_card_has_no_effect():
    assert cast(e.Draw(amount=20), mine="", others=["G7"]).match.totals == (7, 0)


@pytest.mark.parametrize("effect", [e.Copy(), e.Discard(amount="wilds"), e.Swap(other=Who.ME)])
def test_the_table_is_told_when_an_effect_finds_nothing_to_act_on(effect):
    assert [event.did for event in cast(effect).events] == [EventKind.PLAYED, EventKind.FIZZLED]


@pytest.mark.parametrize(
    ("effect", "moves", "left"),
    [
        (e.Discard(amount=20), ["0 pick R1", "0 pick R3"], "R2"),
        (e.Give(amount=20), ["0 pick R1", "0 pick R3"], "R2"),
        (e.Discard(amount="named_colour"), ["0 colour R", "0 pick R1", "0 pick R2"], "R3"),
    ],
)
def test_no_effect_takes_a_last_card_and_reaching_one_exposes_nobody(effect, moves, left):
    scene = cast(effect).play(*moves)
    assert scene.hands[0] == left
    assert scene.refusal(f"0 pick {left}") in ("not-asked", "not-your-turn")
    assert scene.refusal("1 catch") == "nobody-exposed"


def test_nobody_is_robbed_of_their_last_card():
    assert cast(e.Take(who=Who.OTHERS, amount=20)).sizes == [9, 1, 1, 1, 1]


def test_a_card_cannot_be_picked_more_often_than_it_is_held():
    scene = cast(e.Discard(amount=3), mine="R1 R1 R2 R3").play("0 pick R1", "0 pick R1")
    assert scene.options(0) == ["pick R2", "pick R3"]


def test_a_jokers_draw_is_not_stacked_on():
    scene = cast(e.Draw(), others=["RD W4"], rules={"stacking": "mixed"}).play("0 colour R")
    assert (scene.sizes, scene.awaiting) == ([3, 4], ("turn", 1))


def test_drawing_until_a_colour_stops_when_the_cards_run_out():
    scene = cast(e.Draw(amount="named_colour"), draw="Y1").play("0 colour B")
    assert (scene.hands[1], scene.awaiting) == ("R5 Y1 G1 G2 G3", ("turn", 1))


@pytest.mark.parametrize("effect", [e.Swap(other=Who.NEXT), e.Pass(), e.Redeal(sizes="same")])
def test_a_joker_that_replaces_hands_wipes_calls_and_exposes_nobody(effect):
    scene = Scene("J1 R1", "G1 G2", "B1", jokers=[joker(effect)]).play("2 uno", "0 play J1")
    assert (scene.round.called, scene.round.exposed) == ((), None)


def test_any_other_joker_played_down_to_one_card_exposes_its_player():
    assert cast(e.Draw(who=Who.CHOSEN), mine="R1").play("1 catch", "0 choose 2").sizes == [3, 3, 4, 3, 2]


@pytest.mark.parametrize(
    ("before", "sizes", "turn"),
    [
        (["2 play RS"], [3, 2, 3, 2], 2),
        (["1 play RR"], [3, 1, 4, 2], 1),
        (["2 play RD"], [3, 4, 3, 4], 2),
        (["2 play W4 R", "3 accept"], [3, 6, 3, 6], 2),
    ],
)
def test_copy_does_what_the_last_action_card_did_and_cannot_be_answered(before, sizes, turn):
    hands = ("J1 R1 R2 R3", "RR GD", "RS RD W4 G1", "WS G2")
    scene = Scene(*hands, turn=int(before[0][0]), jokers=[joker(e.Copy())])
    scene.play(*before, "0 play J1", "0 colour R")
    assert (scene.sizes, scene.awaiting) == (sizes, ("turn", turn))


def test_copy_deals_the_hands_again_after_a_shuffle_hands():
    scene = Scene("WS J1", "J2 J3 J1", "J2", jokers=[joker(e.Copy())] * 3).play("0 play WS", "0 colour R")
    scene.play(f"1 play {scene.round.hands[1][0]}")
    assert (len(scene.told(EventKind.REDEALT)), scene.sizes) == (2, [1, 1, 2])


def test_reseating_keeps_partners_opposite():
    orders = set()
    for seed in range(60):
        scene = Scene("J1 R1", "G1", "B1", "Y1", jokers=[joker(e.Reseat())], rules={"partners": True})
        scene.match = replace(scene.match, round=replace(scene.round, dice=Dice(str(seed))))
        orders.add(scene.play("0 play J1").round.order)
    assert {abs(order.index(0) - order.index(2)) for order in orders} == {2}
    assert len(orders) == 8


def dared(*moves):
    """Seat 1 is dared, and whoever has not voted after these moves stays silent."""
    scene = cast(e.Dare(text="Sing", forfeit=3)).play(*moves)
    return scene.play(*(f"{seat} abstain" for seat in scene.round.awaited))


@pytest.mark.parametrize(
    "moves",
    [
        pytest.param([], id="silence"),
        pytest.param(["0 blame 1", "0 vote", "2 vote"], id="a tie"),
        pytest.param(["0 blame 1"], id="a ballot never handed in"),
    ],
)
def test_a_dare_counts_as_done_on(moves):
    scene = dared(*moves)
    assert (seats(scene, EventKind.DARE_DONE), scene.sizes[1]) == ([1], 3)


def test_a_dare_fails_on_most_of_the_ballots_that_the_others_hand_in():
    scene = dared("0 blame 1", "0 vote", "1 vote", "2 blame 1", "2 vote", "3 vote")
    assert (seats(scene, EventKind.DARE_FAILED), scene.sizes[1]) == ([1], 6)


def test_only_the_dared_can_be_blamed_or_pay_and_ballots_are_secret():
    scene = cast(e.Dare(text="Sing")).play("0 blame 1")
    assert scene.options(1) == ["forfeit", "vote", "abstain"]
    assert scene.options(2) == ["blame 1", "vote", "abstain"]
    assert [scene.view(seat).prompt.blames for seat in (0, 1, None)] == [((0, 1),), (), ()]


def test_a_forfeit_is_paid_once():
    scene = cast(e.Dare(who=Who.OTHERS, text="Sing"), others=["G1", "B1"]).play("0 blame 1", "1 forfeit")
    assert scene.play("0 vote", "1 vote", "2 vote").sizes == [3, 3, 1]


def test_the_ready_made_jokers_swap_make_the_others_draw_and_play_again():
    scene = Scene("J1 J2 J3 R1", "G1", "B1", jokers=DEFAULT_JOKERS).play("0 play J3", "0 colour R")
    scene.play("0 play J2", "0 colour R", "1 draw", "2 draw", "0 play J1", "0 choose 2")
    assert scene.sizes == [4, 4, 1]


def test_the_gallery_offers_forty_different_jokers():
    assert len({(ready.effects, ready.answer) for ready in GALLERY}) == len(GALLERY) >= 40


@pytest.mark.parametrize(
    "effects",
    [
        [{"effect": "reverse"}] * 7,
        [{"effect": "explode"}],
        [{"effect": "draw", "amount": 0}],
        [{"effect": "draw", "amount": 31}],
        [{"effect": "draw", "amount": True}],
        [{"effect": "give", "who": "me"}],
        [{"effect": "shield", "who": "next"}],
        [{"effect": "dare", "text": "Sing", "forfeit": 31}],
    ],
)
def test_a_joker_outside_the_limits_cannot_be_made(effects):
    with pytest.raises(ValidationError, match="effects"):
        Joker(name="Joker", effects=effects)
