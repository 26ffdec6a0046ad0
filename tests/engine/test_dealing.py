"""The deck, the shuffle, the first dealer and the first card."""

from collections import Counter
from itertools import permutations

import pytest

from bot.engine.cards import Face, deck, parse_cards, points
from bot.engine.deal import first_dealer
from bot.engine.house_rules import HouseRules
from bot.engine.match import Match
from bot.engine.refusal import Refused
from bot.engine.round import Dice
from tests.engine.scene import Scene, joker


def test_the_deck_has_112_cards():
    assert Counter(card.face for card in deck()) == {
        Face.NUMBER: 76,
        Face.SKIP: 8,
        Face.REVERSE: 8,
        Face.DRAW_TWO: 8,
        Face.WILD: 4,
        Face.DRAW_FOUR: 4,
        Face.SHUFFLE: 1,
        Face.JOKER: 3,
    }
    assert (deck().count("R0"), deck().count("R9")) == (1, 2)
    assert points(deck()) == 4 * 2 * 45 + 24 * 20 + 8 * 50 + 4 * 40


def test_the_table_decides_how_many_jokers_go_in():
    assert [len(deck(jokers)) for jokers in range(4)] == [109, 110, 111, 112]


def test_the_shuffle_is_pinned_so_that_a_saved_match_plays_the_same_on_any_python():
    first, dice = Dice("pinned").shuffle(range(10))
    assert first == (7, 4, 6, 1, 9, 0, 2, 3, 5, 8)
    assert dice.shuffle(range(10)) == ((5, 0, 4, 9, 7, 6, 8, 1, 3, 2), Dice("pinned", 2))


def test_the_deal_is_pinned_too():
    round = Match.start(2, HouseRules(), (), "pinned")[0].round
    assert round.hands == (parse_cards("R0 R3 R7 RS Y6 Y6 Y8"), parse_cards("RS Y3 Y5 G2 G2 G7 B3"))
    assert (round.top, round.dealer) == ("R8", 1)


def test_the_shuffle_favours_no_order():
    seen = Counter(Dice("fair", rolls).shuffle("abcd")[0] for rolls in range(24 * 200))
    chi_squared = sum((seen[order] - 200) ** 2 / 200 for order in permutations("abcd"))
    assert chi_squared < 49.7  # one fair shuffle in a thousand exceeds this, at 23 degrees of freedom


class StackedDice:
    """Each shuffle comes out as the next of these piles."""

    def __init__(self, *piles):
        self.piles = piles

    def shuffle(self, _):
        return parse_cards(self.piles[0]), StackedDice(*self.piles[1:])


@pytest.mark.parametrize(
    ("draws", "dealer"),
    [
        pytest.param(["R3 G8 B5"], 1, id="the highest number deals"),
        pytest.param(["W4 RS B1"], 2, id="a symbol counts 0"),
        pytest.param(["R9 G2 B9", "Y1 Y4 Y9"], 2, id="only the tied draw again"),
        pytest.param(["R0 W J1", "R2 G2 B1", "Y7 Y6"], 0, id="a 0 ties with symbols"),
    ],
)
def test_the_first_dealer(draws, dealer):
    assert first_dealer((0, 1, 2), deck(), StackedDice(*draws))[0] == dealer


def test_any_seat_may_be_the_first_dealer():
    dealers = {Match.start(5, HouseRules(), (), str(seed))[0].round.dealer for seed in range(40)}
    assert dealers == {0, 1, 2, 3, 4}


def test_the_deal_passes_left_whatever_the_direction():
    match, _ = Scene("R1", "G1", "B1", dealer=2, direction=-1).play("0 play R1").match.next_round()
    assert (match.round.dealer, match.round_number) == (0, 2)


@pytest.mark.parametrize(
    ("players", "rules", "size"),
    [(2, {}, 7), (10, {}, 7), (2, {"hand_size": 3}, 3), (10, {"hand_size": 10}, 10)],
)
def test_everyone_is_dealt_a_hand(players, rules, size):
    for seed in range(20):
        round = Match.start(players, HouseRules(**rules), (), str(seed))[0].round
        extra = [len(hand) - size for hand in round.hands if len(hand) != size]
        assert extra == ([2] if round.top.face is Face.DRAW_TWO else [])


@pytest.mark.parametrize(("players", "partners"), [(1, False), (26, False), (3, True), (6, True)])
def test_a_match_is_for_2_to_25_and_partners_for_four(players, partners):
    with pytest.raises(Refused):
        Match.start(players, HouseRules(partners=partners), (), "seed")


def opening(draw, hands=("RD R1", "G1 G2", "B1 B2"), **position):
    return Scene(*hands, discard="", draw=draw, **position)


def test_the_dealers_left_begins():
    assert [opening("R5", dealer=dealer).round.turn for dealer in range(3)] == [1, 2, 0]


@pytest.mark.parametrize("card", ["RS", "RR", "RD"])
def test_with_two_players_an_opening_action_card_lets_the_dealer_begin(card):
    assert opening(f"{card} Y1 Y2", hands=("G1", "B1")).awaiting == ("turn", 1)


def test_an_opening_draw_2_cannot_be_stacked_on():
    scene = opening("GD Y1 Y2", rules={"stacking": "mixed"})
    assert (scene.sizes, scene.awaiting) == ([4, 2, 2], ("turn", 1))


def test_an_opening_joker_has_no_effect():
    scene = opening("J1 Y1 Y2", jokers=[joker({"effect": "draw", "who": "everyone"})])
    assert scene.awaiting == ("colour", 0)
    assert (scene.play("0 colour G").sizes, scene.awaiting) == ([2, 2, 2], ("turn", 0))


def test_every_opening_wild_draw_4_goes_under_the_draw_pile():
    round = opening("W4 W4 G3 Y1").round
    assert (round.discard, round.draw) == (("G3",), ("Y1", "W4", "W4"))


@pytest.mark.parametrize("card", ["R7", "R0"])
def test_an_opening_7_or_0_moves_no_hands(card):
    scene = opening(card, rules={"seven_zero": True})
    assert (scene.hands, scene.awaiting) == (["R1 RD", "G1 G2", "B1 B2"], ("turn", 0))
