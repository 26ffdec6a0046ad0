"""Where a practice round meets what is built for a server's tables."""

from bot.engine.jokers.gallery import GALLERY
from bot.engine.jokers.joker import Joker
from bot.store.setup import Place, Setup
from bot.tables import practice
from bot.tables.deadlines import Due, next_due
from bot.tables.kinds import DAY
from bot.tables.player import Caller
from bot.tables.practice import usual_level
from tests.cogs.practice.rounds import in_dm, rig, round_of, win


async def test_a_channels_scores_are_never_a_practice_rounds(world):
    ada, bo = world.people(2)
    await win(world, ada, await ada.slash("uno practice"))
    assert "no table" in (await bo.slash("uno scores")).text


async def test_hand_leave_and_stop_reach_the_round_when_no_table_fits(world):
    ada, bo = world.person("Ada"), world.person("Bo", permissions=["manage_messages"])
    await ada.slash("uno practice")
    assert "Practice ·" in (await in_dm(ada, "uno hand")).text
    assert "Give up this practice round?" in (await ada.slash("uno stop")).text

    await world.lobby(ada)
    await bo.slash("uno practice")
    assert "Practice ·" in (await bo.slash("uno hand")).text
    await bo.slash("uno stop")
    assert world.state is None
    await world.lobby(ada)
    assert "left this table" in (await ada.slash("uno leave")).text
    assert round_of(world, ada)
    assert round_of(world, bo)

    question = await in_dm(ada, "uno leave")
    said = await ada.press(question, ada.label(question, "more-left"))
    assert "not in your record" in said.text
    assert round_of(world, ada) is None
    assert await world.store.practice.of(ada.id) == {}
    assert "only in a server" in (await in_dm(ada, "uno leave")).text


async def test_a_moderator_neither_ends_nor_reads_a_round(world):
    ada, bo = world.person("Ada"), world.person("Bo", permissions=["manage_messages"])
    setup = Setup().with_places([Place(Joker(name="Unsaved", effects=GALLERY[0].effects))])
    caller, now = Caller(id=ada.id, name="Ada", locale="en-US"), world.clock.now()
    table = practice.dealt(now, caller, world.guild.id, world.channel.id, setup, usual_level({}))
    await world.app.open_tables.open(table)
    said = await bo.slash("uno-mod ban", player=ada)
    assert round_of(world, ada)
    assert "Unsaved" not in (await bo.slash("uno-mod blank", joker="unsaved")).text
    assert "Unsaved" not in (await bo.tap(said, f"uno:deck-read:{table.id}:0")).text
    assert "Unsaved" in (await ada.tap(await ada.slash("uno help"), f"uno:deck-read:{table.id}:0")).text


async def test_a_restart_neither_prolongs_nor_redraws_a_round_that_was_left(world):
    ada, bo = world.people(2)
    hand = await in_dm(ada, "uno practice")
    await rig(world, ada, "R7 R8 R9", "B1 B2")
    await world.wait(600)
    await bo.slash("uno practice")
    await world.restart(down_for=DAY)
    when, due = next_due(round_of(world, ada))
    assert due is Due.CLOSE
    assert 28 * DAY < when - world.clock.now() < 29 * DAY
    assert round_of(world, ada).id not in world.app.publisher._tables
    await ada.press(hand, "Red 7")
    assert len(round_of(world, ada).game.round.hands[0]) == 2


async def test_a_hint_names_the_card_it_keeps_and_owns_up_to_a_bluff(world):
    ada = world.person("Ada")
    hand = await ada.slash("uno practice")
    await rig(world, ada, "R7 J1 G2 G3 Y1", "B1 B2 B3 B4 B5")
    assert "Switcheroo for the end" in (await ada.press(hand, "Hint")).text
    assert "bluff" not in hand.text
    await rig(world, ada, "R8 W4 W4", "B1 B2 B3 B4 B5 B6")
    assert "This is a bluff" in (await ada.press(hand, "Hint")).text
