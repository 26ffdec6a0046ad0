"""A worked case for each of a Joker's wider choices, branches, lasting rules and answers."""

from dataclasses import replace

import pytest

from bot.engine.events import EventKind
from bot.engine.jokers import effects as e
from bot.engine.jokers.answering import JokerAnswer
from bot.engine.jokers.branches import Chance, Choice, If
from bot.engine.jokers.joker import Joker
from bot.engine.round import Dice
from tests.engine.scene import Scene, joker

HANDS = ("R1 R2 G3 W J1", "R3 R7 RS B4", "G4 W4", "R6 G7 GD B6 B7 WS")


def played(*effects, hands=HANDS, seed="replay", **position):
    """Seat 0 has played the Joker, and has named red if that comes before any other question."""
    scene = Scene(*hands, jokers=[joker(*effects)], **position)
    scene.match = replace(scene.match, round=replace(scene.round, dice=Dice(seed)))
    scene.play("0 play J1")
    return scene.play("0 colour R") if scene.awaiting[0] == "colour" else scene


@pytest.mark.parametrize(
    ("cards", "left"),
    [
        ("green", "R6 B6 B7 WS"),
        ("named_colour", "G7 GD B6 B7 WS"),
        ((6, 9), "G7 GD B7 WS"),
        ("numbers", "GD WS"),
        ("actions", "R6 G7 B6 B7 WS"),
        ("draws", "R6 G7 B6 B7 WS"),
        ("wilds", "R6 G7 GD B6 B7"),
    ],
)
def test_which_cards(cards, left):
    assert played(e.Discard(who="previous", amount="all", cards=cards)).hands[3] == left


def test_a_number_that_the_player_names():
    scene = played(e.Discard(who="others", amount="all", cards="named_number")).play("0 number 7")
    assert scene.sizes == [4, 3, 2, 4]


@pytest.mark.parametrize(
    ("amount", "left"), [(30, 1), ("all", 1), ("all_but_one", 1), ("half", 3), ("smallest_hand", 2)]
)
def test_how_many_leave_a_hand(amount, left):
    assert played(e.Discard(who="previous", amount=amount, picker="chance")).sizes[3] == left


@pytest.mark.parametrize(
    ("amount", "size"), [("all", 8), ("half", 6), ("largest_hand", 6), ("turned_card", 13)]
)
def test_how_many_are_drawn(amount, size):
    assert played(e.Draw(amount=amount), draw="W Y9" + " Y1" * 12).sizes[1] == size


def test_a_die_is_rolled_once_for_all_and_shows_every_face():
    scenes = [played(e.Draw(who="others", amount="die"), seed=str(seed)) for seed in range(40)]
    rolls = [scene.told(EventKind.ROLLED)[0].count for scene in scenes]
    assert [scene.sizes for scene in scenes] == [[4, 4 + roll, 2 + roll, 6 + roll] for roll in rolls]
    assert set(rolls) == {1, 2, 3, 4, 5, 6}


def test_each_draws_as_many_as_they_discarded():
    scene = played(e.Discard(who="others", amount="all", cards="red"), e.Draw(who="same", amount="same"))
    assert scene.hands[1:] == ["Y1 Y2 Y3 B4", "G4 W4", "Y4 G7 GD B6 B7 WS"]


def test_a_hand_that_is_refilled_goes_whole_even_when_the_pile_is_empty():
    assert played(e.Discard(who="next", amount="all"), e.Draw(amount=2)).hands[1] == "Y1 Y2"
    assert (
        min(played(e.Discard(who="others", amount="all"), e.Draw(who="same", amount=30), draw="").sizes) == 1
    )


@pytest.mark.parametrize(
    ("who", "drew"),
    [
        ("leader", [2]),
        ("last", [0]),
        ("holders", [1, 3]),
        ("lackers", [2, 0]),
        ("first_holder", [1]),
        ("first_lacker", [2]),
    ],
)
def test_who(who, drew):
    scene = played(e.Draw(who=who, holding=(7,)), scores=[0, 10, 90, 20])
    assert [event.seat for event in scene.told(EventKind.TOOK)] == drew


def test_where_low_totals_win_the_leader_has_the_lowest():
    assert played(e.Draw(who="leader"), scores=[50, 10, 90, 20], rules={"scoring": "lowest"}).sizes[1] == 6


def test_a_random_player_is_any_other():
    drew = {played(e.Draw(who="random"), seed=str(seed)).told(EventKind.TOOK)[0].seat for seed in range(20)}
    assert drew == {1, 2, 3}


def test_a_receiver_who_picks_sees_the_hand_and_nobody_else_does():
    scene = played(e.Take(who="next", picker="receiver"), e.Give(who="same"))
    assert [len(scene.told(EventKind.SHOWN, seat)) for seat in (0, 2, None)] == [1, 0, 0]
    assert scene.play("0 pick RS", "0 pick G3").hands[:2] == ["R1 R2 RS W", "R3 R7 G3 B4"]


def test_cards_can_go_between_two_other_players():
    assert played(e.Give(giver="previous", who="next")).play("3 pick WS").sizes == [4, 5, 2, 5]


def test_missed_turns_add_up():
    scene = played(e.Skip(turns=2), e.Skip(), hands=("J1 R1 R2 R3 R4", "B1"))
    assert scene.play("0 play R1", "0 play R2", "0 play R3").awaiting == ("turn", 1)


def test_a_discard_is_taken_back_from_the_last_few():
    scene = played(e.Recall(depth=2), discard="R5 W4 B9")
    assert scene.options(0) == ["pick R5", "pick W4"]
    assert scene.play("0 pick W4").round.discard == ("J1", "R5", "B9")


def test_one_more_card():
    scene = played(e.Again(cards="named_colour"))
    assert scene.options(0) == ["play R1", "play R2", "pass"]
    assert scene.play("0 play R1").awaiting == ("turn", 1)


def test_a_round_counts_double():
    assert played(e.Multiply(), hands=("J1 G3 G4", "R1")).play("1 play R1").match.totals == (0, 14)


@pytest.mark.parametrize(
    ("test", "passes"),
    [
        ({"test": "holds", "cards": "blue"}, True),
        ({"test": "lacks", "cards": "blue"}, False),
        ({"test": "at_most", "size": 4}, True),
        ({"test": "at_least", "size": 5}, False),
        ({"test": "players_at_most", "size": 3}, False),
        ({"test": "players_at_least", "size": 4}, True),
    ],
)
def test_a_test_decides_the_way(test, passes):
    scene = played(If(who="next", ways=[[e.Draw(amount=1)], [e.Draw(amount=3)]], **test))
    assert (scene.sizes[1], scene.told(EventKind.BRANCHED)[0].count) == ((5, 0) if passes else (7, 1))


@pytest.mark.parametrize(
    "effect", [If(who="next", cards="blue", ways=[[e.Skip()], []]), e.Skip(who="holders", holding="blue")]
)
def test_a_test_on_a_hand_tells_only_its_verdict(effect):
    one, other, lacking = (
        played(effect, hands=("J1 R1 R2", hand, "G1")) for hand in ("B1 R2 W", "B7 B8 BS", "G7 G8 GS")
    )
    assert (one.events, one.view(0), one.view(None)) == (other.events, other.view(0), other.view(None))
    assert one.events != lacking.events


def test_chance_takes_every_way_and_says_which():
    wheel = Chance(ways=[[e.Draw(amount=count)] for count in range(1, 7)])
    scenes = [played(wheel, seed=str(seed)) for seed in range(40)]
    outcomes = {(scene.told(EventKind.BRANCHED)[0].count, scene.sizes[1]) for scene in scenes}
    assert outcomes == {(way, 5 + way) for way in range(6)}


def test_the_target_chooses_the_way_and_the_rest_of_the_card_follows():
    scene = played(Choice(who="next", ways=[[e.Draw(who="same", amount=4)], []]), e.Draw(who="me"))
    assert (scene.awaiting, scene.refusal("0 way 1")) == (("way", 1), "not-your-turn")
    assert scene.play("1 way 0").sizes == [6, 8, 2, 6]


def test_a_hand_lies_face_up_for_a_lap():
    scene = played(e.FaceUp()).play("1 draw", "2 draw", "3 draw")
    assert scene.view(None).open_hands == ((1, scene.round.hands[1]),)
    assert scene.play("0 draw").view(None).open_hands == ()


def test_only_one_colour_until_my_next_turn():
    scene = played(e.OnlyColour()).play("1 play R3")
    assert scene.options(2) == ["draw", "uno"]
    assert "play W G" in scene.play("2 draw", "3 draw").options(0)


def test_the_only_colour_allowed_can_be_played_whatever_colour_is_in_force():
    assert played(e.OnlyColour(colour="blue")).options(1) == ["play B4", "draw"]


def test_a_colour_is_wild():
    assert played(e.WildColour(colour="blue")).play("1 play B4").round.colour == "B"


@pytest.mark.parametrize(("lasts", "size"), [("use", 4), ("round", 2)])
def test_safe_from_draws(lasts, size):
    scene = played(e.Safe(lasts=lasts), e.Draw(who="me"), e.Draw(who="me"), hands=("J1 R1 R2", "B1"))
    assert scene.sizes[0] == size


def test_linked_players_draw_together():
    assert played(e.Linked(who="next", other="previous")).play("1 draw", "2 draw", "3 draw").sizes == [
        4,
        6,
        3,
        8,
    ]


def test_the_next_to_draw_takes_more():
    assert played(e.ExtraDraws(amount=3)).play("1 draw", "2 draw").sizes == [4, 8, 3, 6]


def test_a_debt_falls_due_as_that_turn_begins():
    scene = played(e.Debt(amount=4, due=2), hands=("J1 R1 R2 R3", "B1")).play("1 draw", "0 play R1")
    assert scene.sizes[0] == 2
    assert (scene.play("1 play Y1").sizes[0], scene.awaiting) == (6, ("turn", 0))


def test_a_written_rule_lets_each_player_call_out_once_a_lap():
    scene = played(e.Written(text="No talking"), hands=("J1 G1 G2", "B1 B2", "B3 B4"))
    call_out = next(option for option in scene.options(0) if option.startswith("call_out 2"))
    scene.play(f"0 {call_out}", "1 blame 2", "1 vote", "2 vote")
    assert (scene.sizes, scene.awaiting) == ([2, 2, 4], ("turn", 1))
    assert scene.play("1 draw", "2 draw").refusal(f"0 {call_out}") == "called-out-lately"
    assert call_out in scene.play("0 draw").options(0)


@pytest.mark.parametrize(
    ("does", "adds", "choice", "sizes", "turn"),
    [
        ("cancel", 0, [], [2, 2, 1, 1], 2),
        ("return", "double", [], [6, 2, 1, 1], 1),
        ("pass", 1, [], [2, 2, 4, 1], 3),
        ("send", 2, ["1 choose 3"], [2, 2, 1, 5], 0),
    ],
)
def test_a_joker_answers_a_draw_card_in_place_of_its_usual_effects(does, adds, choice, sizes, turn):
    card = Joker(name="Answer", effects=[e.Draw(who="everyone")], answer=JokerAnswer(does=does, adds=adds))
    scene = Scene("RD G1 G2", "J1 B1 B2", "B3", "B4", jokers=[card])
    scene.play("0 play RD", "1 play J1", "1 colour B", *choice)
    assert (scene.sizes, scene.awaiting) == (sizes, ("turn", turn))
