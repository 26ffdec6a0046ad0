"""Timers, reminders, absent players and pauses."""

import pytest

TURN = 90
DAY = 24 * 60 * 60


def reminders(person):
    return [message.text for message in person.dms if message.raw.content]


async def test_a_player_who_runs_out_of_time_draws_and_passes(world, trio):
    await world.rig("R7 G2", "R1 B2", "G1 G3", draw="R9 Y1")
    await world.wait(TURN + 1)
    assert world.hands[0] == "R7 R9 G2"
    assert "Ada ran out of time" in world.table.text
    assert "Bo to play" in world.table.text


async def test_a_colour_that_is_not_chosen_in_time_is_the_one_held_most(world, trio):
    ada = trio[0]
    await world.rig("J2 G2 G3 B1", "R1 B2", "G1 G3")
    await ada.press(ada.hand, ada.hand.enabled[0])
    await world.wait(TURN + 1)
    assert "Ada named Green" in world.table.text


async def test_a_restart_gives_the_player_their_time_again(world, trio):
    await world.rig("R7 G2", "R1 B2", "G1 G3")
    await world.wait(TURN - 10)
    await world.restart(down_for=600)
    await world.wait(TURN - 1)
    assert world.hands[0] == "R7 G2"
    await world.wait(2)
    assert world.hands[0] == "R7 Y1 G2"


async def test_one_reminder_comes_after_25_seconds_and_goes_after_the_move(world, trio):
    ada = trio[0]
    await world.rig("R7 G2 G3", "R1 B2", "G1 G3")
    await world.wait(23.5)
    assert reminders(ada) == []
    await world.wait(60)
    assert reminders(ada) == [f"It's your move in Uno: Game Night · <#{world.channel.id}>"]
    await ada.press(ada.hand, "Red 7")
    assert reminders(ada) == []


async def test_someone_playing_in_the_channel_is_reminded_by_a_mention(world, trio):
    ada = trio[0]
    await world.rig("R7 G2 G3", "R1 B2", "G1 G3")
    await ada.slash("uno hand")
    await world.wait(25)
    mention = world.public[-1]
    assert mention.raw.ping_user_ids == [ada.id]
    await ada.press(await ada.press(mention, "My hand"), "Red 7")
    assert len(world.public) == 1


@pytest.mark.parametrize(("choice", "soon", "later"), [("At once", 1, 1), ("Never", 0, 0)])
async def test_a_player_chooses_when_to_be_reminded(world, trio, choice, soon, later):
    ada, bo, _ = trio
    await bo.choose(await bo.slash("uno settings"), choice)
    await world.rig("R7 G2 G3", "R1 B2", "G1 G3")
    await ada.press(ada.hand, "Red 7")
    await world.wait(0.5)
    assert len(reminders(bo)) == soon
    await world.wait(60)
    assert len(reminders(bo)) == later


async def test_a_reminder_left_by_a_restart_is_taken_down_by_a_pause(world, trio):
    await world.rig("R7 G2 G3", "R1 B2", "G1 G3")
    await world.wait(25)
    await world.restart()
    assert len(reminders(trio[0])) == 1
    await trio[0].slash("uno pause")
    await world.wait(3)
    assert reminders(trio[0]) == []


async def test_after_two_timeouts_a_computer_plays_until_the_next_tap(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await world.rig("R7 R8 G2", "B1 B2")
    for _ in range(2):
        await world.wait(TURN + 1)
        await bo.press(bo.hand, "Draw")
    await world.wait(3)
    assert "Ada played" in world.table.text
    assert world.state.host_id == bo.id
    await ada.press(ada.hand, "I'm back")
    assert "More" in ada.hand.labels
    assert not world.state.players[0].away


async def test_everyone_walks_away_and_resumes_a_week_and_a_restart_later(world, trio):
    ada, bo, _ = trio
    await world.rig("R7 G2", "B1 B2", "G1 G3", totals=(120, 40, 310))
    await world.wait(7 * TURN)
    assert "Paused" in world.table.text
    hands, requests = world.hands, len(world.env.http_requests)
    await world.wait(DAY)
    assert [r for r in world.env.http_requests[requests:] if "/emojis" not in r.path] == []
    await world.restart(down_for=6 * DAY)
    await bo.slash("uno resume")
    await world.wait(3)
    assert (world.state.game.totals, world.hands) == ((120, 40, 310), hands)
    assert "Cy `4` · 310 pts" in world.table.text
    assert "Draw" in ada.hand.enabled
    assert len(world.public) == len(ada.dms) == 1


async def test_a_pause_stops_the_clock_and_the_moves(world, trio):
    ada, bo, _ = trio
    await world.rig("R7 G2 G3", "R1 B2", "G1 G3")
    play = ada.hand.button("Red 7")["custom_id"]
    assert "up to the host" in (await bo.slash("uno pause")).text
    await ada.slash("uno pause")
    await world.wait(5 * TURN)
    assert "is paused" in (await ada.tap(ada.hand, play)).text
    await bo.press(bo.hand, "Resume")
    await ada.press(ada.hand, "Red 7")
    assert world.hands[0] == "G2 G3"


async def test_a_paused_match_ends_after_thirty_days(world, trio):
    await trio[0].slash("uno pause")
    await world.restart(down_for=30 * DAY - 60)
    assert world.state
    await world.wait(65)
    assert "Nobody resumed" in world.table.text
    assert world.state is None


async def test_starting_over_a_paused_match_offers_to_resume_it(world, trio):
    ada, bo, _ = trio
    await ada.slash("uno pause")
    await bo.press(await bo.slash("uno start"), "Resume")
    await world.wait(3)
    assert not world.state.paused
    assert "Paused" not in world.table.text


async def test_a_shelved_match_frees_the_channel_and_can_be_taken_up_again(world, trio):
    ada, eve = trio[0], world.person("Eve")
    await ada.slash("uno pause")
    hands = world.hands
    await eve.press(await eve.slash("uno start", target=200, computers=2), "Shelve it and start anew")
    assert "Players (3/10)" in world.table.text
    assert "200 points" in world.table.text
    assert "Another table is using" in (await ada.slash("uno resume")).text
    await eve.slash("uno stop")
    assert "no paused match" in (await eve.slash("uno resume")).text
    await ada.slash("uno resume")
    assert world.hands == hands


async def chatter(world, person, lines):
    for number in range(lines):
        await person.member.send(world.channel, f"line {number}")
    await world.wait(3)


async def test_a_buried_table_comes_back_to_the_bottom(world, trio):
    await world.wait(60)
    first = world.table
    await chatter(world, trio[1], 9)
    assert world.table.id == first.id
    await chatter(world, trio[1], 1)
    assert world.table.id != first.id
    assert len(world.public) == 1


async def test_a_buried_table_does_not_keep_jumping_over_private_hands(world, trio):
    await world.wait(60)
    first = world.table
    await trio[1].slash("uno hand")
    await chatter(world, trio[1], 20)
    assert world.table.id == first.id


async def test_the_table_command_moves_the_table(world, trio):
    moved = await trio[1].slash("uno table")
    assert [message.id for message in world.public] == [moved.id]
