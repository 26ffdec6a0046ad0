"""Tables with a turn of an hour or more."""

from dataclasses import replace
from random import Random

import pytest

from bot.tables.deadlines import deadline
from bot.tables.table import Phase
from cogs.rules.menus import SECTIONS
from tests.e2e.player import take_a_turn
from tests.e2e.ringing import DAY, HOUR, Rings, deal_with_turn, set_turn

REDS = "R1 R2 R3 R4 R6 R7"

pytestmark = pytest.mark.usefixtures("daily_chores")


@pytest.fixture
def rings(world, monkeypatch):
    return Rings(world, monkeypatch)


@pytest.fixture
async def slow_trio(world, rings):
    """Ada is to play, with an hour for it. Cy reads Turkish."""
    people = [*world.people(2), world.person("Cy", locale="tr")]
    await deal_with_turn(world, HOUR, *people)
    await world.rig(*[REDS] * 3)
    rings.clear()
    return people


async def test_a_lobby_keeps_its_host_for_a_day_and_waits_two_despite_restarts(world):
    ada, bo = world.people(2)
    await world.lobby(ada, bo)
    await set_turn(world, HOUR)
    await world.wait(17 * HOUR)
    await world.restart()
    await world.wait(6 * HOUR)
    assert world.state.host_id == ada.id
    await world.wait(2 * HOUR)
    assert (world.state.phase, world.state.host_id) == (Phase.LOBBY, bo.id)
    await world.restart()
    await world.wait(DAY)
    assert world.state is None


async def test_a_rematch_waits_a_day(world):
    ada, bo = world.people(2)
    await deal_with_turn(world, HOUR, ada, bo, target=0)
    await world.rig("R1", REDS)
    await ada.press(ada.hand, "Red 1")
    await ada.press(ada.hand, "Rematch")
    await world.wait(DAY + HOUR)
    await bo.press(bo.hand, "Rematch")
    assert world.state.phase is Phase.PLAYING


async def test_a_move_rings_the_next_player_once_and_one_warning_follows(world, slow_trio, rings):
    ada, bo, cy = slow_trio
    await ada.press(ada.hand, "Red 1")
    await world.wait(1)
    assert len(rings.of(bo)) == len(rings) == 1
    await world.wait(44 * 60)
    await world.restart()
    assert len(rings) == 1
    await world.wait(2 * 60)
    await world.restart()
    await world.wait(10 * 60)
    assert [ring.user_id for ring in rings] == [bo.id, bo.id]
    [showing] = [message.text for message in bo.dms if message.raw.content]
    assert "running out" in showing
    await bo.press(bo.hand, "Red 1")
    await world.wait(50 * 60)
    assert ["sıra sende" in rings.of(cy)[0], "dolmak üzere" in rings.of(cy)[1], len(rings)] == [True, True, 4]


async def test_a_drawn_card_does_not_ring_whoever_drew_it(world, slow_trio, rings):
    ada = slow_trio[0]
    await world.rig("B1 B2 B3", REDS, REDS, draw="R9 Y1")
    rings.clear()
    await ada.press(ada.hand, "Draw")
    await world.wait(60)
    assert world.state.game.round.awaited == (0,)
    assert rings == []


async def test_nightly_restarts_do_not_put_off_a_days_deadline(world, slow_trio):
    await set_turn(world, DAY)
    due = deadline(world.state)
    await world.wait(12 * HOUR)
    await world.restart(down_for=60)
    await world.wait(1)
    assert deadline(world.state) == due
    await world.wait(12 * HOUR)
    assert world.state.players[0].timeouts == 1


async def test_a_turn_that_ran_out_while_the_bot_was_down_is_warned_of_and_can_be_played(
    world, slow_trio, rings
):
    await world.restart(down_for=DAY)
    await world.wait(14 * 60)
    [warning] = rings.of(slow_trio[0])
    assert "running out" in warning
    assert world.state.players[0].timeouts == 0


async def test_a_result_stays_until_each_player_has_seen_it(world, slow_trio, rings):
    ada, bo, cy = slow_trio
    await world.rig("R1", REDS, REDS)
    rings.clear()
    await ada.press(ada.hand, "Red 1")
    await ada.press(ada.hand, "Next round")
    await world.wait(HOUR)
    await bo.press(bo.hand, "Next round")
    await world.wait(12 * HOUR)
    assert [ring.user_id for ring in rings] in ([bo.id, cy.id], [cy.id, bo.id])
    assert "tur bitti" in rings.of(cy)[0]
    await cy.press(cy.hand, "Sonraki tur")
    assert world.state.game.round_number == 2
    assert "🏁" not in cy.hand.text


async def test_someone_who_misses_the_deal_keeps_the_result_on_their_hand_until_they_move(world, slow_trio):
    ada, bo, _ = slow_trio
    await world.rig("R1", REDS, REDS)
    await ada.press(ada.hand, "Red 1")
    await ada.press(ada.hand, "Next round")
    await world.wait(DAY - HOUR)
    await ada.press(ada.hand, "Next round")
    await world.wait(3 * DAY)
    await world.restart()
    assert world.state.game.round_number == 1
    assert "a second tap on **Next round** deals" in bo.hand.text
    await ada.press(ada.hand, "Next round")
    assert world.state.game.round_number == 2
    await world.restart()
    await world.rig(*[REDS] * 3, turn=1)
    assert "**Round 1** · winner: Ada · totals: Ada 46 · You 0 · Cy 0" in bo.hand.text
    assert "winner" not in ada.hand.text
    await bo.press(bo.hand, "Red 1")
    assert "winner" not in bo.hand.text


async def test_a_pause_is_explained_on_the_hand(world, slow_trio):
    ada, bo, cy = slow_trio
    await ada.slash("uno pause")
    await world.wait(3)
    assert "paused with `/uno pause`" in bo.hand.text and "Resume" in bo.hand.labels
    await bo.press(bo.hand, "Resume")
    assert "paused" not in bo.hand.text
    await world.wait(7 * HOUR)
    assert world.state.paused
    assert "ran out of time twice in a row" in bo.hand.text
    assert "üst üste iki kez" in cy.hand.text


async def test_two_people_in_opposite_time_zones_finish_a_round_over_a_week_of_nightly_restarts(world, rings):
    ada, bo = world.person("Ada"), world.person("Bo", locale="tr")
    await deal_with_turn(world, DAY, ada, bo)
    await world.rig("R1 R2 R3 R4 R6 R7 R8", "R1 R2 R3 R4 R6 R7 R8 R9")
    await world.wait(1)
    del rings[:-1]
    began, rng = world.clock.now(), Random(1)
    for day in range(7):
        for person in (ada, bo):
            await world.wait(6 * HOUR)
            if person is bo:
                await world.restart(down_for=300)
            await world.wait(6 * HOUR)
            assert len(rings.of(person)) == day + 1
            assert [player.timeouts for player in world.state.players] == [0, 0]
            while await take_a_turn(person, rng):
                pass
    assert world.clock.now() - began >= 7 * DAY
    assert (world.hands[0], world.state.host_id) == ("", ada.id)
    assert "Ada" in bo.hand.text
    await bo.press(bo.hand, "Sonraki tur")
    await ada.press(ada.hand, "Next round")
    assert world.state.game.round_number == 2


async def test_a_result_that_nobody_reads_pauses_the_match_and_stays(world, slow_trio):
    ada, bo, _ = slow_trio
    await world.rig("R1", REDS, REDS)
    await ada.press(ada.hand, "Red 1")
    await world.wait(8 * DAY)
    assert (world.state.paused, world.state.game.round_number) == (True, 1)
    assert "**46** Ada" in bo.hand.text


async def test_regular_restarts_put_a_deadline_off_only_once(world, slow_trio):
    await world.wait(50 * 60)
    await world.restart()
    await world.wait(1)
    put_off = deadline(world.state)
    assert put_off - world.clock.now() > 14 * 60
    await world.wait(10 * 60)
    await world.restart()
    await world.wait(1)
    assert deadline(world.state) == put_off
    await world.wait(6 * 60)
    assert world.state.players[0].timeouts == 1


async def test_no_clock_is_offered_or_runs(world):
    ada, bo = world.people(2)
    lobby = await world.lobby(ada, bo)
    clocks = {"match_minutes": 15, "round_minutes": 5}
    await world.app.open_tables.change(
        world.state.id,
        "clocks",
        lambda table, now: replace(table, setup=table.setup.model_copy(update=clocks)),
    )
    await set_turn(world, HOUR)
    await world.wait(3)
    assert "minute" not in world.table.text + str(world.table.options)
    editor = await ada.press(lobby, "Rules")
    for section in SECTIONS:
        draft_id = editor.button("Save")["custom_id"].split(":")[2]
        editor = await ada.tap(editor, f"uno:setup-section:{draft_id}:{section}")
        assert not any("_minutes" in menu["custom_id"] for menu in editor.menus)
    await ada.press(lobby, "Start")
    await world.wait(50 * 60)
    assert not (world.state.game.results or world.state.game.last_round)


async def test_an_unread_result_rings_and_warns_once_whatever_the_restarts(world, slow_trio, rings):
    ada, bo, _ = slow_trio
    await world.rig("R1", REDS, REDS)
    await ada.press(ada.hand, "Red 1")
    await ada.press(ada.hand, "Next round")
    for _ in range(3):
        await world.wait(15 * HOUR)
        await world.restart(down_for=60)
    await world.wait(HOUR)
    assert ["can soon deal" in text for text in rings.of(bo)] == [False, True]
