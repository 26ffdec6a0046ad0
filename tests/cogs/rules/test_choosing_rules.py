"""Styles, the deck, the editor's sections and the rules that a hand reaches."""

import json

import pytest

from bot.engine.house_rules import HouseRules
from bot.screens.setup import describe_rules
from bot.store.setup import Setup
from bot.store.setups.presets import Preset
from bot.store.setups.styles import STYLES
from bot.ui.blocks import Kind
from bot.ui.catalogue import languages
from bot.ui.localizer import localizer_for
from bot.ui.message import walk
from cogs.rules.editor_screen import rules_tab
from cogs.rules.menus import SECTIONS, changes_for, menus_for, section_of, switches_in
from tests.e2e.editing import manager, stock
from tests.store.records import preset_names

NO_MERCY = Setup(rules=HouseRules(deck="no_mercy", target=1000), jokers=())


def described(**rules):
    return "\n".join(describe_rules(localizer_for("en"), Setup(rules=HouseRules(**rules))))


async def test_the_lobbys_one_menu_sets_a_style_which_the_others_approve(world):
    ada, bo = world.people(2)
    lobby = await world.lobby(ada, bo)
    [menu] = lobby.menus
    assert menu["placeholder"].startswith("Official · 500 points · ≈")
    assert "up to the host" in (await bo.choose(lobby, "Party")).text

    await ada.choose(lobby, "Party")
    assert world.state.setup == Setup(rules=STYLES["party"])
    assert [player.approved for player in world.state.players] == [True, False]
    await ada.choose(lobby, "No Mercy")
    assert world.state.setup == NO_MERCY
    assert "No Mercy deck" in lobby.text and "Out at 25 cards" in lobby.text
    await ada.choose(lobby, "Official")
    assert world.state.setup == Setup()


async def test_a_lobby_with_nine_computers_takes_every_style(world):
    ada = world.person("Ada")
    lobby = await world.lobby(ada, computers=9)
    for name, rules in STYLES.items():
        await ada.choose(lobby, localizer_for("en")(f"style-{name}"))
        assert world.state.setup.rules.model_copy(update={"target": 500}) == rules
        assert len(lobby.menus) == 2


async def test_the_deck_option_turns_off_what_a_preset_cannot_play_with_it_and_says_so(world):
    await stock(world, presets=[Preset(name="Pairs", setup=Setup().with_rules(partners=True))])
    ada = world.person("Ada")
    await ada.slash("uno start", preset="Pairs", deck="no_mercy")
    assert world.state.setup == NO_MERCY
    assert any("**Partners** was turned off" in message.text for message in ada.private)


async def test_the_deck_and_target_options_reach_a_table_started_over_a_paused_match(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await ada.slash("uno pause")
    question = await ada.slash("uno start", deck="no_mercy", target=300)
    await ada.press(question, localizer_for("en")("label-shelve"))
    assert world.state.setup == NO_MERCY.with_rules(target=300)


async def test_the_editor_turns_off_a_rule_that_the_newer_one_excludes(world):
    ada = world.person("Ada")
    editor = await ada.press(await ada.press(await world.lobby(ada), "Rules"), "Ending")
    await ada.choose(editor, "Partners")
    await ada.choose(editor, "Partners", "Play on for places")
    assert "**Partners** was turned off, because it cannot be played with **Play on" in editor.text
    await ada.choose(await ada.press(editor, "Deck and time"), "No Mercy deck")
    assert "**Play on for places** was turned off" in editor.text
    await ada.press(editor, "Save")
    assert world.state.setup == NO_MERCY


async def test_a_draft_wins_over_a_style_that_was_picked_meanwhile_once_its_author_says_so(world):
    ada = world.person("Ada")
    lobby = await world.lobby(ada)
    editor = await ada.choose(await ada.press(await ada.press(lobby, "Rules"), "Ending"), "Partners")
    await ada.choose(lobby, "No Mercy")
    await ada.press(editor, "Save")
    assert "**No Mercy deck** was turned off" in (await ada.press(editor, "Save mine over it")).text
    assert world.state.setup == Setup().with_rules(partners=True)

    editor = await ada.press(await ada.press(lobby, "Rules"), "Penalties")
    await ada.choose(editor, "+4 only without the colour")
    await ada.choose(lobby, "Family")
    await ada.press(await ada.press(editor, "Save"), "Save mine over it")
    assert (world.state.setup.rules.no_bluff, world.state.setup.rules.free_draw_four) == (True, False)


@pytest.mark.parametrize(
    ("rules", "said"),
    [({"deck": "no_mercy", "jump_in": True, "play_on": True}, "deck, play_on"), ({"mercy": 3}, "0, 15–40")],
)
async def test_a_file_whose_rules_cannot_be_played_is_refused_with_the_cause(world, rules, said):
    data = json.dumps({"presets": [{"name": "Odd", "setup": {"rules": rules}}]}).encode()
    assert said in (await manager(world).slash("uno-admin import", file=("uno.json", data))).text
    assert await preset_names(world.store, world.guild.id) == []


async def test_the_house_rules_tab_lists_many_rules_by_name_and_leaves_the_jokers_to_theirs(world):
    ada = world.person("Ada")
    editor = await ada.press(await ada.press(await world.lobby(ada), "Rules"), "Deck and time")
    await ada.choose(editor, "Chaos")
    assert "- Jump-in\n" in editor.text and "Downpour" not in editor.text
    assert "Downpour" in (await ada.press(editor, "Jokers")).text


async def test_seven_zero_and_its_halves_are_one_choice(world):
    ada = world.person("Ada")
    editor = await ada.press(await world.lobby(ada), "Rules")
    for choice in ("Seven-zero", "Only 0 passes hands on", "Only 7 swaps hands"):
        await ada.choose(editor, choice)
    await ada.press(editor, "Save")
    assert world.state.setup == Setup().with_rules(seven_swaps=True)


def test_every_rule_has_a_place_in_the_editor():
    reached = {key for section in SECTIONS for key in switches_in(section, HouseRules())}
    for name, values in menus_for(Setup()).items():
        assert section_of(name) in SECTIONS and len(values) > 1
        reached.update(changes_for(name, values[0]))
    assert reached >= HouseRules.model_fields.keys()


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("setup", [Setup(), NO_MERCY])
def test_a_section_has_a_few_menus_whose_options_read_differently_and_are_whole(language, setup):
    for section in SECTIONS:
        shown = walk(rules_tab(localizer_for(language), 1, setup, section))
        menus = [block["options"] for block in shown if block["type"] is Kind.SELECT]
        assert 1 <= len(menus) <= 5
        for options in menus:
            assert len({option["label"] for option in options}) == len(options)
            assert not [option for option in options if option.get("description", "").endswith("…")]


def test_no_rule_is_claimed_or_offered_that_the_deck_or_another_rule_overrides():
    overridden = {"stacking": "mixed", "draw_ends_turn": True, "no_bluff": True, "seven_swaps": True}
    assert described(deck="no_mercy", **overridden) == described(deck="no_mercy")
    assert "Out at 30" in (own_limit := described(deck="no_mercy", mercy=30)) and "25" not in own_limit
    assert described(no_bluff=True, free_draw_four=True) == described(free_draw_four=True)
    assert described(seven_swaps=True, zero_rotates=True) == described(seven_zero=True)
    assert described(uno_call=False, catch_draws=5) == described(uno_call=False)
    menus = menus_for(NO_MERCY)
    assert menus.keys().isdisjoint({"stacking", "sevens", "draw_four"}) and 0 not in menus["mercy"]


async def test_a_hand_in_a_dm_reaches_the_rules_and_the_cards_and_stays_as_it_was(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo, deck="no_mercy")
    hand = bo.hand
    before, count = hand.text, len(bo.dms)

    rules = await bo.press(hand, "More")
    assert "The rules at this table" in rules.text and "Reach 25 cards" in rules.text
    assert "Colour Roulette** (50)" in (await bo.press(rules, "Cards")).text
    assert (hand.text, len(bo.dms)) == (before, count + 1)
    await bo.press(rules, "Close")
    assert len(bo.dms) == count


async def test_the_help_explains_the_no_mercy_cards(world):
    ada = world.person("Ada")
    cards = await ada.press(await ada.slash("uno help"), "Cards")
    assert "Skip Everyone" in (await ada.press(cards, "No Mercy")).text
