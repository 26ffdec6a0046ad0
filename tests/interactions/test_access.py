"""A tap in a DM needs the access that a tap in the channel would, and so does the bot."""

import pytest

from bot.interactions.recent_access import DENIED_SECONDS, RENEWAL_SECONDS, TRUSTED_SECONDS
from bot.tables.table import Phase
from tests.e2e.access_checks import access_checks
from tests.e2e.lost_access import private_thread, removed, shut_out, timed_out


@pytest.mark.parametrize("lose_access", [removed, timed_out, shut_out])
@pytest.mark.parametrize(("command", "label"), [("stop", "Rematch"), ("pause", "Resume")])
async def test_someone_without_access_sets_no_table_going_from_a_dm(world, lose_access, command, label):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await ada.slash(f"uno {command}")
    await world.wait(3)
    lose_access(world, bo)
    before = world.state
    assert "You cannot use" in (await bo.press(bo.hand, label)).text
    assert world.state is before
    await ada.press(ada.hand, label)
    assert not world.state.paused


async def test_a_rematch_waits_for_discords_answer(world):
    ada = world.person("Ada")
    await world.deal(ada, computers=1)
    await ada.slash("uno stop")
    await world.wait(3)
    world.env.inject_error("GET", f"/guilds/{world.guild.id}/members/{ada.id}", status=503, times=1)
    assert "Try again" in (await ada.press(ada.hand, "Rematch")).text
    assert world.state is None


async def test_moves_from_a_dm_are_checked_every_few_minutes(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await world.rig("R7 R8 G2 G3", "R1 R2 B2 B3", turn=0)
    await ada.press(ada.hand, "Red 7")
    assert access_checks(world) == 0
    await ada.slash("uno pause")
    await world.wait(TRUSTED_SECONDS)
    removed(world, bo)
    await ada.slash("uno resume")
    await world.wait(3)
    assert "You cannot use" in (await bo.press(bo.hand, "Red 1")).text
    assert world.hands[1] == "R1 R2 B2 B3"


async def nearly_out_of_trust(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await world.untime()
    await world.rig("RS GS R8 G2 G3", "R1 R2 B2 B3", turn=0)
    await world.wait(TRUSTED_SECONDS - RENEWAL_SECONDS / 2)
    return ada


async def test_trust_is_renewed_before_a_tap_has_to_wait_for_it(world):
    ada = await nearly_out_of_trust(world)
    await ada.press(ada.hand, "Red Skip")
    await world.wait(RENEWAL_SECONDS)
    assert access_checks(world) == 1
    await ada.press(ada.hand, "Green Skip")
    assert world.hands[0] == "R8 G2 G3" and access_checks(world) == 1


async def test_a_renewal_that_finds_access_lost_refuses_the_next_tap(world):
    ada = await nearly_out_of_trust(world)
    removed(world, ada)
    await ada.press(ada.hand, "Red Skip")
    await world.wait(DENIED_SECONDS)
    assert "You cannot use" in (await ada.press(ada.hand, "Green Skip")).text
    assert world.hands[0] == "R8 G2 G3 GS"


async def test_a_renewal_without_an_answer_refuses_nothing(world):
    ada = await nearly_out_of_trust(world)
    world.env.inject_error("GET", f"/guilds/{world.guild.id}/members/{ada.id}", status=503, times=1)
    await ada.press(ada.hand, "Red Skip")
    await world.wait(1)
    assert access_checks(world) == 1
    await ada.press(ada.hand, "Green Skip")
    assert world.hands[0] == "R8 G2 G3"


@pytest.mark.parametrize("trouble", ["no answer", "busy", "restart"])
async def test_lost_access_ends_play_in_five_minutes_and_for_good(world, monkeypatch, trouble):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await world.untime()
    await world.rig("R7 R8 G2 G3", "R1 R2 B2 B3", turn=1)
    removed(world, bo)
    for seconds in (TRUSTED_SECONDS, DENIED_SECONDS, TRUSTED_SECONDS):
        await world.wait(seconds)
        await ada.slash("uno hand")
        if trouble == "restart":
            await world.restart()
        elif trouble == "busy":
            monkeypatch.setattr(type(world.app.publisher.counted), "backlog", 60)
        elif seconds == TRUSTED_SECONDS:
            world.env.inject_error("GET", f"/guilds/{world.guild.id}/members/{bo.id}", status=503, times=1)
        assert "use <#" in (await bo.press(bo.hand, "Red 1")).text
        assert world.hands[1] == "R1 R2 B2 B3"


async def test_a_restart_asks_about_nobody_who_is_still_trusted(world):
    ada = world.person("Ada")
    await world.lobby(ada, computers=1)
    await ada.press(world.table, "Start")
    await world.rig("R7 R8 G2 G3", "R1 R2 B2 B3")
    await world.restart()
    await ada.press(ada.hand, "Red 7")
    assert world.hands[0] == "R8 G2 G3" and access_checks(world) == 0


async def test_a_private_thread_without_the_bot_is_found_out_at_the_start(world):
    ada, bot = world.person("Ada"), world.env.backend.bot_user
    private_thread(world, ada)
    assert f"Mention <@{bot.id}> in the thread" in (await ada.slash("uno start")).text
    assert world.state is None
    world.env.backend.add_thread_member(world.channel.id, bot.id)
    await world.deal(ada, computers=1)
    assert world.state.phase is Phase.PLAYING


@pytest.mark.parametrize(("command", "label"), [("stop", "Rematch"), ("pause", "Resume")])
@pytest.mark.parametrize(("who", "told"), [("bot", "not in the private thread"), ("bo", "You cannot use")])
async def test_a_private_thread_must_still_hold_the_bot_and_the_tapper(world, command, label, who, told):
    (ada, bo), bot = world.people(2), world.env.backend.bot_user
    private_thread(world, ada, bo, bot)
    await world.deal(ada, bo)
    await ada.slash(f"uno {command}")
    await world.wait(3)
    world.env.backend.remove_thread_member(world.channel.id, {"bot": bot, "bo": bo}[who].id)
    before = world.state
    assert told in (await bo.press(bo.hand, label)).text
    assert world.state is before
