"""A night as someone meets it who never scrolls up to its sign-up."""

import pytest

from bot.store.setup import Setup
from bot.store.setups.presets import Preset
from bot.tournament.progress import BREAK_SECONDS
from tests.e2e.nights import (
    begin,
    begin_after_a_roll_call,
    finish_tables,
    night_of,
    rig,
    sign_up,
    thread_of,
    win_for,
)


@pytest.fixture
def organiser(world):
    return world.person("Org", permissions=["manage_events"])


def pinged(message, people):
    return [person for person in people if f"<@{person.id}>" in message.raw.content]


async def test_the_hand_and_the_thread_give_points_place_what_is_next_and_the_champion(world, organiser):
    ada, *_ = people = world.people(7)
    await begin(world, organiser, people, games=2)
    assert "Game 1 of 2" in ada.hand.text
    assert not any("One round" in person.hand.text for person in people)
    threads = [table.channel_id for table in world.app.open_tables]
    await win_for(world, ada)
    assert "You **+10** · 10 points, place 1 of 7" in ada.dms[-1].text
    assert ada.dms[-1].text.count("won the round") == 1 and "round: +" not in ada.dms[-1].text
    assert "Game 2 follows" in ada.dms[-1].text
    for thread in threads:
        assert "The next game is" in world.messages(thread)[-1].text
    await world.wait(BREAK_SECONDS)
    assert "Game 2 of 2 · 10 points, place 1 of 7" in ada.hand.text
    await win_for(world, ada)
    await world.wait(BREAK_SECONDS)
    [final] = world.app.open_tables
    for person in people:
        assert ("**The final** is between" in person.dms[-1].text) == (person.id not in final.people)
    await win_for(world, ada)
    last_seen = [world.public[-1], *(each.dms[-1] for each in people)]
    for message in (*last_seen, *(world.messages(each)[-1] for each in (*threads, final.channel_id))):
        assert "Ada is the champion!" in message.text
    assert pinged(world.public[-1], people) == people


async def test_those_who_came_hear_that_too_few_did(world, organiser):
    people = world.people(5)
    await begin_after_a_roll_call(world, organiser, people, people[:3])
    assert "Called off" in world.public[-1].text and pinged(world.public[-1], people) == people


async def test_a_cancellation_is_announced_once_even_if_the_bot_stops_first(world, organiser):
    people = world.people(4)
    await sign_up(world, organiser, people)
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=503, times=2)
    await organiser.press(await organiser.slash("uno-event cancel"), "Cancel the event")
    assert len(world.public) == 1
    for _ in range(2):
        await world.restart()
        await world.wait(10)
    _, notice = world.public
    assert "cancelled" in notice.text and pinged(notice, people) == people
    assert await world.app.nights.unfinished() == []


async def test_someone_who_misses_the_roll_call_is_told_and_can_join(world, organiser):
    late, *others = people = world.people(5)
    await begin_after_a_roll_call(world, organiser, people, others, games=2)
    [notice] = [each for each in world.public if "without you" in each.text]
    assert pinged(notice, people) == [late]
    assert "next game" in (await late.press(notice, "I'm here")).text


async def test_someone_dropped_for_missed_turns_is_told_and_comes_back_from_their_hand(world, organiser):
    ada, *_ = people = world.people(4)
    await begin(world, organiser, people, games=2)
    [table] = world.app.open_tables
    await world.app.open_tables.change(
        table.id, "rig", lambda table, now: table.with_player(table.seat_of(ada.id), timeouts=2)
    )
    await win_for(world, ada)
    result = ada.dms[-1]
    [headline] = (line for line in result.text.splitlines() if line.startswith("##"))
    assert "earn nothing" in result.text and "You won" not in headline
    assert [pinged(each, people) for each in world.messages(table.channel_id) if "sitting" in each.text] == [
        [ada]
    ]
    assert "next game" in (await ada.press(result, "I'm here")).text
    await world.wait(BREAK_SECONDS)
    assert [ada.id in each.people for each in world.app.open_tables] == [True]


@pytest.mark.parametrize("command", ["uno table", "uno event"])
async def test_a_command_finds_the_sign_up(world, organiser, command):
    [ada] = world.people(1)
    board = await sign_up(world, organiser, [])
    copy = await ada.slash(command)
    assert copy.private and str(board.id) in copy.text
    await ada.press(copy, "Sign up")
    await world.wait(3)
    assert "Ada" in board.text
    elsewhere = await ada.slash("uno event", world.guild.create_text_channel("chat"))
    assert f"<#{world.channel.id}>" in elsewhere.text and not elsewhere.labels


async def test_leaving_asks_only_during_a_game(world, organiser):
    ada, bo, *_ = people = world.people(5)
    board = await begin(world, organiser, people, games=2)
    question = await ada.press(board, "Leave")
    await world.wait(3)
    assert question.private and [ada.id in each.people for each in world.app.open_tables] == [True]
    await ada.press(question, "Leave")
    await world.wait(3)
    assert [ada.id in each.people for each in world.app.open_tables] == [False]
    await finish_tables(world)
    assert "You have left" in (await bo.press(board, "Leave")).text


async def test_a_removal_asks_first_and_the_person_is_told(world, organiser):
    ada, bo = world.people(2)
    await sign_up(world, organiser, [ada])
    assert "not in this event" in (await organiser.slash("uno-event remove", player=bo)).text
    before = await night_of(world)
    await organiser.press(await organiser.slash("uno-event remove", player=ada), "Cancel")
    assert await night_of(world) == before
    await organiser.press(await organiser.slash("uno-event remove", player=ada), "Remove them")
    await world.wait(3)
    assert "taken out" in world.public[-1].text and pinged(world.public[-1], [ada]) == [ada]


async def test_someone_removed_from_a_game_is_promised_no_next_one(world, organiser):
    ada, *_ = people = world.people(4)
    await begin(world, organiser, people, games=2)
    await organiser.press(await organiser.slash("uno-event remove", player=ada), "Remove them")
    await finish_tables(world)
    assert "You were removed" in ada.hand.text and "Game 2 follows" not in ada.hand.text


async def test_a_stopped_game_shows_the_places_that_it_scored(world, organiser):
    ada, *_ = people = world.people(4)
    await begin(world, organiser, people, games=2)
    [table] = world.app.open_tables
    await rig(world, table, ["R1", "R2", "R3", "R4"])
    await organiser.press(await organiser.slash("uno stop", thread_of(world, table)), "Stop this game")
    await world.wait(3)
    public = [each for each in world.messages(table.channel_id) if not each.private]
    for result in (ada.dms[-1], public[-1]):
        text = result.text.replace("**", "")
        assert all(
            line in text for line in ("+10 · 10 points", "Bo +6", "Cy +4", "Di +1 · 1 point, place 4 of 4")
        )


async def test_a_moved_event_keeps_its_people_and_what_was_not_given(world, organiser):
    people = world.people(4)
    board = await sign_up(world, organiser, people, time="20:00", date="2026-01-09")
    assert "Manage Events" in (await people[0].slash("uno-event move", time="21:00")).text
    assert "Give a new time" in (await organiser.slash("uno-event move")).text
    assert "2026-01-09 21:00" in (await organiser.slash("uno-event move", time="9pm")).text
    assert "2026-01-01 21:00" in (await organiser.slash("uno-event move", date="today")).text
    await organiser.slash("uno-event move", time="00:03")
    await world.wait(3)
    assert "<t:1767225780:F>" in board.text and "<t:1767225780:F>" in world.public[-1].text
    assert pinged(world.public[-1], people) == people
    await world.wait(180)
    assert [len(each.people) for each in world.app.open_tables] == [4]
    assert "already begun" in (await organiser.slash("uno-event move", time="22:00")).text


@pytest.mark.parametrize(
    ("preset", "rule", "value"),
    [("mine", "hand_size", 3), ("Party", "jump_in", True), ("no mercy", "deck", "no_mercy")],
)
async def test_an_event_takes_an_own_preset_or_a_style(world, organiser, preset, rule, value):
    own = Preset(name="Mine", setup=Setup().with_rules(hand_size=3))
    await world.store.presets.save(world.guild.id, own, organiser.id)
    await sign_up(world, organiser, [], preset=preset)
    assert getattr((await night_of(world)).plan.setup.rules, rule) == value


async def test_the_history_marks_an_events_game(world, organiser):
    ada, *_ = people = world.people(4)
    await begin(world, organiser, people)
    await win_for(world, ada)
    assert "event game" in (await ada.slash("uno history")).text
