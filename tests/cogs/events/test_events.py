"""Tournament nights, as an organiser and the players meet them."""

import sqlite3
from functools import partial

import pytest

from bot.engine.refusal import Refused
from bot.publishing.first_hands import NO_DM_SECONDS
from bot.publishing.scheduler import DMS_OPENED_A_SECOND
from bot.store import housekeeping
from bot.tables import deadlines
from bot.tables.player import Caller
from bot.tournament import entries, nights, progress
from bot.ui.localizer import localizer_for
from cogs.events.director import Director
from cogs.events.screens import board
from tests.e2e.nights import begin, finish_tables, sign_up
from tests.tournament.sample_nights import SETUP, begun, signed_up


@pytest.fixture
def organiser(world):
    return world.person("Org", permissions=["manage_events"])


async def test_a_weekly_night_runs_by_itself_across_a_restart(world, organiser):
    *people, absent = world.people(7)
    message = await sign_up(world, organiser, [*people, absent], weekly=True, title="*Cup*")
    assert "<t:1767227400:F>" in message.text
    assert "Official rules" in message.text
    await world.restart(down_for=600)
    await world.wait(1767227400 - world.clock.wall() + 5)
    call = world.public[-1]
    assert f"<@{absent.id}>" in call.raw.content
    for person in people:
        await person.press(call, "I'm here")
    assert not list(world.app.open_tables)
    await world.wait(progress.ROLL_CALL_SECONDS)
    tables = list(world.app.open_tables)
    assert sorted(user_id for table in tables for user_id in table.people) == [each.id for each in people]
    assert [f"<#{table.channel_id}>" in world.public[0].text for table in tables] == [True, True]
    await finish_tables(world)
    await world.wait(progress.BREAK_SECONDS)
    [champion] = await finish_tables(world)
    assert f"{champion.name} is the champion!" in world.public[0].text
    assert "The final decides the top places" in world.public[0].text
    assert [each.name for each in await world.store.titles.of(world.guild.id, champion.user_id)] == ["*Cup*"]
    assert f"<t:{1767227400 + 7 * 86400}:F>" in world.table.text


async def test_the_winner_of_a_game_has_won_a_round_and_not_the_match(world, organiser):
    people = world.people(4)
    await begin(world, organiser, people, games=2)
    [winner] = await finish_tables(world)
    for person in people:
        name = "You" if person.id == winner.user_id else winner.name
        assert f"## 🏆 {name} won the round\n" in person.dms[-1].text
        assert "the match" not in person.dms[-1].text


@pytest.mark.parametrize("end", ["dealt", "too few", "cancelled"])
async def test_the_roll_call_is_deleted_when_it_is_over_even_after_a_restart(world, organiser, end):
    people = world.people(5)
    await sign_up(world, organiser, people)
    await world.wait(progress.JUST_SIGNED_SECONDS)
    await organiser.slash("uno-event start")
    await world.wait(5)
    await world.restart()
    await world.wait(5)
    _, call = world.public
    assert "is starting" in call.raw.content
    if end == "cancelled":
        await organiser.press(await organiser.slash("uno-event cancel"), "Cancel the event")
    for person in people[:4] if end == "dealt" else ():
        await person.press(call, "I'm here")
    await world.wait(progress.ROLL_CALL_SECONDS + 5)
    assert not any("is starting" in each.raw.content for each in world.public)


async def test_only_organisers_organise_and_bad_input_makes_nothing(world, organiser):
    [ada] = world.people(1)
    assert "Manage Events" in (await ada.slash("uno-event create", time="20:00", zone="UTC")).text
    assert "time zone" in (await organiser.slash("uno-event create", time="20:00")).text
    assert "could be" in (await organiser.slash("uno-event create", time="8", zone="UTC")).text
    assert world.public == []
    await sign_up(world, organiser, [ada])
    assert "has an event already" in (await organiser.slash("uno-event create", time="20:00")).text
    assert "takes 4 people" in (await organiser.slash("uno-event start")).text
    question = await organiser.slash("uno-event cancel")
    forged = await ada.tap(world.table, question.button("Cancel the event")["custom_id"])
    assert "Manage Events" in forged.text


async def test_someone_banned_cannot_sign_up(world, organiser):
    [ada] = world.people(1)
    message = await sign_up(world, organiser, [])
    await world.store.database.write("INSERT INTO sanctions VALUES (?, 'ban', ?)", (world.guild.id, ada.id))
    assert "banned" in (await ada.press(message, "Sign up")).text


async def test_removing_and_cancelling_reach_the_tables_which_have_no_host(world, organiser):
    ada, bo, cy, *_ = people = world.people(5)
    await begin(world, organiser, people, weekly=True)
    [table] = world.app.open_tables
    with pytest.raises(Refused, match="event-table"):
        table.require_host(ada)
    await organiser.press(await organiser.slash("uno-event remove", player=bo), "Remove them")
    await world.wait(3)
    await world.person("Mod", permissions=["manage_messages"]).slash("uno-mod ban", player=cy)
    assert world.app.open_tables.get(table.id).barred == (bo.id, cy.id)
    assert "took you out" in (await bo.press(world.table, "I'm here")).text
    await organiser.press(await organiser.slash("uno-event cancel"), "Keep it")
    await world.wait(5)
    assert world.app.open_tables.get(table.id)
    await organiser.press(await organiser.slash("uno-event cancel"), "Cancel every week")
    await world.wait(5)
    assert not list(world.app.open_tables)
    assert "was cancelled" in world.table.text, "and no sign-up for next week is below it"


async def test_a_table_that_everyone_has_walked_away_from_delays_nobody(world, organiser):
    await begin(world, organiser, world.people(4), games=2)
    await world.wait(8 * 60 + progress.BREAK_SECONDS)
    assert not list(world.app.open_tables)
    assert "no champion" in world.table.text


async def test_no_clock_runs_while_someone_without_dms_has_yet_to_open_their_hand(world, organiser):
    people = world.people(4)
    people[0].close_dms()
    await begin(world, organiser, people)
    await world.wait(NO_DM_SECONDS - 2)
    [table] = world.app.open_tables
    assert [player.timeouts for player in table.players] == [0] * 4
    assert deadlines.deadline(table) > world.clock.now() + 20
    assert table.time_limits.round_ends > world.clock.now() + 8 * 60 - 10


async def test_64_dms_are_opened_at_a_pace_and_no_clock_runs_before_a_hand(world, organiser):
    people = [world.person(f"P{number}") for number in range(64)]
    await sign_up(world, organiser, [])
    [night] = await world.app.nights.unfinished()
    for person in people:
        await world.app.own(Director).change(
            night.id, partial(entries.join, caller=Caller(person.id, person.name))
        )
    await organiser.slash("uno-event start")
    arrived = {}
    for second in range(1, 36):
        await world.wait(1)
        arrived = {person.id: world.clock.now() for person in people if person.dms} | arrived
        assert len(arrived) <= 12 + DMS_OPENED_A_SECOND * second
    tables = list(world.app.open_tables)
    assert (len(arrived), len(tables)) == (64, 16)
    for table in tables:
        last_hand = max(arrived[user_id] for user_id in table.people) - 1
        assert table.asked_at >= last_hand
        assert table.time_limits.round_ends >= last_hand + 8 * 60


async def test_a_result_that_the_event_cannot_save_is_not_saved_at_all(world, organiser, monkeypatch):
    async def fail(*arguments):
        raise sqlite3.IntegrityError

    await begin(world, organiser, world.people(4))
    with monkeypatch.context() as patch:
        patch.setattr(nights, "award", fail)
        with pytest.raises(sqlite3.IntegrityError):
            await finish_tables(world)
    assert await world.store.database.read("SELECT * FROM placings") == []
    [champion] = await finish_tables(world)
    assert f"{champion.name} is the champion!" in world.table.text


async def test_a_forgotten_person_leaves_no_trace_and_the_event_expires(world, organiser):
    people = world.people(4)
    await begin(world, organiser, people)
    await finish_tables(world)
    await people[1].tap(await people[1].slash("uno forget"), "uno:forget:1")
    await world.wait(3)
    [(saved,)] = await world.store.database.read("SELECT night FROM events")
    assert (str(people[1].id) in saved, '"Bo"' in saved, '"Ada"' in saved) == (False, False, True)
    await housekeeping.sweep(world.store, world.clock.wall() + 7 * housekeeping.DAY)
    assert await world.store.database.read("SELECT * FROM events") == []


async def test_a_night_waits_for_a_thread_and_then_gives_up(world, organiser):
    world.env.inject_error(
        "POST", f"/channels/{world.channel.id}/threads", status=400, code=160006, times=None
    )
    await begin(world, organiser, world.people(4))
    assert "cannot get its thread" in world.table.text
    await world.wait(progress.BLOCKED_SECONDS + 60)
    assert "Called off" in world.table.text


async def test_a_deleted_sign_up_is_posted_again_with_its_names(world, organiser):
    message = await sign_up(world, organiser, world.people(2))
    world.env.backend.delete_message(world.channel.id, message.raw.id)
    await world.wait(5)
    assert ["Ada, Bo" in each.text for each in world.public] == [True]


async def test_too_few_is_said_in_the_organisers_language(world):
    await sign_up(world, world.person("Çağla", locale="tr", permissions=["manage_guild"]), [])
    await world.wait(1800 + progress.ROLL_CALL_SECONDS)
    assert "4 kişiden az" in world.table.text


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize("make", [signed_up, begun])
def test_a_full_field_with_long_names_fits_one_message(make, language):
    night = make(64)
    for entrant in night.entrants:
        night = night.with_entrant(entrant, name="*" * 32)
    for sitting in night.current:
        night = night.with_thread(sitting.number, 2**62)
    assert not board(localizer_for(language), night, SETUP).cut
