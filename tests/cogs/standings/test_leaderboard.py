"""The leaderboard and a player's record."""

from tests.store.records import finish

DAY = 24 * 60 * 60


async def beat(world, winner, loser, points=50):
    await finish(
        world.store.database, winner, loser, points=points, guild=world.guild.id, at=world.clock.now()
    )


async def test_the_leaderboard_is_paged_and_always_shows_the_callers_rank(world):
    (ada,) = world.people(1)
    for winner in range(1, 13):
        await beat(world, winner, ada.id, points=winner)
    board = await ada.slash("uno leaderboard", by="points")
    assert "🥇 Player\\-12" in board.text
    assert f"`13` __Player\\-{str(ada.id)[:8]}" in board.text
    assert "Previous" not in board.enabled
    await ada.press(board, "Next")
    assert "Page 2 of 2" in board.text
    assert "`12` Player\\-1 " in board.text


async def test_someone_else_turning_the_page_gets_a_copy_of_their_own(world):
    ada, bo = world.people(2)
    await beat(world, ada.id, 1)
    board = await ada.slash("uno leaderboard")
    copy = await bo.press(board, "Wins")
    assert copy.private
    assert "Bo is not ranked" in copy.text
    assert "1 win" in copy.text
    assert "1 win" not in board.text


async def test_a_week_and_a_month_start_afresh(world):
    (ada,) = world.people(1)
    await beat(world, ada.id, 1)
    await world.restart(down_for=8 * DAY)
    board = await ada.slash("uno leaderboard", period="week")
    assert "No match has counted" in board.text
    assert "1 match" in (await ada.press(board, "This month")).text


async def test_another_server_has_standings_of_its_own(world):
    await beat(world, 1, 2)
    elsewhere = world.env.create_guild("Elsewhere")
    answer = await world.person("Eve", guild=elsewhere).slash(
        "uno leaderboard", elsewhere.create_text_channel("uno")
    )
    assert "No match has counted" in answer.text


async def test_a_record_counts_bluffs_challenges_and_catches(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo, target=0)
    await world.rig("W4 R9 G8", "B1 B2 B3")
    await ada.press(await ada.press(ada.hand, "Wild +4"), "Blue")
    await bo.press(bo.hand, "Challenge")
    await world.rig("R7 G8", "R1")
    await ada.press(ada.hand, "Red 7")
    await world.wait(2)
    await bo.press(bo.hand, "Catch")
    await bo.press(bo.hand, "Red 1")
    assert "Bluffs: **1**" in (await ada.slash("uno stats")).text
    record = (await bo.slash("uno stats")).text
    for line in (
        "Rounds won: **1** of 1",
        "best round: 11",
        "streak: **1**",
        "won: **1** of 1\nCatches: **1**",
    ):
        assert line in record
