"""The lobby's estimates of how long each length takes."""

import re

from bot.store.setup import Setup


def estimates(world):
    """Minutes, by the option's value."""
    menu = next(menu for menu in world.table.menus if menu["custom_id"].startswith("uno:length:"))
    found = {o["value"]: re.search(r"≈(\d+) (\w+)", o.get("description", "")) for o in menu["options"]}
    return {key: int(m[1]) * (1 if m[2] in ("min", "dk") else 60) for key, m in found.items() if m}


async def test_each_length_has_an_estimate_for_these_players_and_rules(world):
    ada, *others = world.people(5)
    await world.lobby(ada, *others)
    await world.wait(3)
    official = estimates(world)
    assert official["0"] < official["200"] < official["500"]
    assert 15 <= official["15m"] <= 20
    assert "for 5 players" in str(world.table.menus)
    assert "≈" in world.table.menus[0]["placeholder"]
    await ada.choose(world.table, "No Mercy")
    assert estimates(world)["0"] > official["0"]
    assert estimates(world)["500"] < official["500"]


async def test_computers_are_quicker_and_turkish_is_told_too(world):
    ada = world.person("Ada", locale="tr")
    await world.lobby(ada)
    assert "2 oyuncuyla ≈" in str(world.table.menus)
    people = estimates(world)["200"]
    await ada.press(world.table, ada.label(world.table, "computer"))
    assert estimates(world)["200"] < people


async def test_a_slow_table_has_no_estimate(world):
    await world.store.servers.update(world.guild.id, setup=Setup(turn_seconds=3600))
    await world.lobby(world.person("Ada"))
    assert estimates(world) == {}
