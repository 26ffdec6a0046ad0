import pytest

from bot.engine.jokers import effects as e
from bot.engine.jokers.gallery import GALLERY
from bot.engine.jokers.joker import Joker
from bot.engine.jokers.who import Who
from bot.ui.localizer import localizer_for
from cogs.jokers.menus import choice_label
from tests.e2e.editing import choose_in, manager, open_menus, saved_jokers, write_joker
from tests.engine.ideas import IDEAS


async def test_a_joker_goes_from_the_editor_to_the_table_and_a_later_edit_leaves_the_match_alone(world):
    ada, bo, cy = world.people(3)
    editor = await open_menus(ada)
    await ada.choose(editor, "Draw")
    assert editor.private and "The next player draws 2 cards." in editor.text
    await ada.choose(editor, "Who: everyone else")
    await ada.choose(editor, "3 cards")
    assert "Everyone else draws 3 cards." in editor.text
    await ada.submit(await ada.press(editor, "Save"), name="Hailstorm", emoji="🧊")

    lobby = await world.lobby(ada, bo, cy)
    rules = await ada.press(lobby, "Rules")
    await ada.press(rules, "Jokers")
    await choose_in(ada, rules, 0, "🧊 Hailstorm")
    assert "Hailstorm" not in lobby.text
    await ada.press(rules, "Save")
    await world.wait(2)
    assert "2 players have yet to approve" in rules.text
    assert "Hailstorm" in lobby.text
    assert "Everyone else draws 3 cards." in (await bo.press(lobby, "What changed")).text

    for objector in (bo, cy):
        assert "Start" not in lobby.enabled
        await ada.tap(lobby, lobby.button("Start")["custom_id"])
        assert world.state.match is None
        await objector.press(lobby, "Approve")
        await world.wait(2)
    await ada.press(lobby, "Start")
    await world.rig("J1 J1 R1 R2", "B1 B2", "G1 G2")

    async def play_it():
        assert ada.hand.id in [dm.id for dm in ada.dms]
        await ada.press(ada.hand, next(label for label in ada.hand.enabled if "Hailstorm" in label))
        await ada.press(ada.hand, "Red")
        await world.wait(2)
        return [len(hand.split()) for hand in world.hands]

    assert await play_it() == [3, 5, 5]
    assert "Hailstorm" in world.table.text

    editor = await ada.slash("uno joker edit", joker="hailstorm")
    await ada.choose(editor, "9 cards")
    await ada.press(editor, "Save")
    assert (await saved_jokers(world))[0].effects == (e.Draw(who=Who.OTHERS, amount=9),)
    await world.rig("J1 R1 R2", "B1 B2", "G1 G2")
    assert await play_it() == [2, 5, 5]


async def test_every_idea_that_people_write_can_be_built_from_the_menus(world):
    max_, words = manager(world), localizer_for("en")
    for joker in IDEAS.values():
        editor, dares = await open_menus(max_), {}
        for index, effect in enumerate(joker.effects):
            if index:
                await max_.press(editor, "Add effect")
            await max_.choose(editor, words(f"effect-{effect.effect}-label"))
            for field in effect.menus():
                if (value := getattr(effect, field)) != type(effect).model_fields[field].default:
                    await max_.choose(editor, choice_label(words, effect.effect, field, value))
            if isinstance(effect, e.Dare):
                dares[f"{index}-text"] = effect.text
        await max_.submit(await max_.press(editor, "Save"), name=joker.name, **dares)

    assert len(IDEAS) == 35
    assert set(await saved_jokers(world)) == set(IDEAS.values())


async def test_three_effects_are_added_reordered_and_removed(world):
    ada = world.person("Ada")
    editor = await open_menus(ada)
    await ada.choose(editor, "Reverse")
    for kind in ("Shield", "Reverse"):
        await ada.press(editor, "Add effect")
        await ada.choose(editor, kind)
    assert editor.labels[:4] == ["1. Reverse", "2. Shield", "3. Reverse", "Remove effect"]

    await ada.press(editor, "2. Shield")
    await ada.press(editor, "Move earlier")
    assert editor.labels[:3] == ["1. Shield", "2. Reverse", "3. Reverse"]

    await ada.press(editor, "2. Reverse")
    remove = editor.button("Remove effect")["custom_id"]
    await ada.tap(editor, remove)
    await ada.tap(editor, remove)
    assert editor.labels[:3] == ["1. Shield", "2. Reverse", "Add effect"]


async def test_a_ready_made_joker_stays_translatable_where_it_is_not_rewritten(world):
    ada = world.person("Ada")
    editor = await open_menus(ada)
    await ada.choose(editor, "🎤 Karaoke")
    form = await ada.press(editor, "Name and dare")
    await ada.submit(form, name="Open Mic", emoji="🎤", **{"0-text": "Sing a line of any song"})
    await ada.press(editor, "Save")

    [karaoke] = [joker for joker in GALLERY if joker.name == "@gallery-karaoke"]
    assert await saved_jokers(world) == [Joker(name="Open Mic", emoji="🎤", effects=karaoke.effects)]


async def test_an_editor_outlives_a_restart(world):
    ada = world.person("Ada")
    editor = await open_menus(ada)
    await ada.choose(editor, "Take")
    form = await ada.press(editor, "Save")
    await world.restart(down_for=60)
    await ada.submit(form, name="Pickpocket")

    assert await saved_jokers(world) == [Joker(name="Pickpocket", effects=(e.Take(),))]


async def test_cancel_keeps_nothing_and_closes_the_editor(world):
    ada = world.person("Ada")
    editor = await open_menus(ada)
    save = editor.button("Save")["custom_id"]
    await ada.press(editor, "Cancel")

    assert "This editor has closed" in (await ada.tap(editor, save)).text
    assert await saved_jokers(world) == []


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (("🔥🔥🔥", ""), ("🔥🔥🔥", "")),
        (("New Joker", "fire"), ("New Joker", "🔥")),
        (("مرحبا", " :Fire: "), ("مرحبا", "🔥")),
        (("  日本\u202e語 ", "👩🏽‍🚀"), ("日本語", "👩🏽‍🚀")),
    ],
)
async def test_names_and_emojis_as_people_type_them(world, typed, kept):
    await write_joker(world.person("Ada"), typed[0], "Reverse", emoji=typed[1])

    assert [(joker.name, joker.emoji) for joker in await saved_jokers(world)] == [kept]


@pytest.mark.parametrize("emoji", ["<:party:123456789012345678>", "🔥🔥", "no such thing"])
async def test_an_invalid_emoji_is_explained_and_the_rest_of_the_form_is_kept(world, emoji):
    ada = world.person("Ada")
    editor = await write_joker(ada, "Sing", "Dare", emoji=emoji, **{"0-text": "Hum"})
    assert "not one standard emoji" in editor.text
    assert await saved_jokers(world) == []

    await ada.press(editor, "Save")
    assert await saved_jokers(world) == [Joker(name="Sing", effects=(e.Dare(text="Hum"),))]


async def test_an_invisible_name_or_dare_is_asked_for_again(world):
    ada = world.person("Ada")
    editor = await write_joker(ada, "\u200b\u3164", "Dare", **{"0-text": "\u2800"})

    assert "A name needs" in editor.text and "A dare needs" in editor.text
    assert (await ada.press(editor, "Save")).modal


async def test_a_name_that_is_taken_can_be_changed_without_losing_the_effects(world):
    ada, bo = world.people(2)
    await write_joker(ada, "Boom", "Reverse")
    editor = await write_joker(bo, "BOOM", "Shield")
    assert "already a Joker of that name" in editor.text

    await bo.submit(await bo.press(editor, "Name"), name="Bang")
    await bo.press(editor, "Save")
    assert Joker(name="Bang", effects=(e.Shield(),)) in await saved_jokers(world)


async def test_a_menu_from_another_persons_editor_or_with_a_value_never_offered_changes_nothing(world):
    ada, bo = world.people(2)
    editor = await open_menus(ada)
    await ada.choose(editor, "Draw")
    amounts = editor.menus[2]["custom_id"]

    assert "out of date" in (await ada.tap(editor, amounts, ["99"])).text
    assert "has closed" in (await bo.tap(await bo.slash("uno joker list"), amounts, ["5"])).text
    await ada.press(editor, "1. Draw")
    assert "draws 2 cards" in editor.text


async def test_a_double_tap_on_save_keeps_one_joker_and_says_so(world):
    ada = world.person("Ada")
    editor = await ada.choose(await open_menus(ada), "🐦 Magpie")
    save = editor.button("Save")["custom_id"]

    ada.tap_without_waiting(editor, save)
    await ada.tap(editor, save)

    assert len(await saved_jokers(world)) == 1
    assert "Saved" in editor.text and editor.labels == ["Try it", "Practise with it"]
