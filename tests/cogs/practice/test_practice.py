from random import Random
from types import SimpleNamespace

import pytest

from bot.ai.hints import Why
from bot.engine.actions import Verb
from bot.engine.cards import ALL_JOKER_CARDS
from bot.engine.jokers.gallery import GALLERY
from bot.engine.jokers.joker import Joker
from bot.interactions.commands import _COMMANDS
from bot.store.results.practice import Record
from bot.store.setup import Setup
from bot.store.setups.presets import Preset
from bot.tables.deadlines import Due, carry_out, next_due
from bot.tables.kinds import DAY
from bot.tables.table import Ending
from bot.ui.catalogue import languages
from bot.ui.localizer import localizer_for
from tests.cogs.practice.rounds import in_dm, rig, round_of, win
from tests.e2e.player import take_a_turn

ANYWHERE = {"practice", "help", "settings", "forget", "stats"}


async def play_on(world, person, hand, turns):
    player = SimpleNamespace(hand=hand, tap=person.tap, press=person.press, choose=person.choose)
    rng = Random(1)
    for _ in range(turns):
        if not round_of(world, person):
            return
        await world.wait(0 if await take_a_turn(player, rng) else 1)


@pytest.mark.parametrize("place", ["dm", "channel"])
async def test_a_newcomers_first_round_across_a_restart(world, place):
    ada = world.person("Ada")
    if place == "channel":
        ada.close_dms()
    ask = (lambda command: in_dm(ada, command)) if place == "dm" else ada.slash
    hand = await ask("uno practice")
    assert "Practice · Easy · Official" in hand.text
    assert hand.private == (place == "channel")
    await play_on(world, ada, hand, 4)
    await world.wait(600)
    left = round_of(world, ada).game

    await world.restart(down_for=DAY)
    assert round_of(world, ada).game == left
    if place == "channel":
        hand = await ask("uno practice")
    await play_on(world, ada, hand, 600)
    await world.wait(3)

    assert "never rated" in hand.text
    wins = int("You win" in hand.text)
    assert f"against Easy: **{wins}** of 1" in hand.text
    assert f"against Easy: **{wins}** of 1" in (await ask("uno stats")).text
    assert world.public == []
    assert place == "dm" or ada.dms == []
    assert not [message for message in ada.dms if message.raw.content]  # no reminder
    for table in ("rounds", "placings", "standings", "last_setups"):
        assert await world.store.database.read(f"SELECT * FROM {table}") == []


async def test_it_holds_no_channel_and_is_nobody_elses(world):
    ada, bo = world.people(2)
    lobby = await world.lobby(bo)
    hand, his = await ada.slash("uno practice"), await bo.slash("uno practice", level="hard")
    assert "Practice · Hard" in his.text
    assert world.state.host_id == bo.id
    assert [message.id for message in world.public] == [lobby.id]
    hers = round_of(world, ada).id
    for verb in (f"hand:{hers}", f"hint:{hers}", f"join:{hers}:0", f"practice-again:{hers}:easy"):
        assert "no longer kept" in (await bo.tap(lobby, f"uno:{verb}")).text

    moved = await in_dm(ada, "uno practice")
    await world.wait(3)
    assert "open in another message" in hand.text
    await win(world, ada, moved)
    assert "You win" in moved.text


async def test_a_second_round_asks_first_and_the_question_works_once(world):
    ada = world.person("Ada")
    await in_dm(ada, "uno practice")
    first = round_of(world, ada).id
    question = await in_dm(ada, "uno practice", style="no_mercy", computers=3)
    assert round_of(world, ada).id == first
    anew = question.button("Deal a new one")["custom_id"]
    assert "Practice · Easy · No Mercy" in (await ada.tap(question, anew)).text
    second = round_of(world, ada)
    assert (len(second.players), len(list(world.app.open_tables))) == (4, 1)
    assert "has been answered" in (await ada.tap(question, anew)).text
    assert round_of(world, ada).id == second.id
    assert await world.store.practice.of(ada.id) == {}
    await world.wait(60)
    table = round_of(world, ada)
    assert next_due(table) == (table.active_at + 30 * DAY, Due.CLOSE)
    assert carry_out(table, 0, Due.CLOSE, []).ending is Ending.NEVER_RESUMED


async def test_a_preset_and_a_joker_are_played_without_their_clocks(world):
    ada, joker = world.person("Ada"), Joker(name="Storm", effects=GALLERY[0].effects)
    await world.store.jokers.add(world.guild.id, ada.id, joker)
    setup = Setup(turn_seconds=15, round_minutes=1).with_rules(partners=True)
    await world.store.presets.save(world.guild.id, Preset(name="Pairs", setup=setup))
    assert "exactly 3" in (await ada.slash("uno practice", preset="Pairs", computers=1)).text
    assert "no Joker called" in (await ada.slash("uno practice", joker="Calm")).text
    assert "only in a server" in (await in_dm(ada, "uno practice", preset="Pairs")).text
    await ada.slash("uno practice", preset="pairs", joker="storm")
    table = round_of(world, ada)
    assert ALL_JOKER_CARDS[table.jokers.index(joker)] in table.game.round.hands[0]
    await world.wait(600)
    assert round_of(world, ada).players[0].timeouts == 0
    assert "unfinished round" in (await in_dm(ada, "uno practice", joker="Storm")).text


async def test_wins_build_a_streak_suggest_the_next_level_and_are_forgotten(world):
    ada, bo = world.people(2)
    hand = await ada.slash("uno practice")
    for _ in range(2):
        await win(world, ada, hand)
        assert "Try Normal" not in hand.labels
        await ada.press(hand, "Play again")
    await rig(world, ada, "G1 G2", "R7", turn=1)
    await world.wait(3)
    assert "Not this time" in hand.text
    await ada.choose(hand, "Party")
    assert round_of(world, ada).setup.rules.jump_in
    await rig(world, ada, "R8", "B1 B2")
    await ada.press(hand, "Red 8")
    assert await world.store.practice.of(ada.id) == {"easy": Record(4, 3, streak=1, best_streak=2)}
    assert "Practice · Normal · Party" in (await ada.press(hand, "Try Normal")).text
    assert "no record" in (await bo.slash("uno stats", player=ada)).text
    assert "To get on the leaderboard" in (await ada.slash("uno leaderboard")).text

    await ada.press(await in_dm(ada, "uno forget"), "Erase my data")
    await world.wait(3)
    assert round_of(world, ada) is None
    for table in ("practice", "people"):
        assert await world.store.database.read(f"SELECT * FROM {table}") == []


async def test_a_round_alone_at_an_ordinary_table_is_in_the_record_too(world):
    ada = world.person("Ada")
    await world.deal(ada, computers=1)
    await world.rig("R7", "B1 B2")
    assert "against Normal: **1** of 1" in (await ada.press(ada.hand, "Red 7")).text


async def test_a_hint_is_the_same_whatever_is_hidden_and_only_for_practice(world):
    ada, bo = world.people(2)
    hand, hints = await ada.slash("uno practice"), set()
    for hidden in ("B1 B2 B3 B4 B5", "R1 W4 GD YS R9"):
        await rig(world, ada, "R7 W G2 G3 Y1", hidden)
        await ada.press(hand, "Hint")
        hints |= {line for line in hand.text.splitlines() if line.startswith("💡")}
    [hint] = hints
    assert "Red 7**: it keeps your Wild for the end." in hint
    await ada.press(hand, "Red 7")
    assert "💡" not in hand.text

    await world.deal(ada, bo)
    await world.rig("R7 W", "B1 B2")
    assert "Hint" not in ada.hand.labels
    assert "keeps" not in (await ada.tap(ada.hand, f"uno:hint:{world.state.id}")).text


@pytest.mark.parametrize("language", languages())
def test_every_move_and_reason_of_a_hint_has_words(language):
    wanted = [f"hint-why-{why}" for why in Why] + [f"hint-move-{v}" for v in Verb if v is not Verb.LEAVE]
    assert [message for message in wanted if not localizer_for(language).has(message)] == []


@pytest.mark.parametrize(
    ("hands", "turn", "tip"),
    [
        (("R7 R8", "B1 B2"), 0, "as you go down to one card"),
        (("G1 G2 G3", "W4 B1 B2"), 1, "may be a bluff"),
    ],
)
async def test_a_tip_comes_only_the_first_time(world, hands, turn, tip):
    ada = world.person("Ada")
    hand = await in_dm(ada, "uno practice", level="normal")
    for first in (True, False):
        await rig(world, ada, *hands, turn=turn)
        await world.wait(2)
        assert (tip in hand.text) == first
        await rig(world, ada, "G1 G2 G3", "B1 B2")
        if first:
            await world.restart()


async def test_help_deals_a_practice_round(world):
    ada = world.person("Ada")
    hand = await ada.press(await ada.slash("uno help"), "Practice round")
    assert hand.private and "Practice · Easy" in hand.text


async def test_help_describes_the_readers_table(world):
    ada, bo = world.people(2)
    assert "at this table" not in (await ada.press(await ada.slash("uno help"), "Playing")).text
    await world.lobby(bo, target=200)
    assert "The first to 200 wins" in (await ada.press(await ada.slash("uno help"), "Playing")).text
    await in_dm(ada, "uno practice", style="party")
    text = (await ada.press(await in_dm(ada, "uno help"), "Playing")).text
    assert "There is one round" in text
    assert "House rules" in text
    assert "Run out of time" not in text


async def test_in_a_dm_commands_that_need_a_server_say_so(world):
    ada = world.person("Ada")
    commands = world.bot.tree.get_command("uno").walk_commands()
    plain = [c for c in commands if not any(p.required for p in getattr(c, "parameters", ()))]
    for command in (c for c in plain if not hasattr(c, "commands")):
        said = (await in_dm(ada, command.qualified_name)).text
        name, works = command.qualified_name[4:], "only in a server" not in said
        if name in {*ANYWHERE, "hand"} or not _COMMANDS[command.qualified_name].anywhere:
            assert works == (name in ANYWHERE), name


async def test_written_messages_get_one_pointer(world):
    ada = world.person("Ada")
    for _ in range(2):
        await ada.member.send_dm("hello?")
        await ada.member.send_dm("uno")
        await world.restart()
    [pointer] = ada.dms
    assert "`/uno practice`" in pointer.text
    assert "Practice · Easy" in (await ada.press(pointer, "Practice round")).text


async def test_a_card_tapped_after_the_round_has_ended_is_said_not_to_count(world):
    ada = world.person("Ada")
    hand = await in_dm(ada, "uno practice")
    await rig(world, ada, "R7 R8 G2", "R1")
    await world.wait(1)
    too_late = f"uno:move:{round_of(world, ada).id}:{round_of(world, ada).game.round.step}:play R8"
    await ada.press(hand, "Red 7")
    await world.wait(10)
    assert round_of(world, ada) is None
    assert "⚠️" not in hand.text
    assert "⚠️ That table has closed" in (await ada.tap(hand, too_late)).text


@pytest.mark.parametrize("style", [None, "party"])
async def test_a_double_tap_on_a_result_leaves_the_new_hand_in_view(world, style):
    ada = world.person("Ada")
    hand = await ada.slash("uno practice")
    await win(world, ada, hand)
    again = (hand.menus[0] if style else hand.button("Play again"))["custom_id"]
    await ada.tap(hand, again, style and [style])
    dealt = round_of(world, ada).id
    await ada.tap(hand, again, style and [style])
    assert "On top" in hand.text and round_of(world, ada).id == dealt


async def test_two_taps_on_play_again_at_once_deal_one_round_and_refuse_nothing(world):
    ada = world.person("Ada")
    hand = await ada.slash("uno practice")
    await win(world, ada, hand)
    again = hand.button("Play again")["custom_id"]
    for _ in range(2):
        ada.tap_without_waiting(hand, again)
    await world.wait(1)
    assert len(list(world.app.open_tables)) == 1
    assert ["On top" in message.text for message in ada.private] == [True]
