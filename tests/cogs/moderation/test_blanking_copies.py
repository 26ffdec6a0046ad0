"""`/uno-mod blank` reaches a copy of a Joker wherever it is left."""

import pytest

from bot.engine.jokers.effects import Dare
from bot.engine.jokers.joker import Joker
from bot.store.housekeeping import DAY, sweep
from bot.store.setup import Setup
from bot.store.setups.presets import Preset
from tests.e2e.editing import choose_in, write_joker

VILE = Joker(name="Vile", effects=(Dare(text="Say something vile"),))


async def blank(world, name="Vile"):
    mod = world.person("Mod", permissions=["manage_messages"])
    await mod.press(await mod.slash("uno-mod blank", joker=name), "Blank it")


@pytest.mark.parametrize("way", ["Rematch", "Same as last time", "weeks later"])
async def test_a_joker_that_was_renamed_after_its_match_is_blanked_by_its_old_name(world, way):
    troll, bo = world.people(2)
    await write_joker(troll, "Vile", "Dare", **{"0-text": "Say something vile"})
    lobby = await world.lobby(troll)
    editor = await troll.press(lobby, "Rules")
    await choose_in(troll, await troll.press(editor, "Jokers"), 0, "Vile")
    await troll.press(editor, "Save")
    await bo.press(lobby, "Join")
    await troll.press(lobby, "Start")
    await troll.slash("uno stop")
    await world.wait(3)
    result, [saved] = world.table, await world.store.jokers.all(world.guild.id)
    await world.store.jokers.replace(world.guild.id, saved.id, Joker(name="Kitten"))
    if way == "weeks later":
        await sweep(world.store, world.clock.wall() + 20 * DAY)

    await blank(world)

    await (
        bo.press(result, way) if way == "Rematch" else bo.press(await world.lobby(bo), "Same as last time")
    )
    await world.wait(3)
    assert "vile" not in repr(world.state).lower()


async def test_a_copy_in_a_members_preset_and_an_open_editor_is_blanked(world):
    ada = world.person("Ada")
    await world.store.presets.save(world.guild.id, Preset(name="Mine", setup=Setup(jokers=[VILE])), ada.id)
    editor = await ada.press(await ada.press(await world.lobby(ada), "Rules"), "Presets")
    await choose_in(ada, editor, 0, "Mine")

    await blank(world)

    await ada.press(editor, "Save")
    assert len(world.state.jokers) == 1
    assert "Vile" not in repr((world.state, await world.store.presets.all(world.guild.id, ada.id)))


@pytest.mark.parametrize("left", ["shelved", "closed lobby"])
async def test_a_copy_at_a_table_that_holds_no_channel_is_blanked(world, left):
    ada, bo = world.people(2)
    await world.store.servers.update(world.guild.id, setup=Setup(jokers=[VILE]))
    await (world.deal if left == "shelved" else world.lobby)(ada, bo)
    await world.store.servers.update(world.guild.id, setup=Setup())
    table_id = world.state.id
    if left == "shelved":
        await ada.slash("uno pause")
        question = await ada.slash("uno start")
        await ada.press(question, ada.label(question, "anew"))
    else:
        await ada.slash("uno stop")

    await blank(world)

    assert "Vile" not in repr(await world.app.open_tables.find(table_id))
