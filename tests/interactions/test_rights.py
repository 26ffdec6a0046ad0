"""Members are offered only the commands that they may use, and a server can give one to a role."""

import discord
import pytest
from simcord import actors

from bot.interactions.rights import REMEMBERED_SECONDS
from tests.cogs.moderating import beat
from tests.e2e import simulator


def give(world, name, verdicts):
    [command] = (each for each in world.env.backend.commands[None].values() if each["name"] == name)
    world.guild.set_command_permissions(int(command["id"]), verdicts)


@pytest.fixture
def crew(world):
    return world.guild.create_role("Crew")


async def test_each_permission_shows_its_own_command(world):
    for permission, more in {
        "add_reactions": [],
        "manage_events": ["uno-event"],
        "manage_messages": ["uno-mod"],
        "manage_guild": ["uno-admin"],
    }.items():
        person = world.person(permission, permissions=[permission])
        assert simulator.offered(world.env, person.id, world.channel.id) == {"uno", *more}
    dm = world.env.backend.get_dm_channel(person.id)
    assert simulator.offered(world.env, person.id, dm.id) == {"uno"}


async def test_a_role_that_is_given_a_command_has_its_buttons_and_nothing_else(world, crew):
    cy, ada = world.person("Cy", roles=[crew]), world.person("Ada")
    await beat(world, ada, 1)
    give(world, "uno-admin", {crew: True})
    await cy.press(await cy.slash("uno-admin void", match=1), "Void match #1")
    assert (await world.store.history.match(world.guild.id, 1)).voided
    settings = await cy.press(await cy.slash("uno-admin server"), "Turn dares off")
    assert not (await world.store.servers.get(world.guild.id)).dares
    assert "Manage Messages" in (await cy.slash("uno-mod ban", player=ada)).text
    assert "Manage Server" in (await ada.slash("uno-admin server")).text
    give(world, "uno-admin", {})
    await world.wait(REMEMBERED_SECONDS)
    assert "Manage Server" in (await cy.tap(settings, "uno:server-dares:1")).text


async def test_someone_given_moderation_cannot_ban_upward(world):
    cy, ada = world.people(2)
    give(world, "uno-mod", {cy.member: True})
    mo = world.person("Mo", permissions=["manage_messages"])
    assert "more rights" in (await cy.slash("uno-mod ban", player=mo)).text
    assert "is banned" in (await cy.slash("uno-mod ban", player=ada)).text


async def test_a_denial_by_name_outweighs_a_role_and_an_allowed_channel_gives_nothing(world, crew):
    cy, di, ada = world.person("Cy", roles=[crew]), world.person("Di", roles=[crew]), world.person("Ada")
    give(world, "uno-event", {crew: True, di.member: False, world.channel: True})
    await cy.slash("uno-event create", time="20:00", zone="UTC")
    [night] = await world.app.nights.open_in(world.guild.id)
    for person in (di, ada):
        board = await person.slash("uno event")
        assert "Manage Events" in (await person.tap(board, f"uno:event-cancel:{night.id}:1")).text


async def test_limits_on_uno_hold_for_a_challenge_and_for_a_personal_install(world, crew, monkeypatch):
    cy, ada = world.person("Cy", roles=[crew]), world.person("Ada")
    give(world, "uno", {world.channel: False})
    assert "does not let you" in (await cy.challenge(ada)).text
    give(world, "uno", {crew: False})
    await world.wait(REMEMBERED_SECONDS)
    monkeypatch.setattr(actors, "_check_command_access", lambda *_: None)
    monkeypatch.setattr(discord.Interaction, "is_user_integration", lambda _: True)
    assert "does not let you" in (await cy.slash("uno start")).text
    await ada.slash("uno start")
    assert world.state.host_id == ada.id


async def test_nothing_is_allowed_while_discord_does_not_say(world, crew):
    cy, ada = world.person("Cy", roles=[crew]), world.person("Ada")
    give(world, "uno-mod", {crew: True})
    world.env.inject_error("GET", "/applications/*/permissions", status=503, times=1)
    assert "again" in (await cy.slash("uno-mod ban", player=ada)).text
    assert not await world.store.sanctions.has(world.guild.id, "ban", ada.id)
