"""Where messages go, which of them ring, and what happens when they are deleted or refused."""

from dataclasses import replace

import pytest
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.store.setup import Setup
from bot.store.setups.presets import Preset
from bot.transport.discord_api import TOKEN_SECONDS, Answer
from bot.ui.message import SILENT

BACK = "Bring it back here"
STOPPED = "has stopped posting it"


def tables(world):
    return [message for message in world.public if not message.raw.content]


def delete(world, message, *, silently=False):
    if silently:
        del world.env.backend.messages[world.channel.id][message.id]
    else:
        world.env.backend.delete_message(world.channel.id, message.id)


async def delete_every_table(world, seconds, **how):
    """Returns the second at which each was found."""
    found = []
    for second in range(seconds):
        for table in tables(world):
            delete(world, table, **how)
            found.append(second)
        await world.wait(1)
    return found


async def set_hand(world, person, place):
    await world.app.store.people.update(person.id, hand=place)


async def test_a_table_that_is_always_deleted_is_posted_ever_more_slowly_and_then_not(world, trio):
    assert await delete_every_table(world, 200) == pytest.approx([0, 1, 7, 23, 69], abs=4)
    assert all(STOPPED in person.hand.text for person in trio)
    await trio[1].slash("uno table")
    await world.wait(3)
    assert not any(STOPPED in person.hand.text for person in trio)
    assert await delete_every_table(world, 70) == [0]
    assert STOPPED in trio[0].hand.text


async def test_a_shelved_match_does_not_say_that_play_goes_on_without_its_table(world, trio):
    await delete_every_table(world, 80)
    assert STOPPED in trio[1].hand.text
    await trio[0].slash("uno pause", shelve=True)
    await world.wait(3)
    assert STOPPED not in trio[1].hand.text


async def test_people_in_a_lobby_that_is_always_deleted_are_told_once(world):
    ada, bo, stranger = world.people(3)
    await world.lobby(ada, bo)
    assert len(await delete_every_table(world, 90)) == 5
    assert [sum(STOPPED in m.text for m in each.private) for each in (ada, bo, stranger)] == [1, 1, 0]
    await bo.slash("uno table")
    await ada.press(world.table, "Start")
    assert world.state.match


async def test_deletions_that_the_bot_is_not_told_of_count_too(world, trio):
    assert len(await delete_every_table(world, 520, silently=True)) == 5
    assert STOPPED in trio[0].hand.text


async def test_a_table_deleted_now_and_then_always_comes_straight_back(world, trio):
    await trio[0].slash("uno pause")
    for _ in range(6):
        await world.wait(6 * 60)
        delete(world, world.table)
        await world.wait(2)
        assert len(tables(world)) == 1


async def test_the_copy_that_a_hand_leaves_says_where_it_went_and_brings_it_back(world, trio):
    ada = trio[0]
    await world.rig("R7 G2 G3", "R1 B2", "G1 G3")
    dm, first = ada.hand, await ada.press(world.table, "My hand")
    await world.wait(2)
    assert "moved to [the table's channel]" in dm.text
    second = await ada.slash("uno hand")
    await world.wait(2)
    assert "another message in this channel" in first.text
    assert dm.labels == first.labels == [BACK]
    await ada.press(dm, BACK)
    await world.wait(2)
    assert "Red 7" in dm.enabled
    assert "moved to your DMs" in second.text
    await ada.press(first, BACK)
    await ada.press(first, "Red 7")
    await world.wait(3)
    assert "Bo to play" in first.text
    assert dm.labels == second.labels == [BACK]


async def test_a_hand_that_comes_straight_back_is_not_written_over(world, trio):
    ada = trio[0]
    dm, copy = ada.hand, await ada.press(world.table, "My hand")
    await ada.press(dm, "More")
    await world.wait(3)
    assert "More" in dm.labels
    assert copy.labels == [BACK]


async def test_a_hand_goes_back_to_its_dm_before_its_token_ends(world, trio):
    await world.rig("R7 G2 G3", "R1 B2", "G1 G3")
    slow = world.state.setup.model_copy(update={"turn_seconds": 3600})
    await world.app.open_tables.change(world.state.id, "rig", lambda table, now: replace(table, setup=slow))
    dm, copy = trio[1].hand, await trio[1].slash("uno hand")
    await world.wait(TOKEN_SECONDS + 10)
    assert "❤️1" in dm.text
    assert "moved to your DMs" in copy.text


async def test_a_dm_says_so_when_the_settings_move_its_hand(world, trio):
    ada = trio[0]
    dm, settings = ada.hand, await ada.slash("uno settings")
    await ada.choose(settings, settings.options[1])
    await world.wait(3)
    assert dm.labels == [BACK]


@pytest.mark.parametrize("tapped", ["hand", "table"])
async def test_after_a_rematch_a_hand_in_the_channel_is_below_the_table(world, tapped):
    (ada,) = world.people(1)
    await set_hand(world, ada, "channel")
    await world.deal(ada, computers=1)
    await ada.slash("uno stop")
    await world.wait(3)
    await ada.press(ada.hand if tapped == "hand" else world.table, "Rematch")
    await world.wait(3)
    assert "My hand" in world.table.labels
    assert [m.id > world.table.id for m in ada.private if {"More", BACK} & set(m.labels)] == [True]


@pytest.mark.parametrize("command", ["uno resume", "uno table"])
async def test_hands_in_the_channel_follow_the_table_down(world, command):
    ada, bo = people = world.people(2)
    for person in people:
        await set_hand(world, person, "channel")
    await world.deal(ada, bo)
    await ada.slash("uno pause")
    above = [person.hand for person in people]
    await ada.slash(command)
    await world.wait(3)
    assert all(person.hand.id > world.table.id for person in people)
    assert [hand.labels for hand in above] == [[BACK], [BACK]]


@pytest.mark.parametrize("dealt", [False, True])
@pytest.mark.parametrize("command", ["uno settings", "uno-admin server"])
async def test_a_change_of_language_redraws_the_lobby_or_table(world, command, dealt):
    ada = world.person("Ada", permissions=["manage_guild"])
    await (world.deal if dealt else world.lobby)(ada, world.person("Bo"))
    await world.wait(3)
    await ada.choose(await ada.slash(command), "Türkçe")
    await world.wait(3)
    assert "Katıl" in world.table.labels


@pytest.mark.parametrize(("status", "code"), [(400, 400001), (403, 50013), (413, 40005), (503, 0)])
async def test_a_result_whose_chart_is_refused_is_shown_without_it(world, trio, monkeypatch, status, code):
    dispatch, refused = router.dispatch, []

    def without_uploads(*request, files=None, **details):
        if files:
            refused.append(request)
            raise BackendError(status, code, "No uploads")
        return dispatch(*request, **details)

    monkeypatch.setattr(router, "dispatch", without_uploads)
    await world.rig("R7", "R1 B2", "G1 G3", totals=(499, 0, 0))
    await trio[0].press(trio[0].hand, "Red 7")
    await world.wait(15)
    assert len(refused) == (4 * 3 + 1 if status == 503 else 4)  # four screens, and the tap's answer
    for screen in (world.table, *(person.hand for person in trio)):
        assert (screen.labels, screen.blocks(12)) == (["Rematch", "Details"], [])


async def test_only_reminders_ring(world, trio):
    ada, bo, _ = trio
    first = bo.hand.id
    await ada.slash("uno leaderboard")
    await bo.tap(bo.hand, "uno:gone")  # refused in a new DM
    await ada.slash("uno pause")
    await world.wait(61 * 60)
    await ada.slash("uno resume")
    await world.wait(27)
    delete(world, world.table)
    await world.wait(3)
    assert bo.hand.id != first
    seen = [*world.public, *(message for person in trio for message in person.dms)]
    [ringing] = [message for message in seen if not message.raw.flags & SILENT]
    assert "your move" in ringing.text


async def test_a_hand_with_nowhere_to_go_says_that_it_has_stopped(world):
    ada, bo = world.people(2)
    ada.close_dms()
    await world.deal(ada, bo)
    await bo.slash("uno pause")
    await world.wait(3)
    hand = ada.hand
    await world.wait(TOKEN_SECONDS + 5)
    assert (hand.text, hand.labels) == ("This copy of your hand has stopped updating.", [BACK])
    await ada.press(hand, BACK)
    await bo.slash("uno resume")
    await world.wait(3)
    assert "More" in ada.hand.labels


@pytest.mark.parametrize("arrives", [True, False])
async def test_an_export_is_answered_before_it_is_uploaded(world, arrives):
    ada = world.person("Ada", permissions=["manage_guild"])
    await world.store.presets.save(world.guild.id, Preset(name="Quick", setup=Setup()))
    if not arrives:
        world.env.inject_error("PATCH", "/webhooks/*", status=413, code=40005, times=1)
    answer = await ada.slash("uno joker export")
    [first] = [request for request in world.env.http_requests if request.path.endswith("/callback")]
    assert first.json["type"] == Answer.THINKING
    assert bool(answer.raw.attachments) == arrives
    assert ("did not get through" in answer.text) != arrives


async def test_the_copy_that_a_hand_leaves_says_so_after_a_spell_of_failures(world, trio):
    dm = trio[0].hand
    await trio[0].slash("uno hand")
    world.env.inject_error("PATCH", f"/channels/{dm.channel_id}/*", status=503, times=5)
    await world.wait(60)
    assert dm.labels == [BACK]
