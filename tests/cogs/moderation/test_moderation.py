"""`/uno-mod`."""

import pytest

from bot.engine.jokers.gallery import BLANK
from bot.engine.jokers.joker import Joker
from bot.store.setup import Setup
from bot.store.setups.presets import Preset
from bot.tables import snapshot
from tests.cogs.moderating import RUDE, beat, moderator, organiser


async def test_each_action_needs_its_permission_at_the_command_and_at_the_button(world):
    (ada,), max_, mo = world.people(1), organiser(world), moderator(world)
    await beat(world, ada, 1)
    for command, options in (("void", {"match": 1}), ("reset", {"player": ada}), ("export", {})):
        assert "Manage Server" in (await mo.slash(f"uno-admin {command}", **options)).text
    for command, options in (("ban", {"player": ada}), ("unban", {"player": ada}), ("blank", {"joker": "x"})):
        assert "Manage Messages" in (await max_.slash(f"uno-mod {command}", **options)).text
    board = await ada.slash("uno leaderboard")
    for verb in ("void:1", "void-offer:1", "reset:1", "hide:1:1", "season-end:1", "blank:0", "mod-log:0"):
        assert "That needs the Manage" in (await ada.tap(board, f"uno:{verb}")).text


async def test_voiding_asks_first_and_is_on_record(world):
    (ada,), max_ = world.people(1), organiser(world)
    await beat(world, ada, 1)
    assert "no such match" in (await max_.slash("uno-admin void", match=2)).text
    question = await max_.slash("uno-admin void", match=1)
    assert "cannot be undone" in question.text and await world.store.standings.of(world.guild.id, ada.id)
    assert "counted again" in (await max_.press(question, "Void match #1")).text
    assert await world.store.standings.of(world.guild.id, ada.id) is None
    assert "**void**" in (await ada.slash("uno history")).text
    assert "already void" in (await max_.slash("uno-admin void", match=1)).text
    assert f"<@{max_.id}> voided match #1" in (await max_.slash("uno-mod log")).text


async def test_a_player_is_taken_off_the_board_put_back_and_reset(world):
    (ada,), max_ = world.people(1), organiser(world)
    await beat(world, ada, 1)
    loser = await world.store.standings.of(world.guild.id, 1)
    for label, ranked in (("Hide from leaderboard", False), ("Show on leaderboard", True), ("Reset", False)):
        await max_.press(await max_.slash("uno-admin reset", player=ada), label)
        assert ("is not ranked" not in (await ada.slash("uno leaderboard")).text) == ranked
    assert await world.store.standings.of(world.guild.id, ada.id) is None
    assert await world.store.standings.of(world.guild.id, 1) == loser


async def test_a_ban_unseats_and_keeps_from_tables_and_jokers_even_once_forgotten(world):
    (ada, bo, cy), mo = world.people(3), moderator(world)
    await world.store.jokers.add(world.guild.id, cy.id, RUDE)
    editor = await cy.slash("uno joker edit", joker="Rude")
    await world.deal(ada, bo, cy)
    assert "taken off their table" in (await mo.slash("uno-mod ban", player=cy)).text
    assert set(world.state.people) == {ada.id, bo.id}
    assert "banned" in (await cy.press(editor, "Save")).text
    rematch = f"uno:rematch:{world.state.id}"
    await mo.slash("uno stop")
    assert "banned" in (await cy.tap(world.table, rematch)).text
    offer = await cy.slash("uno forget")
    await cy.press(offer, offer.labels[0])
    await world.restart()
    for command in ("uno start", "uno joker create"):
        assert "banned" in (await cy.slash(command)).text
    lobby = await world.lobby(ada)
    assert "banned" in (await cy.press(lobby, "Join")).text
    await mo.slash("uno-mod unban", player=cy)
    await cy.press(lobby, "Join")
    assert cy.id in world.state.people


@pytest.mark.parametrize("under_way", [False, True])
async def test_a_blanked_joker_leaves_no_word_in_a_running_match_or_a_preset(world, under_way):
    (ada, bo, cy), mo, store, guild_id = world.people(3), moderator(world), world.store, world.guild.id
    await store.jokers.add(guild_id, ada.id, RUDE)
    [saved] = await store.jokers.all(guild_id)
    await store.servers.update(guild_id, setup=Setup().with_places([saved.place]))
    await store.presets.save(guild_id, Preset(name="Friday", setup=Setup(jokers=(RUDE,))))
    await world.deal(ada, bo, cy)
    await world.rig("J1 R1 R2", "B1 B2", "G1 G2")
    await store.jokers.replace(guild_id, saved.id, Joker(name="Polite"))  # its author covers their tracks
    if under_way:
        await ada.press(ada.hand, next(label for label in ada.hand.labels if "Rude" in label))
        assert "vile" in bo.hand.text
    await mo.press(await mo.slash("uno-mod blank", joker="rude"), "Blank it")
    await world.wait(10)
    kept = [*(await store.presets.all(guild_id)).values(), await store.servers.get(guild_id)]
    screens = [world.table, ada.hand, bo.hand, cy.hand]
    left = str([kept, snapshot.dump(world.state), *((each.text, each.labels) for each in screens)])
    assert "Rude" not in left and "vile" not in left
    assert await store.jokers.all(guild_id) == []
    assert (world.state.jokers == (BLANK,)) != under_way
    if under_way:
        assert "removed by a moderator" in bo.hand.text
        await world.wait(100)
        assert world.state.game.round.casting is None
        assert world.state.jokers == (BLANK,)


async def test_a_rematch_does_not_bring_back_a_blanked_joker_that_was_never_saved(world):
    (ada, bo), mo = world.people(2), moderator(world)
    rude = RUDE.model_copy(update={"name": 'Çok "kaba" 🤬'})
    await world.store.presets.save(world.guild.id, Preset(name="Friday", setup=Setup(jokers=(rude,))))
    await world.deal(ada, bo, preset="Friday")
    await ada.slash("uno stop")
    await world.wait(3)
    await mo.press(await mo.slash("uno-mod blank", joker=rude.name), "Blank it")
    await ada.press(world.table, "Rematch")
    assert world.state.setup.jokers == (BLANK,)


async def test_an_export_is_two_private_files(world):
    max_ = organiser(world)
    assert "No match" in (await max_.slash("uno-admin export")).text
    await beat(world, 1, 2)
    export = await max_.slash("uno-admin export")
    results, standings = (world.env.backend.cdn.get(each["url"]) for each in export.raw.attachments)
    assert export.private and b",rated,1,'1,Player-1,50," in results and b",2,'2,Player-2," in standings
