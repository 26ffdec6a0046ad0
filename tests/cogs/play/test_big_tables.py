"""Tables of 11 to 25 people."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.engine.jokers.joker import Joker
from bot.tables import big
from bot.tables.awards import MOST_AWARDS, awards
from bot.tables.feats import Feat
from bot.ui.message import MOST_TEXT
from tests.e2e.access_checks import is_access_check
from tests.e2e.player import take_a_turn

HANDS = ["R1 R2 G3 B4"] * 25


def crowd(world, count, **host):
    return [world.person(f"P{n:02}", **(host if n == 0 else {})) for n in range(count)]


async def dealt(world, count, **options):
    people = crowd(world, count, permissions=["manage_guild"])
    await world.deal(*people, **options)
    await world.wait(12)
    return people


async def test_the_eleventh_person_makes_the_lobby_a_big_one_and_the_host_can_change_it(world):
    host, *others, eleventh, twelfth = crowd(world, 12)
    lobby = await world.lobby(host, *others)
    assert "(10/10)" in lobby.text and "big table" not in lobby.text
    await eleventh.press(lobby, "Join")
    assert "(11/25)" in lobby.text and "A big table goes best with one round" in lobby.text
    assert (world.state.setup.rules.target, world.state.setup.turn_seconds) == (0, 20)
    await host.press(lobby, "Play to 500 points")
    await twelfth.press(lobby, "Join")
    assert world.state.setup.rules.target == 500


async def test_a_length_that_the_host_chose_stays(world):
    await world.lobby(*crowd(world, 11), target=500)
    assert (world.state.setup.rules.target, world.state.setup.turn_seconds) == (500, 20)


async def test_no_clock_runs_until_every_hand_has_arrived(world):
    people = crowd(world, 25)
    await world.deal(*people)
    waited = 0
    while not all(person.dms for person in people):
        await world.wait(1)
        waited += 1
    await world.wait(19)
    assert waited > 3
    assert not any(player.timeouts for player in world.state.players)
    await world.wait(4)
    assert sum(player.timeouts for player in world.state.players) == 1


async def test_a_round_of_25_edits_few_hands_and_every_hand_stays_true(world):
    people, requests, rng = await dealt(world, 25), world.env.http_requests, Random(0)
    began, moves = len(requests), 0
    while moves < 45 and world.state:
        round = world.state.game.round
        moves += await take_a_turn(people[round.awaited[0]], rng)
        await world.wait(4)
        round = world.state.game.round
        for seat, person in enumerate(people):
            text, away = person.hand.text, (seat - round.turn) * round.direction % 25
            if seat not in round.awaited and "when you tap" not in text:
                said = 1 if "You are next" in text else int(re.search(r"(\d+) turns away", text)[1])
                assert abs(said - away) <= (2 if "About" in text else 0)
    made = [each for each in requests[began:] if not is_access_check(each)]
    free = [each for each in made if each.path.startswith(("/interactions/", "/webhooks/"))]
    assert len(made) - len(free) <= moves
    assert len(made) <= 11 * moves


@pytest.mark.parametrize("card", ["0", "Flip", "7"])
async def test_a_move_costs_one_counted_request_beyond_the_hands_that_it_changes(world, card):
    people, requests = (
        await dealt(world, 25, deck="flip" if card == "Flip" else "classic"),
        world.env.http_requests,
    )
    if card == "Flip":
        await world.rig("RX/P8 G2/T1 G3/T2", *["R1/P3 G2/T1"] * 24, discard="R5/P2", draw="R1/P3 " * 9)
    else:
        hands = [f"R{seat % 9 + 1} G3 B4" for seat in range(24)]
        await world.rig(f"R{card} G1 G2", *hands, rules={"seven_zero": card == "0"})
    await world.wait(5)
    for person in people[12:16]:
        await person.press(await person.press(person.hand, "More"), "Close")
    await world.wait(5)
    before, began = world.hands, len(requests)
    await people[0].press(people[0].hand, next(each for each in people[0].hand.enabled if card in each))
    await world.wait(10)
    changed = {seat for seat, hand in enumerate(world.hands) if hand != before[seat]}
    assert len(changed) == (1 if card == "7" else 25)
    needed = (changed | {*world.state.game.round.awaited}) - {0, *range(12, 16)}  # those have tokens
    counted = [each.path for each in requests[began:] if each.method == "PATCH" and "/channels/" in each.path]
    hands_edited = [path for path in counted if str(world.channel.id) not in path]
    assert len(counted) - len(hands_edited) <= 1
    assert {int(path.split("/")[2]) for path in hands_edited} == {
        people[seat].hand.channel_id for seat in needed
    }
    assert len(hands_edited) == len(needed)


async def test_someone_who_left_and_comes_back_waits_behind_those_who_were_waiting(world):
    people = crowd(world, 25)
    lobby = await world.lobby(*people, target=500)
    await people[0].choose(lobby, "Casual")
    for person in people[1:]:
        await person.press(lobby, "Approve")
    await people[0].press(lobby, "Start")
    await world.wait(12)
    first, leaver, last = world.person("Ada"), people[-1], world.person("Bo")
    await first.press(await first.press(world.table, "Join"), "Wait for a seat")
    await leaver.slash("uno leave")
    for person in (leaver, last):
        answer = await person.press(await person.press(world.table, "Join"), "Wait for a seat")
        assert "All seats are taken" in answer.text
    await world.restart()
    assert big.to_deal_in(world.state) == (world.state.seat_of(first.id),)
    await people[-2].slash("uno leave")
    await world.rig("R1", *HANDS[:22], totals=(0,) * 25)
    await people[0].press(people[0].hand, "Red 1")
    await world.wait(25)
    dealt_in = [
        world.state.seat_of(each.id) in world.state.game.round.order for each in (first, leaver, last)
    ]
    assert dealt_in == [True, True, False]


async def test_awards_go_to_the_leaders_among_25_and_fit(world):
    people = await dealt(world, 25)
    counts = [(seat, feat, 20 + seat % 23) for seat in range(25) for feat in Feat if feat is not Feat.VICTIM]
    feats = (*counts, *((seat, Feat.VICTIM, 24 - seat) for seat in range(25)))
    await world.rig("R1", *HANDS[1:])
    await world.app.open_tables.change(
        table_id := world.state.id, "feats", lambda table, now: replace(table, feats=feats)
    )
    await people[0].press(people[0].hand, "Red 1")
    await world.wait(10)
    assert "P22 gave P02 +42" in world.table.text and "P22 got away with 42" in world.table.text
    assert len(awards(await world.app.open_tables.find(table_id))) == MOST_AWARDS
    details = await people[24].press(world.table, "Details")
    assert "P24" in details.text and len(details.text) <= MOST_TEXT


async def test_a_full_table_offers_a_wait_or_a_thread_and_deals_the_first_to_wait_in(world):
    people = await dealt(world, 25, target=500)
    first, second = world.person("Ada"), world.person("Bo")
    for newcomer in (first, second):
        offer = await newcomer.press(world.table, "Join")
        assert offer.labels == ["Wait for a seat", "New table in a thread"]
        assert "All seats are taken" in (await newcomer.press(offer, "Wait for a seat")).text
    await world.wait(3)
    assert "Waiting for a seat: 2" in world.table.text
    await people[-1].slash("uno leave")
    await world.restart()
    await world.rig("R1", *HANDS[:23], totals=(0,) * 25)
    await people[0].press(people[0].hand, "Red 1")
    await world.wait(25)
    assert (len(world.state.game.round.order), world.state.game.round.order[-1]) == (25, 25)
    assert "All seats are taken" in second.hand.text


async def test_someone_who_waits_in_a_full_lobby_moves_up_when_another_leaves(world):
    *people, late, later = crowd(world, 27)
    lobby = await world.lobby(*people)
    for newcomer in (late, later):
        await newcomer.press(await newcomer.press(lobby, "Join"), "Wait for a seat")
    await people[3].press(lobby, "Leave")
    assert late.name in lobby.text and later.name not in lobby.text
    await people[0].press(lobby, "Start")
    await world.wait(12)
    assert len(world.state.game.round.order) == 25
    assert "All seats are taken" in later.hand.text


async def test_whoever_waited_in_vain_has_a_seat_in_the_rematch(world):
    people, late = await dealt(world, 25), world.person("Ada")
    await late.press(await late.press(world.table, "Join"), "Wait for a seat")
    await world.rig("R1", *["W W4"] * 24)
    await people[0].press(people[0].hand, "Red 1")
    await world.wait(10)
    assert "\n 2400* " in (await people[1].slash("uno scores")).text
    result = world.table
    for person in (*people, late):
        await person.press(result, "Rematch")
    await world.wait(12)
    assert world.state.seat_of(late.id) in world.state.game.round.order
    assert "All seats are taken" in people[-1].hand.text


@pytest.mark.parametrize("deck", ["classic", "flip"])
async def test_a_joker_offers_24_players_in_one_menu(world, deck):
    people = await dealt(world, 25, deck=deck)
    pick = Joker.model_validate({"name": "Pick", "effects": [{"effect": "draw", "who": "chosen"}]})
    hands, rest = (
        (HANDS, {})
        if deck == "classic"
        else (["R1/P3 G2/T1"] * 25, {"discard": "R5/P2", "draw": "R1/P3 " * 9})
    )
    await world.rig(f"J1 {hands[0]}", *hands[1:], jokers=(pick,), **rest)
    await people[0].press(people[0].hand, "Pick")
    [menu] = people[0].hand.menus
    await people[0].choose(people[0].hand, menu["options"][-1]["label"])
    sizes = [len(hand) for hand in world.state.game.round.hands]
    assert len(menu["options"]) == 24 and sizes[24] > sizes[23]


async def test_a_dare_for_a_crowd_counts_the_voters_instead_of_naming_them(world):
    people = await dealt(world, 12)
    dare = {"effect": "dare", "who": "everyone", "text": "Sing"}
    await world.rig(
        "J1 R1 R2", *HANDS[:11], jokers=(Joker.model_validate({"name": "Choir", "effects": [dare]}),)
    )
    await people[0].press(people[0].hand, "Choir")
    await world.wait(8)
    assert "## P00, P01, P02 and 9 more to vote" in world.table.text
    assert "Dare for you, along with P01, P02, P03 and 8 more:" in people[7].hand.text


async def test_a_far_hand_promises_no_turn_to_someone_who_is_out(world):
    people = await dealt(world, 12)
    await world.rig("R7", *HANDS[:11], rules={"play_on": True})
    await people[0].press(people[0].hand, "Red 7")
    assert "You finished" in people[0].hand.text and "your turn" not in people[0].hand.text


async def test_ratings_history_and_export_hold_all_25(world):
    people, rng = await dealt(world, 25), Random(0)
    await take_a_turn(people[world.state.game.round.awaited[0]], rng)
    await world.rig("R1", *HANDS[1:])
    await people[0].press(people[0].hand, "Red 1")
    await world.wait(10)
    assert "P00 wins" in world.table.text
    assert all("P00 wins" in person.hand.text for person in people[1:])
    details = await people[24].press(world.table, "Details")
    assert all(person.name in details.text for person in people[:24]) and len(details.text) <= MOST_TEXT
    assert len(await world.store.database.read("SELECT 1 FROM standings WHERE period = 'all'")) == 25
    history = await people[0].slash("uno history")
    sheet = await people[0].choose(history, history.menus[0]["options"][0]["label"])
    assert all(person.name in sheet.text for person in people[1:])
    for file in (await people[0].slash("uno-admin export")).raw.attachments:
        assert all(person.name.encode() in world.env.backend.cdn.get(file["url"]) for person in people)
