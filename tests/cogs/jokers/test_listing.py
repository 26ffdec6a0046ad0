import re

import pytest

from bot.engine.jokers.effects import Dare, Reverse, Shield
from bot.engine.jokers.joker import Joker
from bot.store.setup import Setup
from bot.store.setups.presets import Preset
from bot.ui.text import length
from tests.e2e.editing import default_setup, demote, manager, open_menus, saved_jokers, stock, write_joker
from tests.store.records import preset_named

HUNDRED = [Joker(name=f"No {number:02}") for number in range(100)]


async def suggested(person, typed):
    choices = await person.member.autocomplete(person.world.channel, "uno joker edit", "joker", typed)
    return [choice["name"] for choice in choices]


async def test_a_member_has_five_even_with_a_sixth_editor_already_open(world):
    ada = world.person("Ada")
    early = await open_menus(ada)
    for number in range(5):
        await write_joker(ada, f"No {number}")

    assert "You already have 5" in (await ada.slash("uno joker create")).text
    assert "You already have 5" in (await ada.submit(await ada.press(early, "Save"), name="Sixth")).text
    assert len(await saved_jokers(world)) == 5


async def test_a_full_server_takes_no_more_and_lists_and_suggests_all_it_has(world):
    max_ = manager(world)
    await stock(world, jokers=HUNDRED)
    assert "here for 100 Jokers" in (await max_.slash("uno joker create")).text

    page = await max_.slash("uno joker list")
    listed = page.options
    while more := [label for label in page.enabled if label.startswith("More")]:
        listed += (await max_.press(page, more[0])).options
    assert listed == [joker.name for joker in HUNDRED]
    assert "## No 99" in (await max_.choose(page, "No 99")).text
    assert len(await suggested(max_, "")) == 25
    assert await suggested(max_, "o 99") == ["No 99"]


async def test_only_its_author_or_a_manager_changes_a_joker(world):
    (ada, bo), max_ = world.people(2), manager(world)
    await write_joker(ada, "Boom", "Reverse", emoji="💥")

    assert (await suggested(ada, "b"), await suggested(bo, "b")) == (["💥 Boom"], [])
    assert (await bo.slash("uno joker list")).options == []
    for command in ("edit", "delete"):
        assert "Only its author" in (await bo.slash(f"uno joker {command}", joker="Boom")).text
    assert "no Joker of that name" in (await ada.slash("uno joker edit", joker="Bang")).text

    editor = await max_.slash("uno joker edit", joker="💥 Boom")
    question = await max_.slash("uno joker delete", joker="Boom")
    await max_.choose(editor, "Shield")
    await demote(max_)
    assert "Only its author" in (await max_.press(editor, "Save")).text
    assert "Only its author" in (await max_.press(question, "Delete")).text
    assert await saved_jokers(world) == [Joker(name="Boom", emoji="💥", effects=(Reverse(),))]


async def test_deleting_asks_first(world):
    ada = world.person("Ada")
    await write_joker(ada, "Boom")
    editor = await ada.slash("uno joker edit", joker="Boom")

    await ada.press(await ada.slash("uno joker delete", joker="Boom"), "Cancel")
    assert len(await saved_jokers(world)) == 1
    await ada.press(await ada.slash("uno joker delete", joker="Boom"), "Delete")
    assert "has been deleted" in (await ada.press(editor, "Save")).text
    assert await saved_jokers(world) == []


@pytest.mark.parametrize("manages", [True, False])
async def test_the_default_and_presets_follow_an_edit_only_by_someone_who_may_change_them(world, manages):
    author = manager(world) if manages else world.person("Ada")
    await write_joker(author, "Boom", "Reverse")
    before = Setup(jokers=await saved_jokers(world))
    await stock(world, presets=[Preset(name="Night", setup=before)])
    await world.store.servers.update(world.guild.id, setup=before)

    editor = await author.slash("uno joker edit", joker="Boom")
    await author.choose(editor, "Shield")
    await author.press(editor, "Save")

    after = Setup(jokers=[Joker(name="Boom", effects=(Shield(),))]) if manages else before
    assert await default_setup(world) == after
    assert (await preset_named(world.store, world.guild.id, "Night")).without_origins() == after
    assert ("changed to match" if manages else "keep the earlier card") in editor.text

    await author.press(await author.slash("uno joker delete", joker="Boom"), "Delete")
    assert await default_setup(world) == (Setup(jokers=()) if manages else before)


@pytest.mark.parametrize("filler", ["😀", "*", "`", "@everyone <@1> [a](https://b.c) <t:1> # "])
async def test_the_longest_and_rudest_jokers_stay_text_and_fit_every_screen_at_a_table_of_ten(world, filler):
    max_, others = manager(world), world.people(9)
    dare = Dare(who="fewest", text=(filler * 200)[:200], forfeit=20)
    jokers = [Joker(name=f"{n}{filler * 31}"[:32], emoji="👩🏽‍🚀", effects=[dare] * 3) for n in range(3)]
    setup = Setup(jokers=jokers).with_rules(stacking="mixed", seven_zero=True, jump_in=True, no_bluff=True)
    await stock(world, jokers=jokers, presets=[Preset(name=jokers[0].name, setup=setup)])
    lobby = await world.lobby(max_, *others)
    shown = []

    async def look(message):
        await world.wait(1)
        shown.append(message.text)
        return message

    rules = await look(await max_.press(await max_.press(lobby, "Rules"), "Presets"))
    await look(await max_.choose(rules, jokers[0].name))
    await look(await max_.press(rules, "Jokers"))
    await max_.press(rules, "Save")
    await look(lobby)
    await look(await others[0].press(lobby, "Rules"))
    await look(await max_.slash("uno joker list"))
    editor = await look(await max_.slash("uno joker edit", joker=jokers[0].name))
    assert (await max_.press(editor, "Name and dare")).modal
    await look(await max_.press(editor, "Save"))
    await look(await max_.press(await max_.slash("uno joker delete", joker=jokers[0].name), "Delete"))

    assert world.state.setup.without_origins() == setup
    for text in shown:
        assert length(text) <= 4000
        unquoted = re.sub(r"\\.|`[^`\n]*`", "", text)
        assert not re.search(r"@everyone|<@1>|\]\(|https:|<t:1>|`", unquoted), unquoted
