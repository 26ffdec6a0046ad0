"""Proposing a last round, and agreeing to it."""

import re

import pytest

from bot.tables.player import TIMEOUTS_UNTIL_AWAY

HANDS = ("R7", "R1 B2 B4", "G1 G3 W", "G4 G6")


async def seated(world, people, **position):
    await world.deal(*people)
    await world.rig(*HANDS[: len(people)], **position)
    return people


async def propose(world, person, number=1):
    answer = await person.tap(person.hand, f"uno:last-round:{world.state.id}:{number}")
    await world.wait(3)
    return answer


def verbs(person):
    return {button["custom_id"].split(":")[1] for button in person.hand.blocks(2)}


async def test_more_than_half_make_it_the_last_round_even_across_a_restart(world):
    ada, cy, di, bo = *world.people(4)[::2], world.person("Di"), world.person("Bo", locale="tr")
    await seated(world, (ada, bo, cy, di), totals=(0, 0, 300, 0))
    assert "last-round" not in verbs(bo)
    await propose(world, ada)
    await propose(world, ada)
    assert "In favour: Ada (1 of 3 needed)" in cy.hand.text
    assert "Bu son tur olsun mu?" in bo.hand.text
    await bo.press(bo.hand, "Kabul: son tur")
    assert not world.state.game.last_round
    await world.restart(down_for=60)
    await world.wait(3)
    await cy.press(cy.hand, "Agree: last round")
    await world.wait(3)
    assert "as agreed" in di.hand.text
    assert not verbs(di) & {"last-round", "last-round-withdraw"}
    assert "already the last round" in (await propose(world, di)).text
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    assert "Cy wins the match" in world.table.text
    assert "The players agreed" in world.table.text


async def test_between_rounds_it_ends_the_match_at_once(world):
    ada, bo, _ = await seated(world, world.people(3))
    await ada.press(ada.hand, "Red 7")
    await ada.press(await ada.press(ada.hand, "More"), "End match here")
    await world.wait(3)
    await bo.press(bo.hand, "Agree: end here")
    await world.wait(3)
    assert world.state is None
    assert "Ada wins the match" in world.table.text
    assert all(player.rating for player in (await world.app.open_tables.find(table_id(world))).players)


def table_id(world):
    return int(world.table.button("Rematch")["custom_id"].split(":")[2])


async def test_a_proposal_lapses_at_the_deal_and_is_made_once_a_round(world):
    ada, bo, cy = await seated(world, world.people(3))
    await propose(world, bo)
    await bo.press(bo.hand, "Keep playing")
    assert "once" in (await propose(world, bo)).text
    assert "last round?" not in ada.hand.text
    await propose(world, cy)
    assert "last-round" in verbs(bo)
    await ada.press(ada.hand, "Red 7")
    await world.wait(24)
    assert "last round?" not in ada.hand.text
    assert "Too few agreed with Cy" in world.table.text and "Too few agreed with you" in cy.hand.text
    assert "earlier round" in (await propose(world, ada)).text
    await propose(world, bo, 2)
    assert "In favour: Bo (1 of 2 needed)" in ada.hand.text


async def test_someone_leaving_can_carry_it(world):
    ada, bo, _, di = await seated(world, world.people(4))
    await propose(world, ada)
    await propose(world, bo)
    assert not world.state.game.last_round
    await di.confirmed("uno leave")
    assert world.state.game.last_round


async def test_computers_newcomers_and_those_away_are_not_counted(world):
    ada, bo, cy = world.people(3)
    await ada.press(await world.lobby(ada, bo), "Add computer")
    await ada.press(world.table, "Start")
    await world.rig(*HANDS[:3])
    await cy.press(world.table, "Join")
    await world.wait(3)
    assert "playing in this match" in (await propose(world, cy)).text
    await world.app.open_tables.change(
        world.state.id, "rig", lambda table, now: table.with_player(1, timeouts=TIMEOUTS_UNTIL_AWAY)
    )
    asked = await ada.press(await ada.press(ada.hand, "More"), "Last round")
    await ada.press(asked, "Last round")
    await world.wait(3)
    assert world.state.game.last_round
    assert "no next round" in cy.hand.text


async def test_someone_eliminated_has_no_say(world):
    people = world.people(4)
    ada, bo, cy, _ = await seated(world, people, totals=(0, 0, 499, 0), rules={"scoring": "knockout"})
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    assert "last-round" not in verbs(cy)
    assert "playing in this match" in (await propose(world, cy)).text
    await propose(world, ada)
    await propose(world, bo)
    assert "Ada wins the match" in world.table.text


@pytest.mark.parametrize("count", [20, 22, 40])
async def test_a_crowded_hand_has_room_to_agree(world, count):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    cards = [colour + rank for rank in "0123456789" for colour in "RGBY"]
    await world.rig(" ".join(cards[:count]), "B2 B4")
    await propose(world, bo)
    await ada.press(ada.hand, "Agree: last round")
    assert world.state.game.last_round


async def test_a_kick_does_not_carry_it(world):
    ada, bo, cy, di = await seated(world, world.people(4))
    await propose(world, ada)
    await propose(world, bo)
    await ada.slash("uno kick", player=di)
    await world.wait(3)
    assert "(2 of 3 needed)" in cy.hand.text
    await propose(world, cy)
    assert world.state.game.last_round


async def test_alone_it_asks_first_and_again_if_the_round_has_ended_meanwhile(world):
    ada = world.person("Ada")
    await world.deal(ada, computers=1)
    await world.rig("R7", "B1 B2")
    asked = await ada.press(await ada.press(ada.hand, "More"), "Last round")
    assert "Make this the last round?" in asked.text and not world.state.game.last_round
    confirm = asked.button("Last round")["custom_id"]
    await ada.tap(asked, f"uno:move:{world.state.id}:{world.state.game.round.step}:play R7")
    asked = await ada.tap(asked, confirm)
    assert "End the match here?" in asked.text and world.state.game.round.over
    await ada.press(asked, "End match here")
    await world.wait(3)
    assert "Ada wins the match" in world.table.text


async def test_no_screen_names_the_target_once_a_last_round_is_agreed(world):
    ada, bo = await seated(world, world.people(2))
    await propose(world, ada)
    await propose(world, bo)
    playing = await ada.press(await ada.slash("uno help"), "Playing")
    assert "highest total then wins" in playing.text
    screens = [world.table, bo.hand, playing, await ada.slash("uno rules"), await ada.press(ada.hand, "More")]
    assert [screen for screen in screens if re.search(r"\b500\b", screen.text)] == []
