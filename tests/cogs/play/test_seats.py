"""Leaving, joining late, kicking and stopping."""

from dataclasses import replace

from bot.engine.cards import deck


async def win_round(world, winner, *hands):
    await world.rig("R7", *hands)
    await winner.press(winner.hand, "Red 7")


async def test_play_goes_on_when_one_of_three_leaves(world, trio):
    ada, bo, _ = trio
    await ada.slash("uno leave")
    await world.wait(3)
    round = world.state.game.round
    assert sorted([*round.draw, *round.discard, *(card for hand in round.hands for card in hand)]) == sorted(
        deck()
    )
    assert "You have left" in ada.dms[-1].text
    assert "Bo is now the host" in world.table.text
    assert "Ada ·" not in world.table.text
    assert world.state.host_id == bo.id


async def test_leaving_a_casual_match_and_joining_again_means_waiting_for_the_next_round(world, trio):
    ada, _, cy = trio
    await world.app.open_tables.change(
        world.state.id, "casual", lambda table, now: replace(table, casual=True)
    )
    await world.rig("R7", "B1 B2", " ".join(["W"] * 15), totals=(0, 0, 77))
    await cy.slash("uno leave")
    await cy.press(world.table, "Join")
    await world.wait(3)
    assert world.hands[2] == ""
    assert "dealt in from the next round" in cy.hand.text
    await ada.press(ada.hand, "Red 7")
    await world.wait(23)
    assert "77 pts" in world.table.text
    assert len(world.hands[2].split()) >= 7


async def test_a_newcomer_is_dealt_in_from_the_next_round(world, trio):
    ada, eve = trio[0], world.person("Eve")
    await eve.press(world.table, "Join")
    assert "Joining next round: Eve" in world.table.text
    await win_round(world, ada, "B1", "B2")
    await world.wait(23)
    assert len(world.hands) == 4
    assert "Round 2" in eve.hand.text


async def test_quitting_a_lost_match_does_not_dodge_the_loss(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await world.rig("R1", "B1 B2 B3")
    await bo.confirmed("uno leave")
    await world.wait(3)
    assert "Ada wins by forfeit" in world.table.text
    assert "Matches won: **0** of 1" in (await bo.slash("uno stats")).text
    assert await world.store.standings.of(world.guild.id, ada.id) is None


async def test_the_host_kicks_a_player_for_good(world, trio):
    ada, bo, cy = trio
    assert "up to the host" in (await bo.slash("uno kick", player=cy)).text
    await ada.slash("uno kick", player=cy)
    assert "were removed" in (await cy.press(world.table, "Join")).text
    assert list(world.state.people) == [ada.id, bo.id]


async def test_kicking_the_last_opponent_wins_nothing(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await ada.slash("uno kick", player=bo)
    assert "no record" in (await ada.slash("uno stats")).text


async def test_a_moderator_stops_a_match_and_it_is_recorded_but_not_rated(world, trio):
    ada, bo, _ = trio
    await win_round(world, ada, "B1", "B2")
    assert "up to the host" in (await bo.slash("uno stop")).text
    await world.person("Mod", permissions=["manage_messages"]).slash("uno stop")
    await world.wait(3)
    assert "stopped" in bo.hand.text
    assert "🥇 **Ada** · 3 pts" in world.table.text
    assert "No rated winner" in (await ada.slash("uno history")).text
    assert "no record" in (await ada.slash("uno stats")).text


async def test_a_match_stopped_in_its_first_round_is_not_recorded_and_shows_no_hand(world, trio):
    ada = trio[0]
    await ada.slash("uno stop")
    await world.wait(3)
    assert world.table.text == "### This table was stopped\n-# Not rated: no round was finished"
    assert "no record" in (await ada.slash("uno stats")).text
