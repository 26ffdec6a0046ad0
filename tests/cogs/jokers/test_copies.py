"""A copy of a Joker follows the Joker that it came from, and no other."""

import json

import pytest

from bot.engine.jokers.effects import Dare, Draw, Reverse, Shield
from bot.engine.jokers.gallery import BLANK, DEFAULT_JOKERS
from bot.engine.jokers.joker import Joker
from bot.store.current_setups import up_to_date
from bot.store.joker_file import exchange
from bot.tables.table import Ending
from tests.e2e.editing import choose_in, default_setup, manager, open_menus, stock, write_joker
from tests.store.records import preset_named

BOOM = Joker(name="Boom", effects=(Reverse(),))
SHIELD = Joker(name="Boom", effects=(Shield(),))
OTHERS = DEFAULT_JOKERS[1:]


async def put_in_deck(person, editor, label):
    await choose_in(person, await person.press(editor, "Jokers"), 0, label)
    return editor


async def keep_everywhere(max_, label):
    """As the default, and as the preset Night."""
    editor = await put_in_deck(max_, await max_.slash("uno rules"), label)
    await max_.submit(await max_.press(await max_.press(editor, "Presets"), "Save as preset"), name="Night")
    await max_.press(editor, "Save")


async def edit(person, name, choice):
    editor = await person.slash("uno joker edit", joker=name)
    await person.choose(editor, choice)
    return await person.press(editor, "Save")


async def delete(person, name):
    return await person.press(await person.slash("uno joker delete", joker=name), "Delete")


async def end(world):
    await world.app.open_tables.change(world.state.id, "end", lambda table, now: table.ended(Ending.STOPPED))
    await world.wait(3)


async def dealt(person, **options):
    await person.world.lobby(person, **options)
    jokers = person.world.state.setup.jokers
    await end(person.world)
    return jokers


async def test_a_copy_that_its_author_has_left_behind_still_follows_a_manager(world):
    ada, max_ = world.person("Ada"), manager(world)
    await write_joker(ada, "Boom", "Reverse")
    await keep_everywhere(max_, "Boom")

    assert "keep the earlier card" in (await edit(ada, "Boom", "Skip")).text
    assert await dealt(ada) == await dealt(ada, preset="Night") == (BOOM, *OTHERS)
    own = await up_to_date(world.store, world.guild.id, await default_setup(world), author_id=ada.id)
    assert own.jokers[0].effects[0].effect == "skip"

    assert "changed to match" in (await edit(max_, "Boom", "Shield")).text
    await edit(ada, "Boom", "Draw")
    assert await dealt(ada) == await dealt(ada, preset="Night") == (SHIELD, *OTHERS)


@pytest.mark.parametrize("by_author", [True, False])
async def test_a_deleted_joker_leaves_the_default_and_presets_and_a_namesake_is_not_it(world, by_author):
    ada, max_ = world.person("Ada"), manager(world)
    await write_joker(ada, "Boom", "Reverse")
    await keep_everywhere(max_, "Boom")
    deleter = ada if by_author else max_

    question = await deleter.slash("uno joker delete", joker="Boom")
    assert "also leave the default" in question.text
    assert "also left" in (await deleter.press(question, "Delete")).text
    await write_joker(ada, "Boom", "Reverse")

    assert await dealt(ada) == await dealt(ada, preset="Night") == OTHERS


@pytest.mark.parametrize("deleted", [True, False])
async def test_an_open_editor_saves_no_outdated_card(world, deleted):
    max_ = manager(world)
    await write_joker(max_, "Boom", "Reverse")
    editor = await put_in_deck(max_, await max_.press(await world.lobby(max_), "Rules"), "Boom")
    form = await max_.press(await max_.press(editor, "Presets"), "Save as preset")
    await (delete(max_, "Boom") if deleted else edit(max_, "Boom", "Shield"))

    await max_.submit(form, name="Night")
    await max_.press(await max_.press(editor, "Make default"), "Replace")
    await max_.press(editor, "Save")

    setups = (
        world.state.setup,
        await default_setup(world),
        await preset_named(world.store, world.guild.id, "Night"),
    )
    assert {setup.jokers for setup in setups} == {OTHERS if deleted else (SHIELD, *OTHERS)}


@pytest.mark.parametrize("deleted", [True, False])
async def test_a_rematch_follows_a_manager_and_the_match_under_way_does_not(world, deleted):
    (ada, bo), max_ = world.people(2), manager(world)
    await write_joker(ada, "Boom", "Reverse")
    await keep_everywhere(max_, "Boom")
    await world.deal(ada, bo)
    await (delete(max_, "Boom") if deleted else edit(max_, "Boom", "Shield"))
    assert world.state.game.jokers[0] == BOOM
    await end(world)

    await ada.press(world.table, "Rematch")
    await bo.press(bo.hand, "Rematch")

    assert world.state.game.jokers == (OTHERS if deleted else (SHIELD, *OTHERS))


async def test_an_edited_export_changes_every_copy_once_it_is_confirmed(world):
    max_ = manager(world)
    await write_joker(max_, "Boom", "Draw")
    await keep_everywhere(max_, "Boom")
    export = await max_.slash("uno joker export")
    data = world.env.backend.cdn.get(export.raw.attachments[0]["url"])
    assert b"origins" not in data
    tree = json.loads(data)
    tree["jokers"][0]["effects"][0]["amount"] = 9
    file = "uno.json", json.dumps(tree).encode()

    question = await max_.slash("uno-admin import", file=file)
    assert "Jokers: **Boom**" in question.text
    assert (await max_.press(question, "Cancel")).text == "Nothing was changed."
    assert (await dealt(max_))[0].effects == (Draw(amount=2),)

    question = await max_.slash("uno-admin import", file=file)
    await world.restart()
    assert "used for both: **Boom**" in (await max_.press(question, "Replace")).text
    assert await dealt(max_) == await dealt(max_, preset="Night")
    assert (await dealt(max_))[0].effects == (Draw(amount=9),)

    await delete(max_, "Boom")
    assert await dealt(max_, preset="Night") == OTHERS


async def test_a_ready_made_joker_and_a_saved_copy_of_it_are_two_jokers(world):
    max_ = manager(world)
    await max_.press(await max_.choose(await open_menus(max_), "🔀 Switcheroo"), "Save")
    editor = await max_.press(await max_.slash("uno rules"), "Jokers")
    await choose_in(max_, editor, 1, "🔀 Switcheroo")
    await max_.submit(await max_.press(await max_.press(editor, "Presets"), "Save as preset"), name="Night")
    await max_.press(editor, "Save")
    await exchange.merge(world.store, world.guild.id, await exchange.collect(world.store, world.guild.id))
    swap, _, encore = DEFAULT_JOKERS

    await edit(max_, "Switcheroo", "Shield")
    edited = swap.model_copy(update={"effects": (Shield(),)})
    assert await dealt(max_) == await dealt(max_, preset="Night") == (swap, edited, encore)
    await delete(max_, "Switcheroo")
    assert await dealt(max_) == await dealt(max_, preset="Night") == (swap, encore)


async def test_no_menu_shows_two_jokers_alike(world):
    max_, swap = manager(world), DEFAULT_JOKERS[0]
    await stock(world, jokers=[swap, Joker(name="Switcheroo", emoji="🔀", effects=(Reverse(),))])

    editor, listed = (
        await max_.press(await max_.slash("uno rules"), "Jokers"),
        await max_.slash("uno joker list"),
    )

    for menu in (*editor.menus, *listed.menus):
        labels = [option["label"] for option in menu["options"]]
        assert len(set(labels)) == len(labels)
    assert "🔀 Switcheroo (ready-made)" in editor.options
    for label, does in (("🔀 Switcheroo", "Reverse"), ("🔀 Switcheroo (2)", "Swap")):
        assert label in listed.options
        assert (await max_.slash("uno joker edit", joker=label)).labels[0].startswith(f"1. {does}")


@pytest.mark.parametrize("label", ["Solo", "🎤 Karaoke"])
async def test_a_dare_that_is_saved_while_blank_returns_with_dares(world, label):
    max_ = manager(world)
    await stock(world, jokers=[Joker(name="Solo", effects=(Dare(text="Hum loudly"),))])
    await keep_everywhere(max_, label)
    before = await dealt(max_)
    settings = await max_.press(await max_.slash("uno-admin server"), "Turn dares off")

    editor = await max_.press(await max_.slash("uno rules"), "Presets")
    await max_.choose(editor, "Night")
    assert f"**{label}** is blank while dares are turned off" in editor.text and "Hum" not in editor.text
    await max_.submit(await max_.press(editor, "Save as preset"), name="Again")
    await choose_in(max_, await max_.press(editor, "Jokers"), 2, "Take this Joker out")
    await max_.press(editor, "Save")
    assert (await dealt(max_, preset="Again"))[0] == (await dealt(max_))[0] == BLANK

    await max_.press(settings, "Allow dares")
    assert await dealt(max_, preset="Again") == before
    assert await dealt(max_) == before[:2]
