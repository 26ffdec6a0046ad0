"""Outages of one shard or server, and jumps of the host's clock."""

import pytest

from bot.tables import snapshot
from bot.tables.deadlines import PAUSED_SECONDS, deadline
from bot.tables.table import Phase

HANDS = ("R7 G2 B3", "R1 B2 B4", "G1 G3 G4")


async def hear(world, event, *arguments):
    world.bot.dispatch(event, *arguments)
    await world.wait()


async def set_available(world, available):
    guild = world.bot.get_guild(world.guild.id)
    guild.unavailable = not available
    await hear(world, "guild_available" if available else "guild_unavailable", guild)


async def test_an_unavailable_server_stops_the_turn_and_gives_it_again(world, trio):
    await world.rig(*HANDS)
    turn = world.state.setup.turn_seconds
    await world.wait(turn - 5)
    await set_available(world, False)
    await world.wait(10 * turn)
    await set_available(world, True)
    await world.wait(turn - 1)
    assert world.hands == list(HANDS)
    assert f"<t:{int(world.clock.now() + 1)}:R>" in trio[0].hand.text
    await world.wait(2)
    assert world.state.players[0].timeouts == 1


@pytest.mark.parametrize(("own", "down", "waits"), [(1, 1, True), (1, 0, True), (1, 2, False), (0, 1, False)])
async def test_a_table_waits_for_its_own_shard_and_for_that_of_dms(
    world, trio, monkeypatch, own, down, waits
):
    await world.rig(*HANDS)
    await hear(world, "shard_disconnect", 3)
    with monkeypatch.context() as patch:
        patch.setattr(type(world.bot.get_guild(world.guild.id)), "shard_id", own)
        await hear(world, "shard_disconnect", down)
        await world.clock.advance(world.state.setup.turn_seconds + 1)
    assert world.state.players[0].timeouts == (0 if waits else 1)


async def test_a_brief_reconnect_moves_no_deadline(world, trio):
    await world.rig(*HANDS)
    due = deadline(world.state)
    await hear(world, "shard_disconnect", 0)
    await world.wait(1)
    await hear(world, "shard_resumed", 0)
    assert deadline(world.state) == due
    await world.wait(due - world.clock.now() + 0.1)
    assert world.state.players[0].timeouts == 1


async def test_a_lobby_outlasts_an_outage(world):
    await world.person("Ada").slash("uno start")
    await hear(world, "shard_disconnect", 0)
    await world.wait(3600)
    await hear(world, "shard_resumed", 0)
    await world.wait(60)
    assert world.state.phase is Phase.LOBBY


async def test_a_paused_match_is_kept_for_as_much_longer(world, trio):
    await trio[0].slash("uno pause")
    due = deadline(world.state)
    await hear(world, "shard_disconnect", 0)
    await world.wait(7200)
    await hear(world, "shard_resumed", 0)
    assert deadline(world.state) == pytest.approx(due + 7200, abs=0.01)


@pytest.mark.parametrize("jump", [-600, 2 * PAUSED_SECONDS])
async def test_a_jump_of_the_hosts_clock_changes_no_interval(world, trio, jump):
    ada, bo, _ = trio
    await world.rig(*HANDS)
    turn = world.state.setup.turn_seconds
    await ada.press(ada.hand, "More")
    world.clock.jump(jump)
    await world.wait(5)
    await ada.press(ada.hand, "Red 7")
    assert world.hands[0] == "G2 B3"
    await world.wait(turn - 2)
    assert world.state.players[1].timeouts == 0
    assert f"<t:{int(deadline(world.state) + jump)}:R>" in bo.hand.text
    await world.wait(3)
    assert world.state.players[1].timeouts == 1
    [(_, saved)] = await world.store.tables.snapshots("open")
    assert snapshot.load(saved).active_at == pytest.approx(world.clock.wall(), abs=3)


async def turn_passes_to_a_failing_hand(world, trio):
    """Discord answers everything but edits of Bo's hand. Returns that fault."""
    ada, bo, _ = trio
    await world.rig(*HANDS)
    world.env.inject_error("PATCH", f"/channels/{bo.hand.channel_id}/messages/*", status=503, times=None)
    await ada.press(ada.hand, "Red 7")
    return world.env.backend.faults[-1]


async def test_a_turn_waits_for_a_hand_that_fails_to_update_and_is_given_again(world, trio):
    fault, turn = await turn_passes_to_a_failing_hand(world, trio), world.state.setup.turn_seconds
    await world.wait(2 * turn)
    assert world.hands[1] == HANDS[1]
    world.env.backend.faults.remove(fault)
    while "Your turn" not in trio[1].hand.text:
        await world.wait(1)
        assert world.hands[1] == HANDS[1]
    await world.wait(turn - 2)
    assert world.hands[1] == HANDS[1]
    await world.wait(4)
    assert world.state.players[1].timeouts == 1


async def test_a_hand_that_never_updates_holds_up_the_table_for_minutes_only(world, trio):
    await turn_passes_to_a_failing_hand(world, trio)
    await world.wait(6 * 60)
    assert world.state.players[1].timeouts == 0
    await world.wait(2 * 60)
    assert world.state.players[1].timeouts == 1


async def test_the_clocks_run_again_once_the_player_with_the_failing_hand_has_gone(world, trio):
    await turn_passes_to_a_failing_hand(world, trio)
    await world.wait(20)
    await trio[0].slash("uno kick", player=trio[1])
    await world.wait(world.state.setup.turn_seconds + 2)
    assert world.state.players[2].timeouts == 1
