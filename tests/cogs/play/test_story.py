"""The story at the end: awards, the evening's tally, achievements, and a result that is kind to beginners."""

from bot.store.results.achievements import earned_by
from bot.store.results.standings import SETTLED_AFTER
from bot.tables.achievements import ACHIEVEMENTS
from bot.tables.kinds import HOUR, LIVE


async def move(person, action):
    """By the button's id, so that a wild takes one tap."""
    table = person.world.state or next(iter(person.world.app.open_tables))
    await person.tap(person.hand, f"uno:move:{table.id}:{table.game.round.step}:{action}")
    await person.world.wait(5)


async def win(world, winner, *people):
    seat = world.state.seat_of(winner.id)
    await world.rig(*("R7" if each == seat else "B1 B2" for each in range(len(people))), turn=seat)
    await move(winner, "play R7")


async def rematch(world, *people):
    result = world.table
    for person in people:
        await person.press(result, "Rematch")
    await world.wait(3)


async def earned(world, person):
    return await earned_by(world.store.database, person.id)


async def forget(person):
    question = await person.slash("uno forget")
    await person.tap(question, question.blocks(2)[0]["custom_id"])


async def test_awards_tell_what_happened_go_to_losers_too_and_survive_a_restart(world):
    ada, bo, cy = world.people(3)
    await world.deal(ada, bo, cy, target=0)
    await world.rig("RD G1 G2", "BD G3 G4", "G5 G6", rules={"stacking": "same"})
    await move(ada, "play RD")
    await move(bo, "play BD")
    await world.restart()
    await win(world, ada, ada, bo, cy)
    assert "**Biggest hit** · Bo gave Cy +4" in world.table.text
    assert "**Card magnet** · Cy drew" in world.table.text
    assert "You gave Cy +4" in bo.hand.text and "Bo gave you +4" in cy.hand.text
    assert world.table.blocks(11)[0]["description"] == "Ada"


async def test_a_bluff_stays_secret_until_the_round_is_over(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo, target=0)
    await world.rig("W4 R1 R2", "G3 G4")
    await move(ada, "play W4 G")
    await move(bo, "accept")
    screens = [world.table, ada.hand, bo.hand, await ada.slash("uno stats")]
    assert not any("Poker Face" in each.text or "Best bluff" in each.text for each in screens)
    await win(world, bo, ada, bo)
    assert "**Best bluff** · Ada got away with one" in world.table.text
    assert "You unlocked **Poker Face**" in ada.hand.text


async def test_a_bluff_that_is_found_is_the_challengers_story_and_an_honest_card_is_no_bluff(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo, target=0)
    await world.rig("W4 G1 G2", "G3 G4")
    await move(ada, "play W4 G")
    await move(bo, "accept")
    await world.rig("W4 R1 R2", "G3 G4")
    await move(ada, "play W4 G")
    await move(bo, "challenge")
    await win(world, ada, ada, bo)
    assert "**Lie detector** · Bo called a bluff" in world.table.text
    assert "bluff" not in await earned(world, ada)


async def test_a_comeback_is_measured_from_the_score_sheet_and_details_hold_the_last_round(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo, target=200)
    await world.rig("W W4 W", "R7", turn=1)
    await move(bo, "play R7")
    await world.wait(LIVE.result_seconds)
    await world.rig("R7", "W W W4 W4")
    await move(ada, "play R7")
    assert "**Comeback** · Ada won from 150 behind" in world.table.text
    assert "Ada (200); Bo (150)" in world.table.blocks(12)[0]["items"][0]["description"]
    details = await bo.press(world.table, "Details")
    assert details.private and "Bo held" in details.text and "Bo held" not in world.table.text


async def test_where_the_lowest_total_wins_a_comeback_is_from_the_higher_one(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo, target=200)
    await world.rig("W W4 W", "R7", turn=1, rules={"scoring": "lowest"})
    await move(bo, "play R7")
    await world.wait(LIVE.result_seconds)
    await world.rig("R7", "W W W4 W4")
    await move(ada, "play R7")
    assert "**Comeback** · Ada won from 150 behind" in world.table.text


async def test_a_round_that_is_won_for_someone_who_is_away_earns_them_no_achievement(world):
    ada, bo, cy, di = world.people(4)
    await world.deal(ada, bo, cy, di)
    await world.rig(*["B1 B2"] * 4, rules={"partners": True})
    await world.app.open_tables.change(
        world.state.id, "away", lambda table, now: table.with_player(2, timeouts=2)
    )
    await win(world, ada, ada, bo, cy, di)
    assert "round" in await earned(world, ada) and await earned(world, cy) == set()
    await world.wait(LIVE.result_seconds)
    await win(world, bo, ada, bo, cy, di)
    assert "round" in await earned(world, di)


async def test_an_achievement_is_announced_once_kept_in_stats_and_forgotten_on_request(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await win(world, ada, ada, bo)
    assert "Ada unlocked **Out!**" in world.table.text and "unlocked" not in bo.hand.text
    await world.restart()
    await world.wait(LIVE.result_seconds)
    await win(world, ada, ada, bo)
    assert "Ada won the round" in world.table.text and "unlocked" not in world.table.text
    stats = await ada.slash("uno stats")
    assert f"of {len(ACHIEVEMENTS)}" in stats.text and "Out!" in stats.text
    assert "**Out!**: Win a round" in (await ada.press(stats, "My achievements")).text
    assert "Out!" not in (await bo.slash("uno stats", player=ada)).text
    assert await world.store.titles.of(world.guild.id, ada.id) == []
    await forget(ada)
    assert await earned(world, ada) == set()


async def test_practice_earns_achievements(world):
    (ada,) = world.people(1)
    hand = await ada.slash("uno practice")
    (table,) = world.app.open_tables
    await world.rig("R7", "B1 B2", table=table)
    await ada.press(await ada.slash("uno hand"), "Red 7")
    assert "round" in await earned(world, ada)
    assert any("You unlocked **Out!**" in each.text for each in (hand, *ada.private))
    assert "Out!" in (await ada.slash("uno stats")).text


async def test_rematches_keep_the_evenings_tally_until_a_long_break(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo, target=0)
    await win(world, ada, ada, bo)
    assert "tonight" not in world.table.text
    for winner in (bo, ada):
        await rematch(world, bo, ada)
        await world.restart()
        await win(world, winner, ada, bo)
    assert "Wins tonight: Ada **2** · Bo **1**" in world.table.text
    await world.wait(7 * HOUR)
    await rematch(world, ada, bo)
    await win(world, bo, ada, bo)
    assert "tonight" not in world.table.text


async def test_a_rematch_tapped_on_an_older_result_keeps_the_wins_since(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo, target=0)
    await win(world, ada, ada, bo)
    first = world.table
    for _ in range(2):
        for person in (ada, bo):
            await person.press(first, "Rematch")
        await world.wait(3)
        await win(world, bo, ada, bo)
    assert "Wins tonight: Bo **2** · Ada **1**" in world.table.text


async def test_those_who_share_a_lower_place_get_no_medal(world):
    ada, bo, cy = world.people(3)
    await world.deal(ada, bo, cy, target=50)
    await world.rig("R7", "W B1", "B2")
    await move(ada, "play R7")
    assert "🥇 **Ada**" in world.table.text and "`2` **Bo** · 0 pts\n`2` **Cy**" in world.table.text


async def test_a_match_of_one_round_shows_the_hands_and_no_list_of_zeros(world):
    ada, bo, cy = world.people(3)
    await world.deal(ada, bo, cy, target=0)
    await win(world, ada, ada, bo, cy)
    assert "Ada won the round: +6" in world.table.text and "Cy held" in world.table.text
    assert "pts" not in world.table.text + bo.hand.text


async def test_the_hands_left_in_a_flip_round_are_sorted(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo, deck="flip")
    await world.rig("R7/P1", "B1/P2 R2/O3 G3/T4", discard="R5/P5", draw="Y1/O1 Y2/O2")
    await move(ada, "play R7")
    assert "Bo held ❤️2  🟩3  🔵1" in world.table.text


async def test_the_tally_forgets_someone_who_sits_the_rematch_out(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo, target=0)
    await win(world, ada, ada, bo)
    await rematch(world, bo)
    assert world.state.evening == ((str(ada.id), 1),)
    await forget(ada)
    assert world.state.evening == ()


async def test_a_rating_shows_from_the_fifth_rated_match_and_the_board_marks_newcomers(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo, target=0)
    for played in range(1, SETTLED_AFTER + 1):
        await win(world, (ada, bo)[played % 2], ada, bo)
        result, new = world.table, played < SETTLED_AFTER
        assert all(("rating " in each.text) is not new for each in (result, ada.hand, bo.hand))
        assert new or all(part in result.text for part in (" (+", " (-", "all-time ratings"))
        board = await ada.slash("uno leaderboard")
        assert "Bo" in board.text and board.text.count("🌱 new") == 2 * new
        for person in (ada, bo):
            await person.press(result, "Rematch")
        await world.wait(3)


async def test_a_full_tables_result_lists_the_best_and_the_reader_and_details_list_everyone(world):
    people = world.people(10)
    await world.deal(*people)
    await world.rig("R7", *["B1 B2"] * 9, totals=(490, *range(90, 0, -10)))
    await move(people[0], "play R7")
    assert "**Ed**" in world.table.text and "**Flo**" not in world.table.text
    assert "and 5 more" in world.table.text and "`10` **You**" in people[9].hand.text
    details = await people[9].press(people[9].hand, "Details")
    assert all(f"**{person.name}**" in details.text for person in people)


async def test_a_stopped_match_does_not_crown_the_winner_of_its_last_round(world, trio):
    ada = trio[0]
    await world.rig("R1", "G1 G2", "B1 B2")
    await ada.press(ada.hand, "Red 1")
    await world.wait(3)
    result = world.table
    assert "👑" in result.text
    await ada.confirmed("uno stop")
    await world.wait(3)
    assert "was stopped" in result.text and result.blocks(12) and "👑" not in result.text
