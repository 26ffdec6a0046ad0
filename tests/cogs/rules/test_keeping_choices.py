"""What someone chose stays until somebody knowingly changes it."""

import pytest

from bot.ai.level import Level
from bot.engine.jokers.effects import Draw
from bot.engine.jokers.joker import Joker
from bot.store.setup import Setup
from bot.store.setups.presets import Preset
from tests.e2e.editing import choose_in, default_setup, manager, saved_jokers, stock

BOOM = Joker(name="Boom", effects=(Draw(),))
MINE, THEIRS = "Save mine over it", "Keep that change"


async def match_page(person, lobby=None):
    editor = await (person.press(lobby, "Rules") if lobby else person.slash("uno rules"))
    return await person.press(editor, "Deck and time")


@pytest.mark.parametrize("jokers", [(BOOM,), ()], ids=["own", "none"])
@pytest.mark.parametrize("target", [200, 1000])
async def test_a_presets_jokers_and_length_outlast_no_mercy_and_back(world, jokers, target):
    setup = Setup(jokers=jokers, turn_seconds=30).with_rules(target=target)
    await stock(world, presets=[Preset(name="Ours", setup=setup)])
    ada = world.person("Ada")
    lobby = await ada.slash("uno start", preset="Ours", deck="no_mercy")
    assert world.state.setup == setup.with_rules(deck="no_mercy")
    for style in ("Official", "No Mercy", "Official"):
        await ada.choose(lobby, style)
    assert world.state.setup == setup


@pytest.mark.parametrize("how", ["menu", "command", "editor"])
async def test_the_usual_length_stays_once_it_has_been_chosen(world, how):
    ada = world.person("Ada")
    lobby = await world.lobby(ada, **({"target": 500} if how == "command" else {}))
    if how == "menu":
        await ada.choose(lobby, "Play to 500 points")
    elif how == "editor":
        await ada.press(await ada.choose(await match_page(ada, lobby), "Play to 500 points"), "Save")
    await world.restart()
    await ada.choose(world.table, "No Mercy")
    assert world.state.setup == Setup(jokers=()).with_rules(deck="no_mercy", target=500)


async def test_a_look_at_no_mercy_in_the_editor_keeps_the_servers_jokers_and_length(world):
    setup, max_ = Setup(jokers=(BOOM,)).with_rules(target=300), manager(world)
    await world.store.servers.update(world.guild.id, setup=setup)
    editor = await max_.choose(await max_.choose(await match_page(max_), "No Mercy"), "Official")
    await max_.press(editor, "Save")
    assert await default_setup(world) == setup


async def test_same_as_last_time_brings_casual_and_the_computers(world):
    ada, bo = world.people(2)
    lobby = await world.lobby(ada, bo, computers=2)
    await ada.tap(lobby, f"uno:level:{world.state.id}:2", ["easy"])
    await ada.tap(lobby, f"uno:length:{world.state.id}", ["casual"])
    await bo.press(lobby, "Approve")
    await ada.press(lobby, "Start")
    await ada.slash("uno stop")
    lobby = await world.lobby(bo)
    await bo.press(lobby, "Same as last time")
    assert [player.level for player in world.state.players] == [None, Level.NORMAL, Level.EASY]
    assert world.state.casual and "Same as last time" not in lobby.labels


@pytest.mark.parametrize("in_lobby", [True, False])
@pytest.mark.parametrize(("answer", "target"), [(MINE, 200), (THEIRS, 300)])
async def test_a_save_asks_before_it_undoes_another_and_keeps_the_rest_of_both(
    world, in_lobby, answer, target
):
    max_, mia = manager(world), world.person("Mia", permissions=["manage_guild", "manage_messages"])
    lobby = await world.lobby(max_) if in_lobby else None
    mine, theirs = await match_page(max_, lobby), await match_page(mia, lobby)
    await max_.choose(await max_.choose(mine, "Play to 200 points"), "30 seconds a turn")
    await mia.press(await mia.choose(await mia.choose(theirs, "Play to 300 points"), "Party"), "Save")

    await max_.press(mine, "Save")

    assert "changed while you were editing" in mine.text and "300" in mine.text
    await max_.press(mine, answer)
    if answer == THEIRS:
        await max_.press(mine, "Save")
    setup = world.state.setup if in_lobby else await default_setup(world)
    assert (setup.rules.target, setup.turn_seconds, setup.rules.jump_in) == (target, 30, True)


async def test_a_save_asks_before_it_undoes_anothers_deck(world):
    await stock(world, jokers=[BOOM])
    max_, mia = manager(world), manager(world, "Mia")
    mine, theirs = [await each.press(await each.slash("uno rules"), "Jokers") for each in (max_, mia)]
    await choose_in(max_, mine, 1, "Boom")
    await choose_in(mia, theirs, 0, "Boom")
    await mia.press(theirs, "Save")

    assert MINE in (await max_.press(mine, "Save")).labels
    assert (await default_setup(world)).jokers[0] == BOOM


@pytest.mark.parametrize(("answer", "amount"), [(MINE, 2), (THEIRS, 9)])
async def test_saving_a_joker_asks_again_each_time_that_it_has_changed(world, answer, amount):
    await stock(world, jokers=[BOOM])
    editor = await (max_ := manager(world)).slash("uno joker edit", joker="Boom")
    for label, theirs in (("Save", 5), (MINE, 9)):
        await stock(world, jokers=[Joker(name="Boom", effects=(Draw(amount=theirs),))])
        assert f"draws {theirs} cards" in (await max_.press(editor, label)).text

    await max_.press(editor, answer)

    assert (await saved_jokers(world))[0].effects[0].amount == amount


async def test_a_joker_begun_again_from_a_ready_made_one_still_asks_about_a_change(world):
    await stock(world, jokers=[BOOM])
    editor = await (max_ := manager(world)).slash("uno joker edit", joker="Boom")
    await max_.press(editor, "Remove effect")
    gallery = editor.menus[-1]
    assert ":joker-gallery:" in gallery["custom_id"]
    await max_.tap(editor, gallery["custom_id"], [gallery["options"][0]["value"]])
    theirs = Joker(name="Boom", effects=(Draw(amount=9),))
    await stock(world, jokers=[theirs])

    assert "changed while you were editing" in (await max_.press(editor, "Save")).text
    assert await saved_jokers(world) == [theirs]

    await max_.press(editor, MINE)
    assert await saved_jokers(world) != [theirs]


async def test_a_choice_that_arrives_together_with_save_is_saved(world):
    ada = world.person("Ada")
    editor = await match_page(ada, await world.lobby(ada))
    menu = next(menu["custom_id"] for menu in editor.menus if menu["custom_id"].endswith(":turn_seconds"))
    ada.tap_without_waiting(editor, menu, ["30"])
    await ada.tap(editor, editor.button("Save")["custom_id"])
    assert world.state.setup.turn_seconds == 30


async def test_a_stale_menu_of_channels_undoes_nothing(world):
    max_, mia, other = manager(world), manager(world, "Mia"), world.guild.create_text_channel("other")
    await world.wait()
    mine, theirs = await max_.slash("uno-admin server"), await mia.slash("uno-admin server")
    [menu] = [block["custom_id"] for block in mine.blocks(8)]
    await mia.tap(theirs, menu, [str(other.id)])

    assert "not saved" in (await max_.tap(mine, menu, [str(world.channel.id)])).text
    assert (await world.store.servers.get(world.guild.id)).channel_ids == (other.id,)


async def test_a_presets_summary_has_its_timer(world):
    await stock(world, presets=[Preset(name="Quick", setup=Setup(turn_seconds=15))])
    editor = await (max_ := manager(world)).press(await max_.slash("uno rules"), "Presets")
    assert "15 seconds a turn" in editor.menus[0]["options"][0]["description"]
