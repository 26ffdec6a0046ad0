"""What a Joker asks: each question is shown to one player, survives a restart, and has a timeout."""

from typing import NamedTuple

import pytest

from bot.engine.jokers import effects as e
from bot.engine.jokers.branches import Choice
from bot.engine.jokers.joker import Joker
from tests.e2e.monkey import ANSWERS, controls


class Question(NamedTuple):
    effect: object
    headline: str
    labels: list[str]
    tapped: str
    after_the_tap: list[str]
    after_a_timeout: list[str]
    asked: int = 0
    lead_up: tuple[str, ...] = ()


ADA, BO, CY = "G1 G2 B1", "B1 B2 B3", "B4 B6 B7"
QUESTIONS = {
    "number": Question(
        e.Discard(amount="all", cards="named_number"),
        "Name a number",
        list("0123456789"),
        "2",
        ["G1 B1", BO, CY],
        ["G2", BO, CY],
    ),
    "way": Question(
        Choice(who="next", ways=[[e.Draw(who="same", amount=2)], [e.Draw(who="me", amount=1)]]),
        "Choose what happens",
        ["Choose 1", "Choose 2"],
        "Choose 1",
        [ADA, f"{BO} Y1 Y2", CY],
        [f"{ADA} Y1", BO, CY],
        asked=1,
    ),
    "one more card": Question(
        e.Again(),
        "One more card?",
        ["Green 1", "Green 2", "Pass"],
        "Green 2",
        ["G1 B1", BO, CY],
        [ADA, BO, CY],
        lead_up=("Green",),
    ),
    "the card that stays": Question(
        e.Give(amount="all_but_one"),
        "Pick the card that stays",
        ["Green 1", "Green 2", "Blue 1"],
        "Blue 1",
        ["B1", f"G1 G2 {BO}", CY],
        ["G1", f"G2 B1 {BO}", CY],
    ),
    "from the discards": Question(
        e.Recall(depth=2),
        "These are from the discards",
        ["Red 5", "Red 8"],
        "Red 8",
        [f"R8 {ADA}", BO, CY],
        [f"R5 {ADA}", BO, CY],
    ),
}


def cards(hands):
    return [sorted(hand.split()) for hand in hands]


@pytest.mark.parametrize("answered", [True, False], ids=["tap", "timeout"])
@pytest.mark.parametrize("question", QUESTIONS.values(), ids=QUESTIONS)
async def test_after_a_restart_it_is_settled_once_by_a_tap_or_a_timeout(world, trio, question, answered):
    ada, asked, cy = trio[0], trio[question.asked], trio[2]
    await world.rig(
        f"J1 {ADA}", BO, CY, discard="R5 R8", jokers=[Joker(name="Odd", effects=[question.effect])]
    )
    for label in ("Odd", *question.lead_up):
        await ada.press(ada.hand, label)
    await world.wait(60)
    await world.restart(down_for=600)
    await world.wait(60)

    assert question.headline in asked.hand.text and question.headline not in cy.hand.text
    assert sorted(button["label"] for button in controls(asked.hand, *ANSWERS)) == sorted(question.labels)
    answer, before = asked.hand.button(question.tapped)["custom_id"], world.state.game
    await cy.tap(cy.hand, answer)
    assert world.state.game == before

    await (asked.tap(asked.hand, answer) if answered else world.wait(31))
    await asked.tap(asked.hand, answer)
    assert cards(world.hands) == cards(question.after_the_tap if answered else question.after_a_timeout)
    assert world.state.game.round.prompt.kind in ("colour", "turn")


async def test_everyone_points_in_secret_across_a_restart_and_silence_is_no_finger(world, trio):
    ada, bo, cy = trio
    fingers = Joker(name="Odd", effects=[e.Point(), e.Draw(who="same", amount="same")])
    await world.rig(f"J1 {ADA}", BO, CY, jokers=[fingers])
    await ada.press(ada.hand, "Odd")
    assert all("Point at someone" in player.hand.text for player in trio)

    await ada.press(ada.hand, next(label for label in ada.hand.labels if "Cy" in label))
    await world.restart()
    await world.wait(5)
    assert "pointed at" not in cy.hand.text
    await bo.press(bo.hand, next(label for label in bo.hand.labels if "Cy" in label))
    await world.wait(90)

    assert cards(world.hands)[2] == sorted(f"{CY} Y1 Y2".split())
    assert "Ada and Bo pointed at you" in cy.hand.text


async def test_a_drawn_trap_is_shown_and_a_player_who_is_put_out_is_told_why(world, trio):
    ada, bo, _ = trio
    trap = Joker(name="Odd", effects=[e.WhenDrawn(amount=2), e.PutOut()])
    await world.rig(ADA, BO, CY, draw="J1 Y1 Y2 Y3", jokers=[trap])
    await ada.press(ada.hand, "Draw")
    await world.wait(5)
    assert "Odd and took 2 more" in bo.hand.text

    await ada.press(ada.hand, "Odd")
    await world.wait(5)
    assert "A Special Joker put you out" in bo.hand.text
