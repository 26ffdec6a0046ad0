"""A hand says what is asked, what can be played, and what was done to its reader."""

import pytest

from bot.engine.jokers.joker import Joker
from bot.tables.news import MOST_NEWS
from bot.ui.blocks import MOST_COMPONENTS, Style
from bot.ui.message import walk


def coloured(hand):
    return [button["label"] for button in hand.blocks(2) if button["style"] != Style.PLAIN]


def marked(hand):
    return [line for line in hand.text.splitlines() if line.startswith("❗")]


async def play(world, person, *labels):
    for label in labels:
        await person.press(person.hand, label)
    await world.wait(3)


async def test_the_question_follows_the_top_card_and_the_cards_that_fit_are_the_coloured_buttons(world, trio):
    ada, bo, _ = trio
    await world.rig("R7 G2 B5 W", "G4 B2 B3", "G1 G3", totals=(120, 340, 0))
    assert ada.hand.text.splitlines()[-4:-2] == ["On top: **❤️ Red 5**", "## 👉 Your turn"]
    assert (coloured(ada.hand), coloured(bo.hand)) == (["Red 7", "Blue 5", "Wild"], [])
    await play(world, ada, "Red 7")
    assert coloured(bo.hand) == ["Draw"]


async def test_a_plus_two_and_its_cards_stay_through_moves_and_a_restart_for_its_victim_alone(world, trio):
    ada, bo, cy = trio
    await world.rig("RD R1 R2 R3 R4", "R6 B2", "R7 R8 R9 G3", draw="G7 B9 Y1 Y2")
    await play(world, ada, "Red +2")
    [told] = marked(bo.hand)
    assert told.startswith("❗ **Ada played ❤️ Red +2. You took 2 cards and missed a turn.")
    assert told.endswith("You got: 🟩7  🔵9")
    assert bo.hand.text.count("Ada played") == 1
    await play(world, cy, "Red 7")
    await play(world, ada, "Red 1")
    await world.restart()
    await play(world, bo, "More")
    assert marked(bo.hand) == [told]
    others = [world.table, ada.hand, cy.hand, await cy.press(await cy.press(cy.hand, "More"), "Moves")]
    assert [screen for screen in others if "🟩7" in screen.text or marked(screen)] == []
    await play(world, bo, "Red 6")
    assert marked(bo.hand) == []


async def test_a_swap_and_a_verdict_are_told_to_both_sides(world, trio):
    ada, bo, cy = trio
    await world.rig("R7 G2 G3", "W4 B2 B4", "W4 R1 G1 G4", rules={"seven_zero": True})
    await play(world, ada, "Red 7", "Bo (3)")
    assert marked(bo.hand) == ["❗ **Ada swapped hands with you.**"]
    assert (len(marked(ada.hand)), marked(cy.hand)) == (1, [])
    await play(world, bo, "Draw")
    await play(world, cy, "Wild +4", "Blue")
    await play(world, ada, "Challenge")
    assert "Ada challenged and won: you held a Red card" in marked(cy.hand)[0]
    assert "You got: ⭐2  ⭐3  ⭐4  ⭐6" in cy.hand.text
    assert "You challenged and won" in marked(ada.hand)[0]
    assert "⭐6" not in ada.hand.text + bo.hand.text


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ("B9", "❗ You drew **🔵 Blue 9**, which did not fit."),
        ("R9", "You drew **❤️ Red 9** and may play it."),
    ],
)
async def test_a_drawn_card_is_named_once_to_its_drawer_with_whether_it_fits(world, trio, card, said):
    ada, bo, _ = trio
    await world.rig("G2 G3", "R1 B2", "G1 G3", draw=f"{card} Y1")
    await play(world, ada, "Draw")
    assert [line for line in ada.hand.text.splitlines() if "You drew **" in line] == [said]
    assert not any(name in bo.hand.text + world.table.text for name in ("Blue 9", "Red 9", "fit"))


async def test_news_is_bounded_and_a_deal_clears_it(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await world.rig("RS RS YS YS GS GS BS BS BR BR", "B1 B2")
    for label in [*(f"{c} Skip{n}" for c in ("Red", "Yellow", "Green", "Blue") for n in (" ×2", ""))]:
        await ada.press(ada.hand, label)
    await play(world, ada, "UNO!", "Blue Reverse ×2")
    assert len(world.state.players[1].news) == MOST_NEWS
    await play(world, ada, "Blue Reverse")
    await world.wait(20)
    assert "Round 2" in bo.hand.text
    assert not any("Ada played" in line for line in marked(bo.hand))


@pytest.mark.parametrize(
    ("cards", "rules", "warned"),
    [("W4 R9 G8", {}, True), ("W4 B5 G8", {}, False), ("W4 R9 G8", {"free_draw_four": True}, False)],
)
async def test_a_bluff_is_named_before_it_is_made(world, trio, cards, rules, warned):
    ada, bo, _ = trio
    await world.rig(cards, "B1 B2", "G1 G3", rules=rules)
    await play(world, ada, "Wild +4")
    assert ("This is a bluff:** you hold a ❤️ Red card" in ada.hand.text) == warned
    assert "Cancel" in ada.hand.labels
    assert "bluff" not in bo.hand.text + world.table.text


async def test_the_fullest_hand_has_room_for_more_buttons(world, trio):
    ada, bo, _ = trio
    await world.rig("R0 R1 R2 R3 R4 R5 R6 R7 R8 R9 RS RR RD Y5 G5 B5 W W4 G1 G2 G3 G4", "B1 B2", "G1 G3")
    assert len(list(walk(ada.hand.raw.components))) <= MOST_COMPONENTS - 1
    await bo.press(await bo.press(bo.hand, "More"), "Last round")
    await world.wait(3)
    assert any(button["custom_id"].startswith("uno:last-round:") for button in ada.hand.blocks(2))
    assert {"Red Skip", "Wild +4", "Draw", "More"} <= set(ada.hand.enabled)


async def test_all_of_it_in_turkish(world):
    ayse, isik = world.person("Ayşe", locale="tr"), world.person("Işık", locale="tr")
    await world.deal(ayse, isik)
    await world.rig("RD W4 R1 G2", "B1 B2", draw="G7 B9 Y1 Y2", totals=(5, 0))
    await play(world, ayse, "Kırmızı +2", "Joker +4")
    assert "Eline gelenler: 🟩7  🔵9" in isik.hand.text
    assert "Bu bir blöf" in ayse.hand.text
    more = await isik.press(isik.hand, "Diğer")
    assert "Son hamleler" in (await isik.press(more, "Hamleler")).text
    assert "Bu maçtan ayrılıyor musun?" in (await isik.press(more, "Ayrıl")).text


async def test_a_timeout_is_not_told_as_the_readers_own_draw(world, trio):
    ada, bo, cy = trio
    await world.rig("G2 G3", "R1 B2 B3", "R2 G3 G4", draw="B9 Y1")
    await world.wait(92)
    await play(world, bo, "Red 1")
    await play(world, cy, "Red 2")
    assert marked(ada.hand) == ["❗ **You ran out of time.**", "❗ Drawn for you: 🔵 Blue 9"]
    assert "You drew" not in ada.hand.text


async def test_news_and_moves_are_in_the_order_that_they_happened(world, trio):
    ada, bo, cy = trio
    await world.rig("R1 R2 R3 R4", "R6 B2 B3", "RD R8 R9 G3", turn=1)
    await play(world, bo, "Red 6")
    await play(world, cy, "Red +2")
    assert ada.hand.text.index("Bo played") < ada.hand.text.index("❗")
    await play(world, bo, "Draw")
    assert ada.hand.text.index("❗") < ada.hand.text.index("Bo drew")


@pytest.mark.parametrize(("direction", "givers"), [(1, ["Cy", "Ada", "Bo"]), (-1, ["Bo", "Cy", "Ada"])])
async def test_a_zero_says_whose_hand_each_player_got(world, trio, direction, givers):
    await world.rig("R0 G2 G3", "B1 B2", "Y1 Y3", rules={"seven_zero": True}, direction=direction)
    await play(world, trio[0], "Red 0")
    held = {"Ada": "G2 G3", "Bo": "B1 B2", "Cy": "Y1 Y3"}
    assert world.hands == [held[giver] for giver in givers]
    for person, giver in zip(trio, givers, strict=True):
        assert f"You got {giver}’s hand." in person.hand.text


@pytest.mark.parametrize(
    ("hands", "warned"), [(["WR G2", "B1"], True), (["WR", "B1"], False), (["WR G2", "B1", "B2"], False)]
)
async def test_a_wild_reverse_four_warns_when_it_would_hit_its_own_player(world, hands, warned):
    ada, *others = world.people(len(hands))
    await world.deal(ada, *others, deck="no_mercy")
    await world.rig(*hands)
    await play(world, ada, "Wild Reverse +4")
    assert ("you face the +4 yourself" in ada.hand.text) == warned


async def test_news_does_not_outstay_a_player_who_is_out_of_the_round(world, trio):
    ada, bo, cy = trio
    await world.rig("RD R1 R2 G1 G2", "B1 B2 B3 B4 B5 B6 B7 " * 2, "R3 R4 G3 G4", rules={"mercy": 15})
    await play(world, ada, "Red +2")
    assert "Ada played" in (await bo.press(bo.hand, "Details")).text
    for person, card in ((cy, "Red 3"), (ada, "Red 1"), (cy, "Red 4"), (ada, "Red 2")):
        await play(world, person, card)
    assert marked(bo.hand) == [] and "Details" not in bo.hand.labels and "out of this round" in bo.hand.text


async def test_a_first_joker_says_what_it_does(world, trio):
    joker = Joker.model_validate({"name": "Boo", "effects": [{"effect": "reverse"}]})
    await world.rig("J1 G2 G3", "B1 B2 B3", "G1 G3 G4", jokers=[joker])
    assert "Your Boo:" in trio[0].hand.text
    assert "💡" not in trio[0].hand.text


async def test_what_befalls_the_reader_and_others_is_one_sentence(world, trio):
    ada, bo, _ = trio
    await world.rig("RE R1 R2", "B1 B2 B3", "G1 G3 G4", rules={"deck": "no_mercy"})
    await play(world, ada, "Red Skip Everyone")
    assert "You and Cy missed a turn." in bo.hand.text


async def test_the_cards_that_a_player_took_come_before_the_hints(world, trio):
    ada, bo, cy = trio
    await world.rig("RD RA G1 G2 G3", "RA GA R3 G4", "R9 G8 G9", draw="B7 B9 Y1", rules={"deck": "no_mercy"})
    for person, card in ((ada, "Red +2"), (cy, "Red 9"), (ada, "Red Discard All")):
        await play(world, person, card)
    assert marked(bo.hand)[-1].endswith("You got: 🔵7  🔵9")


async def test_the_cards_that_a_player_took_outlast_a_long_question(world, trio):
    ada, bo, cy = trio
    await world.rig("RD WC G1 G2", "B1 G4", "R9 G8 G9", draw="B7 B9 Y1", rules={"deck": "no_mercy"})
    for person, card in ((ada, "Red +2"), (cy, "Red 9"), (ada, "Colour Roulette")):
        await play(world, person, card)
    assert "Name a colour" in bo.hand.text
    assert marked(bo.hand) == ["❗ You got: 🔵7  🔵9"]
