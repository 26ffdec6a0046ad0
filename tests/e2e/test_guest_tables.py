"""Tables in places where the bot has only tokens. The fixture fails any request that such a place refuses."""

import re
from random import Random

import pytest

from bot.publishing import guest_messages
from bot.tables.kinds import DAY, HOUR, MINUTE
from bot.tables.table import Ending, Phase
from tests.e2e.elsewhere import PLACES
from tests.e2e.player import take_a_turn
from tests.sizes import LONG

LAPSED = "stopped updating"
SHORT_HANDS = ("R1 R2", "R3 R4", "R6 R7")


@pytest.fixture
async def friends(world):
    """Ada, Bo and Cy in a group DM, with Ada to play."""
    world.go_to("group")
    people = world.people(3)
    await world.deal(*people)
    await world.rig("R7 G2 G3", "R1 B1 B2", "R2 Y1 Y2")
    return people


async def fall_silent(world):
    await world.wait(20 * MINUTE)
    assert world.state.paused


def timeouts(world):
    return [player.timeouts for player in world.state.players]


@pytest.mark.parametrize("place", PLACES)
async def test_the_table_is_public_and_each_hand_private_beside_it(world, place):
    world.go_to(place)
    ada, bo = world.people(2)
    lobby = await world.lobby(ada, bo)
    assert "DM" not in lobby.text
    await ada.press(lobby, "Start")
    await world.rig("R7 G2 G3", "R1 B1 B2")
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    assert "Bo to play" in world.table.text and "Red 1" in bo.hand.enabled
    assert [len(each) for each in (world.public, ada.private, bo.private)] == [1, 1, 1]
    assert world.env.backend.dm_channels == {}
    assert [(await world.store.people.get(each.id)).dm_channel_id for each in (ada, bo)] == [None, None]


@pytest.mark.parametrize(("place", "seconds_a_turn", "hours"), [("group", 80, 2), ("other server", 2, 0)])
async def test_a_match_to_500(world, place, seconds_a_turn, hours):
    """Outside the long run, the first round is short, and the end is brought near after so many `hours`."""
    world.go_to(place)
    people, rng, began = world.people(3), Random(1), world.clock.now()
    await world.deal(*people, target=500)
    table_id, tables_seen = world.state.id, set()

    async def silence():
        await fall_silent(world)
        assert all(LAPSED in each.text for each in (world.table, *(one.private[-1] for one in people)))
        for person in people:
            await person.press(person.private[-1], "Bring it back here")
        await people[0].press(people[0].hand, "Resume")
        await world.wait(3)

    upsets = [world.restart, silence] if place == "group" else [world.restart]
    shorten = not LONG
    if shorten:
        await world.rig(*SHORT_HANDS)
    for move in range(1, 5000):
        if not world.state:
            break
        if world.state.game.round.over:
            await world.wait(25)
            continue
        if upsets and move % 12 == 0:
            await upsets.pop(0)()
        if shorten and not upsets and world.clock.now() - began > hours * HOUR:
            shorten = False
            await world.rig(*SHORT_HANDS, totals=(499,) * 3)
        mover = people[world.state.game.round.awaited[0]]
        assert await take_a_turn(mover, rng), mover.hand
        same_turn = world.state and people.index(mover) in world.state.game.round.awaited
        await world.wait(2 if same_turn else seconds_a_turn)
        tables_seen.add(world.table.id)
        if world.state and seconds_a_turn > 3 and not same_turn:
            assert timeouts(world) == [0, 0, 0]
            awaited = [people[seat].name for seat in world.state.game.round.awaited]
            assert all(re.search(f"^## .*{name}", world.table.text, re.M) for name in awaited), world.table
    await world.wait(5)
    finished, minutes = await world.app.open_tables.find(table_id), (world.clock.now() - began) / MINUTE
    assert finished.ending is Ending.WON and max(finished.game.totals) >= 500 and not upsets
    assert all("Rematch" in each.labels for each in (world.table, *(one.private[-1] for one in people)))
    assert place != "group" or minutes >= 120
    assert len(tables_seen) <= 2 + minutes / 13
    assert len(world.public) <= 2 and all(len(person.private) == 1 for person in people)


async def test_one_tap_on_a_lapsed_table_brings_back_the_table_and_the_hand(world, friends):
    ada, *_ = friends
    await fall_silent(world)
    table = world.table
    await ada.press(table, "Show the table")
    await world.wait(3)
    assert [each.id for each in world.public] == [table.id]
    assert "Resume" in table.labels and "Resume" in ada.private[-1].labels


@pytest.mark.usefixtures("daily_chores")
@pytest.mark.parametrize("meanwhile", ["uno resume", "uno stop", "expiry"])
@pytest.mark.parametrize(
    ("tapper", "button"), [("player", "Show the table"), ("player", "Resume"), ("watcher", "My hand")]
)
async def test_a_tap_on_a_table_left_behind_leaves_nothing_untrue(world, friends, meanwhile, tapper, button):
    ada, bo, _ = friends
    old = world.table
    await ada.slash("uno pause")
    await world.wait(3)
    await (world.wait(30 * MINUTE) if button == "Show the table" else world.restart(down_for=30 * MINUTE))
    if meanwhile == "expiry":
        await world.wait(31 * DAY)
    else:
        await (ada.confirmed if meanwhile == "uno stop" else ada.slash)(meanwhile)
    await world.wait(5)
    person = bo if tapper == "player" else world.person("Di")
    await person.press(old, button)
    await world.wait(5)
    assert world.public
    for message in world.public:
        assert LAPSED not in message.text and "Resume" not in message.labels
        assert ("My hand" in message.labels) == (meanwhile == "uno resume")


async def test_my_hand_renews_the_table_too(world, friends):
    await world.untime()
    table = world.table
    for _ in range(3):
        await world.wait(10 * MINUTE)
        await friends[0].press(table, "My hand")
    await world.wait(3)
    await friends[0].press(friends[0].hand, "Red 7")
    await world.wait(3)
    assert [each.id for each in world.public] == [table.id] and "Bo to play" in table.text


async def waiting_for_bo(world, ada):
    await fall_silent(world)
    await ada.press(world.table, "Show the table")
    await ada.press(world.table, "Resume")
    await world.rig("R7 G2 G3", "R1 B1 B2", "R2 Y1 Y2")
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)


@pytest.mark.parametrize("restart", [False, True])
async def test_a_turn_waits_for_someone_whose_hand_has_lapsed(world, friends, restart):
    ada, bo, _ = friends
    await waiting_for_bo(world, ada)
    if restart:
        await world.restart()
    await world.wait(10 * MINUTE)
    assert timeouts(world) == [0, 0, 0] and world.state.game.round.awaited == (1,)
    for screen in (world.table, ada.hand):
        assert "waits for Bo" in screen.text and "<t:" not in screen.text
    await bo.press(world.table, "My hand")
    await world.wait(world.state.setup.turn_seconds - 5)
    assert "Red 1" in bo.hand.enabled and "waits for" not in world.table.text + ada.hand.text
    assert timeouts(world) == [0, 0, 0]
    await world.wait(10)
    assert timeouts(world) == [0, 1, 0]


async def test_the_others_can_play_on_once_a_turn_has_passed(world, friends):
    ada, *_ = friends
    await waiting_for_bo(world, ada)
    assert "still have time" in (await ada.press(world.table, "Play on without them")).text
    await world.wait(world.state.setup.turn_seconds)
    await world.person("Di").press(world.table, "Play on without them")
    assert not world.state.players[1].away
    await ada.press(world.table, "Play on without them")
    await world.wait(5)
    assert world.state.players[1].away and world.state.game.round.awaited == (2,)


async def test_a_table_that_waits_in_vain_pauses(world, friends):
    await waiting_for_bo(world, friends[0])
    await world.wait(DAY)
    assert world.state.phase is Phase.PAUSED


async def test_a_stop_that_outlasts_every_token_costs_one_tap_and_no_turn(world, friends):
    ada, *_ = friends
    await world.restart(down_for=30 * MINUTE)
    await world.wait(5 * MINUTE)
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    assert timeouts(world) == [0, 0, 0] and "Bo to play" in world.table.text
    old, new = world.public
    await friends[1].press(old, "My hand")
    await world.wait(3)
    assert [each.id for each in world.public] == [new.id] and "Red 1" in friends[1].hand.enabled


@pytest.mark.parametrize("how", ["lacking_external_apps", "forced_private"])
async def test_where_a_table_would_be_private_practice_is_offered(world, how):
    there, ada = world.go_to("other server"), world.person("Ada")
    getattr(there, how).add(ada.id)
    answer = await ada.slash("uno start")
    await world.wait(3)
    assert "Use External Apps" in answer.text and world.state is None and len(ada.private) == 1
    await ada.press(answer, "Practice round")
    await world.restart()
    assert [table.practice for table in world.app.open_tables] == [True] and world.public == []


async def test_a_table_is_not_left_to_someone_whose_answers_are_private(world, monkeypatch):
    there = world.go_to("other server")
    ada, bo = world.people(2)
    there.forced_private.add(bo.id)
    await world.deal(ada, bo)
    await world.untime()
    await world.rig("R7 G2 G3", "R1 B1 B2", turn=1)
    await world.wait(13 * MINUTE)
    await bo.press(bo.hand, "Red 1")
    await world.wait(guest_messages.RECENT_SECONDS)
    assert LAPSED in world.table.text and len(bo.private) == 1
    await ada.press(ada.private[-1], "Bring it back here")
    await world.wait(3)
    assert "Ada to play" in world.table.text


async def test_showing_the_table_again_deletes_the_old_one(world, friends):
    new = await friends[1].slash("uno table")
    await world.wait(5)
    assert [each.id for each in world.public] == [new.id]
    assert all([each.id > new.id for each in person.private] == [True] for person in friends)


async def test_a_rematch_from_a_hand_posts_a_public_lobby(world):
    world.go_to("friend")
    ada, bo = world.people(2)
    await world.deal(ada, bo, target=0)
    await world.rig("R7", "R1 B1 B2")
    await ada.press(ada.hand, "Red 7")
    await world.wait(5)
    await ada.press(ada.private[-1], "Rematch")
    await world.wait(3)
    await bo.press(world.table, "Join")
    await world.wait(15)
    assert world.state.phase is Phase.PLAYING and world.state.guest
    assert all(each.hand.id > world.table.id and "Rematch" not in each.hand.labels for each in (ada, bo))


async def test_a_deleted_table_comes_back(world, friends):
    world.env.backend.delete_message(world.channel.id, world.table.id)
    await friends[0].press(friends[0].hand, "Red 7")
    await world.wait(5)
    assert "Bo to play" in world.table.text


async def test_automod_does_not_make_the_table_repeat_itself(world, friends):
    table, (ada, *_) = world.table, friends
    world.env.inject_error("POST", "/interactions/*", status=400, code=200000)
    await world.person("Di").press(table, "Join")
    token = world.app.publisher._tables[world.state.id].screen(0).where.token
    world.env.inject_error("PATCH", f"/webhooks/*/{token.secret}/messages/@original", status=400, code=200000)
    await world.wait(5)
    await ada.press(ada.hand, "Red 7")
    await world.wait(5)
    assert [each.id for each in world.public] == [table.id] and "Bo to play" in table.text


async def test_a_lobby_that_nobody_starts_says_that_it_has_closed(world):
    world.go_to("group")
    lobby = await world.lobby(*world.people(2))
    await world.wait(20 * MINUTE)
    assert "has closed" in lobby.text and world.state is None


async def test_flip_a_computer_and_reactions_work_there(world):
    world.go_to("friend")
    (ada, bo), rng = world.people(2), Random(1)
    await world.deal(ada, bo, deck="flip", computers=1)
    reaction = next(b for b in ada.hand.blocks(2) + bo.hand.blocks(2) if ":react" in b["custom_id"])
    await ada.tap(ada.hand, reaction["custom_id"])
    await world.wait(1)
    assert all(reaction["emoji"]["name"] in screen.text for screen in (world.table, bo.hand))
    step = world.state.game.round.step
    for _ in range(6):
        for person in (ada, bo):
            await take_a_turn(person, rng)
        await world.wait(3)
    assert world.state.game.round.step >= step + 6 and timeouts(world) == [0, 0, 0]


async def test_leaving_names_the_channel_since_the_place_has_no_name(world, friends):
    ada, *_ = friends
    question = await ada.press(await ada.press(ada.hand, "More"), "Leave")
    assert f"<#{world.channel.id}> · Round 1" in question.text
