"""The program that measures rounds, and the weights that it ships."""

from statistics import fmean

import pytest

from bot.engine.decks import DECKS
from bot.engine.house_rules import HouseRules
from bot.tables.durations import Measure, shipped, typical_round
from tests.fitting.durations import Sample, fitted, measured_rounds


def test_the_same_seed_measures_the_same_rounds():
    assert list(measured_rounds(1, 3)) == list(measured_rounds(1, 3)) != list(measured_rounds(2, 3))


def test_a_fit_finds_the_mean_of_each_rule():
    plain, runs = HouseRules(), HouseRules(runs=True)
    played = ((plain, 20), (plain, 100), (runs, 10), (runs, 50))
    weights = fitted([Sample(rules, 4, Measure(moves, 80)) for rules, moves in played] * 100)
    assert typical_round(plain, 4, weights) == pytest.approx((60, 80), rel=0.03)
    assert typical_round(runs, 4, weights) == pytest.approx((30, 80), rel=0.03)


def test_the_shipped_weights_fit_fresh_rounds_of_every_deck():
    assert shipped().keys() == DECKS.keys()
    samples = list(measured_rounds(2, 60))
    ratios = [s.measure.moves / typical_round(s.rules, s.players, shipped()).moves for s in samples]
    assert fmean(ratios) == pytest.approx(1, abs=0.25)


def test_a_big_table_has_a_trend_of_its_own():
    played = ((2, 40), (4, 70), (10, 140), (25, 150))
    weights = fitted([Sample(HouseRules(), players, Measure(moves, 80)) for players, moves in played] * 100)
    for players, moves in played:
        assert typical_round(HouseRules(), players, weights).moves == pytest.approx(moves, rel=0.05)
