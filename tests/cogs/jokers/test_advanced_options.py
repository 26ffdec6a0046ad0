"""What is behind the Joker editor's More."""

import pytest

from bot.engine.jokers import effects as e
from bot.engine.jokers.answering import JokerAnswer
from bot.engine.jokers.branches import Chance, Choice, If
from bot.engine.jokers.joker import Joker
from tests.e2e.author import Author
from tests.e2e.editing import manager, saved_jokers


def joker(*effects, answer=None):
    return Joker(name="Mine", effects=effects, answer=answer)


async def test_a_simple_card_needs_nothing_behind_more(world):
    author = Author(world.person("Ada"))
    editor = await author.build(joker(e.Draw()))
    short = (editor.labels, editor.options)
    assert len(editor.menus) == 3 and "Answer a draw card" not in editor.labels

    await author.press("More")
    assert "Answer a draw card" in editor.labels
    await author.press("Less")
    assert (editor.labels, editor.options) == short
    assert await author.write(joker(e.Draw(who="others", amount=3))) == 10


async def test_a_card_that_needs_more_opens_with_it(world):
    ada = world.person("Ada")
    await Author(ada).write(joker(e.Draw(amount=28)))
    editor = await ada.slash("uno joker edit", joker="Mine")
    assert "28 cards" in editor.options and "Less" not in editor.labels

    await ada.choose(editor, "Other choices…")
    await ada.choose(editor, "3 cards")
    assert "draws 3 cards" in editor.text and "Less" in editor.labels


async def test_only_choices_that_make_sense_are_offered(world):
    author = Author(world.person("Ada"))
    same = {"Who: the same as before", "As many as just moved or counted"}
    assert not same & set((await author.build(joker(e.Draw(amount="die")))).options)
    assert same <= set((await author.build(joker(e.Discard(), e.Draw(amount="die")))).options)
    assert "Double it" not in (await author.build(joker(answer=JokerAnswer()))).options

    editor = await author.build(joker(Chance(ways=((e.Draw(),), ()))))
    assert "Reverse" in editor.options and "A choice" not in editor.options


async def test_an_effect_that_is_moved_to_where_it_can_do_nothing_is_pointed_out(world):
    author = Author(world.person("Ada"))
    editor = await author.build(joker(e.Draw(), e.Skip(who="same")))
    assert "💡" not in editor.text

    await author.press("Move earlier")
    assert "**1. Skip**: no effect before it falls on a player" in editor.text


async def test_ways_are_added_once_removed_when_empty_and_kept_when_the_branch_changes(world):
    ada, ways = world.person("Ada"), ((e.Draw(),), (e.Skip(),))
    editor = await Author(ada).build(joker(Chance(ways=ways)))
    add = editor.button("Add way")["custom_id"]
    await ada.tap(editor, add)
    await ada.tap(editor, add)
    await world.restart()
    await ada.press(editor, "Remove way")
    await ada.choose(editor, "A choice")
    await ada.choose(editor, "Other effects…")
    await ada.choose(editor, "Reverse")
    await ada.choose(editor, "Other effects…")
    await ada.choose(editor, "A choice")
    await ada.submit(await ada.press(editor, "Save"), name="Mine")

    assert await saved_jokers(world) == [joker(Choice(ways=ways))]


async def test_six_texts_are_asked_for_over_two_forms(world):
    dares = [e.Dare(text=f"Dare {number}") for number in range(4)]
    full = joker(*dares, If(ways=((e.Written(text="Whisper"),), (e.Written(text="Rhyme"),))))
    await Author(world.person("Ada")).write(full)

    assert await saved_jokers(world) == [full]


@pytest.mark.parametrize("language", ["en", "tr"])
async def test_the_fullest_screen_fits_and_offers_no_seventh_effect(world, language):
    author = Author(world.person("Ada", locale=language), language)
    give = e.Give(who="holders", holding=(1, 2), cards=(3, 4))
    editor = await author.build(joker(*[e.Draw()] * 4, Chance(ways=((e.Skip(),), ())), give))

    assert len(editor.menus) == 9 and author.words("label-effect-add") not in editor.labels


async def test_dares_off_also_covers_written_rules(world):
    ada, max_ = world.person("Ada"), manager(world)
    editor = await Author(ada).build(joker(Chance(ways=((e.Written(text="Hush"),), ()))))
    assert "Your own rule" in editor.options
    await max_.press(await max_.slash("uno-admin server"), "Turn dares off")
    await ada.submit(await ada.press(editor, "Save"), name="Mine", **{"0.0.0-text": "Hush"})

    assert "turned off" in editor.text and await saved_jokers(world) == []
    assert not {"Dare", "Your own rule"} & set(editor.options)
