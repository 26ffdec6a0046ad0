"""Help, settings and being forgotten."""

import gc
import re
import sys
from pathlib import Path

from discord import app_commands

from bot.tables import snapshot
from bot.ui.text import escape

DOCS = Path(__file__).parents[3] / "docs"


def commands(world):
    every = world.bot.tree.walk_commands()
    return {command.qualified_name for command in every if isinstance(command, app_commands.Command)}


def stored(world):
    return b"".join(path.read_bytes() for path in world.database.parent.glob(f"{world.database.name}*"))


def assert_no_trace(world, person):
    for trace in (person.name.encode(), str(person.id).encode(), person.id.to_bytes(8, "big")):
        assert trace not in stored(world)


async def test_help_leads_with_four_commands_and_names_every_other(world):
    (ada,) = world.people(1)
    page = await ada.slash("uno help")
    assert page.private
    assert re.findall(r"`/uno (\w+)", page.text) == ["start", "practice", "hand", "leave"]
    assert page.labels == ["Playing", "Cards", "Commands", "Practice round"]
    assert "Wild +4" in (await ada.press(page, "Cards")).text
    named = set(re.findall(r"`/(uno[ -]\w+)", (await ada.press(page, "Commands")).text))
    assert named | {"uno help"} == {re.match(r"uno[ -]\w+", name)[0] for name in commands(world)}


async def test_the_manual_lists_only_commands_that_exist(world):
    """The changelog is left out, since it names commands that have moved."""
    pages = [page.read_text(encoding="utf-8") for page in DOCS.glob("*.md") if page.stem != "changelog"]
    listed = {name for page in pages for name in re.findall(r"`/(uno(?:[ -]\w+\b(?!:))+)", page)}
    assert {"uno start", "uno-admin season start"} <= listed
    groups = {name.rpartition(" ")[0] for name in commands(world)}
    assert listed - groups <= commands(world)


async def test_a_hand_can_be_kept_out_of_dms(world):
    ada, bo = world.people(2)
    await bo.choose(await bo.slash("uno settings"), "In the channel, privately")
    await world.deal(ada, bo)
    assert bo.dms == []
    assert "More" in bo.hand.labels
    assert "No DM" not in bo.hand.text + world.table.text


async def test_a_hand_moves_to_dms_in_the_middle_of_a_match(world):
    ada, bo = world.people(2)
    settings = await bo.choose(await bo.slash("uno settings"), "In the channel, privately")
    await world.deal(ada, bo)
    in_channel = bo.hand
    await bo.choose(settings, "By DM")
    await world.wait(1)  # the old hand's token is saved first, so that a crash cannot leave two live hands
    assert "More" in bo.dms[0].labels
    assert "More" not in in_channel.labels


async def test_forgetting_asks_first(world, trio):
    ada = trio[0]
    assert "Nothing was erased" in (await ada.press(await ada.slash("uno forget"), "Cancel")).text
    assert ada.id in world.state.people


async def test_a_forgotten_person_is_nowhere_in_the_database_and_the_others_play_on(world):
    people = zelda, bo, cy = [world.person(name) for name in ("Zeldathea", "Bo", "Cy")]
    await world.deal(*people, target=0)
    await world.rig("B9", "R7", "B1", turn=1)
    await bo.press(bo.hand, "Red 7")
    await world.deal(*people)
    await world.rig("R7 G2", "B1 B2", "G1 G3", totals=(30, 20, 10))
    await world.wait(11)
    await zelda.press(await zelda.slash("uno forget"), "Erase my data")
    await world.wait(30)

    assert_no_trace(world, zelda)
    assert str(cy.id).encode() in stored(world)
    assert "Zeldathea" not in world.table.text + (await bo.slash("uno leaderboard")).text
    assert "Points: **10**" in (await bo.slash("uno stats")).text
    assert world.state.game.totals[1:] == (20, 10)
    assert "Your turn" in bo.hand.text


async def test_no_cache_of_text_keeps_a_forgotten_name(world):
    def cached():
        """The strings that are in any of the bot's `lru_cache`s, however deep in its keys and values."""
        owners = [module for name, module in sys.modules.items() if name.startswith(("bot.", "cogs."))]
        owners += [each for module in owners for each in vars(module).values() if isinstance(each, type)]
        caches = [each for owner in owners for each in vars(owner).values() if type(each) is type(escape)]
        found = gc.get_referents(*caches)
        for each in found:
            if isinstance(each, tuple):
                found += each
        return " ".join(each for each in found if isinstance(each, str))

    people = quilla, *_ = [world.person(name) for name in ("Quillabet", "Bo", "Cy")]
    await world.deal(*people)
    assert "Quillabet" in cached()
    await quilla.press(await quilla.slash("uno forget"), "Erase my data")
    await world.wait(30)
    assert "Quillabet" not in cached()


async def test_someone_who_hosted_a_lobby_and_left_it_leaves_no_name_behind(world):
    ada, zelda, cy = (world.person(name) for name in ("Ada", "Zeldathea", "Cy"))
    lobby = await world.lobby(ada, zelda, cy)
    await ada.press(lobby, "Leave")
    await zelda.press(lobby, "Leave")
    assert "Zeldathea" not in snapshot.dump(world.state)


async def test_being_forgotten_in_the_middle_of_a_duel_leaves_the_opponent_their_win(world):
    ada, zelda = world.person("Ada"), world.person("Zeldathea")
    await world.deal(ada, zelda)
    await world.rig("R7", "B1 B2")
    await ada.press(ada.hand, "Red 7")  # a forfeit counts for the winner once a round has been finished
    await zelda.press(await zelda.slash("uno forget"), "Erase my data")
    await world.wait(3)
    assert "Someone" in world.table.text
    assert "Matches won: **1** of 1" in (await ada.slash("uno stats")).text
    assert_no_trace(world, zelda)
