"""Playing from a hand."""

import pytest

from bot.engine.cards import deck


async def test_only_playable_cards_have_buttons_and_twins_share_one(world, trio):
    ada, bo, _ = trio
    await world.rig("B5 R7 G2 R7 W", "R1 B2", "G1 G3")
    assert ada.hand.labels == ["Red 7 ×2", "Blue 5", "Wild", "Draw", "More"]
    assert ada.hand.text.endswith("\n# ❤️7 ×2  🟩2  🔵5  🌈Wild")
    assert bo.hand.labels == ["More"]
    assert bo.hand.text.endswith("\n# ❤️1  🔵2")


async def test_a_move_is_one_tap_and_reaches_every_screen(world, trio):
    ada, bo, cy = trio
    await world.rig("R7 G2 G3", "R1 B2", "G1 G3")
    await ada.press(ada.hand, "Red 7")
    assert "Red 1" in bo.hand.enabled
    await world.wait(2.6)
    for screen in (world.table, bo.hand, cy.hand):
        assert "Ada played ❤️ Red 7" in screen.text
    assert "You played ❤️ Red 7" in ada.hand.text
    assert [len(person.dms) for person in trio] == [1, 1, 1]


@pytest.mark.parametrize("size", [21, 26, 60, 100])
async def test_every_playable_card_of_a_big_hand_has_a_button_or_is_in_the_menu(world, trio, size):
    ada = trio[0]
    every_kind = dict.fromkeys(deck())
    playable = [card for card in every_kind if card.colour in ("R", None) or card.symbol == "5"]
    hand = [*playable, *(card for card in deck() if card not in playable), *playable * 2][:size]
    await world.rig(" ".join(hand), "B2 B2", "G1 G3")
    assert len(playable) == 22
    offered = [name for name in ada.hand.labels + ada.hand.options if name not in ("Draw", "More", "Details")]
    assert len(offered) == min(size, 22)
    assert {"Wild", "Wild +4"} <= {label.partition(" ×")[0] for label in ada.hand.labels}


async def test_the_same_card_tapped_twice_is_played_once(world, trio):
    ada = trio[0]
    await world.rig("RS RS G2 G3", "R1 B2", "G1 G3")
    tap = ada.hand.button("Red Skip ×2")["custom_id"]
    for _ in range(2):
        ada.tap_without_waiting(ada.hand, tap)
    await world.wait(3)
    assert world.hands[0] == "RS G2 G3"
    assert ada.hand.text.endswith("\n# ❤️Skip  🟩2  🟩3")


async def test_a_tap_in_a_second_copy_of_the_hand_changes_nothing_and_says_why(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await world.rig("RS RS G2 G3", "R1 B2")
    dm, copy = ada.hand, await ada.press(world.table, "My hand")
    await ada.press(copy, "Red Skip ×2")  # with two players it is her turn again
    await ada.press(dm, "Red Skip ×2")
    assert world.hands[0] == "RS G2 G3"
    assert "out of date" in dm.text
    assert "Red Skip" in dm.enabled


async def test_a_tap_out_of_turn_changes_nothing_and_says_why(world, trio):
    bo = trio[1]
    await world.rig("R7 G2", "R1 B2", "G1 G3")
    await bo.tap(bo.hand, trio[0].hand.button("Red 7")["custom_id"].replace("R7", "R1"))
    assert "not your turn" in bo.hand.text
    assert world.hands[1] == "R1 B2"


async def test_the_screen_tapped_last_is_the_one_kept_fresh(world, trio):
    ada, bo, _ = trio
    await world.rig("R7 G2 G3", "R1 B2", "G1 G3")
    dm, private = bo.hand, await bo.slash("uno hand")
    await ada.press(ada.hand, "Red 7")
    assert private.private
    assert "Red 1" in private.enabled
    assert "Red 1" not in dm.enabled


async def test_cancelling_the_colour_keeps_the_card_and_the_turn(world, trio):
    ada = trio[0]
    await world.rig("W G2 G3", "R1 B2", "G1 G3")
    await ada.press(ada.hand, "Wild")
    assert ada.hand.labels == ["Red", "Yellow", "Green", "Blue", "More", "Cancel"]
    assert "🟩2  🟩3  🌈Wild" in ada.hand.text
    await ada.press(ada.hand, "Cancel")
    assert "Wild" in ada.hand.enabled
    await ada.press(ada.hand, "Wild")
    await ada.press(ada.hand, "Green")
    await world.wait(3)
    assert "Wild · Green" in world.table.text


async def test_a_hand_reopened_during_a_choice_shows_the_cards_and_the_choice(world, trio):
    ada = trio[0]
    await world.rig("J2 G2 G3", "R1 B2", "G1 G3")
    await ada.press(ada.hand, ada.hand.enabled[0])
    again = await ada.press(world.table, "My hand")
    assert again.labels[:4] == ["Red", "Yellow", "Green", "Blue"]
    assert "🟩2  🟩3" in again.text


async def test_a_catch_while_a_colour_is_being_chosen_leaves_the_choice_open(world, trio):
    ada, bo, cy = trio
    await world.rig("R7 G2", "W B2 B3", "G1 G3")
    await ada.press(ada.hand, "Red 7")
    await bo.press(bo.hand, "Wild")
    await world.wait(2)
    await cy.press(cy.hand, "Catch")
    await world.wait(3)
    await bo.press(bo.hand, "Blue")
    assert [len(hand.split()) for hand in world.hands] == [3, 2, 2]
    assert world.state.game.round.colour == "B"


@pytest.mark.parametrize("drawn", ["R9", "B9"])
async def test_the_log_names_who_drew_and_never_what(world, trio, drawn):
    bo = trio[1]
    await world.rig("R7 G2", "G4 B2", "G1 G3", draw=f"{drawn} Y1", turn=1)
    await bo.press(bo.hand, "Draw")
    await world.wait(3)
    assert "Bo drew a card." in world.table.text.splitlines()
    assert (bo.hand.enabled[:2] == ["Red 9", "Pass"]) == (drawn == "R9")


async def test_a_challenge_shows_the_hand_to_the_challenger_alone_until_their_next_tap(world, trio):
    ada, bo, cy = trio
    await world.rig("W4 R9 G8", "B1 B2", "G1 G3")
    await ada.press(ada.hand, "Wild +4")
    await ada.press(ada.hand, "Blue")
    assert "held a **❤️ Red** card, they draw 4. If not, you draw 6" in bo.hand.text
    assert bo.hand.enabled == ["Take 4", "Challenge", "More"]
    await bo.press(bo.hand, "Challenge")
    await world.wait(3)
    assert "Bo challenged and won: Ada held a Red card" in world.table.text
    assert "❤️9  🟩8" in bo.hand.text
    assert "❤️9" not in world.table.text + cy.hand.text
    await bo.press(bo.hand, "More")
    assert "❤️9" not in bo.hand.text


async def test_closed_dms_get_the_hand_in_the_channel_with_a_reason(world):
    ada, bo = world.people(2)
    bo.close_dms()
    await world.deal(ada, bo)
    await world.wait(3)
    assert bo.hand.private
    assert "No DM could reach you" in bo.hand.text
    assert "No DM could reach Bo" in world.table.text


async def test_each_hand_says_which_table_it_belongs_to(world):
    (ada,) = world.people(1)
    channels = [world.channel, world.guild.create_text_channel("lounge")]
    for channel in channels:
        await ada.press(await ada.slash("uno start", channel, computers=1), "Start")
    for hand, channel in zip(ada.dms, channels, strict=True):
        assert f"Game Night · <#{channel.id}>" in hand.text


async def test_an_onlooker_has_no_hand(world, trio):
    answer = await world.person("Eve").press(world.table, "My hand")
    assert answer.private
    assert "not at this table" in answer.text


async def test_old_buttons_work_after_a_restart(world, trio):
    ada, bo, _ = trio
    await world.rig("R7 G2 G3", "R1 B2", "G1 G3")
    tap = ada.hand.button("Red 7")["custom_id"]
    await world.restart()
    await ada.tap(ada.hand, tap)
    await world.wait(3)
    assert "Red 1" in bo.hand.enabled
    assert "Bo to play" in world.table.text
    assert len(world.public) == len(bo.dms) == 1
