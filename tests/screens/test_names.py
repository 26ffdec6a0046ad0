"""People are told apart wherever they are named, and a hand calls its reader "you"."""

import re

import pytest

from bot.engine.jokers.effects import Dare
from bot.engine.jokers.joker import Joker


async def test_namesakes_differ_on_buttons_the_table_and_their_hands(world):
    ada, first, second = world.person("Ada"), world.person("Alex"), world.person("alex\u200d")
    await world.deal(ada, first, second)
    await world.rig("R7 G2 G3", "B1 B2", "G1 G3", rules={"seven_zero": True})
    await ada.press(ada.hand, "Red 7")
    assert ada.hand.labels[:2] == ["Alex (2)", "alex\u200d #2 (2)"]
    await ada.press(ada.hand, ada.hand.labels[1])
    await world.wait(3)
    assert "Ada swapped hands with alex\u200d \\#2." in world.table.text
    assert "The others see you as alex\u200d \\#2." in second.hand.text
    assert "The others see you" not in first.hand.text


async def test_namesakes_differ_on_a_ballot(world):
    ada = world.person("Ada")
    await world.deal(ada, world.person("Alex"), world.person("Alex"))
    dare = Joker(name="Sing", effects=[Dare(who="everyone", text="Sing")])
    await world.rig("J1 G2 G3", "B1 B2", "G1 G3", jokers=[dare])
    await ada.press(ada.hand, "Sing")
    assert ada.hand.options == ["Alex", "Alex #2"]
    assert "Dare for you, along with Alex and Alex \\#2:" in ada.hand.text


async def test_a_note_is_about_the_right_namesake(world):
    ada, first, second = world.person("Ada"), world.person("Alex"), world.person("Alex")
    await world.deal(ada, first, second)
    await world.rig("R7 G2 G3", "B1 B2", "G1 G3", turn=2)
    await world.wait(93)
    for person in (first, second):
        await person.press(person.hand, "More")
    assert "Alex \\#2 ran out of time." in world.table.text
    assert "Alex \\#2 ran out of time." in first.hand.text
    assert "You ran out of time." in second.hand.text


async def test_no_person_passes_for_a_computer_or_for_the_reader(world):
    ada = world.person("Ada")
    lobby = await world.lobby(ada, world.person("Gizmo★★"), world.person("You"), computers=1)
    names = [name.partition(" (")[0] for name in lobby.text.splitlines()[-2].split(", ")]
    assert names == ["Ada", "Gizmo★★", "Gizmo★★ \\#2", "You \\#2"]


async def test_names_that_are_cut_short_still_differ(world):
    names = [
        "Alexandra Smith",
        "Alexandra Jones",
        "Bartholomew",
        "Christopher Robin A",
        "Christopher Robin B",
    ]
    ada = world.person("Ada")
    await world.deal(ada, *map(world.person, names))
    await world.rig(*(f"G{n} B{n}" for n in range(1, 7)))
    assert re.findall(r"→ (.*?) `2`", ada.hand.text) == [
        "Alexandra Smith",
        "Alexandra Jones",
        "Bartholo…",
        "Christopher Rob…",
        "Christopher Rob… \\#2",
    ]


@pytest.mark.parametrize(
    ("locale", "card", "played", "suffered", "won"),
    [
        ("en-US", "Red +2", "You played", "You took 2 cards and missed a turn.", "You won the round"),
        ("tr", "Kırmızı +2", "+2 oynadın.", "Ceza olarak 2 kart çektin, sıran atlandı.", "Turu kazandın"),
    ],
)
async def test_a_hand_speaks_to_its_reader(world, locale, card, played, suffered, won):
    ada, bo = world.person("Ada", locale=locale), world.person("Bo", locale=locale)
    await world.deal(ada, bo)
    await world.rig("RD RD", "B1 B2", rules={"uno_call": False})
    await ada.press(ada.hand, f"{card} ×2")
    await world.wait(3)
    assert played in ada.hand.text
    assert suffered in bo.hand.text
    await ada.press(ada.hand, card)
    await world.wait(3)
    assert won in ada.hand.text
    for reader in (ada, bo):  # only a moment's headline names everyone, its reader too
        assert not [
            line for line in reader.hand.text.splitlines() if reader.name in line and "###" not in line
        ]
    assert ("Ada" in bo.hand.text, "Bo" in ada.hand.text) == (True, True)
