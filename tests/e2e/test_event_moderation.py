"""Where a tournament night meets moderation, fair results and ordinary tables."""

from dataclasses import replace

import pytest
from simcord.builders import ChannelHandle

from bot.ai.level import Level
from bot.engine.jokers.joker import Joker
from bot.engine.round import Exit, Out
from bot.store.practice import record_practice
from bot.store.presets import Preset
from bot.store.setup import Setup
from bot.tables import conduct
from bot.tables.interruptions import Act
from bot.tables.table import Ending
from bot.tournament import games, progress
from tests.e2e.test_events import begin, finish_tables, sign_up
from tests.e2e.test_moderation import RUDE, moderator


@pytest.fixture
def organiser(world):
    return world.person("Org", permissions=["manage_events"])


def thread_of(world, table):
    return ChannelHandle(world.env, world.guild, world.env.backend.get_channel(table.channel_id))


async def night_of(world):
    [(night_id,)] = await world.store.database.read("SELECT id FROM events")
    return await world.app.events.nights.get(night_id)


async def scorers(world):
    night = await night_of(world)
    placed = {finish.entrant for sitting in night.sittings for finish in sitting.finishes}
    return {entrant.user_id for entrant in night.entrants if entrant.number in placed}


async def test_an_organiser_who_plays_gains_nothing_by_removing_an_opponent(world, organiser):
    ada, bo, cy = world.people(3)
    await begin(world, organiser, [organiser, ada, bo, cy])
    await organiser.slash("uno event remove", player=ada)
    await world.wait(3)
    [table] = world.app.open_tables
    assert list(conduct.of(table, Act.KICKED)) == [table.seat_of(organiser.id)]
    await finish_tables(world)
    assert await scorers(world) == {bo.id, cy.id}


async def test_an_organiser_or_moderator_stops_a_game_at_once_and_earns_nothing_from_it(world, organiser):
    people, mo = world.people(3), moderator(world)
    await begin(world, organiser, [*people, mo], games=2)
    [table] = world.app.open_tables
    assert "has no host" in (await people[0].slash("uno stop", thread_of(world, table))).text
    reply = await mo.slash("uno stop", thread_of(world, table))
    assert "as the hands stand" in reply.text and "Last round" not in reply.text
    assert await scorers(world) == {each.id for each in people}
    await world.wait(progress.BREAK_SECONDS + 5)
    await organiser.slash("uno stop", thread_of(world, table))
    await world.wait(3)
    assert "is the champion" in world.table.text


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
    await moderator(world).slash("uno mod ban", player=next(p for p in people if p.id == leader.user_id))
    await world.wait(progress.BREAK_SECONDS)
    [final] = world.app.open_tables
    assert len(final.people) == 4 and leader.user_id not in final.people
    assert f"{leader.name} **" not in world.table.text


async def test_a_ban_frees_a_place_in_the_sign_up_until_it_is_lifted(world, organiser):
    (ada,), mo = world.people(1), moderator(world)
    await sign_up(world, organiser, [ada])
    await mo.slash("uno mod ban", player=ada)
    await world.wait(3)
    assert "0 signed up" in world.table.text
    await mo.slash("uno mod unban", player=ada)
    assert "You are signed up" in (await ada.press(world.table, "Sign up")).text


async def test_being_forgotten_is_no_way_back_into_a_night(world, organiser):
    [ada] = world.people(1)
    await sign_up(world, organiser, [ada])
    await organiser.slash("uno event remove", player=ada)
    await ada.tap(await ada.slash("uno forget"), "uno:forget:1")
    assert "took you out" in (await ada.press(world.table, "Sign up")).text
    assert "Ada" not in str(await night_of(world))
    await organiser.press(await organiser.slash("uno event cancel"), "Cancel the event")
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
    await store.own_presets.save(guild_id, ada.id, Preset(name="Mine", setup=Setup(jokers=(RUDE,))))
    assert "Rude" in (await sign_up(world, organiser, [])).text
    await store.servers.update(guild_id, setup=Setup())
    await store.jokers.replace(guild_id, saved.id, Joker(name="Polite"))
    await mo.press(await mo.slash("uno mod blank", joker="Rude"), "Blank it")
    await world.wait(3)
    assert "Rude" not in str([world.table.text, await night_of(world)])
    assert "Rude" not in str(await store.own_presets.all(guild_id, ada.id))


async def test_the_sign_up_follows_what_is_rated_and_an_unrated_night_still_gives_its_title(world):
    people, max_ = world.people(4), world.person("Max", permissions=["manage_guild"])
    await world.store.presets.save(world.guild.id, Preset(name="Odd", setup=Setup().with_rules(hand_size=3)))
    assert "· Rated" in (await sign_up(world, max_, people, preset="Odd", title="Cup")).text
    await max_.choose(await max_.slash("uno server"), "Only matches under the default rules")
    await world.wait(3)
    assert "Not rated" in world.table.text
    await max_.slash("uno event start")
    await world.wait(5)
    [winner] = await finish_tables(world)
    champion = next(each for each in people if each.id == winner.user_id)
    async with world.store.database.transaction() as transaction:
        await record_practice(transaction, champion.id, Level.EASY, True)
    await champion.slash("uno stats")
    assert any("Cup" in each.text for each in champion.private[-2:])
