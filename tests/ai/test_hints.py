"""A hint is the move of `hard`, with a reason that is true of it."""

import pytest

from bot.ai.hints import Why, hint
from bot.ai.level import Level
from bot.engine.events import seen_by
from bot.engine.jokers import effects as e
from bot.engine.jokers.branches import Choice
from tests.ai.asking import choices
from tests.engine.scene import Scene, joker

MANY = "B1 B2 B3 B4 B6 B7 B8 B9"
WAYS = joker(Choice(ways=[[e.Draw(who="me")], [e.Draw(who="next")]]))


@pytest.mark.parametrize(
    ("scene", "move", "why", "player"),
    [
        (Scene("G1 G2 G3", MANY), "draw", Why.NOTHING_FITS, None),
        (Scene("R1 G2", MANY), "uno", Why.CALL_UNO, None),
        (Scene("R1", MANY).play("0 uno"), "play R1", Why.WINS, None),
        (Scene("R1 G2 G3", MANY), "play R1", Why.SHEDS_A_CARD, None),
        (Scene("R1 W G2 Y3 Y4 B6", MANY), "play R1", Why.KEEPS_WILD, None),
        (Scene("RD R1 G2 G3 G4", "B1", MANY), "play RD", Why.HITS_NEXT, 1),
        (Scene("WS G1 G2", MANY), "draw", Why.KEEPS_HAND, None),
        (Scene(f"WS R1 {MANY}", "G1"), "play WS", Why.GOOD_TRADE, None),
        (Scene("J1 Y1 G2 G3 G4", MANY).play("0 play J1"), "colour G", Why.OWN_COLOUR, None),
        (Scene("J1 G1 G2", MANY, jokers=[WAYS]).play("0 play J1"), "way 1", Why.WORKS_OUT_BEST, None),
        (Scene("G1 G2", "R1 B2", turn=1).play("1 play R1"), "catch", Why.CATCH, 1),
        (Scene("Y1 Y2", "W4 G1 G2", turn=1).play("1 play W4 G"), "accept", Why.LIKELY_HONEST, 1),
        (Scene("Y1 Y2", f"W4 G1 G2 {MANY}", turn=1).play("1 play W4 G"), "challenge", Why.LIKELY_BLUFF, 1),
    ],
)
def test_the_move_and_its_reason(scene, move, why, player):
    given = hint(scene.view(0), seen_by(scene.events, 0))
    assert (str(given.action), given.why, given.player) == (move, why, player)
    assert move in choices(Level.HARD, scene)


def test_there_is_none_for_someone_with_nothing_to_do():
    scene = Scene("R1 R2", "B1 B2")
    assert hint(scene.view(1), ()) is hint(scene.view(None), ()) is None
