"""An act on the server needs the right in the server, and a sanction goes neither to oneself nor upward."""

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.e2e.editing import manager, saved_jokers, write_joker

RANKS = {"moderator": [], "manager": ["manage_guild"], "administrator": ["administrator"]}


def moderator(world, name, rank="moderator"):
    return world.person(name, permissions=["manage_messages", *RANKS[rank]])


@pytest.fixture
async def troll(world):
    """A member with no role, who has rights in this channel alone."""
    member = world.person("Troll")
    allow = discord.Permissions(manage_messages=True, manage_events=True, manage_guild=True).value
    world.env.backend.set_overwrite(world.channel.id, Overwrite(member.id, 1, allow=allow))
    await world.wait()
    return member


async def test_rights_in_one_channel_do_not_reach_the_server(world, troll):
    ada = world.person("Ada")
    await write_joker(ada, "Boom", "Draw")
    await moderator(world, "Mo").slash("uno-mod ban", player=ada)
    for command, options in {
        "uno-mod ban": {"player": world.person("Bo")},
        "uno-mod unban": {"player": ada},
        "uno-mod blank": {"joker": "Boom"},
        "uno-admin reset": {"player": ada},
        "uno-mod log": {},
        "uno-admin server": {},
        "uno-event create": {"time": "20:00", "zone": "UTC"},
        "uno-event cancel": {},
    }.items():
        assert "That needs the Manage" in (await troll.slash(command, **options)).text, command
    assert await world.store.sanctions.has(world.guild.id, "ban", ada.id) and await saved_jokers(world)


async def test_rights_in_one_channel_do_reach_its_table(world, troll, trio):
    await troll.slash("uno kick", player=trio[2])
    assert trio[2].id not in world.state.people


async def test_a_banned_moderator_neither_lifts_their_ban_nor_bans(world):
    mo, ada = moderator(world, "Mo"), world.person("Ada")
    await moderator(world, "Max", "manager").slash("uno-mod ban", player=mo)
    assert "yourself" in (await mo.slash("uno-mod unban", player=mo)).text
    assert "banned you" in (await mo.slash("uno-mod ban", player=ada)).text
    assert [await world.store.sanctions.has(world.guild.id, "ban", each.id) for each in (mo, ada)] == [
        True,
        False,
    ]


@pytest.mark.parametrize(("lower", "higher"), [("moderator", "manager"), ("manager", "administrator")])
async def test_a_ban_and_its_lifting_do_not_go_upward(world, lower, higher):
    low, high, peer = (
        moderator(world, "Lo", lower),
        moderator(world, "Hi", higher),
        moderator(world, "Pe", higher),
    )
    assert "more rights" in (await low.slash("uno-mod ban", player=high)).text
    assert not await world.store.sanctions.has(world.guild.id, "ban", high.id)
    await peer.slash("uno-mod ban", player=high)
    assert "more rights" in (await low.slash("uno-mod unban", player=high)).text
    assert await world.store.sanctions.has(world.guild.id, "ban", high.id)


async def test_a_record_is_not_reset_hidden_or_shown_again_by_its_owner_or_from_below(world):
    max_, admin = manager(world), moderator(world, "Admin", "administrator")
    question = await max_.slash("uno-admin reset", player=world.person("Ada"))
    for person, told in ((max_, "yourself"), (admin, "more rights")):
        assert told in (await max_.slash("uno-admin reset", player=person)).text
        for button in (f"reset:{person.id}", f"hide:{person.id}:1", f"hide:{person.id}:0"):
            assert told in (await max_.tap(question, f"uno:{button}")).text


async def test_nobody_is_banned_while_their_rank_is_unknown_but_someone_who_has_left_can_be(world):
    mo, ada = moderator(world, "Mo"), world.person("Ada")
    path = f"/guilds/{world.guild.id}/members/{ada.id}"
    world.env.inject_error("GET", path, status=503, times=1)
    assert "nothing changed" in (await mo.slash("uno-mod ban", player=ada)).text
    world.env.inject_error("GET", path, status=404, code=10007, times=1)
    await mo.slash("uno-mod ban", player=ada)
    assert await world.store.sanctions.has(world.guild.id, "ban", ada.id)


@pytest.mark.parametrize("seats", [2, 3])
async def test_a_banned_player_is_told_that_they_are_banned(world, seats):
    people = world.people(seats)
    await world.deal(*people)
    banned = people[-1]
    hand = banned.hand
    await moderator(world, "Mo").slash("uno-mod ban", player=banned)
    await world.wait(3)
    assert "has banned you" in hand.text
    if world.state:
        assert "was banned" in world.table.text and "kicked" not in world.table.text
        assert "has banned you" in (await banned.tap(world.table, f"uno:join:{world.state.id}:0")).text


async def test_blanking_passes_over_an_open_joker_editor(world):
    ada, mo = world.person("Ada"), moderator(world, "Mo")
    await write_joker(ada, "Boom", "Draw")
    await ada.slash("uno joker edit", joker="Boom")
    await mo.press(await mo.slash("uno-mod blank", joker="Boom"), "Blank it")
    assert await saved_jokers(world) == []


async def test_rights_in_one_channel_do_not_edit_the_rules_in_another(world, troll):
    elsewhere = world.guild.create_text_channel("elsewhere")
    await world.person("Ada").slash("uno start", channel=elsewhere)
    rules = f"uno:rules:{world.app.open_tables.at(elsewhere.id).id}"
    for person, may_edit in ((troll, False), (moderator(world, "Mo"), True)):
        shown = await person.tap(await person.slash("uno help"), rules)
        assert ("Nothing changes until you save" in shown.text) == may_edit


async def test_someone_unbanned_is_not_told_that_their_old_table_kicked_them(world):
    (ada, bo), mo = world.people(2), moderator(world, "Mo")
    lobby = await world.lobby(ada, bo)
    await mo.slash("uno-mod ban", player=bo)
    await mo.slash("uno-mod unban", player=bo)
    assert "You were removed from this table and cannot rejoin it" in (await bo.press(lobby, "Join")).text


async def test_a_banned_moderator_has_no_say_over_jokers_or_tables(world):
    (ada, bo), mo = world.people(2), moderator(world, "Mo")
    await write_joker(ada, "Boom", "Draw")
    await world.lobby(ada, bo)
    asked, editor = await mo.slash("uno-mod blank", joker="Boom"), await mo.slash("uno rules")
    await moderator(world, "Max", "manager").slash("uno-mod ban", player=mo)
    before = world.state
    assert "banned you" in (await mo.press(asked, "Blank it")).text
    assert "banned you" in (await mo.press(editor, "Save")).text
    for command, options in {
        "uno-mod blank": {"joker": "Boom"},
        "uno kick": {"player": bo},
        "uno stop": {},
    }.items():
        assert "banned you" in (await mo.slash(command, **options)).text, command
    assert world.state == before and await saved_jokers(world)
