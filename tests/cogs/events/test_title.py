"""The ways round fair play that an organiser has through Discord, none of which gains the title."""

import pytest

from bot.tournament.progress import BREAK_SECONDS
from tests.e2e.nights import begin, begin_after_a_roll_call, finish_tables, night_of, rig, thread_of, win_for


@pytest.fixture
def org(world):
    return world.person("Org", permissions=["manage_events", "manage_messages"])


async def play_out(world, winner):
    for _ in range(4):
        await world.wait(BREAK_SECONDS + 5)
        if any(winner.id in table.people for table in world.app.open_tables):
            await win_for(world, winner)
        else:
            await finish_tables(world)


@pytest.mark.parametrize("way", ["stays", "confirms late", "signs up late", "is forgotten"])
async def test_an_organiser_who_removes_the_leader_does_not_win(world, org, way):
    ada, *_ = others = world.people(6)
    signed = others if way == "signs up late" else [org, *others]
    board = await begin_after_a_roll_call(world, org, signed, others if "late" in way else signed, games=3)
    await win_for(world, ada)
    await org.press(await org.slash("uno-event remove", player=ada), "Remove them")
    if way == "is forgotten":
        await org.press(await org.slash("uno forget"), "Erase my data")
    await org.press(board, "I'm here")
    await play_out(world, org)
    assert "is the champion" in board.text and "Org is the champion" not in board.text
    assert "One player was removed" in board.text and (await night_of(world)).referees == ()


async def test_someone_who_played_no_game_is_not_seated_in_the_final(world, org):
    late, *others = people = world.people(7)
    board = await begin_after_a_roll_call(world, org, people, others)
    await finish_tables(world)
    for person in others[:3]:
        await person.press(board, "Leave")
    await late.press(board, "I'm here")
    await world.wait(BREAK_SECONDS)
    assert [set(each.people) for each in world.app.open_tables] == [{each.id for each in others[3:]}]


async def test_a_game_whose_thread_is_deleted_goes_on_with_the_same_cards(world, org):
    ada, *_ = people = world.people(4)
    board = await begin(world, org, people)
    [first] = [table] = world.app.open_tables
    for _ in range(3):
        world.env.backend.delete_channel(table.channel_id)
        await world.wait(5)
        [table] = world.app.open_tables
        assert table.game == first.game and f"<#{table.channel_id}>" in ada.hand.text
        assert "you play at this table" in world.messages(table.channel_id)[0].text
    assert "same cards" in ada.dms[-2].text
    await win_for(world, ada)
    assert "Ada is the champion" in board.text
    assert len(await world.store.database.read("SELECT * FROM matches")) == 1


@pytest.mark.parametrize("act", ["uno stop", "uno kick", "uno-event remove", "uno-mod ban"])
async def test_a_second_account_is_not_crowned_by_what_its_owner_does_to_the_final(world, org, act):
    second, *_ = people = world.people(6)
    board = await begin(world, org, people)
    await win_for(world, second)
    await world.wait(BREAK_SECONDS)
    [final] = world.app.open_tables
    await rig(world, final, ["R1" if each.user_id == second.id else "B9" for each in final.players])
    rival = next(each for each in people[1:] if each.id in final.people)
    answer = await org.slash(act, thread_of(world, final), **{} if act == "uno stop" else {"player": rival})
    if answer.labels:
        assert "nobody gets it" in answer.text
        await org.press(answer, answer.labels[0])
    await world.wait(3)
    await finish_tables(world)
    assert "no champion" in board.text


@pytest.mark.parametrize(
    "loser", ["removes themselves", "leaves the night", "leaves the table", "removes the rest"]
)
async def test_what_cannot_have_decided_the_final_leaves_the_title_to_its_winner(world, org, loser):
    people = world.people(5)
    board = await begin(world, org, [org, *people])
    await win_for(world, org)
    await world.wait(BREAK_SECONDS)
    [final] = world.app.open_tables
    winner, rival, *_ = (each for each in people if each.id in final.people)
    if loser == "removes themselves":
        await org.press(await org.slash("uno-event remove", player=org), "Leave")
    elif loser == "removes the rest":
        for person in (each for each in people if each.id not in final.people):
            await org.press(await org.slash("uno-event remove", player=person), "Remove them")
    else:
        if loser == "leaves the table":
            await rival.slash("uno leave", thread_of(world, final))
        else:
            await rival.press(await rival.press(board, "Leave"), "Leave")
        await world.person("Mo", permissions=["manage_messages"]).slash("uno-mod ban", player=rival)
    await world.wait(3)
    await win_for(world, winner)
    assert (await night_of(world)).champion == (await night_of(world)).entrant(winner.id).number


async def test_an_organiser_who_removes_themselves_from_the_only_table_has_just_left(world, org):
    ada, *_ = people = world.people(4)
    board = await begin(world, org, [org, *people], games=2)
    await org.press(await org.slash("uno-event remove", player=org), "Leave")
    await world.wait(3)
    await play_out(world, ada)
    assert "Ada is the champion" in board.text and "removed" not in board.text


async def test_nobody_wins_a_night_in_which_only_the_clock_played(world, org):
    board = await begin(world, org, world.people(5), minutes=3)
    await world.wait(4 * 60)
    assert "no champion" in board.text
