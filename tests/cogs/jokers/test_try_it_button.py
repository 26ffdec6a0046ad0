"""Starting from the gallery's groups in the Joker editor, and `Try it`."""

import asyncio

from bot.ai.joker_trial import Compared, Trial
from bot.engine.jokers.gallery import GALLERY_GROUPS
from bot.engine.refusal import Refused
from bot.screens.setup import joker_label
from bot.ui.localizer import localizer_for
from cogs.jokers.trials import Trials
from tests.e2e.editing import manager, open_menus, saved_jokers

FIGURES = Trial(300, Compared(0.4, 0.25, 0.05), Compared(42, 42, 3))


async def test_a_joker_of_each_group_is_a_starting_point(world):
    max_, words = manager(world), localizer_for("en")
    groups = {group: jokers[0] for group, jokers in GALLERY_GROUPS.items() if group != "classics"}
    for group, joker in groups.items():
        editor = await open_menus(max_)
        await max_.choose(editor, folder := f"📂 {words(f'gallery-group-{group}')}…")
        await max_.choose(await max_.press(editor, "Back"), folder)
        await max_.press(await max_.choose(editor, joker_label(words, joker)), "Save")

    assert set(await saved_jokers(world)) == set(groups.values())


async def test_try_it_shows_the_round_at_once_and_the_figures_when_they_come(world, monkeypatch):
    ada, bo = world.people(2)
    outcome = asyncio.get_running_loop().create_future()
    monkeypatch.setattr(world.app.own(Trials), "run", lambda joker: outcome)
    monkeypatch.setattr(world.clock, "start", (started := []).append)
    editor = await ada.choose(await open_menus(ada), "☔ Downpour")

    tried = await ada.press(editor, "Try it")
    again = await ada.press(editor, "Try it")

    assert tried.private and "6 → 8" in tried.text and "will appear here" in tried.text
    assert "6 → 8" in again.text and "still being played" in again.text
    assert "has closed" in (await bo.tap(editor, editor.button("Try it")["custom_id"])).text
    outcome.set_result(FIGURES)
    await asyncio.gather(*started)
    assert "It helps its holder: 40%" in tried.text and "Save" in editor.labels


async def test_a_trial_that_is_stopped_says_so_and_frees_its_place(world, monkeypatch):
    async def stopped(joker):
        raise Refused("trial-too-long")

    monkeypatch.setattr(world.app.own(Trials), "run", stopped)
    ada = world.person("Ada")
    editor = await ada.choose(await open_menus(ada), "Draw")

    for _ in range(2):
        assert "took too long" in (await ada.press(editor, "Try it")).text


async def test_a_ban_stops_an_open_editor_from_trying_a_saved_joker(world):
    ada, mo = world.person("Ada"), world.person("Mo", permissions=["manage_messages"])
    await ada.press(await ada.choose(await open_menus(ada), "🐦 Magpie"), "Save")
    editor = await ada.slash("uno joker edit", joker="Magpie")
    try_it = editor.button("Try it")["custom_id"]

    await mo.slash("uno-mod ban", player=ada)

    for button in (try_it, try_it.replace("joker-try", "practice-joker")):
        assert "banned" in (await ada.tap(editor, button)).text


async def test_a_joker_that_was_just_saved_can_be_practised_with_until_it_is_deleted(world):
    ada = world.person("Ada")
    saved = await ada.press(await ada.choose(await open_menus(ada), "🐦 Magpie"), "Save")
    assert "🐦 Magpie" in (await ada.press(saved, "Practise with it")).labels
    await ada.press(await ada.slash("uno joker delete", joker="Magpie"), "Delete")
    assert "has been deleted" in (await ada.press(saved, "Practise with it")).text
