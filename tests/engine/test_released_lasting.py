"""The released `shields` and `bans` of a round, which are kept as lasting rules."""

from dataclasses import fields, replace

import pytest

from bot.engine.bans import Banned
from bot.engine.jokers.effects import Ban, FaceUp, Safe, Shield
from bot.engine.mutable_round import MutableRound
from bot.engine.round import Round
from bot.released import RenamedWarning, retired
from tests.engine.scene import Scene, joker


def after_joker():
    card = joker(Shield(), Ban(what="red"), Safe(who="next"), FaceUp())
    return Scene("J1 R1 R2", "R3 G4", jokers=[card]).play("0 play J1", "0 colour R")


@pytest.mark.parametrize("holder", [lambda s: s.round, lambda s: s.view(1), lambda s: MutableRound(s.round)])
def test_they_are_read_from_the_lasting_rules(holder):
    with pytest.warns(RenamedWarning, match="lasting"):
        assert holder(after_joker()).shields == (0,)
        assert holder(after_joker()).bans == (retired.Ban(Banned.RED, 1, 1),)


def test_a_round_made_with_them_plays_by_them():
    scene = Scene("RD G1 G2", "B3 B4")
    given = {
        field.name: getattr(scene.round, field.name) for field in fields(Round) if field.name != "lasting"
    }
    with pytest.warns(RenamedWarning):
        round = Round(**given, shields=(1,), bans=(retired.Ban(Banned.RED, None, 1),))
    scene.match = replace(scene.match, round=round)
    assert scene.refusal("0 play RD") == "not-playable"
    assert scene.play("0 draw", "1 draw", "0 play RD").sizes == [3, 3]


def test_replacing_them_leaves_the_other_lasting_rules():
    with pytest.warns(RenamedWarning):
        round = replace(after_joker().round, shields=())
        mat = MutableRound(round)
        mat.bans = ()
    assert [rule.kind for rule in round.lasting] == ["ban", "safe", "face_up"]
    assert [rule.kind for rule in mat.freeze().lasting] == ["safe", "face_up"]
