"""Whole matches, through buttons alone."""

import json
import re
from random import Random

import pytest

from tests.e2e.player import play_match, play_round
from tests.sizes import sized

COLOURS = {"Red": "R", "Yellow": "Y", "Green": "G", "Blue": "B"}
RANKS = {"Skip": "S", "Reverse": "R", "+2": "D"}
NAMED_CARD = re.compile(r"(Red|Yellow|Green|Blue)\s(\d|Skip|Reverse|\+2)")


def worth(card):
    """From the rule sheet, not from the engine."""
    if card in ("W", "W4"):
        return 50
    if card[0] in "WJ":
        return 40
    return int(card[1]) if card[1].isdigit() else 20


async def test_four_friends_play_a_match_across_a_restart(world):
    people, rng = world.people(4), Random(1)
    ada, _, _, di = people
    di.close_dms()
    target = sized(400, long=500)
    await world.deal(*people, target=target)
    table_id, totals, turned_up, shown, laps = world.state.id, [0] * 4, set(), set(), 0

    async def watch():
        nonlocal laps
        laps += 1
        if laps == 25:
            before = world.hands
            await world.restart()
            assert world.hands == before
            await di.press(di.hand, "More")  # a private message can be edited only after a tap
        if world.state and not world.state.game.round.over:
            turned_up.update(world.state.game.round.discard)
            for message in world.public:
                if "On top" in message.text:
                    named = NAMED_CARD.findall(json.dumps(message.raw.components, ensure_ascii=False))
                    shown.update(named)
                    assert {COLOURS[c] + RANKS.get(rank, rank) for c, rank in named} <= turned_up

    while True:
        await play_round(world, people, rng, watch)
        table = await world.app.open_tables.find(table_id)
        hands = table.game.round.hands
        winner = hands.index(())
        totals[winner] += sum(worth(card) for hand in hands for card in hand)
        assert list(table.game.totals) == totals
        if max(totals) >= target:
            break
        assert f"**{totals[winner]}** {people[winner].name}" in world.table.text
        turned_up.clear()
        for person in people:
            await person.press(person.hand, "Next round")
        await world.wait(3)

    assert laps > 25
    assert len(shown) > 40
    assert di.dms == []
    for reader, screen in ((None, world.table), (ada, ada.hand), (di, di.hand)):
        won = "You win" if reader is people[winner] else f"{people[winner].name} wins"
        assert f"{won} the match" in screen.text
        assert screen.labels == ["Rematch", "Details"]
    assert len(world.public) == 1
    board = await ada.slash("uno leaderboard", by="points")
    ranked = re.findall(r"(\w+?)_* · \*\*([\d,]+) pts", board.text.replace("__", ""))
    assert {name: int(points) for name, points in ranked} == {
        p.name: t for p, t in zip(people, totals, strict=True)
    }
    assert ranked[0][0] == people[winner].name
    rows = await world.store.database.read("SELECT seat, sum(points) FROM rounds GROUP BY seat ORDER BY seat")
    assert [row[1] for row in rows] == totals
    assert sum(total > 0 for total in totals) > 1, "the match must last several rounds"


async def test_one_person_and_three_computers_finish_a_match(world):
    (ada,) = world.people(1)
    lobby = await world.lobby(ada, computers=3, target=200)
    await ada.choose(lobby, "Gizmo · Easy")
    await ada.choose(lobby, "Sparky · Hard")
    await ada.press(lobby, "Start")
    await world.wait(1)
    await play_match(world, [ada], Random(2))
    assert "wins the match" in ada.hand.text
    assert "No match has counted" in (await ada.slash("uno leaderboard")).text


async def test_a_finished_table_leaves_nothing_behind(world):
    people = world.people(2)
    await world.deal(*people, target=0)
    await play_match(world, people, Random(3))
    await world.wait(60)
    assert list(world.app.open_tables) == []
    assert world.app.publisher._tables == {}
    assert await world.store.database.read("SELECT * FROM messages") == []


async def test_the_end_of_a_match_shows_the_race_and_the_standings(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo, target=50)
    await world.rig("R7", "W B3")
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    assert "🥇 **Ada** · 53 pts\n" in world.table.text
    assert "🥈 **You** · 0 pts\n" in bo.hand.text
    assert [file["filename"] for file in world.table.raw.attachments] == ["race.png"]
    assert "Ada (53); Bo (0)" in world.table.blocks(12)[0]["items"][0]["description"]


async def test_the_next_deal_comes_when_everyone_is_ready(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await world.rig("R7", "W B3")
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    assert "Bo held 🔵3  🌈Wild = **53**" in world.table.text
    await ada.press(ada.hand, "Next round")
    assert "Ready: You" in ada.hand.text
    await bo.press(world.table, "Next round")
    assert "Round 2" in world.table.text
    assert "  R1  Player\n  53* Ada\n   0  Bo" in (await bo.slash("uno scores")).text


async def test_the_next_deal_comes_after_twenty_seconds_anyway(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await world.rig("R7", "W B3")
    await ada.press(ada.hand, "Red 7")
    await world.wait(19)
    assert "Next round" in bo.hand.labels
    await world.wait(2)
    assert "Round 2" in bo.hand.text


async def finished(world, *people):
    await world.deal(*people, target=0)
    await world.rig("R7", *["B3"] * (len(people) - 1))
    await people[0].press(people[0].hand, "Red 7")
    await world.wait(3)


async def test_a_rematch_starts_once_everyone_has_asked_for_it(world):
    ada, bo = world.people(2)
    await finished(world, ada, bo)
    results = world.table
    await bo.press(bo.hand, "Rematch")
    assert "Rematch?" in world.table.text
    assert "Ada" not in world.table.text
    await ada.press(results, "Rematch")
    await world.wait(3)
    assert "One round" in world.table.text
    assert "More" in ada.hand.labels
    assert "More" in bo.hand.labels
    assert "wins the match" in results.text


async def test_two_taps_on_rematch_at_once_open_one_table(world):
    ada, bo = world.people(2)
    await finished(world, ada, bo)
    for person in (ada, bo):
        person.tap_without_waiting(person.hand, person.hand.button("Rematch")["custom_id"])
    await world.wait(3)
    assert set(world.state.people) == {ada.id, bo.id}
    assert len([message for message in world.public if not message.raw.content]) == 2  # a ping has content


async def test_a_rematch_seats_nobody_under_rules_they_have_not_seen(world):
    ada, bo, cy = world.people(3)
    await finished(world, ada, bo)
    await cy.slash("uno start")
    assert "other rules" in (await ada.press(ada.hand, "Rematch")).text
    assert list(world.state.people) == [cy.id]


@pytest.mark.parametrize("choice", ["Party", "No Mercy", "Play to 200 points", "Casual"])
async def test_a_rematch_that_was_changed_seats_the_others_and_starts_once_they_approve(world, choice):
    ada, bo = world.people(2)
    await finished(world, ada, bo)
    await ada.press(ada.hand, "Rematch")
    await world.wait(3)
    await ada.choose(world.table, choice)
    assert "tap Approve" in (await bo.press(bo.hand, "Rematch")).text
    await world.wait(3)
    assert "Bo ⏳" in world.table.text and world.state.match is None
    await bo.press(world.table, "Approve")
    assert world.state.match and set(world.state.people) == {ada.id, bo.id}
