"""The house rules and the No Mercy deck on the playing screens, through buttons alone."""

from dataclasses import replace
from random import Random

import pytest

from bot.store.setups.styles import STYLES
from bot.tables import gameplay
from bot.tables.table import Ending
from tests.e2e.player import play_round

FOURTEEN = "G1 G1 G2 G2 G3 G3 G4 G4 G6 G6 G7 G7 G8 G8"
NO_MERCY = {"deck": "no_mercy"}


def said(message):
    return message.text.replace("\u00a0", " ").replace("\u2060", "")


def labels(message):
    return message.enabled


async def test_a_run_takes_one_tap_a_card_and_may_be_passed(world, trio):
    ada, bo, _ = trio
    await world.rig("R3 G3 B3 B9 Y8", "B1 B2", "G1 G2", rules={"runs": True})
    await ada.press(ada.hand, "Red 3")
    await world.wait(3)
    assert "Another 3?" in said(ada.hand)
    assert labels(ada.hand)[:3] == ["Green 3", "Blue 3", "Pass"]
    assert "Ada to go on with a run" in said(bo.hand)
    await ada.press(ada.hand, "Green 3")
    await ada.press(ada.hand, "Pass")
    assert (world.hands[0], world.state.game.round.turn) == ("Y8 B3 B9", 1)


async def test_a_hand_names_only_the_answers_that_it_holds(world, trio):
    ada, bo, cy = trio
    rules = {"reverse_returns": True, "skip_passes": True, "stacking": "same"}
    await world.rig("RD B8 B9", "RS B1 B2", "RR G1 G2", rules=rules)
    await ada.press(ada.hand, "Red +2")
    await world.wait(3)
    assert "for you\nA Skip passes it to the next player.\n-# " in said(bo.hand)
    await bo.press(bo.hand, "Red Skip")
    await world.wait(3)
    assert "Bo passed +2 on to you." in said(cy.hand)
    assert "for you\nA Reverse sends it back.\n-# " in said(cy.hand)


@pytest.mark.parametrize(
    ("finish", "card", "why"),
    [("no_wild", "W", "nobody may finish on a wild"), ("number", "RS", "you must finish on a number")],
)
async def test_a_hand_says_why_its_last_card_cannot_be_played(world, trio, finish, card, why):
    ada, bo, _ = trio
    await world.rig(card, "R1", "G1 G2", rules={"finish": finish})
    assert why in said(ada.hand)
    assert labels(ada.hand)[0] == "Draw"
    assert "You cannot play" not in said(bo.hand)


async def test_the_size_of_the_catch_is_said_while_someone_can_be_caught(world, trio):
    ada, bo, _ = trio
    await world.rig("R1 R2", "B1 B2", "G1 G2", rules={"catch_draws": 5})
    await ada.press(ada.hand, "Red 1")
    await world.wait(2)
    assert "A catch costs 5 cards." in said(bo.hand)


async def test_colour_roulette_is_explained_and_its_cards_are_shown(world, trio):
    ada, bo, _ = trio
    await world.rig("WC B8 B9", "B1 B2", "G1 G2", draw="Y1 G4 B6 Y2", rules=NO_MERCY)
    await ada.press(ada.hand, "Colour Roulette")
    await world.wait(3)
    assert "You draw face up until it comes" in said(bo.hand)
    await bo.press(bo.hand, "Blue")
    await world.wait(3)
    assert "Bo drew 3 face up: ⭐1  🟩4  🔵6" in said(world.table)


async def test_discard_all_says_what_goes_with_it(world, trio):
    ada = trio[0]
    await world.rig("RA R1 R2 B8 B9", "B1 B2", "G1 G2", rules=NO_MERCY)
    assert "Red Discard All discards 2 more." in said(ada.hand)
    await ada.press(ada.hand, "Red Discard All")
    assert world.hands[0] == "B8 B9"


async def test_a_hand_is_warned_of_the_limit_and_then_watches(world, trio):
    ada, bo, cy = trio
    await world.rig("RD B8 B9", f"{FOURTEEN[3:]} GD", "R1 G2 G9", rules={"mercy": 15, "stacking": "same"})
    assert "**You hold 14 cards.** At 15 you are out" in said(bo.hand)
    assert "⚠️" not in said(ada.hand).replace("`14` ⚠️", "")
    await ada.press(ada.hand, "Red +2")
    await world.wait(3)
    assert "Taking 2 would put you out" in said(bo.hand)
    await bo.press(bo.hand, "Take 2")
    await cy.press(cy.hand, "Red 1")
    await world.wait(15)
    assert "You reached 15 cards and are out of this round." in said(bo.hand)
    assert "Cy played" in said(bo.hand)
    assert "UNO!" not in labels(bo.hand)
    assert not [message for message in bo.dms if message.raw.content], "no reminder"
    assert "💥 Bo · out of the round" in said(world.table)


async def test_playing_on_and_a_knockout_are_told_from_start_to_end(world, trio):
    ada, bo, cy = trio
    await world.rig("R1", "R2", "W W4", rules={"play_on": True, "scoring": "knockout", "target": 100})
    await ada.press(ada.hand, "Red 1")
    await world.wait(3)
    assert "You finished in place 1." in said(ada.hand)
    assert "🥇 Ada · finished" in said(world.table)
    await bo.press(bo.hand, "Red 2")
    await world.wait(3)
    assert "🥇 Ada\n🥈 Bo\nCy held" in said(world.table)
    assert "You reached 100 and are out of the match." in said(cy.hand)
    assert "Next round" not in labels(cy.hand)
    for person in (ada, bo):
        await person.press(person.hand, "Next round")
    await world.wait(5)
    assert "You reached 100 points in round 1 and are out of the match." in said(cy.hand)


async def test_a_called_round_says_why_it_ended_even_after_other_news(world, trio):
    await world.rig("R1 R2", "B8 B9", "G8 G9")
    await world.app.open_tables.change(
        world.state.id, "call", lambda table, now: gameplay.advance(table, now, *table.game.call_round())
    )
    await world.wait(3)
    assert "Ada won the round: +34\nThe round's time ran out" in said(world.table)
    await world.person("Di").press(world.table, "Join")
    await world.wait(10)
    assert said(world.table).count("The round's time ran out") == 1
    assert "finished" not in said(await trio[0].slash("uno scores"))


@pytest.mark.parametrize(
    ("style", "rules"),
    [
        ("Party", {"target": 100}),
        ("Chaos", {"target": 50}),
        ("Official", {"play_on": True, "scoring": "knockout", "target": 50, "hand_size": 4}),
        ("No Mercy", {"target": 300}),
    ],
    ids=["party", "chaos", "playing on with knockout", "no mercy"],
)
async def test_a_whole_match(world, style, rules):
    ada, bo, cy = people = [*world.people(2), world.person("Cy", locale="tr")]
    await ada.choose(await world.lobby(ada), style)
    table_id, rng = world.state.id, Random(1)
    await world.app.open_tables.change(
        table_id, "rules", lambda table, now: replace(table, setup=table.setup.with_rules(**rules))
    )
    await world.wait(3)
    for person in (bo, cy):
        await person.press(world.table, "Join")
    await ada.press(world.table, "Start")
    await world.wait(1)
    assert world.state.game.round.rules == STYLES[style.lower().replace(" ", "_")].model_copy(update=rules)
    while world.state:
        await play_round(world, people, rng)
        for seat in world.state.game.in_match if world.state else ():
            await people[seat].press(people[seat].hand, people[seat].label(people[seat].hand, "next"))
    finished = await world.app.open_tables.find(table_id)
    match = finished.game
    assert finished.ending is Ending.WON
    assert max(match.totals) >= rules["target"]
    assert not any(player.timeouts for player in finished.players)
    assert f"🏆 {people[match.winners[0]].name} wins the match" in said(world.table)
    assert said(world.table).count("out in round") == (2 if rules.get("scoring") == "knockout" else 0)
    assert all(player.rating for player in finished.players)
