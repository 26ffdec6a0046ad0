"""Small things that a screen must say rightly."""

import re


async def test_no_mercy_stacking_does_not_read_as_the_opposite_of_the_box(world):
    lobby = await world.person("Ada").slash("uno start", deck="no_mercy")
    rules = (await world.person("Bo").press(lobby, "Rules")).text
    assert "equal or lower" not in rules and "equal or higher" in rules


async def test_one_point_is_singular(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo, target=50)
    await world.rig("R1", "B1", totals=(49, 1))
    await ada.press(ada.hand, "Red 1")
    await world.wait(5)
    assert re.search(r"\b1 pt\b", world.table.text)


async def test_a_long_name_is_not_cut_inside_a_flag(world):
    await world.deal(world.person("Player Eleven🇧🇷"), world.person("Bo"))
    assert "🇧" not in world.table.text.replace("🇧🇷", "")


async def test_help_and_the_rules_are_those_of_the_tables_deck(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo, deck="no_mercy")
    cards = await bo.press(await bo.slash("uno help"), "Cards")
    assert "The No Mercy cards" in cards.text
    assert "Shuffle Hands" in (await bo.press(cards, "Classic deck")).text
    rules = await bo.slash("uno rules")
    assert "No Mercy deck" in rules.text and "Classic" not in rules.text


async def test_a_watcher_is_not_told_to_join_a_full_table(world):
    ada, bo = world.people(2)
    await world.deal(ada, computers=9)
    assert (await bo.press(world.table, "My hand")).text == "You are not at this table."


async def test_the_rules_during_practice_are_that_rounds_with_a_way_to_the_servers(world):
    ada = world.person("Ada", permissions=["manage_guild"])
    await ada.slash("uno practice", deck="no_mercy")
    rules = await ada.slash("uno rules")
    assert "No Mercy deck" in rules.text
    servers = await ada.press(
        rules, next(b["label"] for b in rules.blocks(2) if "setup-server" in b["custom_id"])
    )
    assert "No Mercy deck" not in servers.text and "Save" in servers.labels
