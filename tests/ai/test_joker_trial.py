from dataclasses import replace
from random import Random

import pytest

from bot.ai.joker_trial import FEWEST_DEALS, HOLDER, Compared, both_ways, dealt, play, trial
from bot.engine.jokers.effects import Discard, Draw
from bot.engine.jokers.gallery import BLANK, GALLERY
from bot.engine.jokers.joker import Joker
from tests.engine.random_jokers import any_joker


def test_a_blank_measures_exactly_as_the_blank_that_it_is_compared_with():
    result = trial(Joker(name="Plain"), 5)

    assert (result.wins.gap, result.turns.gap, result.wins.clear, result.turns.clear) == (0, 0, False, False)
    assert result.turns.blank >= 4 * 6


def test_a_card_that_empties_the_hand_helps_and_one_that_fills_every_hand_makes_rounds_longer():
    strong = trial(
        Joker(name="Out", effects=(Discard(amount="all_but_one"), Draw(who="others", amount=9))),
        80,
        float("inf"),
    )
    slow = trial(Joker(name="Flood", effects=(Draw(who="everyone", amount=15),)), 20)

    assert strong.wins.clear and strong.wins.gap > 0
    assert slow.turns.clear and slow.turns.gap > 0


def test_playing_the_opening_once_gives_what_two_whole_rounds_would():
    def whole(joker, seed):
        match, turns = play(replace(dealt(seed), jokers=(joker,)), Random(seed))
        return HOLDER in match.winners, turns

    answers = [joker for joker in GALLERY if joker.answer]
    for number, joker in enumerate([*GALLERY, *answers * 3, *(any_joker(Random(n)) for n in range(10))]):
        seed = str(number)
        assert both_ways(joker, seed) == (whole(joker, seed), whole(BLANK, seed)), joker


def test_a_trial_that_is_out_of_time_reports_the_deals_that_it_played():
    assert trial(Joker(name="Plain"), seconds=0).deals == FEWEST_DEALS


def test_the_margin_is_that_of_the_paired_gaps():
    compared = Compared.of([1, 1, 0, 1], [0, 1, 1, 0])  # gaps of 1, 0, -1, 1: a deviation of 0.957

    assert (compared.gap, compared.clear) == (0.25, False)
    assert compared.margin == pytest.approx(1.96 * 0.957 / 2, abs=0.001)
