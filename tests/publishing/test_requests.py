"""The request budget, at a move every five seconds.

The suite stops each match once the table's token has run out. This plays them to 500 and prints the counts:

    UNO_TEST_WHOLE_MATCHES=1 pytest -s tests/publishing/test_requests.py

UNO_TEST_MOVE_SECONDS sets another pace, of at least four seconds.
"""

import os
import re
from dataclasses import dataclass, replace
from random import Random

import pytest

from bot.interactions.recent_access import RENEWAL_SECONDS, TRUSTED_SECONDS
from bot.screens.hand import HandExtras, hand
from bot.screens.public import public
from bot.screens.render_context import RenderContext
from bot.transport.discord_api import TOKEN_SECONDS
from bot.ui.localizer import localizer_for
from bot.ui.message import walk
from tests.e2e.access_checks import is_access_check
from tests.e2e.player import MOVES, take_a_turn
from tests.e2e.world import QUIET_SECONDS, TAP_SECONDS
from tests.sizes import LONG

MOVE_SECONDS = int(os.environ.get("UNO_TEST_MOVE_SECONDS", 5))
MOST_MOVES = None if LONG or os.environ.get("UNO_TEST_WHOLE_MATCHES") else 180


@dataclass
class Bill:
    moves: int = 0
    counted: int = 0
    free: int = 0
    for_reminders: int = 0
    for_access: int = 0
    most_before_the_next_tap: int = 0


def counted(request):
    return not request.path.startswith(("/interactions/", "/webhooks/"))


def for_a_reminder(request, screen_ids):
    posted = request.path.endswith("/messages") and request.json.get("content")
    return posted or (request.method == "DELETE" and request.path.rpartition("/")[2] not in screen_ids)


def bill_for(requests, screen_ids):
    bill = Bill()
    for request in requests:
        if for_a_reminder(request, screen_ids):
            bill.for_reminders += 1
        elif is_access_check(request):
            bill.for_access += 1
        elif counted(request):
            bill.counted += 1
        else:
            bill.free += 1
    return bill


def texts(blocks):
    return [block.get("content") or block.get("custom_id") for block in walk(blocks)]


def assert_every_screen_is_current(world, people):
    table, words, emojis = world.state, localizer_for("en-US"), world.app.emojis
    assert texts(world.table.raw.components) == texts(public(RenderContext(table, words, emojis)).blocks)
    for seat, person in enumerate(people):
        due = hand(
            RenderContext(table, words, emojis, seat, reactions={}),
            HandExtras(advice="".join(re.findall("💡.*", person.hand.text))),
        )
        assert texts(person.hand.raw.components) == texts(due.blocks)


def requests_until_a_hand_can_be_tapped(requests, table):
    """Up to the first that carries the buttons of the new prompt, or 0 if nobody is asked."""
    round = table.game.round
    wanted = [f"{verb}{table.id}:{round.step}" for verb in MOVES]
    asking = (n for n, request in enumerate(requests, 1) if any(id in str(request.json) for id in wanted))
    return 0 if round.over else next(asking)


async def play(world, people, seconds_a_move, most_moves):
    requests, rng = world.env.http_requests, Random(0)
    start, moves, most, screen_ids = len(requests), 0, 0, set()
    await world.deal(*people)
    while world.state and moves != most_moves:
        round = world.state.game.round
        if round.over:
            await world.wait(20)
            continue
        person = people[round.awaited[0]]
        while world.state and replace(world.state.game.round, called=round.called) == round:
            before = len(requests)  # a call of UNO, or a wild before its colour, is only half of a move
            assert await take_a_turn(person, rng)
        moves += 1
        if world.state and world.state.game.round.step != round.step:
            made = [request for request in requests[before:] if not for_a_reminder(request, screen_ids)]
            most = max(most, requests_until_a_hand_can_be_tapped(made, world.state))
        await world.wait(QUIET_SECONDS - TAP_SECONDS)
        if world.state:
            assert_every_screen_is_current(world, people)
        await world.wait(seconds_a_move - QUIET_SECONDS - 0.1)
        screen_ids |= {str(screen.id) for screen in (world.table, *(person.hand for person in people))}
    bill = bill_for(requests[start:], screen_ids)
    bill.moves, bill.most_before_the_next_tap = moves, most
    print(f"\n{len(people)} players: {bill}")
    return bill


@pytest.mark.parametrize("players", [2, 4, 10])
async def test_showing_a_move_costs_at_most_one_counted_request(world, players):
    began = world.clock.now()
    bill = await play(world, world.people(players), MOVE_SECONDS, MOST_MOVES)
    assert world.clock.now() > began + TOKEN_SECONDS, "the table's token must have run out"
    assert bill.counted <= bill.moves
    assert 0 < bill.for_access <= players * (world.clock.now() - began) / (TRUSTED_SECONDS - RENEWAL_SECONDS)
    assert 0 < bill.most_before_the_next_tap <= 3


async def test_the_next_players_hand_is_sent_before_that_of_a_lower_seat(world):
    people = world.people(5)
    await world.deal(*people)
    await world.rig("G1 G2", "G3 G4", "RD B1 B2", "Y1 Y2", "R1 R2", turn=2)
    before = len(world.env.http_requests)
    await people[2].press(people[2].hand, "Red +2")
    assert world.state.game.round.awaited == (4,)
    assert requests_until_a_hand_can_be_tapped(world.env.http_requests[before:], world.state) == 2


async def test_a_reminder_costs_two_requests(world):
    bill = await play(world, world.people(2), 27, most_moves=10)
    assert bill.moves <= bill.for_reminders <= 2 * bill.moves + 1


async def test_an_early_call_and_its_card_share_one_edit_of_the_table(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await world.rig("R7 G2", "B1 B2")
    await world.wait(QUIET_SECONDS)
    start = len(world.env.http_requests)
    await ada.press(ada.hand, "UNO!")
    await world.wait(1)
    await ada.press(ada.hand, "Red 7")
    await world.wait(QUIET_SECONDS)
    assert_every_screen_is_current(world, [ada, bo])
    assert sum("uno:hand:" in str(request.json) for request in world.env.http_requests[start:]) == 1


async def test_an_old_hand_is_posted_afresh_when_its_player_is_about_to_tap(world):
    ada, bo, cy = people = world.people(3)
    await world.deal(*people)
    await world.rig("R7 G2 G3", "R1 B2 B3", "B4 B5")
    await ada.slash("uno pause")
    await world.wait(56 * 60)
    first = [person.hand.id for person in people]
    await ada.press(ada.hand, "Resume")
    await ada.press(ada.hand, "Red 7")
    await world.wait(QUIET_SECONDS)
    assert (bo.hand.id != first[1], cy.hand.id != first[2]) == (True, False)
    await world.wait(4 * 60)
    assert cy.hand.id != first[2]
