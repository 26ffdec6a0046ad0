"""Limits on open tables, tables that nobody attends, and taps that change nothing."""

from dataclasses import replace

from bot.engine.jokers import effects as e
from bot.engine.jokers.joker import Joker
from bot.store.setup import Setup
from bot.tables import deadlines, open_tables
from bot.tables.table import Phase


async def test_a_person_at_the_limit_is_told_how_to_free_a_seat(world):
    ada, bo = world.people(2)
    channels = [world.guild.create_text_channel(f"uno-{n}") for n in range(open_tables.MOST_FOR_A_PERSON)]
    for channel in channels:
        await ada.slash("uno start", channel)
    refusal = (await ada.slash("uno start")).text
    assert "/uno leave" in refusal
    assert f"<#{channels[0].id}>" in refusal
    lobby = await world.lobby(bo)
    assert "the limit" in (await ada.press(lobby, "Join")).text
    await ada.slash("uno leave", channels[0])
    await ada.press(lobby, "Join")
    assert ada.id in world.state.people


async def test_a_full_server_shelves_nothing_for_a_table_that_it_cannot_open(world, monkeypatch):
    monkeypatch.setattr(open_tables, "MOST_FOR_A_SERVER", 2)
    ada, bo = world.people(2)
    await world.deal(ada, computers=1)
    await ada.slash("uno pause", shelve=True)
    await world.deal(ada, computers=1)
    await ada.slash("uno pause")
    refusal = await bo.press(await bo.slash("uno start"), "Shelve it and start anew")
    assert "This server has 2 open tables" in refusal.text
    assert world.state.phase is Phase.PAUSED


async def test_a_match_that_nobody_taps_pauses(world, monkeypatch):
    monkeypatch.setattr(deadlines, "MOST_UNATTENDED_STEPS", 20)
    chaos = Joker(name="Chaos", effects=(e.Draw(who="everyone", amount=20), e.Redeal()))
    await world.store.servers.update(world.guild.id, setup=Setup(jokers=(chaos,) * 3))
    ada, bo = world.people(2)
    await world.deal(ada, computers=8)
    await bo.press(world.table, "Join")
    await ada.slash("uno leave")
    for _ in range(4):
        await world.wait(5)
        await bo.press(bo.hand, "More")
    assert world.state.phase is Phase.PLAYING
    await world.wait(60)
    assert world.state.phase is Phase.PAUSED
    await bo.press(bo.hand, "Resume")
    await world.wait(5)
    assert world.state.phase is Phase.PLAYING


async def test_taps_that_change_nothing_move_no_deadline(world):
    ada, bo, cy = world.people(3)
    await world.deal(ada, bo)
    await world.rig("R7", "B1 B2 B3", turn=1)
    await ada.tap(ada.hand, f"uno:call:{world.state.id}:uno")
    before = world.state
    await ada.tap(ada.hand, f"uno:call:{world.state.id}:uno")
    await ada.press(ada.hand, "More")
    assert world.state is before
    await cy.press(world.table, "Join")
    await cy.slash("uno leave")
    assert (world.state.active_at, world.state.asked_at) == (before.active_at, before.asked_at)


async def test_calling_again_and_again_does_not_hold_up_a_computer(world):
    ada = world.person("Ada")
    await world.deal(ada, computers=1)
    await world.rig("G7", "R1 B2 B3", turn=1)
    for _ in range(9):
        await ada.tap(ada.hand, f"uno:call:{world.state.id}:uno")
    assert world.hands[1] == "B2 B3"


async def test_a_computer_that_is_late_moves_and_does_not_time_out(world):
    await world.deal(world.person("Ada"), computers=1)
    await world.rig("G7 G8", "R1 B2 B3", turn=1)
    await world.app.open_tables.change(
        world.state.id, "late", lambda table, now: replace(table, asked_at=now - 999)
    )
    await world.wait(3)
    assert world.hands[1] == "B2 B3"
    assert "ran out of time" not in world.table.text


async def test_coming_and_going_does_not_keep_a_lobby_open(world):
    ada, bo = world.people(2)
    lobby = await world.lobby(ada, bo)
    due = deadlines.next_due(world.state), deadlines.deadline(world.state)
    await world.wait(60)
    await bo.press(lobby, "Leave")
    await bo.press(lobby, "Join")
    await bo.tap(lobby, f"uno:approve:{world.state.id}:0")
    assert (deadlines.next_due(world.state), deadlines.deadline(world.state)) == due
    await bo.press(await bo.slash("uno forget"), "Erase my data")
    assert world.state.departed == ()


async def test_a_kick_is_told_once_and_outlasts_forgetting_until_the_table_ends(world, trio):
    ada, _, cy = trio
    await ada.slash("uno kick", player=cy)
    await world.wait(3)
    assert "Cy was kicked" in world.table.text
    assert "Cy left" not in world.table.text
    await cy.press(await cy.slash("uno forget"), "Erase my data")
    assert "were removed" in (await cy.press(world.table, "Join")).text
    await ada.slash("uno stop")
    [(saved,)] = await world.store.database.read("SELECT snapshot FROM tables")
    assert str(cy.id) not in saved
