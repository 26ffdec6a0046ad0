"""The program that fits the weights of `hard`."""

from dataclasses import replace
from random import Random

import pytest

from bot.ai.weights import Merit, Setting
from tests.fitting.hard_recording import Choice, Record
from tests.fitting.hard_weights import FIRST_GUESS, PLAN, fit, improved
from tests.fitting.regression import regress


def test_regression_finds_the_coefficients():
    rows = [(1, x, 0, x * x) for x in range(6)]
    assert regress(rows, [2 - 3 * x + x * x for x in range(6)], 1e-9) == pytest.approx(
        [2, -3, 0, 1], abs=1e-6
    )


def test_a_merit_that_goes_with_winning_gains_weight_and_no_other_changes():
    signs = Random(0).choices([-1, 1], k=200)
    records = [Record([Choice([1], {Merit.BRIDGES: sign})], sign / 2) for sign in signs]
    weights = improved(FIRST_GUESS, records)
    assert weights[Merit.BRIDGES] > FIRST_GUESS[Merit.BRIDGES] + 10
    assert {**weights, Merit.BRIDGES: 0} == {**FIRST_GUESS, Merit.BRIDGES: 0}


def test_the_seed_decides_the_weights():
    plan = {Setting.DUEL: replace(PLAN[Setting.DUEL], rounds=2)}
    one, again, other = (dict(fit(seed, plan)) for seed in (1, 1, 2))
    assert one == again != other


def test_every_setting_is_fitted():
    assert list(PLAN) == list(Setting)
