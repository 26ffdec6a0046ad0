"""A match's clock and a round's clock."""

import json

import pytest

from bot.store.joker_file.exchange import Collection, read
from bot.store.setup import Setup
from bot.store.setups.presets import Preset
from bot.tables.table import Phase, TimeLimits

HANDS = ("R7", "R1 B2 B4", "G1 G3 W")
MINUTE = 60


async def dealt(world, people, **clocks):
    await world.store.servers.update(world.guild.id, setup=Setup(turn_seconds=None, **clocks))
    await world.deal(*people)


def left(world, clock="match"):
    return getattr(world.state.time_limits, f"{clock}_ends") - world.clock.now()


async def hear(world, event):
    world.bot.dispatch(event, 0)
    await world.wait()


async def test_the_round_in_play_when_the_match_clock_runs_out_is_the_last(world):
    ada, bo, cy = world.person("Ada"), world.person("Bo", locale="tr"), world.person("Cy")
    await world.store.servers.update(world.guild.id, setup=Setup(turn_seconds=None))
    await ada.choose(await world.lobby(ada, bo, cy), "15-minute match")
    assert "15-minute match" in world.table.text
    await ada.press(world.table, "Start")
    await world.rig(*HANDS, totals=(0, 300, 0))
    ends = f"<t:{int(world.state.time_limits.match_ends)}:R>"
    assert f"match time ends {ends}" in ada.hand.text
    assert f"maç süresi {ends} doluyor" in bo.hand.text
    await world.wait(15 * MINUTE - 10)
    assert "Last round" not in ada.hand.text
    join = world.table.button(ada.label(world.table, "join"))["custom_id"]
    await world.wait(15)
    assert "the match's time is up" in ada.hand.text
    assert "🏁" in world.table.text
    assert "maçın süresi doldu" in bo.hand.text
    di = world.person("Di")
    assert "no next one to join" in (await di.tap(world.table, join)).text
    assert join not in [button["custom_id"] for button in world.table.labelled]
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    assert "Bo wins the match" in ada.hand.text
    assert "time ran out" in ada.hand.text
    assert "Maçın süresi dolduğu için" in bo.hand.text

    await ada.press(world.table, ada.label(world.table, "rematch"))
    await bo.press(world.table, "Join")
    await cy.press(world.table, "Join")
    assert left(world) == pytest.approx(15 * MINUTE, abs=1)
    assert not world.state.game.last_round


async def test_a_clock_that_runs_out_between_rounds_ends_the_match(world):
    ada, *others = world.people(3)
    await dealt(world, (ada, *others), match_minutes=5)
    await world.rig(*HANDS)
    await world.wait(left(world) - 5)
    await ada.press(ada.hand, "Red 7")
    assert "match time ends" in ada.hand.text
    await world.wait(8)
    assert world.state is None
    assert "Ada wins the match" in world.table.text


async def test_the_target_still_ends_a_timed_match(world):
    ada, *others = world.people(3)
    await dealt(world, (ada, *others), match_minutes=60)
    await world.rig(*HANDS, totals=(499, 0, 0))
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    assert "Ada wins the match" in world.table.text
    assert "time ran out" not in world.table.text


async def test_a_length_in_the_lobby_replaces_the_one_before(world):
    ada = world.person("Ada")
    await ada.choose(await world.lobby(ada), "One round")
    await ada.choose(world.table, "30-minute match")
    assert (world.state.setup.rules.target, world.state.setup.match_minutes) == (500, 30)
    await ada.choose(world.table, "Play to 200 points")
    assert (world.state.setup.rules.target, world.state.setup.match_minutes) == (200, None)
    await world.person("Bo").choose(world.table, "30-minute match")
    assert world.state.setup.match_minutes is None


async def test_a_round_clock_is_set_in_the_editor_approved_and_calls_each_round(world):
    ada, bo = world.person("Ada"), world.person("Bo", locale="tr")
    editor = await ada.press(await world.lobby(ada, bo), "Rules")
    for section, choice in ((":ending", "2 minutes a round"), (":match", "No turn timer")):
        button = next(b for b in editor.blocks(2) if b["custom_id"].endswith(section))
        editor = await ada.choose(await ada.press(editor, button["label"]), choice)
    await ada.press(editor, ada.label(editor, "setup-save"))
    await world.wait(3)
    assert "2 minutes a round" in world.table.text
    await bo.press(world.table, "Approve")
    await ada.press(world.table, "Start")
    await world.rig("R7 W", "B2 B4")
    assert "round ends <t:" in ada.hand.text
    await world.wait(left(world, "round") + 3)
    assert world.state.game.totals == (0, 57)
    assert "fewest points" in world.table.text
    assert "en az puan" in bo.hand.text
    await world.wait(20)
    assert left(world, "round") == pytest.approx(2 * MINUTE - 3, abs=1)


async def test_a_round_clock_does_not_play_out_a_match_that_everyone_has_left(world):
    await dealt(world, world.people(2), round_minutes=1, rules=Setup().with_rules(target=1000).rules)
    await world.wait(30 * MINUTE)
    assert world.state.phase is Phase.PAUSED


async def pause(world, ada):
    await ada.slash("uno pause")
    await world.wait(3)
    assert "9 min left in the match" in ada.hand.text
    await world.restart(down_for=3600)
    await ada.slash("uno resume")


async def outage(world, ada):
    await hear(world, "shard_disconnect")
    await world.wait(3600)
    await hear(world, "shard_resumed")


async def restart(world, ada):
    """The bot saves nothing as it stops, so this is also what a kill leaves."""
    await world.restart(down_for=3600)


async def restart_into_an_outage(world, ada):
    await restart(world, ada)
    await outage(world, ada)


@pytest.mark.parametrize("interruption", [pause, outage, restart, restart_into_an_outage])
async def test_both_clocks_stop(world, interruption):
    ada, bo = world.people(2)
    await dealt(world, (ada, bo), match_minutes=10, round_minutes=5)
    await world.rig("R7 G2 G3", "B2 B4")
    await world.wait(MINUTE)
    await ada.press(ada.hand, "Red 7")
    before = left(world), left(world, "round")
    await interruption(world, ada)
    await world.wait(1)
    assert (left(world), left(world, "round")) == pytest.approx(before, abs=3)
    await world.wait(before[1] - 6)
    assert not world.state.game.round.over
    assert f"<t:{int(world.state.time_limits.match_ends)}:R>" in bo.hand.text
    await world.wait(8)
    assert world.state.game.round.over


def test_a_clock_that_was_wound_during_an_outage_gets_no_more_than_its_full_time():
    setup = Setup(match_minutes=10, round_minutes=5)
    limits = TimeLimits().dealt(setup, now=50 * MINUTE).given_back(setup, now=60 * MINUTE, lost=60 * MINUTE)
    assert (limits.match_ends, limits.round_ends) == (70 * MINUTE, 65 * MINUTE)


def test_a_file_carries_the_clocks():
    timed = Collection(presets=(Preset(name="Quick", setup=Setup(match_minutes=15, round_minutes=3)),))
    assert json.loads(timed.to_file())["presets"][0]["setup"]["round_minutes"] == 3
    assert read(timed.to_file()) == timed
