"""Where a tournament night meets moderation, fair results and ordinary tables."""

from dataclasses import replace

import pytest

from bot.ai.level import Level
from bot.engine.jokers.joker import Joker
from bot.engine.round import Exit, Out
from bot.store import mod_log
from bot.store.results.practice import record_practice
from bot.store.setup import Setup
from bot.store.setups.presets import Preset
from bot.tables import conduct
from bot.tables.table import Act, Ending
from bot.tournament import games, progress
from tests.cogs.moderating import RUDE, moderator
from tests.e2e.nights import begin, finish_tables, night_of, rig, sign_up, thread_of, win_for


@pytest.fixture
def organiser(world):
    return world.person("Org", permissions=["manage_events"])


async def scorers(world):
    night = await night_of(world)
    placed = {finish.entrant for sitting in night.sittings for finish in sitting.finishes}
    return {entrant.user_id for entrant in night.entrants if entrant.number in placed}


async def test_an_organiser_who_plays_gains_nothing_by_removing_an_opponent(world, organiser):
    ada, bo, cy = world.people(3)
    await begin(world, organiser, [organiser, ada, bo, cy])
    await organiser.press(await organiser.slash("uno-event remove", player=ada), "Remove them")
    await world.wait(3)
    [table] = world.app.open_tables
    assert list(conduct.of(table, Act.KICKED)) == [table.seat_of(organiser.id)]
    await finish_tables(world)
    assert await scorers(world) == {bo.id, cy.id}


async def log_of(world):
    entries = await mod_log.entries(world.store.database, world.guild.id)
    return [(each.moderator_id, each.action, each.member_id) for each in entries]


async def test_removing_and_cancelling_are_on_record_once(world, organiser):
    (ada,), mo = world.people(1), moderator(world)
    await sign_up(world, organiser, [ada])
    question = await organiser.slash("uno-event remove", player=ada)
    button = question.button("Remove them")["custom_id"]
    for _ in range(2):
        await organiser.tap(question, button)
    question = await organiser.slash("uno-event cancel")
    button = question.button("Cancel the event")["custom_id"]
    for _ in range(2):
        await organiser.tap(question, button)
    assert await log_of(world) == [
        (organiser.id, "event-cancel", None),
        (organiser.id, "event-remove", ada.id),
    ]
    assert f"removed <@{ada.id}> from an event" in (await mo.slash("uno-mod log")).text
    await world.wait(3)
    assert ["taken out" in each.text for each in world.public] == [False, True]


@pytest.mark.parametrize("command", ["uno-event remove", "uno-mod ban"])
async def test_taking_a_rival_out_between_games_costs_the_final_and_the_title(world, command):
    org = world.person("Org", permissions=["manage_events", "manage_messages"])
    ada, *others = world.people(5)
    board = await begin(world, org, [org, ada, *others])
    [elsewhere] = [each for each in world.app.open_tables if org.id not in each.people]
    assert "other tables" in (await org.slash("uno stop", thread_of(world, elsewhere))).text
    rival = next(each for each in (ada, *others) if each.id in elsewhere.people)
    assert "other tables" in (await org.slash("uno kick", thread_of(world, elsewhere), player=rival)).text
    await win_for(world, org)
    reply = await org.slash(command, player=ada)
    if command == "uno-event remove":
        assert "give up the final" in reply.text and await log_of(world) == []
        button = reply.button("Remove them")["custom_id"]
        assert "Manage Events" in (await others[0].tap(board, button)).text
        await org.tap(reply, button)
        assert f"<@{org.id}>, who takes part in **Uno night**, removed <@{ada.id}>" in world.table.text
    else:
        assert "no longer win" in reply.text
    await world.wait(progress.BREAK_SECONDS)
    [final] = world.app.open_tables
    assert len(final.people) >= 3 and set(final.people) <= {each.id for each in others}
    assert "Org **10** · intervened" in board.text


async def test_a_leader_who_kicks_in_the_last_game_does_not_keep_the_title(world, organiser):
    ada, *others = world.people(3)
    await begin(world, organiser, [organiser, ada, *others], games=2)
    await win_for(world, organiser)
    await world.wait(progress.BREAK_SECONDS)
    [table] = world.app.open_tables
    question = await organiser.slash("uno kick", thread_of(world, table), player=ada)
    assert "give up the final" in question.text and ada.id in world.app.open_tables.get(table.id).people
    await organiser.press(question, "Remove them")
    for person in others:
        await person.slash("uno leave", thread_of(world, table))
    await world.wait(3)
    assert "no champion" in world.table.text and "🥇 Org **10** · intervened" in world.table.text
    assert await world.store.titles.of(world.guild.id, organiser.id) == []


async def test_an_organiser_who_is_losing_dodges_no_loss_by_cancelling(world, organiser):
    people = world.people(3)
    await begin(world, organiser, [organiser, *people])
    [table] = world.app.open_tables
    await rig(world, table, ["B1 B2 B3" if each.user_id == organiser.id else "R1" for each in table.players])
    await organiser.press(await organiser.slash("uno-event cancel"), "Cancel the event")
    await world.wait(3)
    assert f"<@{organiser.id}>, who took part in **Uno night**, cancelled it" in world.table.text
    own = await world.store.standings.of(world.guild.id, organiser.id)
    assert (own.matches, own.wins) == (1, 0)
    assert [await world.store.standings.of(world.guild.id, each.id) for each in people] == [None] * 3


async def test_a_walkover_gives_its_points_but_no_record_and_by_itself_no_title(world, organiser):
    ada, *leavers = people = world.people(4)
    board = await begin(world, organiser, people)
    [table] = world.app.open_tables
    for person in leavers:
        await person.slash("uno leave", thread_of(world, table))
    await world.wait(3)
    points = {each.entrant.name: each.points for each in progress.standings(await night_of(world))}
    assert points == {"Ada": 10, "Bo": 0, "Cy": 0, "Di": 0}
    assert "no champion" in board.text and await world.store.titles.of(world.guild.id, ada.id) == []
    assert await world.store.standings.of(world.guild.id, ada.id) is None


async def test_voiding_an_events_game_says_that_its_points_and_title_stay_and_they_do(world):
    max_, (ada, *others) = world.person("Max", permissions=["manage_guild"]), world.people(4)
    await begin(world, max_, [ada, *others])
    await win_for(world, ada)
    before, question = await night_of(world), await max_.slash("uno-admin void", match=1)
    assert "that night's points and title stay" in question.text
    await max_.press(question, "Void match #1")
    assert await world.store.standings.of(world.guild.id, ada.id) is None
    assert await night_of(world) == before and len(await world.store.titles.of(world.guild.id, ada.id)) == 1


async def test_an_organiser_or_moderator_who_stops_a_game_is_asked_first_and_earns_nothing_from_it(
    world, organiser
):
    people, mo = world.people(3), moderator(world)
    await begin(world, organiser, [*people, mo], games=2)
    [table] = world.app.open_tables
    assert "has no host" in (await people[0].slash("uno stop", thread_of(world, table))).text
    question = await mo.slash("uno stop", thread_of(world, table))
    assert "give up the final" in question.text and world.app.open_tables.get(table.id)
    assert (
        "has no host" in (await people[0].tap(question, question.button("Stop this game")["custom_id"])).text
    )
    reply = await mo.press(question, "Stop this game")
    assert "as the hands stand" in reply.text and "Last round" not in reply.text
    assert await scorers(world) == {each.id for each in people}
    await world.wait(progress.BREAK_SECONDS + 5)
    await organiser.press(await organiser.slash("uno stop", thread_of(world, table)), "Stop this game")
    await world.wait(3)
    assert "no champion" in world.table.text


async def test_in_a_stopped_game_someone_who_was_knocked_out_comes_last(world, organiser):
    await begin(world, organiser, world.people(4))
    [table], night = world.app.open_tables, await night_of(world)
    round = table.game.round
    round = replace(round, hands=((), *round.hands[1:]), out=(Out(0, Exit.KNOCKED_OUT),))
    stopped = replace(table, match=replace(table.game, round=round)).ended(Ending.STOPPED)
    [sitting] = games.closed(night, 0, stopped).sittings
    places = {finish.entrant: finish.place for finish in sitting.finishes}
    assert places[night.entrant(table.players[0].user_id).number] == 4


async def test_a_banned_leader_is_not_crowned(world, organiser):
    people = world.people(6)
    await begin(world, organiser, people)
    await finish_tables(world)
    leader = progress.standings(await night_of(world))[0].entrant
    await moderator(world).slash("uno-mod ban", player=next(p for p in people if p.id == leader.user_id))
    await world.wait(progress.BREAK_SECONDS)
    [final] = world.app.open_tables
    assert len(final.people) == 3 and leader.user_id not in final.people
    assert f"{leader.name} **" not in world.table.text


async def test_a_ban_frees_a_place_in_the_sign_up_until_it_is_lifted(world, organiser):
    (ada,), mo = world.people(1), moderator(world)
    await sign_up(world, organiser, [ada])
    await mo.slash("uno-mod ban", player=ada)
    await world.wait(3)
    assert "0 signed up" in world.table.text
    await mo.slash("uno-mod unban", player=ada)
    assert "You are signed up" in (await ada.press(world.table, "Sign up")).text


async def test_being_forgotten_is_no_way_back_into_a_night(world, organiser):
    [ada] = world.people(1)
    await sign_up(world, organiser, [ada])
    await organiser.press(await organiser.slash("uno-event remove", player=ada), "Remove them")
    await ada.tap(await ada.slash("uno forget"), "uno:forget:1")
    assert "took you out" in (await ada.press(world.table, "Sign up")).text
    assert "Ada" not in str(await night_of(world))
    await organiser.press(await organiser.slash("uno-event cancel"), "Cancel the event")
    assert str(ada.id) not in str(await night_of(world))


async def test_nobody_takes_a_nights_thread_during_the_break(world, organiser):
    ada, *_ = people = world.people(4)
    await begin(world, organiser, people, games=2)
    [table] = world.app.open_tables
    await finish_tables(world)
    assert "belongs to an event" in (await ada.slash("uno start", thread_of(world, table))).text
    result = world.messages(table.channel_id)[-1]
    assert "belongs to an event" in (await ada.tap(result, f"uno:rematch:{table.id}")).text
    await world.wait(progress.BREAK_SECONDS)
    assert [each.channel_id for each in world.app.open_tables] == [table.channel_id]


async def test_blanking_reaches_a_nights_sign_up_and_a_members_own_preset(world, organiser):
    (ada,), mo, store, guild_id = world.people(1), moderator(world), world.store, world.guild.id
    await store.jokers.add(guild_id, ada.id, RUDE)
    [saved] = await store.jokers.all(guild_id)
    await store.servers.update(guild_id, setup=Setup().with_places([saved.place]))
    await store.presets.save(guild_id, Preset(name="Mine", setup=Setup(jokers=(RUDE,))), ada.id)
    assert "Rude" in (await sign_up(world, organiser, [])).text
    await store.servers.update(guild_id, setup=Setup())
    await store.jokers.replace(guild_id, saved.id, Joker(name="Polite"))
    await mo.press(await mo.slash("uno-mod blank", joker="Rude"), "Blank it")
    await world.wait(3)
    assert "Rude" not in str([world.table.text, await night_of(world)])
    assert "Rude" not in str(await store.presets.all(guild_id, ada.id))


async def test_the_sign_up_follows_what_is_rated_and_an_unrated_night_still_gives_its_title(world):
    people, max_ = world.people(4), world.person("Max", permissions=["manage_guild"])
    await world.store.presets.save(world.guild.id, Preset(name="Odd", setup=Setup().with_rules(hand_size=3)))
    assert "· Rated" in (await sign_up(world, max_, people, preset="Odd", title="Cup")).text
    await max_.choose(await max_.slash("uno-admin server"), "Only matches under the default rules")
    await world.wait(3)
    assert "Not rated" in world.table.text
    await max_.slash("uno-event start")
    await world.wait(5)
    [winner] = await finish_tables(world)
    champion = next(each for each in people if each.id == winner.user_id)
    async with world.store.database.transaction() as transaction:
        await record_practice(transaction, champion.id, Level.EASY, True)
    await champion.slash("uno stats")
    assert any("Cup" in each.text for each in champion.private[-2:])
