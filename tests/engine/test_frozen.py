"""What the engine makes without a constructor behaves as if it had been through one."""

import pickle
from copy import copy
from dataclasses import FrozenInstanceError, fields, replace

import pytest

from bot.engine.actions import DRAW, Action
from bot.engine.house_rules import HouseRules
from bot.engine.jokers.effects import Draw
from bot.engine.legal import legal_actions
from bot.engine.match import Match
from bot.engine.round import Casting
from bot.engine.ruleset import ruleset_of
from bot.engine.view import View


def after_a_move(deck="classic"):
    match, _ = Match.start(3, HouseRules(deck=deck, open_on_number=True), (), "seed")
    return match.apply(match.round.turn, DRAW)[0]


@pytest.mark.parametrize("deck", ["classic", "flip"])
def test_it_is_whole_and_cannot_be_changed(deck):
    match = after_a_move(deck)
    for made in (match, match.round, View.of(match, 0), View.of(match, None), Casting().but(done=1)):
        assert made == replace(made) == copy(made) == pickle.loads(pickle.dumps(made))
        assert hash(made) == hash(replace(made))
        for field in fields(made):
            with pytest.raises(FrozenInstanceError):
                setattr(made, field.name, None)


def test_a_changed_copy_does_not_inherit_what_was_worked_out_for_the_original():
    round, effect = after_a_move().round, Draw()
    assert legal_actions(round, round.turn) and not ruleset_of(round.rules).runs and not effect.needs_colour

    assert not legal_actions(replace(round, turn=(round.turn + 1) % 3), round.turn)
    assert ruleset_of(round.rules.model_copy(update={"runs": True})).runs
    assert effect.model_copy(update={"amount": "named_colour"}).needs_colour


def test_actions_are_equal_only_if_every_field_is():
    action = Action(*range(len(fields(Action))))
    assert action == replace(action) and hash(action) == hash(replace(action))
    assert all(action != replace(action, **{field.name: None}) for field in fields(Action))
    assert DRAW != "draw"
