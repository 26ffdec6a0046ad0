"""What a Special Joker or a house rule asks of players, answered with buttons."""

from bot.engine.cards import deck
from bot.engine.jokers.effects import Ban, Dare, Discard, Give, Pass, Reveal
from bot.engine.jokers.joker import Joker


async def cast(world, player, *effects, hands=("J1 G2 G3 B4", "R1 B2", "G1 G3")):
    await world.rig(*hands, jokers=[Joker(name="Trick", effects=effects)])
    await player.press(player.hand, "Trick")


async def test_a_hand_says_what_its_jokers_do_and_the_table_what_one_did(world, trio):
    ada = trio[0]
    await world.rig("J1 G2 G3", "R1 B2", "Y1 Y3 Y4 Y5")
    assert "swap hands" in ada.hand.text
    await ada.press(ada.hand, ada.hand.enabled[0])
    await world.restart()
    await ada.press(ada.hand, "Cy (4)")
    await ada.press(ada.hand, "Yellow")
    await world.wait(3)
    assert "You swap hands with a player you choose" in world.table.text
    assert "Ada swapped hands with Cy" in (await trio[1].press(world.table, "Details")).text
    assert world.hands == ["Y1 Y3 Y4 Y5", "R1 B2", "G2 G3"]


async def test_cards_to_give_are_picked_one_tap_each(world, trio):
    ada = trio[0]
    await cast(world, ada, Give(who="next", amount=2))
    assert "goes to Bo" in ada.hand.text
    await ada.press(ada.hand, "Green 2")
    await ada.press(ada.hand, "Blue 4")
    await world.wait(3)
    assert world.hands[:2] == ["G3", "R1 G2 B2 B4"]
    assert "Ada gave Bo 2 cards" in world.table.text
    assert "Blue 4" not in world.table.text


async def test_a_big_hand_picks_from_a_menu_for_each_colour(world, trio):
    ada = trio[0]
    big = " ".join(["J1", *(card for card in dict.fromkeys(deck()) if card.colour)][:40])
    await cast(world, ada, Discard(who="me", amount=3), hands=(big, "B2", "B3"))
    assert [menu["placeholder"] for menu in ada.hand.menus] == ["Red", "Yellow", "Green"]
    await ada.choose(ada.hand, "Red 1", "Red 2")
    await ada.choose(ada.hand, "Green 9")
    assert set(big.split()) - set(world.hands[0].split()) == {"J1", "R1", "R2", "G9"}


async def test_everyone_picks_at_once_and_no_pick_voids_another(world, trio):
    await cast(world, trio[0], Pass(part="half"))
    taps = [(person, person.hand.button(person.hand.enabled[0])["custom_id"]) for person in trio]
    for person, tap in taps:
        person.tap_without_waiting(person.hand, tap)
    await world.wait(3)
    assert world.hands == ["G1 G3 B4", "G2 B2", "R1 G3"]


async def test_a_revealed_hand_reaches_only_the_one_who_asked(world, trio):
    ada, _, cy = trio
    await cast(world, ada, Reveal(who="next", to="me"))
    await world.wait(3)
    assert "Bo showed you: ❤️1  🔵2" in ada.hand.text
    assert "Ada saw the hand of Bo" in world.table.text
    assert "❤️1" not in world.table.text + cy.hand.text


async def test_a_dare_that_the_others_call_failed_costs_its_forfeit(world, trio):
    ada, bo, cy = trio
    await cast(world, ada, Dare(who="next", text="Sing @everyone", forfeit=3))
    await world.wait(3)
    assert "Dare for Bo: `Sing @everyone` (or draw 3)" in world.table.text
    assert not world.table.raw.mention_everyone
    await bo.press(bo.hand, "I did it")
    await ada.press(ada.hand, "They failed")
    await cy.press(cy.hand, "They failed")
    assert len(world.hands[1].split()) == 5


async def test_silence_on_a_dare_counts_as_done_and_makes_nobody_away(world, trio):
    await cast(world, trio[0], Dare(who="next", text="Sing"))
    await world.wait(92)
    assert "Bo did the dare" in world.table.text
    assert [player.timeouts for player in world.state.players] == [0, 0, 0]


async def test_one_ballot_asks_who_failed_a_dare_for_everyone(world, trio):
    ada, bo, cy = trio
    await cast(world, ada, Dare(who="everyone", text="Roar", forfeit=2))
    await ada.choose(ada.hand, "Cy")
    await bo.choose(bo.hand, "Ada", "Cy")
    await cy.press(cy.hand, "Nobody failed")
    assert [len(hand.split()) for hand in world.hands] == [3, 2, 4]


async def test_a_banned_card_is_disabled_and_the_hand_says_why(world, trio):
    ada, bo, _ = trio
    await cast(world, ada, Ban(who="next", what="red"))
    await ada.press(ada.hand, "Red")
    assert "you may not play red cards" in bo.hand.text
    assert bo.hand.enabled[0] == "Draw"


async def test_stacking_passes_the_total_on(world, trio):
    ada, bo, cy = trio
    await world.rig("RD G2 G3", "BD B2 B3", "GD G3 G4", rules={"stacking": "same"})
    await ada.press(ada.hand, "Red +2")
    assert bo.hand.enabled[:2] == ["Blue +2", "Take 2"]
    await bo.press(bo.hand, "Blue +2")
    await cy.press(cy.hand, "Take 4")
    assert len(world.hands[2].split()) == 7


async def test_a_seven_asks_whose_hand_to_take(world, trio):
    ada = trio[0]
    await world.rig("R7 G2 G3", "B2", "Y1 Y2 Y3", rules={"seven_zero": True})
    await ada.press(ada.hand, "Red 7")
    await ada.press(ada.hand, "Cy (3)")
    assert world.hands[0] == "Y1 Y2 Y3"


async def test_a_jump_in_is_offered_at_once_and_voids_the_awaited_players_buttons(world, trio):
    ada, bo, cy = trio
    await world.rig("R7 G2 G3", "R1 B2 B3", "R7 Y2 Y3", rules={"jump_in": True})
    await ada.press(ada.hand, "Red 7")
    late = bo.hand.button("Red 1")["custom_id"]
    assert "jump in" in cy.hand.text
    await cy.press(cy.hand, "Red 7")
    await bo.tap(bo.hand, late)
    assert world.hands == ["G2 G3", "R1 B2 B3", "Y2 Y3"]
    assert "Your turn" in ada.hand.text


async def test_partners_win_together(world):
    people = world.people(4)
    await world.deal(*people, target=50)
    await world.rig("R7", "W", "B9", "B1", rules={"partners": True})
    await people[0].press(people[0].hand, "Red 7")
    await world.wait(3)
    assert "Ada and Cy win the match" in world.table.text
    assert "Matches won: **1** of 1" in (await people[2].slash("uno stats")).text
