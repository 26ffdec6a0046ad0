"""The editors ask before they delete or overwrite, lose nothing typed, and say what they did."""

from dataclasses import replace

import pytest

from bot.engine.jokers.effects import Dare, Reverse, Shield
from bot.engine.jokers.joker import Joker
from bot.store.setup import Setup
from bot.store.setups.presets import Preset
from bot.tables.table import Phase
from tests.e2e.editing import default_setup, demote, manager, open_menus, saved_jokers, stock, write_joker
from tests.store.records import preset_named, preset_names

JUMPING = Setup().with_rules(jump_in=True)
SHORT = Setup().with_rules(target=200)


async def presets_tab(world):
    max_ = manager(world)
    await stock(world, presets=[Preset(name="Friday", setup=Setup())])
    editor = await max_.press(await max_.press(await world.lobby(max_), "Rules"), "Presets")
    await max_.choose(editor, "Friday")
    await max_.choose(await max_.press(editor, "House rules"), "Jump-in")
    return max_, await max_.press(editor, "Presets")


async def test_deleting_a_preset_asks_and_cancel_does_not_deny_it(world):
    max_, editor = await presets_tab(world)
    assert "Delete the preset **Friday**" in (await max_.press(editor, "Delete Friday")).text
    await max_.press(editor, "Keep it")
    assert await preset_names(world.store, world.guild.id) == ["Friday"]

    sure = (await max_.press(editor, "Delete Friday")).button("Delete")["custom_id"]
    await max_.tap(editor, sure)
    assert "has been deleted" in (await max_.tap(editor, sure)).text

    assert "You deleted the preset **Friday**" in (await max_.press(editor, "Cancel")).text
    assert await preset_names(world.store, world.guild.id) == []


async def test_overwriting_a_preset_or_the_default_asks_and_cancel_does_not_deny_it(world):
    max_, editor = await presets_tab(world)
    await max_.submit(await max_.press(editor, "Save as preset"), name="FRIDAY")
    assert "already a preset called **Friday**" in editor.text
    assert await preset_named(world.store, world.guild.id, "Friday") == Setup()
    await max_.press(editor, "Replace")
    assert "default rules and Jokers" in (await max_.press(editor, "Make default")).text
    assert await default_setup(world) == Setup()
    await max_.press(editor, "Replace")
    assert "Nothing changes until" not in editor.text

    await max_.press(editor, "Cancel")

    assert "saved the preset **FRIDAY**" in editor.text and "replaced the default" in editor.text
    assert await default_setup(world) == await preset_named(world.store, world.guild.id, "Friday") == JUMPING


async def test_cancel_says_that_nothing_changed_only_when_that_is_so(world):
    max_, editor = await presets_tab(world)
    assert (await max_.press(editor, "Cancel")).text == "Nothing was changed."

    editor = await max_.slash("uno rules")
    cancel = editor.button("Cancel")["custom_id"]
    await max_.press(await max_.choose(editor, "Jump-in"), "Save")
    assert (await max_.tap(editor, cancel)).text == "This editor has closed."


async def test_an_import_asks_again_about_a_joker_written_meanwhile_and_needs_its_manager(world):
    max_ = manager(world)
    await write_joker(max_, "Boom", "Reverse")
    file = "a.json", b'{"jokers": [{"name": "Boom"}, {"name": "Bang"}]}'
    question = await max_.slash("uno-admin import", file=file)
    await write_joker(world.person("Ada"), "Bang", "Shield")

    assert "**Bang** and **Boom**" in (await max_.press(question, "Replace")).text
    await demote(max_)
    assert "Manage Server" in (await max_.press(question, "Replace")).text
    assert [joker.effects for joker in await saved_jokers(world)] == [(Shield(),), (Reverse(),)]


async def test_a_bad_emoji_says_that_the_joker_is_unsaved(world):
    assert "not saved yet" in (await write_joker(world.person("Ada"), "Boom", emoji="nope")).text


async def test_an_effect_that_is_changed_and_changed_back_keeps_its_words_wherever_it_has_moved(world):
    ada = world.person("Ada")
    editor = await ada.choose(await open_menus(ada), "Reverse")
    await ada.choose(await ada.press(editor, "Add effect"), "Dare")
    await ada.submit(await ada.press(editor, "Name and dare"), name="Solo", **{"1-text": "Hum"})
    await ada.choose(editor, "Shield")
    await ada.press(await ada.press(editor, "Move earlier"), "2. Reverse")
    await ada.press(await ada.press(editor, "Move earlier"), "Remove effect")

    await ada.press(await ada.choose(editor, "Dare"), "Save")

    assert await saved_jokers(world) == [Joker(name="Solo", effects=(Dare(text="Hum"),))]


async def test_starting_anew_means_the_preset_that_was_named_whatever_has_become_of_the_list(world):
    ada, bo = world.people(2)
    await stock(world, presets=[Preset(name="Friday", setup=JUMPING), Preset(name="Gone", setup=Setup())])
    await world.deal(ada, bo)
    await world.app.open_tables.change(
        world.state.id, "pause", lambda table, now: replace(table, phase=Phase.PAUSED)
    )
    friday, gone = await ada.slash("uno start", preset="Friday"), await ada.slash("uno start", preset="Gone")
    await world.store.presets.delete(world.guild.id, max(await world.store.presets.all(world.guild.id)))
    await stock(world, presets=[Preset(name="Earlier", setup=Setup())])

    assert "preset has been deleted" in (await ada.press(gone, "Shelve it and start anew")).text
    assert world.state.paused
    await ada.press(friday, "Shelve it and start anew")
    assert world.state.setup == JUMPING


@pytest.mark.parametrize("answer", ["Replace", "Delete"])
async def test_a_preset_that_changed_during_the_question_is_asked_about_again(world, answer):
    max_, editor = await presets_tab(world)
    if answer == "Delete":
        await max_.press(editor, "Delete Friday")
    else:
        await max_.submit(await max_.press(editor, "Save as preset"), name="Friday")
    await world.store.presets.save(world.guild.id, Preset(name="Friday", setup=SHORT))
    await max_.press(editor, answer)
    assert await preset_named(world.store, world.guild.id, "Friday") == SHORT
    await max_.press(editor, answer)
    left = await preset_named(world.store, world.guild.id, "Friday")
    assert left == (None if answer == "Delete" else JUMPING)


async def test_a_default_that_changed_during_the_question_is_asked_about_again(world):
    max_, editor = await presets_tab(world)
    await max_.press(editor, "Make default")
    await world.store.servers.update(world.guild.id, setup=SHORT)
    assert "200" in (await max_.press(editor, "Replace")).text
    assert await default_setup(world) == SHORT
    await max_.press(editor, "Replace")
    assert await default_setup(world) == JUMPING


@pytest.mark.parametrize("changed", ["the host's preset", "a guest's preset", "the table"])
async def test_ones_own_preset_is_replaced_only_as_the_question_had_it(world, changed):
    host, editor = await presets_tab(world)
    person = host if changed == "the host's preset" else world.person("Bo")
    editor = editor if person is host else await person.slash("uno rules")
    presets, owner = world.store.presets, (world.guild.id, person.id)
    await presets.save(world.guild.id, Preset(name="Mine", setup=SHORT), person.id)
    await person.submit(await person.press(editor, "Save as mine"), name="Mine")
    if changed == "the table":
        await world.untime()
    else:
        await presets.save(
            world.guild.id, Preset(name="Mine", setup=SHORT.with_rules(jump_in=True)), person.id
        )
    before = await presets.all(*owner)
    await person.press(editor, "Replace")
    assert await presets.all(*owner) == before
    await person.press(editor, "Replace")
    assert await presets.all(*owner) != before


async def test_an_import_asks_again_about_a_preset_that_changed_during_the_question(world):
    max_ = manager(world)
    await stock(world, presets=[Preset(name="Friday", setup=JUMPING)])
    file = "a.json", b'{"presets": [{"name": "Friday", "setup": {}}]}'
    question = await max_.slash("uno-admin import", file=file)
    await world.store.presets.save(world.guild.id, Preset(name="Friday", setup=SHORT))
    await max_.press(question, "Replace")
    assert await preset_named(world.store, world.guild.id, "Friday") == SHORT
    await max_.press(question, "Replace")
    assert (await preset_named(world.store, world.guild.id, "Friday")).rules == Setup().rules
