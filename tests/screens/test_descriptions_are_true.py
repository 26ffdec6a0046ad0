"""A description decides what a Joker does: two cards that read alike play alike."""

from dataclasses import replace
from random import Random

import pytest

from bot.engine.jokers.branches import BaseBranch
from bot.engine.jokers.joker import Joker
from bot.engine.round import Dice
from bot.screens.descriptions import describe_joker
from bot.ui.catalogue import languages
from bot.ui.localizer import localizer_for
from tests import predictions
from tests.engine.random_jokers import any_joker
from tests.sizes import sized


class SameEveryTime(Dice):
    """So that a shuffle which changes nothing does not change the next one."""

    def shuffle(self, items):
        return super().shuffle(items)[0], self


def near_misses(steps, chance):
    """The same steps with one field changed, including the fields that are said to mean nothing."""
    for at, step in enumerate(steps):
        changed = [
            step.but(**{field: value})
            for field, values in step.all_menus().items()
            for value in chance.sample(values, min(3, len(values)))
        ]
        for number, way in enumerate(step.ways if isinstance(step, BaseBranch) else ()):
            others = near_misses(way, chance)
            changed += [step.but(ways=(*step.ways[:number], w, *step.ways[number + 1 :])) for w in others]
        yield from ((*steps[:at], other, *steps[at + 1 :]) for other in changed if other and other != step)


def outcome(joker, seed):
    """What a player could tell apart. Which cards are picked is left to chance, and so only counted."""
    match = predictions.position(Random(seed), joker)
    match = replace(match, round=replace(match.round, dice=SameEveryTime(str(seed))))
    round = predictions.play_out(match, seed, Random(seed))[0].round
    rules = [replace(rule, number=0) for rule in round.lasting]
    return list(map(len, round.hands)), round.order, round.turn, round.direction, round.skips, rules


@pytest.mark.parametrize("language", languages())
def test_jokers_that_read_alike_play_alike(language):
    words, compared = localizer_for(language), 0
    for seed in range(sized(25, long=600)):
        chance = Random(f"{language} {seed}")
        joker = any_joker(chance)
        said = describe_joker(words, joker)
        for steps in near_misses(joker.effects, chance):
            twin = Joker(name=joker.name, effects=steps, answer=joker.answer)
            if describe_joker(words, twin) == said:
                compared += 1
                assert outcome(twin, compared) == outcome(joker, compared), (said, twin, joker)
    assert compared > 50


def test_a_prediction_is_marked_right_only_if_all_of_it_is():
    asked = predictions.cases(3, seed=0)
    right, wrong = ({"case": number, **asked[number - 1].outcome} for number in (1, 2))

    assert predictions.misses(asked, [right, wrong | {"playable": -1}]) == [2, 3]
