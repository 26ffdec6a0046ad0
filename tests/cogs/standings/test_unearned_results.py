"""Ways in which a player, a moderator or a second account might get a result that they have not earned."""

import pytest
from simcord.builders import ChannelHandle

from tests.e2e.editing import manager


async def standing(world, person):
    return await world.store.standings.of(world.guild.id, person.id)


async def wins_a_round(world, person):
    seat = world.state.seat_of(person.id)
    await world.rig(*("R7" if each == seat else "G1" for each in range(len(world.hands))), turn=seat)
    await person.press(person.hand, "Red 7")
    await world.wait(3)


async def beats(world, winner, *others):
    await world.deal(winner, *others, target=0)
    await wins_a_round(world, winner)


async def test_leaving_a_rated_match_in_mid_round_is_final(world):
    ada, bo, cy = world.people(3)
    await world.deal(ada, bo, cy)
    await world.rig("R7", "W W4 W GS", "G1", totals=(400, 499, 0))
    assert "is final" in (await bo.press(await bo.press(bo.hand, "More"), "Leave")).text
    question = await bo.slash("uno leave")
    assert "is final" in question.text and bo.id in world.state.people
    await bo.press(question, "Leave this match")
    await world.restart()
    assert "which is final" in (await bo.press(world.table, "Join")).text
    assert "**499** Bo · left" in (await cy.slash("uno scores")).text
    await bo.press(await bo.slash("uno forget"), "Erase my data")
    assert "no new players" in (await bo.press(world.table, "Join")).text


async def test_someone_who_left_between_rounds_may_come_back(world):
    ada, bo, cy = world.people(3)
    await world.deal(ada, bo, cy)
    await wins_a_round(world, ada)
    question = await bo.slash("uno leave")
    assert "final" not in question.text
    await bo.press(question, "Leave this match")
    await bo.press(world.table, "Join")
    assert bo.id in world.state.people


@pytest.mark.parametrize("how", ["stop", "delete"])
async def test_a_narrow_lead_is_not_cashed_in_by_ending_the_match(world, how):
    mod, (ada, bo) = world.person("Mod", permissions=["manage_messages"]), world.people(2)
    home = world.channel
    thread = world.env.backend.create_thread(home.id, "game", mod.id)
    world.channel = ChannelHandle(world.env, world.guild, thread)
    await world.wait()
    await world.deal(ada, mod, bo)
    await wins_a_round(world, mod)
    await mod.confirmed("uno stop") if how == "stop" else world.env.backend.delete_channel(thread.id)
    await world.wait(3)
    record = await standing(world, mod)
    assert (await standing(world, ada), await standing(world, bo)) == (None, None)
    assert (record.wins, record.rating < 1000) == (0, True) if how == "stop" else record is None
    history = (await ada.slash("uno history", home)).text
    assert "broken off" in history and "🥇" not in history


async def test_a_match_that_only_the_clock_plays_is_not_rated(world):
    main, alt = world.people(2)
    lobby = await world.lobby(main, target=0)
    editor = await main.press(lobby, "Rules")
    for page, choice in (("Ending", "2 minutes a round"), ("Deck and time", "No turn timer")):
        await main.choose(await main.press(editor, page), choice)
    await main.press(editor, "Save")
    await alt.press(lobby, "Join")
    await main.press(lobby, "Start")
    await world.wait(130)
    assert "Not rated: people played too few cards" in world.table.text
    assert (await standing(world, main), await standing(world, alt)) == (None, None)
    assert "played to its end" in (await main.slash("uno stats")).text


async def test_a_second_account_that_hosts_and_stops_gives_nobody_a_win(world):
    alt, main, honest = world.people(3)
    await world.deal(alt, main, honest)
    await wins_a_round(world, main)
    await alt.confirmed("uno stop")
    assert (await standing(world, main), await standing(world, honest)) == (None, None)
    history = (await main.slash("uno history")).text
    assert "broken off" in history and "🥇" not in history
    assert "No match has counted" in (await main.slash("uno leaderboard")).text


async def test_wins_against_a_second_account_are_bounded_and_shown_to_moderators(world):
    boss, (main, alt) = manager(world), world.people(2)
    for _ in range(5):
        await beats(world, main, alt)
    assert f"<@{main.id}> beat the same opponents 5 times" in (await boss.slash("uno-mod log")).text
    await alt.press(await alt.slash("uno forget"), "Erase my data")
    lobby = await world.lobby(main, alt, target=0)
    assert "Not rated: one of you has beaten the others 5 times" in lobby.text
    await main.press(lobby, "Start")
    await wins_a_round(world, main)
    assert (await standing(world, main)).wins == 5
    await world.wait(24 * 60 * 60)
    await beats(world, main, alt)
    assert (await standing(world, main)).wins == 6


async def test_a_third_player_who_leaves_the_fresh_deal_does_not_lift_the_bound(world):
    main, alt, third = world.people(3)
    for _ in range(5):
        await beats(world, main, alt)
    await world.deal(main, alt, third, target=0)
    await third.slash("uno leave")
    await world.rig("R7", "G1", "G2")
    await main.press(main.hand, "Red 7")
    await world.wait(3)
    assert (await standing(world, main)).wins == 5 and "Not rated" in world.table.text


async def test_those_who_only_quit_have_no_rank_and_a_forfeit_says_so(world):
    ada, bo, cy = world.people(3)
    await world.deal(ada, bo, cy)
    await world.rig("R7 R8", "G1 G2", "B1 B2")
    await bo.confirmed("uno leave")
    await cy.confirmed("uno leave")
    assert (await standing(world, bo)).rating < 1000
    assert "No match has counted" in (await ada.slash("uno leaderboard")).text
    scores = (await ada.slash("uno scores")).text
    assert "Match #1" in scores and "Ada wins by forfeit" in scores and "Bo · left" in scores


async def test_a_manager_wins_no_title_by_a_void_and_a_moved_title_is_announced(world):
    boss, (ada, bo) = manager(world), world.people(2)
    await boss.slash("uno-admin season start", title="Spring")
    for winner in (boss, ada, ada):
        await beats(world, winner, *(each for each in (boss, ada, bo) if each is not winner))
    assert "-# Rated" in world.table.text
    assert "Rating this season" in (await ada.slash("uno stats")).text
    await boss.press(await boss.slash("uno-admin season end"), "End the season")
    for number in (2, 3):
        question = await boss.slash("uno-admin void", match=number)
        assert "cannot gain its title" in question.text
        await boss.press(question, f"Void match #{number}")
    assert "changed who won **Spring**. It has no champion" in world.public[-1].text
    assert "ended the season **Spring**" in (await boss.slash("uno-mod log")).text


async def test_a_tie_says_how_it_was_broken(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await world.rig("R7", "G1", totals=(9, 10))
    await ada.press(await ada.press(ada.hand, "More"), "Last round")
    await world.wait(3)
    await bo.tap(bo.hand, next(b["custom_id"] for b in bo.hand.blocks(2) if ":last-round:" in b["custom_id"]))
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    assert "Level on points: the better last round decided" in world.table.text
