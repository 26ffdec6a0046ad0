"""From a typed rule to a card at the table."""

import re
from pathlib import Path

import pytest

from bot.engine.jokers.effects import Draw
from bot.engine.jokers.gallery import DEFAULT_JOKERS, GALLERY
from bot.reader.reading import LONGEST_TEXT, read
from bot.screens.descriptions import describe_joker
from bot.store.setup import Setup
from bot.tables.table import Unrated
from bot.ui.catalogue import languages
from bot.ui.emojis import stand_in
from bot.ui.localizer import localizer_for
from tests.e2e.editing import RULE, manager, open_menus, saved_jokers, typed, written

MEANT = (Draw(who="holders", holding="red", amount=2),)


async def play_it(world, player):
    await world.rig("J4 G2 G3", "R1 B2", jokers=world.state.jokers)
    hand = player.hand
    await player.press(hand, next(label for label in hand.labels if "Storm" in label))
    await world.wait(3)


@pytest.mark.parametrize("place", [None, "group"])
@pytest.mark.parametrize(
    ("locale", "rule", "write", "use"),
    [
        ("en-US", RULE, "Write a Joker", "Use this"),
        ("tr", "kırmızı kartı olan herkes 2 kart çeksin", "Joker yaz", "Bunu kullan"),
    ],
)
async def test_three_taps_lead_from_the_lobby_to_the_deck(world, place, locale, rule, write, use):
    if place:
        world.go_to(place)
    ada, bo = world.person("Ada", locale=locale), world.person("Bo", locale=locale)
    lobby = await world.lobby(ada, bo)

    offered = await bo.submit(await bo.press(lobby, write), rule=rule)
    await bo.press(offered, use)
    await world.wait(3)

    joker = world.state.jokers[-1]
    assert joker.effects == MEANT and joker.emoji and offered.private
    assert describe_joker(localizer_for(locale), joker) in offered.text
    assert [player.approved for player in world.state.players] == [False, True]
    assert joker.name in lobby.text
    await ada.press(lobby, ada.label(lobby, "approve"))
    await ada.press(lobby, ada.label(lobby, "start"))
    assert world.state.game.jokers == (*DEFAULT_JOKERS, joker)


async def test_the_host_is_not_offered_to_start_without_themselves(world):
    ada, bo, cy = world.people(3)
    lobby = await world.lobby(ada, bo, cy)
    await written(bo, lobby)
    assert "Start without them" in lobby.labels
    await cy.press(lobby, "Approve")
    await world.wait(3)
    assert "Approve" in lobby.labels and "Start without them" not in lobby.labels


async def one_round_with_a_written_card(world, host, writer, *others):
    lobby = await world.lobby(host, writer, *others, target=0)
    await written(writer, lobby, name="Storm")
    for person in (host, *others):
        await person.press(lobby, "Approve")
    await host.press(lobby, "Start")
    await world.wait(1)


async def win(world, person):
    await world.rig("R7", *["B1 B2"] * (len(world.state.people) - 1))
    await person.press(person.hand, "Red 7")
    await world.wait(5)


@pytest.mark.parametrize("place", [None, "group"])
async def test_a_card_written_in_the_lobby_stays_for_every_rematch_once(world, place):
    if place:
        world.go_to(place)
    ada, bo = world.people(2)
    await one_round_with_a_written_card(world, ada, bo)
    deck = world.state.game.jokers
    for _ in range(2):
        await win(world, ada)
        for person, result in [(ada, ada.hand), (bo, bo.hand)]:
            await person.press(result, "Rematch")
        await world.wait(3)
        assert world.state.game.jokers == deck and deck[-1].name == "Storm"


async def test_a_rematch_promises_to_start_only_while_it_waits_for_someone(world):
    ada, bo, cy = world.people(3)
    await world.deal(ada, bo, cy, target=0)
    await win(world, ada)
    lobby = await ada.press(world.table, "Rematch")
    await bo.press(lobby, "Join")
    await written(ada, lobby)
    await cy.press(lobby, "Join")
    assert "starts when all are back" in lobby.text
    await ada.tap(lobby, f"uno:bring-back:{world.state.id}")
    await world.wait(3)
    assert "starts when" not in lobby.text
    await ada.press(lobby, "Start")
    assert world.state.match


@pytest.mark.parametrize("change", ["left", "forgotten", "banned", "deleted"])
async def test_no_rematch_has_a_card_that_is_gone_or_whose_writer_is(world, change):
    ada, bo, cy = world.people(3)
    await one_round_with_a_written_card(world, ada, cy, bo)
    if change == "left":
        await cy.slash("uno leave")
    await ada.slash("uno stop")
    await world.wait(3)
    if change == "forgotten":
        await cy.tap(await cy.slash("uno forget"), "uno:forget:1")
    if change == "banned":
        await world.person("Mo", permissions=["manage_messages"]).slash("uno-mod ban", player=cy)
    if change == "deleted":
        question = await cy.slash("uno joker delete", joker="Storm")
        await cy.press(question, question.labels[0])
    await ada.press(ada.hand, "Rematch")
    assert world.state.jokers == DEFAULT_JOKERS


async def test_played_it_shows_its_emoji_name_and_author_until_they_are_forgotten(world):
    ada, bo, cy = world.people(3)
    await written(cy, name="⚡ Storm")
    [saved] = await world.store.jokers.all(world.guild.id)
    await world.store.servers.update(
        world.guild.id, setup=Setup().with_places([*Setup().places, saved.place])
    )
    await world.deal(ada, bo)
    await play_it(world, ada)
    for screen in (world.table, bo.hand):
        assert "⚡ Storm" in screen.text and f"by <@{cy.id}>" in screen.text
        assert f"# {stand_in('moment_joker')} " not in screen.text.split("⚡ Storm")[0]

    await cy.tap(await cy.slash("uno forget"), "uno:forget:1")
    await play_it(world, ada)
    assert "⚡ Storm" in world.table.text and str(cy.id) not in world.table.text


async def test_a_card_written_in_the_lobby_names_its_author_until_it_is_blanked(world):
    ada, bo = world.person("Ada", permissions=["administrator"]), world.person("Bo")
    lobby = await world.lobby(ada, bo)
    await written(bo, lobby, name="Storm :zap:")
    await ada.press(lobby, "Approve")
    await ada.press(lobby, "Start")
    await play_it(world, ada)
    assert "⚡ Storm" in world.table.text and "-# by Bo" in world.table.text

    await ada.press(await ada.slash("uno-mod blank", joker="Storm"), "Blank it")
    await world.wait(3)
    assert "Storm" not in world.table.text and "by Bo" not in world.table.text


async def test_a_rule_that_is_understood_is_not_repeated_as_a_dare_until_that_is_asked_for(world):
    ada = world.person("Ada")
    assert "As a dare" in (await typed(ada, rule="next player draws a cat")).labels
    offered = await typed(ada)
    assert offered.text.count(RULE) == 1 and "As a dare" not in offered.labels
    offered = await ada.press(offered, "Keep my words")
    assert "Use this" in offered.labels
    await ada.press(offered, "As a rule")
    assert [joker.effects[0].text for joker in await saved_jokers(world)] == [RULE]


async def test_what_cannot_be_read_is_said_and_still_leads_somewhere(world):
    ada = world.person("Ada")
    offered = await typed(ada, rule="I win the round **blorp**")
    assert "cannot win a round" in offered.text and "not understood: blorp" in offered.text
    assert r"\*\*blorp\*\*" in offered.text and "Use this" not in offered.labels and not offered.menus
    form = await ada.press(offered, "Reword")
    assert form.modal["components"][0]["component"]["value"] == "I win the round **blorp**"
    await ada.press(await ada.submit(form, rule="blorp"), "As a dare")
    assert [joker.effects[0].text for joker in await saved_jokers(world)] == ["blorp"]

    early = await typed(ada, rule="blorp")
    await world.store.servers.update(world.guild.id, dares=False)
    await ada.press(early, "As a rule")
    assert len(await saved_jokers(world)) == 1
    offered = await typed(ada, rule="blorp", name="Mine")
    assert offered.labels == ["Reword", "Use menus", "Cancel"]
    assert "Mine" in (await ada.press(offered, "Use menus")).text


@pytest.mark.parametrize("language", languages())
async def test_the_longest_text_fits_in_every_language(world, language):
    ada = world.person("Ada", locale={"en": "en-US", "es": "es-ES"}.get(language, language))
    offered = await typed(ada, rule="*_" * 100, name="🔥" + "n" * 31)
    await ada.press(offered, ada.label(offered, "joker-take"))
    assert [(joker.emoji, len(joker.name)) for joker in await saved_jokers(world)] == [("🔥", 31)]


async def test_a_rule_that_fills_the_form_is_still_read(world):
    rule = "everyone else draws 3".ljust(LONGEST_TEXT, "!")
    await written(world.person("Ada"), rule=rule)
    assert [joker.effects for joker in await saved_jokers(world)] == [(Draw(who="others", amount=3),)]


async def test_an_adjusted_or_ready_made_card_reaches_the_deck_after_a_restart(world):
    ada, bo = world.people(2)
    lobby = await world.lobby(ada, bo)
    offered = await typed(bo, lobby)
    await world.restart()
    editor = await bo.choose(await bo.press(offered, "Adjust"), "3 cards")
    assert "in the deck" in (await bo.press(editor, "Save")).text
    assert world.state.jokers[-1].effects[0].amount == 3

    editor = await bo.choose(await typed(bo, lobby, rule="everyone else draws 2"), "☔ Downpour")
    assert "replaces **🎣 Draw Joker**" in (await bo.press(editor, "Save")).text
    assert world.state.jokers[3:] == (DEFAULT_JOKERS[1],)


async def test_a_second_tap_saves_nothing_and_a_name_in_use_gets_a_number(world):
    ada = world.person("Ada")
    offered, later = await typed(ada), await typed(ada)
    take = offered.button("Use this")["custom_id"]
    for _ in range(2):
        await ada.tap(offered, take)
    await ada.press(later, "Use this")
    assert [joker.name for joker in await saved_jokers(world)] == ["Draw Joker", "Draw Joker 2"]


async def test_a_full_deck_loses_nothing_and_the_host_can_make_room(world):
    ada, bo = world.people(2)
    await world.store.servers.update(world.guild.id, setup=Setup(jokers=GALLERY[:10]))
    lobby = await world.lobby(ada, bo)
    waiting, full = await written(bo, lobby, name="Bo's"), await written(ada, lobby, name="Ada's")
    assert "Saved, but not in the deck" in waiting.text and not waiting.menus
    await ada.choose(full, full.options[0])
    assert world.state.jokers[-1].name == "Ada's" and len(world.state.jokers) == 10

    await ada.press(await ada.press(lobby, "Take one out"), "Take mine back")
    await bo.press(waiting, "Put it in the deck")
    assert world.state.jokers[-1].name == "Bo's"


async def test_a_crowded_lobby_takes_one_more_tap_after_the_first_card(world):
    ada, bo, *others = world.people(7)
    lobby = await world.lobby(ada, bo, *others)
    await written(ada, lobby)
    await written(bo, await bo.press(lobby, "Jokers"))
    assert len(world.state.jokers) == 5


async def test_only_the_seated_write_and_a_late_card_is_still_saved(world):
    ada, bo, cy = world.people(3)
    lobby = await world.lobby(ada, bo)
    assert "Tap **Join** first" in (await cy.press(lobby, "Write a Joker")).text
    offered = await typed(bo, lobby)
    await ada.press(lobby, "Start")
    assert "Saved, but not in the deck" in (await bo.press(offered, "Use this")).text
    assert world.state.jokers == DEFAULT_JOKERS and len(await saved_jokers(world)) == 1


async def test_it_outlasts_a_change_of_style_and_is_no_default_rule(world):
    max_, bo = manager(world), world.person("Bo")
    await world.store.servers.update(world.guild.id, rated="default_rules")
    lobby = await world.lobby(max_, bo)
    await written(bo, lobby)
    assert world.state.excluded is Unrated.OTHER_RULES
    await max_.choose(lobby, "Chaos")
    assert world.state.jokers[-1].effects == MEANT


async def test_more_leaves_the_menus_that_were_there_as_they_were(world):
    ada = world.person("Ada")
    editor = await open_menus(ada)
    for kind in ("Draw", "Skip", "Discard", "Ban", "Dare"):
        before = (await ada.choose(editor, kind)).menus
        after = {menu["custom_id"]: menu["options"] for menu in (await ada.press(editor, "More")).menus}
        assert all(after[menu["custom_id"]] == menu["options"] for menu in before)
        await ada.press(editor, "Less")


@pytest.mark.parametrize("in_a_new_slot", [False, True])
async def test_a_condition_added_last_takes_in_the_effects(world, in_a_new_slot):
    ada = world.person("Ada")
    editor = await ada.press(await typed(ada), "Adjust")
    if in_a_new_slot:
        await ada.press(editor, "Add effect")
    await ada.tap(editor, editor.menus[0]["custom_id"], ["if"])
    if in_a_new_slot:
        await ada.press(editor, "Move effects into “If so”")
    await ada.press(editor, "Save")
    [joker] = await saved_jokers(world)
    assert len(joker.effects) == 1 and joker.branch.ways == (MEANT, ())


def test_the_manual_s_examples_are_true():
    opening = (Path(__file__).parents[3] / "docs/jokers.md").read_text("utf-8").split("\n## ")[0]
    _, *examples = re.findall(r"^\| (.+) \| (.+) \|$", opening, re.MULTILINE)
    assert len(examples) == 3
    for rule, card in examples:
        assert describe_joker(localizer_for("en"), read(rule, "en").readings[0]) == card
