from bot.engine.house_rules import HouseRules
from bot.engine.jokers.gallery import BLANK, CLASSICS, DEFAULT_JOKERS
from bot.engine.jokers.joker import Joker
from bot.screens.setup import joker_label
from bot.store.setup import Setup
from bot.store.setups.presets import Preset
from bot.ui.localizer import localizer_for
from tests.e2e.editing import choose_in, default_setup, demote, manager, stock
from tests.store.records import preset_names


async def test_the_hosts_changes_apply_together_on_save(world):
    ada, bo = world.people(2)
    lobby = await world.lobby(ada, bo)
    editor = await ada.press(lobby, "Rules")
    await ada.choose(editor, "Jump-in")
    await ada.choose(await ada.press(editor, "Penalties"), "Mixed stacking")
    await ada.choose(await ada.press(editor, "Drawing"), "Hands of 5")
    await ada.choose(await ada.press(editor, "Deck and time"), "Play to 300 points")
    await ada.choose(editor, "No turn timer")
    assert editor.private and "Jump-in: Play the very same card" in editor.text
    assert world.state.setup == Setup()

    await ada.press(editor, "Save")

    chosen = HouseRules(jump_in=True, stacking="mixed", target=300, hand_size=5)
    assert world.state.setup == Setup(rules=chosen, turn_seconds=None)
    assert [player.approved for player in world.state.players] == [True, False]
    assert await default_setup(world) == Setup()


async def test_rules_are_turned_off_again_and_saving_no_change_asks_nobody(world):
    ada, bo = world.people(2)
    editor = await ada.press(await world.lobby(ada, bo), "Rules")
    await ada.choose(editor, "Jump-in", "Runs of one number")
    await ada.choose(editor)
    await ada.press(editor, "Save")

    assert editor.text == "Saved."
    assert (world.state.setup, world.state.edition) == (Setup(), 0)


async def test_a_length_picked_in_the_lobby_meanwhile_is_kept(world):
    ada = world.person("Ada")
    lobby = await world.lobby(ada)
    editor = await ada.slash("uno rules")
    await ada.choose(editor, "Jump-in")
    await ada.choose(lobby, "One round")
    await world.restart()
    await ada.press(editor, "Save")

    assert world.state.setup == Setup().with_rules(jump_in=True, target=0)


async def test_the_deck_takes_none_to_three_jokers_with_twins_and_blanks(world):
    ada = world.person("Ada")
    editor = await ada.press(await ada.press(await world.lobby(ada), "Rules"), "Jokers")
    for _ in range(3):
        await choose_in(ada, editor, 0, "Take this Joker out")
    assert "None." in editor.text

    for slot, label in enumerate(["🎬 Encore", "🎬 Encore", "Blank Joker"]):
        await choose_in(ada, editor, slot, label)
    assert len(editor.menus) == 3
    await ada.press(editor, "Save")
    assert world.state.setup.jokers == (DEFAULT_JOKERS[2], DEFAULT_JOKERS[2], BLANK)


async def test_all_of_a_full_servers_jokers_and_the_classics_can_be_reached(world):
    jokers = [Joker(name=f"No {number:02}") for number in range(100)]
    await stock(world, jokers=jokers)
    editor = await (max_ := manager(world)).press(await max_.slash("uno rules"), "Jokers")

    offered = set(editor.options)
    while more := [label for label in editor.enabled if label.startswith("More")]:
        offered |= set((await max_.press(editor, more[0])).options)
    assert offered >= {joker_label(localizer_for("en"), joker) for joker in (*jokers, *CLASSICS)}

    await max_.press(editor, "Back")
    await choose_in(max_, editor, 1, "No 99")
    await max_.press(editor, "Save")
    assert (await default_setup(world)).jokers[1] == jokers[99]


async def test_everyone_else_only_reads_and_so_does_the_host_once_the_match_is_on(world):
    ada, bo = world.people(2)
    assert (await bo.slash("uno rules")).labels == []
    lobby = await world.lobby(ada, bo)
    read = await bo.press(lobby, "Rules")
    assert read.private and "Everyone else draws 2 cards." in read.text
    assert (read.labels, read.menus) == (["Save as mine"], [])

    editor = await ada.press(lobby, "Rules")
    await ada.choose(editor, "Jump-in")
    await ada.press(lobby, "Start")
    assert "started already" in (await ada.press(editor, "Save")).text
    assert (await ada.slash("uno rules")).menus == []
    assert world.state.setup == Setup()


async def test_a_host_who_has_left_can_no_longer_save(world):
    ada, bo = world.people(2)
    lobby = await world.lobby(ada, bo)
    editor = await ada.press(lobby, "Rules")
    await ada.choose(editor, "Jump-in")
    await ada.press(lobby, "Leave")

    assert "up to the host" in (await ada.press(editor, "Save")).text
    assert world.state.setup == Setup()


async def test_another_servers_table_is_out_of_reach(world):
    lobby = await world.lobby(world.person("Ada"))
    elsewhere = world.env.create_guild("Elsewhere")
    channel = elsewhere.create_text_channel("uno")
    stranger = world.person("Sam", guild=elsewhere, permissions=["administrator"])
    await world.wait()

    answer = await stranger.tap(
        await stranger.slash("uno rules", channel), lobby.button("Rules")["custom_id"]
    )

    assert answer.text == localizer_for("en")("refused-table-over")


async def test_a_manager_sets_the_default_for_new_tables_while_they_are_one(world):
    max_ = manager(world)
    editor, late = await max_.slash("uno rules"), await max_.slash("uno rules")
    await max_.choose(await max_.press(editor, "Penalties"), "Stacking")
    await max_.press(editor, "Save")
    await max_.choose(await max_.press(late, "Ending"), "Partners")
    await demote(max_)

    assert "Manage Server" in (await max_.press(late, "Save")).text
    await world.lobby(world.person("Ada"))
    assert world.state.setup == Setup().with_rules(stacking="same")


async def test_a_manager_reaches_the_default_while_a_table_is_in_the_channel(world):
    max_ = manager(world)
    lobby = await world.lobby(max_)
    editor = await max_.press(lobby, "Rules")
    await max_.choose(editor, "Jump-in")
    await max_.press(await max_.press(editor, "Presets"), "Make default")
    await max_.press(editor, "Replace")
    assert (await default_setup(world)).rules.jump_in

    other = manager(world, "Mo")
    editor = await other.press(await other.slash("uno rules"), "Edit the default")
    await other.press(await other.press(editor, "Presets"), "Official rules")
    await other.press(editor, "Save")
    assert await default_setup(world) == world.state.setup == Setup()


async def test_a_preset_is_saved_by_a_manager_loaded_by_any_host_and_deleted(world):
    max_, ada = manager(world), world.person("Ada")
    editor = await max_.slash("uno rules")
    await max_.choose(editor, "Seven-zero")
    await max_.press(editor, "Presets")
    assert (
        "A name needs" in (await max_.submit(await max_.press(editor, "Save as preset"), name="\u200b")).text
    )
    await max_.submit(await max_.press(editor, "Save as preset"), name="Friday")

    hosts = await ada.press(await ada.press(await world.lobby(ada), "Rules"), "Presets")
    await ada.choose(hosts, "Friday")
    assert not {"Save as preset", "Delete Friday", "Make default"} & set(hosts.labels)
    await ada.press(hosts, "Save")
    assert world.state.setup == Setup().with_rules(seven_zero=True)

    await max_.press(await max_.press(editor, "Delete Friday"), "Delete")
    assert await preset_names(world.store, world.guild.id) == []
    assert "Seven-zero" in editor.text


async def test_presets_are_a_managers_to_change_when_the_tap_arrives(world):
    max_ = manager(world)
    await stock(world, presets=[Preset(name="Friday", setup=Setup())])
    editor = await max_.press(await max_.press(await world.lobby(max_), "Rules"), "Presets")
    await max_.choose(editor, "Friday")
    form = await max_.press(editor, "Save as preset")
    await demote(max_)

    assert "Manage Server" in (await max_.submit(form, name="Saturday")).text
    for label in ("Delete Friday", "Make default"):
        assert "Manage Server" in (await max_.press(editor, label)).text
    assert await preset_names(world.store, world.guild.id) == ["Friday"]


async def test_the_twenty_sixth_preset_is_refused_and_odd_values_keep_their_place_in_the_menus(world):
    max_, odd = manager(world), Setup(turn_seconds=77).with_rules(target=333)
    await stock(world, presets=[Preset(name=f"Night {number}", setup=odd) for number in range(25)])
    editor = await max_.press(await max_.slash("uno rules"), "Presets")
    assert len(editor.options) == 25

    assert "here for 25" in (await max_.submit(await max_.press(editor, "Save as preset"), name="More")).text

    await max_.choose(editor, "Night 24")
    await max_.press(await max_.press(editor, "House rules"), "Deck and time")
    assert "out of date" not in (await max_.choose(editor, "77 seconds a turn")).text
    await max_.press(editor, "Save")
    assert await default_setup(world) == odd
