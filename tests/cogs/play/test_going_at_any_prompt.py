"""Whatever the table is waiting for, it goes on when someone goes or falls silent."""

from collections import Counter
from itertools import product

import pytest

from bot.engine.jokers import effects as e
from bot.engine.jokers.joker import Joker
from bot.engine.jokers.who import Who
from tests.e2e.monkey import ANSWERS, controls


def joker(*effects):
    return {"jokers": [Joker(name="Odd", effects=effects)]}


PROMPTS = {
    "drawn": ("G1 G2 G3", {"draw": "R1 Y1 Y2 Y3 Y4 Y6 Y7"}, ["Draw"]),
    "answer": ("W4 G1 G2", {}, ["Wild +4", "Green"]),
    "colour": ("J1 G1 G2", joker(e.Reverse()), ["Odd"]),
    "swap": ("R7 G1 G2", {"rules": {"seven_zero": True}}, ["Red 7"]),
    "choose": ("J1 G1 G2", joker(e.Give(who=Who.CHOSEN, amount=1)), ["Odd"]),
    "pick": ("J1 G1 G2", joker(e.Pass(direction="left", part="half")), ["Odd"]),
    "vote": ("J1 G1 G2", joker(e.Dare(who=Who.NEXT, text="Sing", forfeit=2)), ["Odd"]),
    "held": ("R7 G1", {}, ["Red 7"]),
    "over": ("R7", {}, ["Red 7"]),
}


def cards(world):
    round = world.state.game.round
    return Counter([*round.draw, *round.discard, *(card for hand in round.hands for card in hand)])


async def leaves(world, person, moderator):
    await person.slash("uno leave")


async def is_kicked(world, person, moderator):
    await moderator.slash("uno kick", player=person)


async def is_forgotten(world, person, moderator):
    offer = await person.slash("uno forget")
    await person.press(offer, offer.labels[0])


async def leaves_a_shelved_match(world, person, moderator):
    await moderator.slash("uno pause", shelve=True)
    await person.press(await person.slash("uno leave"), "Leave this match")
    await world.restart()
    await moderator.slash("uno resume")


async def falls_silent(world, person, moderator):
    await world.wait(91)


WAYS = (leaves, is_kicked, is_forgotten, leaves_a_shelved_match, falls_silent)


@pytest.mark.parametrize(("prompt", "way", "seat"), list(product(PROMPTS, WAYS, (0, 1))))
async def test_those_who_stay_can_play_on_from_the_hands_they_have(world, trio, prompt, way, seat):
    ada, bo, _ = trio
    hand, position, labels = PROMPTS[prompt]
    await world.rig(hand, "B1 B2 B3", "B4 B6 B7", **position)
    for label in labels:
        await ada.press(ada.hand, label)
    if prompt == "held":
        await bo.press(bo.hand, "Draw")
    assert world.state.held if prompt == "held" else world.state.game.round.prompt.kind == prompt
    before = cards(world)
    await way(world, trio[seat], world.person("Mod", permissions=["manage_messages"]))
    assert prompt == "over" or cards(world) == before
    await world.wait(25)
    awaited = world.state.game.round.awaited
    assert awaited
    assert [s for s in awaited if not controls(trio[s].hand, *ANSWERS)] == []
    mover, before = trio[awaited[0]], world.state.game
    answer = next(block for block in controls(mover.hand, *ANSWERS) if ":wild:" not in block["custom_id"])
    await mover.tap(mover.hand, answer["custom_id"])
    assert world.state.game != before
