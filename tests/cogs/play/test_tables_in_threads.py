"""A table in a thread when the channel's is taken or full, and keeping tables to chosen channels."""

import discord
import pytest
from simcord.builders import ChannelHandle

from bot.client import PERMISSIONS
from cogs.play.threads import THREADS
from tests.e2e.editing import manager

BUTTON = "New table in a thread"


def in_threads(world):
    return [table for table in world.app.open_tables if table.parent_id == world.channel.id]


def threads(world):
    return [each for each in world.env.backend.channels.values() if each.parent_id == world.channel.id]


def thread_of(world, table):
    return ChannelHandle(world.env, world.guild, world.env.backend.get_channel(table.channel_id))


async def keep_to(person, *channels):
    settings = await person.slash("uno-admin server")
    return await person.tap(settings, "uno:server-channels", [str(channel.id) for channel in channels])


async def test_a_busy_channel_offers_one_table_in_a_thread_however_often_it_is_tapped(world):
    ada, bo, cy = world.people(3)
    await world.lobby(ada)
    offer = await bo.slash("uno start", target=200, computers=1, invite=f"<@{cy.id}>")
    button = offer.button(BUTTON)["custom_id"]
    bo.tap_without_waiting(offer, button)
    await bo.tap(offer, button)
    await world.wait(3)

    [table], [thread] = in_threads(world), threads(world)
    assert (thread.name, thread.type, table.channel_id) == ("Uno with Bo", 11, thread.id)
    assert (table.host_id, table.setup.rules.target, len(table.players)) == (bo.id, 200, 2)
    assert offer.private and f"<#{thread.id}>" in offer.text
    lobby, invitation = sorted(world.messages(thread.id), key=lambda message: "Join" not in message.labels)
    assert f"<@{cy.id}>" in invitation.text
    await bo.press(lobby, "Start")
    assert in_threads(world)[0].match and not world.state.match

    busy = await cy.slash("uno start", thread_of(world, table))
    assert "has a table already" in busy.text and not busy.labels


async def full_lobby(world, host, **options):
    return await world.lobby(host, *(world.person(f"P{n}") for n in range(15)), computers=9, **options)


async def test_two_whom_a_full_table_turns_away_share_a_table_with_the_same_rules(world):
    ada, bo, cy = world.people(3)
    lobby = await full_lobby(world, ada, target=200)
    await ada.choose(lobby, "Casual")
    offers = [await person.press(lobby, "Join") for person in (bo, cy)]
    assert "The table is full" in offers[0].text
    bo.tap_without_waiting(offers[0], offers[0].button(BUTTON)["custom_id"])
    await cy.press(offers[1], BUTTON)

    [table] = in_threads(world)
    assert (set(table.people), table.setup, table.casual) == ({bo.id, cy.id}, world.state.setup, True)
    assert len(threads(world)) == 1


async def test_a_full_table_is_no_way_round_a_ban(world):
    ada, bo = world.people(2)
    lobby = await full_lobby(world, ada)
    offer = await bo.press(lobby, "Join")
    await world.person("Mo", permissions=["manage_messages"]).slash("uno-mod ban", player=bo)
    for label in ("Wait for a seat", BUTTON):
        assert "banned" in (await bo.press(offer, label)).text
    assert threads(world) == []


async def test_without_the_permission_the_reply_says_how_to_grant_it(world):
    ada, bo = world.people(2)
    assert PERMISSIONS.create_public_threads
    denied = {world.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    world.channel = world.guild.create_text_channel("plain", overwrites=denied)
    await world.wait()
    await world.lobby(ada)
    reply = await bo.slash("uno start")
    assert "has a table already" in reply.text and "Create Public Threads" in reply.text
    assert "Server Settings > Roles" in reply.text and not reply.labels


@pytest.mark.parametrize(
    ("code", "told"), [(160006, "as many active threads"), (50013, "Create Public Threads")]
)
async def test_a_thread_that_discord_refuses_opens_nothing_and_keeps_the_offer(world, code, told):
    ada, bo = world.people(2)
    await world.lobby(ada)
    offer = await bo.slash("uno start")
    world.env.inject_error("POST", f"/channels/{world.channel.id}/threads", status=403, code=code)
    assert told in (await bo.press(offer, BUTTON)).text
    assert in_threads(world) == []
    await bo.press(offer, BUTTON)
    assert len(in_threads(world)) == 1


async def test_nobody_fills_a_channel_with_threads(world, monkeypatch):
    monkeypatch.setattr("cogs.play.threads.THREADS", THREADS._replace(most=1))
    ada, bo = world.people(2)
    await world.deal(ada, computers=1)
    await bo.press(await bo.slash("uno start"), BUTTON)
    await bo.slash("uno stop", thread_of(world, in_threads(world)[0]))
    assert "which is the limit" in (await bo.press(await bo.slash("uno start"), BUTTON)).text
    assert len(threads(world)) == 1


async def test_tables_are_kept_to_chosen_channels_and_their_threads_but_practice_is_not(world):
    max_, (ada, bo) = manager(world), world.people(2)
    elsewhere = world.guild.create_text_channel("general")
    await world.wait()
    await keep_to(max_, world.channel)
    assert f"keeps tables to <#{world.channel.id}>" in (await ada.slash("uno start", elsewhere)).text
    await ada.slash("uno practice", elsewhere)
    assert [table.practice for table in world.app.open_tables] == [True]

    await world.lobby(ada)
    await bo.press(await bo.slash("uno start"), BUTTON)
    thread = thread_of(world, in_threads(world)[0])
    await bo.slash("uno stop", thread)
    assert "Join" in (await bo.slash("uno start", thread)).labels


async def test_a_rematch_and_a_resume_keep_to_the_chosen_channels_too(world):
    max_, (ada, bo) = manager(world), world.people(2)
    games = world.guild.create_text_channel("games")
    await world.deal(ada, bo)
    await ada.slash("uno pause")
    settings = await keep_to(max_, games)
    assert f"<#{games.id}>" in (await bo.slash("uno resume")).text and world.state.paused
    await ada.slash("uno stop")
    await world.wait(3)
    assert f"<#{games.id}>" in (await bo.press(bo.hand, "Rematch")).text and not world.state

    world.env.backend.delete_channel(games.id)
    await world.wait()
    assert "have been deleted" in (await ada.slash("uno start")).text
    await max_.press(settings, "Any channel")
    assert "Join" in (await ada.slash("uno start")).labels
