"""The lobby stays short, and what it leaves out is one tap away."""

import pytest

from bot.engine.jokers.gallery import GALLERY
from bot.store.setups.styles import STYLES
from bot.tables import lobby as lobbies
from bot.tables.player import Caller

MOST_WORDS = 45


def words_in(message):
    return sum(any(map(str.isalpha, word)) for word in message.text.split())


async def set_up(world, host, **changes):
    setup = world.state.setup.model_copy(update=changes)
    await world.app.open_tables.change(
        world.state.id,
        "rules",
        lambda table, now: lobbies.change_setup(table, now, Caller(host.id, host.name), setup),
    )
    await world.wait(3)


async def test_it_keeps_to_its_words_in_every_style_with_ten_players_and_ten_jokers(world):
    ada, *others = world.people(10)
    lobby = await world.lobby(ada, *others)
    await set_up(world, ada, jokers=tuple(GALLERY[-10:]), turn_seconds=30, match_minutes=30, bring_one=True)
    for style in STYLES:
        await ada.tap(lobby, lobby.menus[0]["custom_id"], [style])
        assert "To approve" in lobby.text and words_in(lobby) <= MOST_WORDS, lobby.text
    for other in others:
        await other.press(lobby, "Approve")
    assert "To approve" not in lobby.text and words_in(lobby) <= MOST_WORDS, lobby.text


async def test_the_full_rules_are_one_tap_away(world):
    ada, bo = world.people(2)
    lobby = await world.lobby(ada)
    await ada.choose(lobby, "Chaos")
    assert "**Chaos** · 500 points · 3 Jokers" in lobby.text and "Jump-in" not in lobby.text
    assert "Jump-in: Play the very same card" in (await bo.press(lobby, "Rules")).text


async def test_whoever_must_approve_is_shown_what_changed_even_after_a_restart(world):
    ada, bo = world.people(2)
    lobby = await world.lobby(ada)
    await ada.choose(lobby, "Family")
    await bo.press(lobby, "Join")
    await set_up(world, ada, rules=world.state.setup.with_rules(jump_in=True, open_on_number=False).rules)
    await world.restart()
    assert "Bo ⏳" in lobby.text and "**To approve:** Jump-in · Off: Open on a number" in lobby.text
    changes = await bo.press(lobby, "What changed")
    assert changes.private and "Play the very same card" in changes.text and "Stacking" not in changes.text
    assert "You have approved" in (await bo.press(changes, "Approve")).text
    await set_up(world, ada, turn_seconds=30)
    assert lobby.text.endswith("**To approve:** 30 seconds a turn")


async def test_changes_that_came_after_the_page_was_opened_are_not_approved_from_it(world):
    ada, bo = world.people(2)
    lobby = await world.lobby(ada, bo)
    await ada.choose(lobby, "Party")
    changes = await bo.press(lobby, "What changed")
    await ada.choose(lobby, "No Mercy")
    await bo.press(changes, "Approve")
    assert not world.state.players[1].approved
    text = (await bo.press(lobby, "What changed")).text
    assert "This deck brings" in text and "Off: Seven-zero" not in text and "No stacking" not in text


async def test_one_round_is_one_tap_and_so_is_the_way_back(world):
    ada, bo = world.people(2)
    lobby = await world.lobby(ada, bo)
    assert "up to the host" in (await bo.press(lobby, "One round")).text
    await ada.press(lobby, "One round")
    assert world.state.setup.rules.target == 0 and "Start" in lobby.enabled
    await ada.press(lobby, "Play to 500 points")
    assert world.state.setup.rules.target == 500


@pytest.mark.parametrize("computers", [2, 9])
async def test_one_menu_serves_all_the_computers(world, computers):
    (ada,) = world.people(1)
    lobby = await world.lobby(ada, computers=computers)
    await ada.choose(lobby, "All computers · Hard")
    assert [player.level for player in world.state.players[1:]] == ["hard"] * computers
    assert len(lobby.menus) == 2
