"""Tables of 11 to 25, on every deck."""

from collections import Counter
from random import Random

import pytest

from bot.ai.counting import CardCount
from bot.ai.level import Level
from bot.ai.player import decide
from bot.engine.cards import ALL_JOKER_CARDS
from bot.engine.house_rules import MOST_PLAYERS, SEATS_A_BOX, HouseRules
from bot.engine.jokers.gallery import DEFAULT_JOKERS
from bot.engine.match import Match
from bot.engine.refusal import Refused
from bot.engine.view import View
from tests.engine import invariants
from tests.engine.random_jokers import any_joker
from tests.engine.strategies import jokers_in_hand, random_play, rule_values, without_clashes
from tests.sizes import sized

DECKS = rule_values()["deck"]


@pytest.mark.parametrize(
    ("players", "hand_size", "boxes"),
    [(10, 10, 1), (11, 3, 2), (20, 7, 2), (21, 3, 3), (25, 7, 3), (16, 10, 2), (17, 10, 3), (25, 10, 4)],
)
def test_a_box_is_added_for_each_ten_seats_or_sooner_and_jokers_are_not(players, hand_size, boxes):
    round = Match.start(players, HouseRules(hand_size=hand_size), DEFAULT_JOKERS, "big")[0].round
    cards = Counter(card for pile in (round.draw, round.discard, *round.hands) for card in pile)
    jokers = [count for card, count in cards.items() if card in ALL_JOKER_CARDS]
    assert (cards.total() - len(jokers), jokers) == (109 * boxes, [1, 1, 1])


def test_a_26th_player_is_refused():
    with pytest.raises(Refused):
        Match.start(MOST_PLAYERS + 1, HouseRules(), (), "big")


def test_an_eleventh_player_who_joins_a_match_brings_a_second_box():
    match, _ = Match.start(10, HouseRules(target=1000), (), "big")[0].call_round()
    assert (match.round.boxes, match.next_round(joining=(10,))[0].round.boxes) == (1, 2)


@pytest.mark.parametrize("deck", DECKS)
def test_every_size_under_random_rules_and_jokers(deck):
    for players in range(SEATS_A_BOX + 1, MOST_PLAYERS + 1):
        chance = Random(f"{deck} {players}")
        chosen = {
            name: chance.choice(values) for name, values in rule_values().items() if chance.random() < 0.4
        }
        rules = without_clashes(chosen | {"deck": deck, "play_on": False}, players)
        jokers = tuple(any_joker(chance) for _ in range(players % 4))
        match = jokers_in_hand(Match.start(players, rules, jokers, str(players))[0])
        assert match.round.rules.deck == deck
        for move in random_play(match, sized(25, long=400)):
            invariants.check_cards(move)
            invariants.check_events(move)
            invariants.check_someone_can_move(move.after)
            if move.after.round.over:
                break
        invariants.check_snapshot(move)
        invariants.check_view(move.before, chance.choice(move.before.round.seated), chance)


@pytest.mark.parametrize("deck", DECKS)
def test_a_hard_computer_counts_every_box(deck):
    match, events = Match.start(MOST_PLAYERS, HouseRules(deck=deck, hand_size=10), (), "big")
    view = View.of(match, match.round.awaited[0])
    count = CardCount(view, events)
    assert len(count.unseen()) == sum(view.counts) - len(view.hand) + view.draw_count
    assert count.plenty(view.palette[0]) > 0
    assert decide(Level.HARD, view, events, Random(1)) in view.actions
