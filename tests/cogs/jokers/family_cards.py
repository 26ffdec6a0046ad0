"""Cards that families write, each with a check of what it does when played."""

import pytest

from bot.engine.events import EventKind
from bot.engine.jokers import effects as e
from bot.engine.jokers.answering import JokerAnswer
from bot.engine.jokers.branches import Chance, Choice, If
from bot.engine.jokers.joker import Joker

MOST_TAPS = 25
MINE, NEXT, LAST = "J1 R1 R2 G3 B4", "R7 B2 B3", "R8 G1"
IDEAS = []


def idea(*effects, answer=None, taps=MOST_TAPS):
    """The function gets `deal`, which sets up a position whose `J1` is the saved Joker."""

    def listed(check):
        joker = Joker(name="Idea", effects=effects, answer=answer)
        IDEAS.append(pytest.param(joker, taps, check, id=check.__name__))

    return listed


def outcomes(deal, *moves):
    """Of the same position under many seeds."""
    return [deal(seed=seed).play(*moves) for seed in range(60)]


def face_up(scene):
    return {rule.holder for rule in scene.round.lasting if rule.behaviour.shows_hand}


@idea(e.Dare(text="Sing", forfeit=25))
def a_dare_or_draw_25(deal):
    assert deal(draw=" ".join(["Y1"] * 30)).play("0 play J1 R", "1 forfeit").sizes == [4, 28, 2]


@idea(e.Skip(turns=2))
def the_next_player_misses_two_turns(deal):
    scene = deal(MINE, NEXT, "R8 R9 G1 G2").play(
        "0 play J1 R", "2 play R8", "0 play R1", "2 play R9", "0 play R2"
    )
    assert scene.awaiting == ("turn", 1)


@idea(e.Discard(who="next", amount="all"), e.Draw(amount=7))
def the_next_player_throws_in_their_hand_and_draws_7(deal):
    assert deal().play("0 play J1 R").hands[1] == "Y1 Y2 Y3 Y4 Y6 Y7 Y8"


@idea(e.Discard(amount="all"), e.Draw(who="me", amount="same"))
def i_trade_my_hand_for_as_many_new_cards(deal):
    assert deal().play("0 play J1 R").hands[0] == "Y1 Y2 Y3 Y4"


@idea(e.Pass(cards="red"))
def everyone_passes_all_their_reds_left(deal):
    assert deal().play("0 play J1 R").hands == ["R8 G3 B4", "R1 R2 B2 B3", "R7 G1"]


@idea(e.Redeal(who="chosen", other="chosen"))
def two_chosen_hands_are_pooled_and_dealt_again(deal):
    scene = deal(MINE, "B1 B2 B3 B6 B7", "G1", "R9").play("0 play J1 R", "0 choose 1", "0 choose 2")
    assert (scene.hands[0], scene.sizes, scene.hands[3]) == ("R1 R2 G3 B4", [4, 3, 3, 1], "R9")


@idea(e.CountCards(), e.Draw(amount="same"))
def the_next_player_draws_one_for_each_action_card_that_i_hold(deal):
    assert deal("J1 R1 RS GD BS W", NEXT, LAST).play("0 play J1 R").sizes == [5, 6, 2]


@idea(e.WhenDrawn())
def whoever_draws_this_shows_it_and_takes_3_more(deal):
    scene = deal("G1", NEXT, LAST, draw="J1 Y1 Y2 Y3 Y4").play("0 draw")
    assert (scene.hands[0], scene.told(EventKind.SPRUNG)[0].card) == ("Y1 Y2 Y3 G1 J1", "J1")


@idea(e.Point(), e.Draw(who="same", amount="same"))
def all_point_at_someone_who_draws_one_for_each_finger(deal):
    assert deal().play("0 play J1 R", "2 choose 1", "0 choose 1", "1 choose 0").sizes == [5, 5, 2]


@idea(e.PutOut())
def the_next_player_is_out(deal):
    scene = deal().play("0 play J1 R")
    assert (scene.round.order, scene.awaiting) == ((0, 2), ("turn", 2))


@idea(e.Draw(who="smallest", amount=4))
def the_smallest_hand_draws_4_even_if_it_is_mine_or_shared(deal):
    assert deal("J1 R1 R2", NEXT, LAST).play("0 play J1 R").sizes == [6, 3, 6]


@idea(e.Pass(part=1))
def everyone_passes_one_card_left(deal):
    scene = deal().play("0 play J1 R", "0 pick G3", "1 pick B2", "2 pick R8")
    assert scene.hands == ["R1 R2 R8 B4", "R7 G3 B3", "G1 B2"]


@idea(e.Discard(who="everyone", picker="chance"))
def everyone_loses_a_card_at_random(deal):
    scenes = outcomes(deal, "0 play J1 R")
    assert {tuple(scene.sizes) for scene in scenes} == {(3, 2, 1)}
    assert {scene.hands[2] for scene in scenes} == {"R8", "G1"}


@idea(e.Draw(who="chosen", amount="until", cards=(1, 2, 3, 4)))
def a_player_i_choose_draws_until_a_1_2_3_or_4(deal):
    assert deal(draw="Y9 Y7 Y3 Y1").play("0 play J1 R", "0 choose 2").hands[2] == "R8 Y3 Y7 Y9 G1"


@idea(e.Give(who="chosen", amount="all_but_one"))
def i_give_away_all_but_one_card(deal):
    scene = deal().play("0 play J1 R", "0 choose 2", "0 pick R2")
    assert (scene.hands[0], scene.sizes) == ("R2", [1, 3, 5])


@idea(e.Discard(who="everyone", amount="smallest_hand"))
def everyone_discards_down_to_the_smallest_hand(deal):
    scene = deal().play("0 play J1 R", "0 pick G3", "0 pick B4", "1 pick B2")
    assert scene.hands == ["R1 R2", "R7 B3", "R8 G1"]


@idea(e.Take(picker="receiver"), e.Give(who="same"))
def i_look_at_a_hand_take_a_card_and_give_one_back(deal):
    scene = deal().play("0 play J1 R", "0 choose 1", "0 pick R7", "0 pick G3")
    assert scene.hands[:2] == ["R1 R2 R7 B4", "G3 B2 B3"]
    assert scene.told(EventKind.SHOWN, to=0) and not any(
        shown.cards for shown in scene.told(EventKind.SHOWN, to=2)
    )


@idea(e.Recall())
def i_take_back_a_recent_discard(deal):
    assert deal(discard="R5 G5 G9").play("0 play J1 R", "0 pick G5").hands[0] == "R1 R2 G3 G5 B4"


@idea(e.Again(cards="named_colour"))
def i_play_one_more_card_of_the_colour_i_name(deal):
    scene = deal().play("0 play J1 G")
    assert [move for move in scene.options(0) if move.startswith("play")] == ["play G3"]
    assert (scene.play("0 play G3").sizes[0], scene.awaiting) == (3, ("turn", 1))


@idea(e.Discard(who="others", amount="named_colour"), e.Draw(who="others", amount="same"))
def the_others_discard_the_named_colour_and_draw_as_many(deal):
    assert deal().play("0 play J1 B").hands[1:] == ["R7 Y1 Y2", LAST]


@idea(e.Draw(who="leader", amount=5))
def the_leader_on_points_draws_5(deal):
    assert deal(scores=[10, 0, 90]).play("0 play J1 R").sizes == [4, 3, 7]


@idea(e.Multiply())
def this_round_counts_double(deal):
    assert deal(MINE, "R7", LAST).play("0 play J1 R", "1 play R7").match.totals == (0, 2 * 19, 0)


@idea(e.Draw(who="holders", holding=(7,)))
def anyone_holding_a_7_draws_2(deal):
    assert deal("J1 G7 R1", NEXT, LAST).play("0 play J1 R").sizes == [4, 5, 2]


@idea(If(who="everyone", test="lacks", ways=((e.Draw(who="same", amount=3),), (e.Draw(who="me", amount=3),))))
def those_without_the_named_colour_draw_3_and_if_all_have_it_i_do(deal):
    assert [deal().play(f"0 play J1 {colour}").sizes for colour in "BR"] == [[4, 3, 5], [7, 3, 2]]


@idea(
    If(
        who="chosen",
        cards="draws",
        ways=((e.Take(who="same", amount="all", cards="draws"),), (e.Draw(who="same"),)),
    )
)
def i_take_a_players_draw_cards_and_if_they_have_none_they_draw_2(deal):
    robbed, spared = (deal(MINE, "R7 BD W4", LAST).play("0 play J1 R", f"0 choose {seat}") for seat in (1, 2))
    assert (robbed.hands[1], robbed.sizes, spared.sizes) == ("R7", [6, 1, 2], [4, 3, 4])


@idea(If(test="at_most", ways=((e.Draw(who="chosen"),), (e.Give(who="chosen", amount=2),))))
def i_give_two_cards_away_or_with_two_or_fewer_the_receiver_draws_2(deal):
    assert deal().play("0 play J1 R", "0 choose 2", "0 pick G3", "0 pick B4").sizes == [2, 3, 4]
    assert deal("J1 R1 R2", NEXT, LAST).play("0 play J1 R", "0 choose 2").sizes == [2, 3, 4]


@idea(Chance(ways=((e.Discard(amount=2),), (e.Draw(who="me"),))))
def on_a_coin_i_discard_2_or_draw_2(deal):
    scenes = outcomes(deal, "0 play J1 R")
    picking = [scene for scene in scenes if scene.awaiting == ("pick", 0)]
    assert {scene.sizes[0] for scene in scenes if scene not in picking} == {6}
    assert {scene.play("0 pick G3", "0 pick B4").hands[0] for scene in picking} == {"R1 R2"}


@idea(e.Draw(amount="die"))
def the_next_player_draws_a_dies_roll(deal):
    rolls = {(s.told(EventKind.ROLLED)[0].count, s.sizes[1] - 3) for s in outcomes(deal, "0 play J1 R")}
    assert rolls == {(pips, pips) for pips in range(1, 7)}


@idea(e.Draw(amount="turned_card"))
def the_next_player_draws_the_number_on_a_turned_card(deal):
    assert deal(draw="G4 Y1 Y1 Y2 Y2 Y3").play("0 play J1 R").hands[1] == "R7 Y1 Y1 Y2 Y2 B2 B3"


@idea(
    Chance(
        ways=[
            [way]
            for way in (
                e.Draw(),
                e.Draw(who="me"),
                e.Draw(who="others"),
                e.Skip(),
                e.Pass(),
                e.Swap(other="next"),
            )
        ]
    ),
    taps=40,
)
def a_wheel_of_six_effects(deal):
    assert {(*scene.sizes, scene.round.turn) for scene in outcomes(deal, "0 play J1 R")} == {
        (4, 5, 2, 1),
        (6, 3, 2, 1),
        (4, 5, 4, 1),
        (4, 3, 2, 2),
        (2, 4, 3, 1),
        (3, 4, 2, 1),
    }


@idea(Choice(ways=((e.Draw(),), (e.Skip(),), (e.Pass(),))))
def i_choose_one_of_three_effects(deal):
    scenes = [deal().play("0 play J1 R", f"0 way {way}") for way in range(3)]
    assert [(*scene.sizes, scene.round.turn) for scene in scenes] == [
        (4, 5, 2, 1),
        (4, 3, 2, 2),
        (2, 4, 3, 1),
    ]


@idea(Choice(who="next", ways=((e.Draw(who="same", amount=4),), (e.Reveal(who="same", to="table"),))))
def the_next_player_chooses_to_draw_4_or_show_their_hand(deal):
    drew, showed = (deal().play("0 play J1 R", f"1 way {way}") for way in range(2))
    assert (drew.sizes[1], drew.told(EventKind.SHOWN), showed.sizes[1]) == (7, [], 3)
    assert [" ".join(event.cards) for event in showed.told(EventKind.SHOWN)] == [NEXT]


@idea(e.Discard(who="everyone", cards="named_number"))
def i_name_a_number_and_everyone_who_holds_it_discards_one(deal):
    scene = deal().play("0 play J1 R", "0 number 3", "0 pick G3", "1 pick B3")
    assert scene.hands == ["R1 R2 B4", "R7 B2", LAST]


@idea(e.FaceUp())
def the_next_players_hand_is_face_up_for_a_lap(deal):
    scene = deal().play("0 play J1 R", "1 play R7", "2 play R8")
    assert face_up(scene) == {1}
    assert face_up(scene.play("0 play R1")) == set()


@idea(e.OnlyColour())
def only_the_named_colour_until_my_next_turn(deal):
    scene = deal("J1 G8 R1", NEXT, "R8 G7 G1").play("0 play J1 R", "1 play R7")
    assert "play G7" not in scene.options(2)
    assert "play G8" in scene.play("2 play R8").options(0)


@idea(e.WildColour(colour="yellow"))
def yellow_is_wild_for_a_lap(deal):
    scene = deal(MINE, "R7 Y9 B3", LAST).play("0 play J1 R")
    assert "play Y9" in scene.options(1)
    assert "play Y9" not in scene.play("1 play R7", "2 play R8", "0 play R1").options(1)


@idea(e.Linked())
def two_players_draw_together_until_the_next_wild(deal):
    scene = deal(MINE, NEXT, "W R8 G1").play("0 play J1 R", "0 choose 1", "1 draw")
    assert scene.sizes == [4, 4, 4]
    assert scene.play("2 play W R", "0 play R1", "1 draw").sizes == [3, 5, 3]


@idea(e.ExtraDraws(amount=3))
def the_next_to_draw_takes_3_more(deal):
    assert deal().play("0 play J1 R", "1 draw", "2 draw").sizes == [4, 7, 3]


@idea(e.Safe(who="chosen", lasts="wild"))
def a_player_i_choose_is_safe_until_the_next_wild(deal):
    scene = deal("J1 W R1 R2", "RD RD B2 B3", LAST).play("0 play J1 R", "0 choose 2", "1 play RD")
    assert scene.sizes[2] == 2
    assert scene.play("2 play R8", "0 play W R", "1 play RD").sizes[2] == 3


@idea(e.Written(text="No talking"))
def no_talking_this_round_or_draw_2(deal):
    scene = deal().play("0 play J1 R")
    [accusation] = [move for move in scene.options(1) if move.startswith("call_out 2")]
    assert scene.play(f"1 {accusation}", "2 forfeit").sizes == [4, 3, 4]


@idea(e.Discard(amount=3), e.Debt())
def i_discard_3_now_and_draw_4_in_three_turns(deal):
    scene = deal("J1 R1 R2 R3 G3 B4 B6", NEXT, LAST).play(
        "0 play J1 R", "0 pick G3", "0 pick B4", "0 pick B6"
    )
    assert scene.play("1 draw", "2 draw", "0 play R1", "1 play R7", "2 play R8", "0 draw").sizes[0] == 3
    assert scene.play("1 draw", "2 draw").sizes[0] == 7


def facing_a_draw_two(deal):
    return deal(MINE, NEXT, "RD R8 G1", turn=2).play("2 play RD")


@idea(answer=JokerAnswer())
def nope_cancels_a_draw_card(deal):
    scene = facing_a_draw_two(deal).play("0 play J1 R")
    assert (scene.sizes, scene.awaiting) == ([4, 3, 2], ("turn", 1))


@idea(answer=JokerAnswer(does="return", adds="double"))
def mirror_returns_a_draw_card_doubled(deal):
    assert facing_a_draw_two(deal).play("0 play J1 R").sizes == [4, 3, 6]


@idea(answer=JokerAnswer(does="send", adds=2))
def it_adds_2_to_a_stack_and_sends_it_to_anyone(deal):
    assert facing_a_draw_two(deal).play("0 play J1 R", "0 choose 1").sizes == [4, 7, 2]


@idea(e.Give(who="fewest", giver="most", amount=2, picker="chance"))
def the_largest_hand_gives_two_to_the_smallest(deal):
    assert deal().play("0 play J1 R").sizes == [4, 1, 4]


@idea(e.Discard(who="last", amount=2, picker="chance"))
def the_last_on_points_loses_two_cards(deal):
    assert deal(scores=[10, 0, 90]).play("0 play J1 R").sizes == [4, 1, 2]


@idea(e.Swap(other="random"))
def i_swap_hands_with_someone_at_random(deal):
    assert {scene.hands[0] for scene in outcomes(deal, "0 play J1 R")} == {NEXT, LAST}


@idea(e.Give(amount="all", cards="red"))
def i_give_all_my_red_cards_to_the_next_player(deal):
    assert deal().play("0 play J1 G").hands[:2] == ["G3 B4", "R1 R2 R7 B2 B3"]


@idea(e.Draw(amount="all"))
def the_next_player_doubles_their_hand(deal):
    assert deal().play("0 play J1 R").sizes == [4, 6, 2]


@idea(e.Take(who="others", amount="all", cards="named_number"))
def go_fish(deal):
    assert deal().play("0 play J1 R", "0 number 7").hands[:2] == ["R1 R2 R7 G3 B4", "B2 B3"]


@idea(e.Give(who="others"))
def on_my_birthday_everyone_gets_a_card_from_me(deal):
    assert deal().play("0 play J1 R", "0 pick G3", "0 pick B4").sizes == [2, 4, 3]


@idea(e.FaceUp(who="everyone", lasts="colour"))
def all_hands_are_open_until_the_colour_changes(deal):
    scene = deal(MINE, NEXT, "G7 G1").play("0 play J1 R", "1 play R7")
    assert face_up(scene) == {None}
    assert face_up(scene.play("2 play G7")) == set()


@idea(If(who="fewest", test="at_most", size=1, ways=((e.Draw(who="same", amount=5),), ())))
def whoever_is_on_their_last_card_draws_5(deal):
    assert [deal(MINE, NEXT, last).play("0 play J1 R").sizes[2] for last in ("R8", LAST)] == [6, 2]


@idea(e.Reverse(), answer=JokerAnswer(does="pass"))
def hot_potato_passes_a_draw_card_on_or_else_reverses(deal):
    assert facing_a_draw_two(deal).play("0 play J1 R").sizes == [4, 5, 2]
    assert deal().play("0 play J1 R").awaiting == ("turn", 2)


@idea(e.SkipAhead())
def i_say_who_plays_next(deal):
    scenes = [deal(MINE, NEXT, LAST, "B8 B9").play("0 play J1 R", f"0 choose {seat}") for seat in (1, 2, 3)]
    assert [scene.awaiting for scene in scenes] == [("turn", 1), ("turn", 2), ("turn", 3)]
    for seat in (1, 2, 3):
        backwards = deal(MINE, NEXT, LAST, "B8 B9", direction=-1).play("0 play J1 R", f"0 choose {seat}")
        assert (backwards.awaiting, backwards.round.skips) == (("turn", seat), ())
