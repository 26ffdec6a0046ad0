"""History, seasons, and the leaderboards of the past."""

from bot.store.results.counting import Counts
from tests.cogs.moderating import beat, organiser
from tests.store.records import placing, record

DAY = 24 * 60 * 60


async def test_a_played_match_is_in_the_history_with_its_sheet_until_a_player_is_forgotten(world):
    ada, bo = world.people(2)
    assert "No match has been finished" in (await ada.slash("uno history")).text
    await world.deal(ada, bo, target=0)
    await world.rig("R7", "B1 B2 B3")
    await ada.press(ada.hand, "Red 7")
    page = await bo.slash("uno history")
    assert page.private and "**#1** 🥇 Ada" in page.text
    sheet = await bo.choose(page, "Match #1")
    assert "🥈 Bo · **0 pts**" in sheet.text and "Round 1: Ada · 6 pts" in sheet.text
    assert sheet.labels == ["Back"]
    offer = await ada.slash("uno forget")
    await ada.press(offer, offer.labels[0])
    assert "**#1** 🥇 Someone" in (await bo.press(sheet, "Back")).text


async def test_a_players_history_is_paged_and_their_record_shows_how_they_did_against_the_asker(world):
    ada, bo = world.people(2)
    for _ in range(10):
        await beat(world, ada, bo)
    await beat(world, 1, 2)
    await beat(world, 1, bo, ada)
    page = await ada.slash("uno history", player=bo)
    assert "**#12**" in page.text and "place 2 of 3" in page.text and "#11" not in page.text
    last = await ada.press(page, "Next")
    assert last.options == ["Match #1"]
    assert "Against Ada: ahead **1**, behind **10**, tied 0" in (await ada.slash("uno stats", player=bo)).text


async def test_a_season_has_its_own_standings_and_its_champion_is_announced_once_and_kept(world):
    (ada,), max_ = world.people(1), organiser(world)
    await beat(world, 1, 2)
    assert "Manage Server" in (await ada.slash("uno-admin season start", title="Winter")).text
    assert not (await max_.slash("uno-admin season start", title="Winter")).private
    assert "already running" in (await max_.slash("uno-admin season start", title="Spring")).text
    await beat(world, ada, 2)
    board = await ada.slash("uno leaderboard")
    assert "Winter" in board.text and "Player\\-1 " not in board.text
    question = await max_.slash("uno-admin season end")
    end = question.button("End the season")["custom_id"]
    announcement = await max_.press(question, "End the season")
    assert not announcement.private and "Champion: **Player" in announcement.text
    assert "Winter" in (await ada.press(announcement, "Final standings")).text
    await max_.slash("uno-admin season start", title="Spring")
    assert "already over" in (await max_.tap(question, end)).text
    await world.restart()
    assert sum("is over" in message.text for message in world.public) == 1
    assert "Titles: **1** (Winter)" in (await ada.slash("uno stats")).text
    assert "No match has counted this season" in (board := await ada.slash("uno leaderboard")).text
    assert "🥇 __Player" in (await ada.choose(board, "Winter")).text


async def test_a_season_ends_on_its_date_even_if_the_bot_is_off_then(world):
    max_ = organiser(world, locale="tr")
    await world.store.servers.update(world.guild.id, time_zone="Europe/Istanbul")
    for day, why in (("2025-12-31", "5 yıl"), ("2026-02-30", "böyle bir gün yok"), ("9999-12-31", "5 yıl")):
        assert why in (await max_.slash("uno-admin season start", title="Kış", ends=day)).text
    await max_.slash("uno-admin season start", title="Kış", ends="2026-01-01")
    await beat(world, 1, 2)
    await world.restart(down_for=DAY - 3 * 60 * 60 - 600)
    assert (await world.store.seasons.running(world.guild.id)).name == "Kış"
    await world.wait(600)
    assert "Kış sona erdi" in world.table.text and "Player\\-1" in world.table.text
    await max_.slash("uno-admin season start", title="Bahar", ends="2026-01-02")
    await world.restart(down_for=2 * DAY)
    await world.wait(1)
    assert "Bahar sona erdi" in world.table.text and "şampiyonu yok" in world.table.text


async def test_last_week_and_last_month_can_be_seen_and_their_winners_are_kept(world):
    (ada,) = world.people(1)
    await beat(world, 1, 2)
    await world.restart(down_for=7 * DAY)
    assert "🥇 Player\\-1" in (await ada.slash("uno leaderboard", period="last-week")).text
    await world.restart(down_for=30 * DAY)
    board = await ada.slash("uno leaderboard", period="last-week")
    assert "No match counted" in board.text
    assert "🥇 Player\\-1" in (await ada.choose(board, "Last month")).text
    await world.restart(down_for=400 * DAY)
    winners = await ada.slash("uno leaderboard", period="winners")
    assert "2026-01: **Player\\-1**" in winners.text and winners.text.count("Player\\-1") == 2


async def test_a_sheet_says_whose_result_did_not_count_in_full(world):
    (ada,) = world.people(1)
    seats = [placing(seat, seat + 1, seat + 1, counts=counts) for seat, counts in enumerate(Counts)]
    await record(world.store.database, *seats, guild=world.guild.id)
    sheet = await ada.choose(await ada.slash("uno history"), "Match #1")
    assert sheet.text.count(" pts** · ") == len(Counts) - 1
