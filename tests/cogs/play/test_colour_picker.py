"""An open colour picker stays open until its player names a colour or cancels, or the turn moves on."""

import pytest


@pytest.mark.parametrize("cards", ["W G2", "W G2 G3 G4"], ids=["taken", "refused"])
@pytest.mark.parametrize("label", ["UNO!", "Catch"])
async def test_a_call_leaves_it_open(world, trio, cards, label):
    ada = trio[0]
    await world.rig(cards, "B1 B2", "G1 G3")
    await ada.press(ada.hand, "Wild")
    await ada.tap(ada.hand, f"uno:call:{world.state.id}:{label.lower().rstrip('!')}")
    await ada.press(ada.hand, "Green")
    assert world.state.game.round.top == "W"
    assert world.state.game.round.called == ((0,) if (cards, label) == ("W G2", "UNO!") else ())


@pytest.mark.parametrize("catcher", [1, 2])
async def test_a_catch_leaves_it_open(world, trio, catcher):
    ada, bo, _ = trio
    await world.rig("R7 G2", "W B1 B2", "G1 G3")
    await ada.press(ada.hand, "Red 7")
    await world.wait(2)
    await bo.press(bo.hand, "Wild")
    await trio[catcher].press(trio[catcher].hand, "Catch")
    await world.wait(3)
    assert len(world.hands[0].split()) == 3
    assert "Name a colour" in bo.hand.text


async def test_a_call_does_not_reopen_it(world, trio):
    ada = trio[0]
    await world.rig("W G2", "B1 B2", "G1 G3")
    await ada.press(ada.hand, "Wild")
    await ada.press(ada.hand, "Cancel")
    await ada.press(ada.hand, "UNO!")
    assert "Draw" in ada.hand.labels
