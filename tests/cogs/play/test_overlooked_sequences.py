"""Honest sequences that are easy to overlook."""

import pytest
from discord import ChannelType

from bot.store.setup import Setup
from bot.tables.kinds import DAY, MINUTE
from bot.tables.table import Phase


@pytest.fixture
async def untimed(world):
    await world.store.servers.update(world.guild.id, setup=Setup(turn_seconds=None))
    people = world.people(3)
    await world.deal(*people)
    return people


async def finish(world, winner, *hands):
    await world.rig("R7", *hands, totals=(499, *[0] * len(hands)))
    await winner.press(winner.hand, "Red 7")
    await world.wait(3)


async def test_with_the_timer_off_a_day_without_a_move_pauses_the_match(world, untimed):
    await world.rig("R7 G1", "B1 B2", "B3 B4", turn=1)
    await world.wait(DAY - MINUTE)
    assert "Bo to play" in world.table.text
    await world.wait(2 * MINUTE)
    assert "Resume" in (await world.person("Eve").slash("uno start")).labels
    assert world.hands == ["R7 G1", "B1 B2", "B3 B4"]


async def test_with_the_timer_off_a_host_who_holds_up_the_game_stops_hosting(world, untimed):
    ada, bo, _ = untimed
    await world.rig("R7 G1", "B1 B2", "B3 B4")
    await world.wait(6 * MINUTE)
    assert "Bo is now the host" in world.table.text
    await bo.slash("uno kick", player=ada)
    await world.wait(3)
    assert "Bo to play" in world.table.text


async def test_a_host_who_has_waited_long_for_friends_still_hosts_when_they_come(world):
    ada, *friends = world.people(3)
    lobby = await world.lobby(ada)
    for friend, minutes in zip(friends, (10, 4), strict=True):
        await world.wait(minutes * MINUTE)
        await friend.press(lobby, "Join")
    await world.wait(2 * MINUTE)
    await ada.press(lobby, "Start")
    assert world.state.phase is Phase.PLAYING


async def test_a_host_who_is_busy_with_the_rules_keeps_the_lobby(world):
    ada, bo = world.people(2)
    editor = await ada.press(await world.lobby(ada, bo), "Rules")
    for tab in ("Presets", "Jokers") * 3:
        await world.wait(3 * MINUTE)
        await ada.press(editor, next(label for label in editor.labels if tab in label))
    assert world.state.host_id == ada.id


async def test_a_kicked_player_is_told_so(world, trio):
    ada, _, cy = trio
    await ada.slash("uno kick", player=cy)
    await world.wait(3)
    assert "You were removed from this table" in cy.hand.text


async def test_under_lowest_scoring_a_kicked_player_gains_nothing_from_the_rounds_they_missed(world, trio):
    ada, _, cy = trio
    await ada.slash("uno kick", player=cy)
    await world.wait(3)
    await world.rig("R7", "B1", totals=(40, 60, 0), rules={"scoring": "lowest"})
    await ada.press(ada.hand, "Red 7")
    await ada.confirmed("uno stop")
    await world.wait(3)
    assert "🥇 **Ada**" in world.table.text
    assert "🥉 **Cy**" in world.table.text


async def test_what_a_computer_does_for_an_away_player_is_not_on_their_record(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await world.app.open_tables.change(
        world.state.id, "away", lambda table, now: table.with_player(1, timeouts=2)
    )
    await world.rig("R7 G1", "B1 B2")
    await ada.press(ada.hand, "Red 7")
    await world.wait(4)
    assert len(world.hands[0].split()) == 3
    assert world.state.players[1].tally.catches == 0


async def test_a_rematch_does_not_wait_for_someone_who_was_kicked(world):
    await world.store.servers.update(world.guild.id, setup=Setup().with_rules(partners=True))
    ada, bo, cy, di = world.people(4)
    await world.deal(ada, bo, cy, di)
    await ada.slash("uno kick", player=di)
    await world.wait(3)
    for person in (ada, bo, cy):
        await person.press(person.hand, "Rematch")
    await world.person("Eve").press(world.table, "Join")
    assert world.state.phase is Phase.PLAYING


async def test_a_rematch_from_a_dm_keeps_the_names_that_the_server_knows(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)

    def nicknamed(table, now):
        return table.with_player(0, name="Countess").with_player(1, name="Captain")

    await world.app.open_tables.change(world.state.id, "nicknames", nicknamed)
    await ada.slash("uno pause")
    await world.wait(3)
    await bo.press(bo.hand, "Resume")
    await world.wait(3)
    assert "Captain resumed" in world.table.text
    await finish(world, ada, "B1")
    for person in (ada, bo):
        await person.press(person.hand, "Rematch")
    assert [player.name for player in world.state.players] == ["Countess", "Captain"]


async def test_a_rematch_seats_nobody_in_a_paused_match_of_others(world):
    ada, bo, cy, di = world.people(4)
    await world.deal(ada, bo)
    await finish(world, ada, "B1")
    await world.deal(cy, di)
    await cy.slash("uno pause")
    assert "paused" in (await ada.press(ada.hand, "Rematch")).text
    assert ada.id not in world.state.people


async def test_trying_to_stop_a_lobby_that_is_in_the_way_does_not_cost_a_shelved_match(world, trio):
    ada, shelved = trio[0], world.state.id
    await ada.slash("uno pause", shelve=True)
    await world.lobby(world.person("Eve"))
    assert "up to the host" in (await ada.slash("uno stop")).text
    assert world.app.open_tables.get(shelved).phase is Phase.SHELVED


async def test_a_moderator_resumes_the_match_in_view_and_not_an_older_one(world, trio):
    await trio[0].slash("uno pause", shelve=True)
    eve, flo = world.person("Eve"), world.person("Flo")
    await world.deal(eve, flo)
    await eve.slash("uno pause")
    await world.person("Mod", permissions=["manage_messages"]).slash("uno resume")
    assert (world.state.phase, world.state.host_id) == (Phase.PLAYING, eve.id)


async def test_a_shelved_match_says_how_to_get_it_back(world, trio):
    ada, bo, _ = trio
    await ada.slash("uno pause", shelve=True)
    assert "/uno resume" in (await bo.slash("uno hand")).text
    await world.lobby(world.person("Eve"))
    assert f"Another table is using <#{world.channel.id}>" in (await bo.press(bo.hand, "Resume")).text


async def test_resume_on_a_shelved_hand_puts_another_paused_match_aside(world, trio):
    ada, eve, flo = trio[0], world.person("Eve"), world.person("Flo")
    await ada.slash("uno pause", shelve=True)
    await world.wait(3)
    shelved = world.table
    await world.deal(eve, flo)
    await eve.slash("uno pause")
    assert "not at this table" in (await eve.press(shelved, "Resume")).text
    assert world.state.host_id == eve.id
    await ada.press(ada.hand, "Resume")
    assert (world.state.phase, world.state.host_id) == (Phase.PLAYING, ada.id)


async def test_the_first_to_come_back_to_a_deserted_match_hosts_it(world, trio):
    await world.wait(30 * MINUTE)
    first = next(person for person in trio if person.id != world.state.host_id)
    assert "computer is playing for you" not in first.hand.text
    await first.press(first.hand, "I'm back")
    assert world.state.host_id == first.id


async def test_between_rounds_everyone_sees_who_is_joining(world, trio):
    ada, eve = trio[0], world.person("Eve")
    await eve.press(world.table, "Join")
    await world.rig("R7", "B1", "B2")
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    assert "Joining next round: You" in eve.hand.text
    assert "Joining next round: Eve" in world.table.text


async def test_a_thread_has_its_own_table_which_ends_with_its_channel(world, trio):
    ada, bo, _ = trio
    channel = world.bot.get_channel(world.channel.id)
    await channel.create_thread(name="side", type=ChannelType.public_thread)
    lobby = await ada.slash("uno start", world.channel.threads[0])
    await bo.press(lobby, "Join")
    await ada.press(lobby, "Start")
    await world.wait(3)
    assert f"<#{lobby.channel_id}>" in bo.hand.text
    await channel.delete()
    await world.wait(5)
    assert ["its channel was deleted" in message.text for message in bo.dms] == [True, True]
