"""Each thing that people write on a blank card, played by seat 0 at the same table."""

from bot.engine.events import EventKind
from tests.engine.ideas import IDEAS
from tests.engine.scene import Scene

MINE, NEXT, SMALLEST, LARGEST = HANDS = ["R1 R2 G3 W", "R3 RS B4 J2", "R4 W4", "R6 G6 G7 B6 B7 WS"]


def played(idea, *moves, **position):
    scene = Scene(f"{MINE} J1", *HANDS[1:], jokers=[IDEAS[idea]], **position)
    return scene.play("0 play J1", *moves)


def pool(hands):
    return sorted(" ".join(hands).split())


def shown(scene, to):
    return [(event.seat, " ".join(event.cards)) for event in scene.told(EventKind.SHOWN, to)]


def test_the_next_player_draws_10():
    scene = played("The next player draws 10", "0 colour R")
    assert (scene.sizes, scene.awaiting) == ([4, 14, 2, 6], ("turn", 1))


def test_the_next_player_draws_2():
    scene = played("The next player draws 2", "0 colour R", direction=-1)
    assert (scene.sizes, scene.awaiting) == ([4, 4, 2, 8], ("turn", 3))


def test_everyone_else_draws_2():
    scene = played("Everyone else draws 2", "0 colour R")
    assert (scene.sizes, scene.awaiting) == ([4, 6, 4, 8], ("turn", 1))


def test_everyone_else_draws_1_and_i_go_again():
    scene = played("Everyone else draws 1 and I go again", "0 colour R")
    assert (scene.sizes, scene.awaiting) == ([4, 5, 3, 7], ("turn", 0))


def test_the_next_player_draws_until_the_named_colour():
    scene = played("The next player draws until the named colour", "0 colour G", draw="Y1 W G9 G8")
    assert (scene.hands[1], scene.awaiting) == ("R3 RS Y1 G9 B4 W J2", ("turn", 1))


def test_skip_the_next_player():
    assert played("Skip the next player", "0 colour R").awaiting == ("turn", 2)


def test_skip_everyone():
    scene = played("Skip everyone", "0 colour R")
    assert scene.awaiting == ("turn", 0)
    assert scene.play("0 play R1").awaiting == ("turn", 1)


def test_reverse():
    scene = played("Reverse", "0 colour R")
    assert (scene.round.direction, scene.awaiting) == (-1, ("turn", 3))


def test_i_swap_hands_with_anyone():
    scene = played("I swap hands with anyone")
    assert scene.options(0) == ["choose 1", "choose 2", "choose 3"]
    assert scene.play("0 choose 2").hands == [SMALLEST, NEXT, MINE, LARGEST]
    assert scene.awaiting == ("colour", 0)


def test_the_next_player_swaps_with_someone_i_choose():
    scene = played("The next player swaps with someone I choose")
    assert scene.options(0) == ["choose 2", "choose 3"]
    assert scene.play("0 choose 3").hands == [MINE, LARGEST, SMALLEST, NEXT]


def test_the_smallest_and_largest_other_hands_swap():
    assert played("The smallest and largest other hands swap").hands == [MINE, NEXT, LARGEST, SMALLEST]


def test_pool_all_hands_and_deal_them_evenly():
    scene = played("Pool all hands and deal them evenly")
    assert (scene.sizes, pool(scene.hands)) == ([4, 4, 4, 4], pool(HANDS))
    assert not set(scene.hands) & set(HANDS)


def test_pool_them_and_deal_back_the_same_sizes():
    scene = played("Pool them and deal back the same sizes")
    assert (scene.sizes, pool(scene.hands)) == ([4, 4, 2, 6], pool(HANDS))
    assert not set(scene.hands) & set(HANDS)


def test_pass_all_hands_right_then_reverse():
    scene = played("Pass all hands right, then reverse", "0 colour R")
    assert (scene.hands, scene.awaiting) == ([NEXT, SMALLEST, LARGEST, MINE], ("turn", 3))


def test_everyone_passes_half_a_hand_on():
    scene = played("Everyone passes half a hand on")
    assert scene.awaiting == ("pick", 0, 1, 2, 3)
    scene.play("3 pick R6", "0 pick R1", "2 pick R4", "1 pick B4", "0 pick W", "3 pick G6", "1 pick J2")
    assert (scene.hands, scene.awaiting) == (HANDS, ("pick", 3))
    assert scene.play("3 pick G7").hands == ["R2 R6 G3 G6 G7", "R1 R3 RS W", "B4 W4 J2", "R4 B6 B7 WS"]


def test_i_give_two_cards_away():
    scene = played("I give two cards away", "0 choose 2", "0 pick G3", "0 pick R1")
    assert scene.hands == ["R2 W", NEXT, "R1 R4 G3 W4", LARGEST]


def test_i_steal_a_card():
    scene = played("I steal a card", "0 choose 1")
    assert (scene.sizes, pool(scene.hands[:2])) == ([5, 3, 2, 6], pool([MINE, NEXT]))


def test_i_take_two_from_the_largest_hand():
    scene = played("I take two from the largest hand")
    assert (scene.sizes, pool(scene.hands[::3])) == ([6, 4, 2, 4], pool([MINE, LARGEST]))


def test_everyone_else_discards_their_wilds():
    assert played("Everyone else discards their wilds").hands == [MINE, "R3 RS B4", "R4", "R6 G6 G7 B6 B7"]


def test_everyone_discards_their_wilds():
    scene = played("Everyone discards their wilds")
    assert (scene.hands, scene.round.top) == (["R1 R2 G3", "R3 RS B4", "R4", "R6 G6 G7 B6 B7"], "J1")


def test_a_player_i_choose_shows_me_their_hand():
    scene = played("A player I choose shows me their hand", "0 choose 2")
    assert [shown(scene, to) for to in (0, 1, 2, 3, None)] == [[(2, SMALLEST)], [], [], [], []]
    assert [(event.seat, event.target) for event in scene.told(EventKind.PEEKED)] == [(0, 2)]


def test_the_next_player_shows_the_table_their_hand():
    scene = played("The next player shows the table their hand")
    assert [shown(scene, to) for to in (0, 1, 2, 3, None)] == [[(1, NEXT)]] * 5


def test_the_next_player_sings_or_draws_2():
    idea = "The next player sings or draws 2"
    sang = played(idea, "0 vote", "1 vote", "2 vote", "3 vote")
    assert (sang.sizes, sang.awaiting) == ([4, 4, 2, 6], ("colour", 0))
    would_not = played(idea, "1 forfeit")
    assert (would_not.sizes, would_not.awaiting) == ([4, 6, 2, 6], ("colour", 0))


def test_the_next_player_tells_a_joke():
    scene = played("The next player tells a joke")
    assert scene.view(None).prompt.dare == "Tell a joke"
    scene.play("0 blame 1", "0 vote", "1 abstain", "2 abstain", "3 abstain")
    assert ([event.seat for event in scene.told(EventKind.DARE_FAILED)], scene.hands) == ([1], HANDS)


def test_everyone_roars_like_a_lion():
    scene = played("Everyone roars like a lion", "0 blame 2", "1 blame 2", "1 blame 3", "2 blame 0")
    scene.play("3 blame 0", "0 vote", "1 vote", "2 vote", "3 vote")
    assert scene.sizes == [5, 4, 3, 6]
    assert [event.seat for event in scene.told(EventKind.DARE_DONE)] == [1, 3]


def test_i_am_safe_from_the_next_draw_card():
    scene = played("I am safe from the next draw card", "0 colour R", "1 draw", "2 draw", draw="Y1 Y2 RD RD")
    scene.play("3 draw", "3 play RD")
    assert (scene.hands[0], scene.awaiting) == (MINE, ("turn", 0))
    assert scene.play("0 play R1", "1 play R3", "2 play R4", "3 draw", "3 play RD").sizes[0] == 5


def test_the_next_player_may_play_no_action_card():
    scene = played("The next player may play no action card", "0 colour R")
    assert scene.options(1) == ["play R3", "play J2", "draw"]
    assert "play RS" in scene.play("1 draw", "2 draw", "3 draw", "0 draw").options(1)


def test_the_next_player_may_play_no_joker():
    scene = played("The next player may play no Joker", "0 colour R")
    assert scene.options(1) == ["play R3", "play RS", "draw"]
    assert "play J2" in scene.play("1 draw", "2 draw", "3 draw", "0 draw").options(1)


def test_no_red_for_a_lap():
    scene = played("No red for a lap", "0 colour R")
    for seat, card in [(1, "R3"), (2, "R4"), (3, "R6"), (0, "R1")]:
        assert scene.refusal(f"{seat} play {card}") == "not-playable"
        scene.play(f"{seat} draw")
    assert scene.play("1 play R3").round.top == "R3"


def test_change_seats():
    scene = played("Change seats", "0 colour R")
    assert (scene.round.order, scene.hands) == ((0, 3, 1, 2), HANDS)
    assert scene.awaiting == ("turn", 3)
    assert scene.play("3 play R6").awaiting == ("turn", 1)


def test_copy_the_last_action_card():
    scene = Scene(f"{MINE} J1", *HANDS[1:], turn=1, jokers=[IDEAS["Copy the last action card"]])
    scene.play("1 play RS", "3 play R6", "0 play J1", "0 colour R")
    assert ([event.card for event in scene.told(EventKind.COPIED)], scene.awaiting) == (["RS"], ("turn", 2))


def test_the_smallest_hand_draws_3():
    assert played("The smallest hand draws 3").sizes == [4, 4, 5, 6]


def test_the_largest_hand_discards_half():
    scene = played("The largest hand discards half", "3 pick WS", "3 pick B7", "3 pick G7")
    assert (scene.hands[3], scene.awaiting) == ("R6 G6 B6", ("colour", 0))


def test_the_next_player_draws_up_to_the_largest_hand():
    assert played("The next player draws up to the largest hand").sizes == [4, 6, 2, 6]


def test_i_discard_all_my_cards_of_the_named_colour():
    scene = played("I discard all my cards of the named colour", "0 colour R")
    assert (scene.hands, scene.awaiting) == (["G3 W", *HANDS[1:]], ("turn", 1))
