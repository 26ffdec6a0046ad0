"""Which matches are rated, and what lobbies and results say about it."""

from bot.tables import conduct
from bot.tables.table import Act
from tests.e2e.editing import demote, manager


async def standing(world, person):
    return await world.store.standings.of(world.guild.id, person.id)


async def ada_wins_a_round(world, ada):
    await world.rig("R7", *["B1 B2 B3"] * (len(world.hands) - 1))
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)


async def test_kicking_the_last_person_is_no_win_even_with_a_computer_seated(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo, computers=1, target=0)
    await world.rig("R7", "B1 B2 B3", "R1")
    await ada.slash("uno kick", player=bo)
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    assert ((await standing(world, ada)).wins, await standing(world, bo)) == (0, None)
    assert "Not played to its end, so nobody gains" in world.table.text


async def test_only_two_exits_from_a_fresh_deal_are_free_and_none_gives_a_win(world):
    ada, alt = world.people(2)
    for _ in range(2):
        await world.deal(ada, alt)
        await alt.slash("uno leave")
    await world.wait(3)
    assert (await standing(world, ada), await standing(world, alt)) == (None, None)
    assert "Not rated: no round was finished" in world.table.text
    await world.restart()
    await world.deal(ada, alt)
    await alt.confirmed("uno leave")
    assert await standing(world, ada) is None and (await standing(world, alt)).rating < 1000


async def test_a_stop_that_can_cost_rating_asks_first_and_names_the_way_out(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await world.rig("B1 B2 B3", "R7")
    assert "up to the host" in (await bo.slash("uno stop")).text
    question = await ada.slash("uno stop")
    stop = question.button("Stop this match")["custom_id"]
    assert "Last round" in question.text
    await ada.press(question, "Cancel")
    assert "up to the host" in (await bo.tap(world.table, stop)).text and world.state
    await world.person("Mod", permissions=["manage_messages"]).slash("uno stop")  # who has nothing to lose
    assert world.state is None
    await world.deal(ada, bo)
    await ada.tap(question, stop)
    assert world.state


async def test_stopping_a_round_that_is_being_lost_is_a_loss(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo, target=0)
    await world.rig("B1 B2 B3", "R7")
    question = await ada.slash("uno stop")
    assert "can lose rating" in question.text and "Last round" not in question.text  # there is only one
    await ada.press(question, "Stop this match")
    await world.wait(3)
    record = await standing(world, ada)
    assert (world.state, await standing(world, bo), record.matches, record.wins) == (None, None, 1, 0)
    assert record.rating < 1000
    assert "counts as a loss" in world.table.text and record.rating < 1000
    assert "Breaking it off counts as a loss" in world.table.text


async def test_a_leader_gains_by_kicking_only_someone_who_is_away(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await ada_wins_a_round(world, ada)
    await ada.slash("uno kick", player=bo)
    assert ((await standing(world, ada)).wins, await standing(world, bo)) == (0, None)
    await world.deal(ada, bo)
    await ada_wins_a_round(world, ada)
    await world.app.open_tables.change(
        world.state.id, "away", lambda table, now: table.with_player(1, timeouts=2)
    )
    await ada.slash("uno kick", player=bo)
    assert (await standing(world, ada)).wins == 1 and (await standing(world, bo)).rating < 1000


async def test_kicking_a_leader_is_not_excused_by_then_kicking_someone_who_trails(world):
    ada, bo, cy, di, ed = world.people(5)
    await world.deal(ada, bo, cy, di, ed, target=0)
    await world.rig("R7 R8", "G1", "B1 B2 B3", "G2 G3", "G4 G5")
    for kicked in (bo, cy):
        await ada.slash("uno kick", player=kicked)
    assert conduct.of(world.state, Act.KICKED)[0].behind


async def test_going_casual_needs_approval_and_lasts_into_the_rematch(world):
    ada, bo, cy = world.people(3)
    lobby = await world.lobby(ada, target=0)
    assert "-# Rated with 2+ people\n" in lobby.text
    stale_join = lobby.button("Join")["custom_id"]
    await bo.press(lobby, "Join")
    assert "-# Rated\n" in lobby.text
    assert "host" in (await bo.choose(lobby, "Casual")).text

    await ada.choose(lobby, "Casual")
    assert "**To approve:** Not rated: a casual table" in lobby.text and "Start" not in lobby.enabled
    assert "rules have just changed" in (await cy.tap(lobby, stale_join)).text
    await bo.press(lobby, "Approve")
    await ada.press(lobby, "Start")
    await ada_wins_a_round(world, ada)
    assert "Not rated: a casual table" in world.table.text and "Not rated: a casual table" in bo.hand.text
    assert await standing(world, ada) is None

    await ada.press(world.table, "Rematch")
    assert world.state.casual
    await ada.choose(world.table, "Rated")
    assert "the rules have changed" in (await bo.press(bo.hand, "Rematch")).text
    assert world.state.match is None and not world.state.people[bo.id].approved


async def test_a_server_may_rate_only_its_default_rules_at_any_length(world):
    max_, (ada, bo) = manager(world), world.people(2)
    await max_.choose(await max_.slash("uno-admin server"), "Only matches under the default rules")
    await world.lobby(ada, deck="no_mercy")
    assert "Not rated: this server rates only its default rules" in world.table.text
    assert "Casual" not in world.table.options
    await ada.slash("uno stop")

    lobby = await world.lobby(ada, bo, target=0)
    assert "-# Rated\n" in lobby.text
    await ada.tap(lobby, lobby.menus[0]["custom_id"], ["no_mercy"])
    assert "Not rated: this server rates only its default rules" in lobby.text


async def test_a_servers_choice_leaves_an_open_lobby_as_it_was_joined(world):
    max_, (ada, bo) = manager(world), world.people(2)
    lobby = await world.lobby(ada, bo, target=0)
    settings = await max_.slash("uno-admin server")
    await max_.choose(settings, "Only events are rated")
    await ada.press(lobby, "Start")
    await ada_wins_a_round(world, ada)
    assert "-# Rated" in world.table.text

    await world.deal(ada, bo, target=0)
    await world.restart()
    await ada_wins_a_round(world, ada)
    assert "Not rated: this server rates only events" in world.table.text
    assert (await standing(world, ada)).matches == 1
    await demote(max_)
    assert "Manage Server" in (await max_.choose(settings, "All matches are rated")).text


async def test_a_match_against_computers_says_why_it_is_not_rated(world):
    ada = world.person("Ada", locale="tr")
    await world.deal(ada, computers=1)
    await ada.slash("uno stop")
    await world.wait(3)
    assert "Reytingsiz: en az iki kişi gerekir" in world.table.text
