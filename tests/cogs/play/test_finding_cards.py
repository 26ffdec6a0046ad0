"""A player finds their cards, can have them read out, and plays none by a slip."""

from random import Random

from bot.ui.message import SILENT
from tests.e2e.player import play_round


async def test_the_table_says_where_the_cards_went_for_the_first_lap(world, trio):
    assert "Your cards are in your DMs" in world.table.text
    await world.rig("R7 G2 G3", "R1 B2", "G1 G3")
    await world.wait(3)
    assert "Your cards are in your DMs" not in world.table.text


async def test_only_the_first_hand_of_a_match_notifies(world, trio):
    assert [person.hand.raw.flags & SILENT for person in trio] == [0, 0, 0]
    bo, first = trio[1], trio[1].hand.id
    await world.untime()
    await world.wait(3600)
    await world.rig("R7 G2 G3", "R1 B2", "G1 G3", turn=1)
    assert bo.hand.id != first
    assert bo.hand.raw.flags & SILENT


async def test_the_table_marks_the_turn_its_direction_and_who_is_nearly_out(world, trio):
    await world.rig("RR G2 G3", "R1 B2 B3", "G1 G3 G4 G5")
    await trio[0].press(trio[0].hand, "Red Reverse")
    await world.wait(3)
    assert "▫️ 🎴 Ada `2`🔥\n▫️ 🎴 Bo `3`\n### ⬆️ 🎴 **Cy** `4`" in world.table.text


async def test_a_setting_writes_every_card_in_words_for_that_person_alone(world, trio):
    ada, bo, _ = trio
    await ada.choose(await ada.slash("uno settings"), "In words, for screen readers")
    await world.rig("R7 R7 GS W4", "RD B2 B3", "G1 G3 G4", turn=1, direction=-1, draw="Y1 B9")
    await bo.press(bo.hand, "Red +2")
    await world.wait(3)
    assert "Your cards: Red 7 ×2, Yellow 1, Green Skip, Blue 9, Wild +4" in ada.hand.text
    assert "You got: Yellow 1, Blue 9" in ada.hand.text
    assert "Bo 2 cards" in ada.hand.text
    assert "❤️" not in ada.hand.text + (await ada.press(await ada.press(ada.hand, "More"), "Moves")).text
    assert "🔵2  🔵3" in bo.hand.text


async def test_more_redraws_the_hand_that_was_tapped(world, trio):
    ada, bo, _ = trio
    await world.rig("R7 G2 G3", "R1 B2 B3", "G1 G3")
    stale = bo.hand
    more = stale.button("More")["custom_id"]
    await bo.slash("uno hand")
    await ada.press(ada.hand, "Red 7")
    assert "Red 1" not in stale.labels
    page = await bo.tap(stale, more)
    assert "Red 1" in stale.labels
    assert page.id != stale.id


async def test_no_move_ever_takes_the_place_of_a_harmless_button(world, trio):
    """Rows are counted from the bottom, where a chat holds its last message still."""
    before, moves_seen = {}, []

    async def compare():
        for person in trio:
            rows = [
                {item["custom_id"].split(":")[1] in ("move", "wild", "pick") for item in row["components"]}
                for row in reversed(person.hand.blocks(1))
            ]
            for old, new in zip(before.get(person, ()), rows, strict=False):
                assert not (False in old and True in new), person.hand
            before[person] = rows
            moves_seen.append({True} in rows)

    await world.rig("R7 R2 W G2", "R1 W4 B3", "G1 R3 G4")
    await play_round(world, trio, Random(1), compare)
    assert any(moves_seen)
