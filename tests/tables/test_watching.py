"""Players who are out of a round or of a match, and tables where only computers play on."""

from dataclasses import replace

import pytest

from bot.ai.level import Level
from bot.engine.prompts import Reason
from bot.tables import deadlines, gameplay, lobby, pausing, seats
from bot.tables.kinds import LIVE
from bot.tables.placings import last_round_rows, places
from bot.tables.player import Presence
from bot.tables.table import Ending, Phase
from tests.fixtures.by_hand import ADA, BO, CAGLA
from tests.tables.evening import TURN, refusal

FOURTEEN = "G1 G1 G2 G2 G3 G3 G4 G4 G6 G6 G7 G7 G8 G8"
COMPUTERS = {1: Level.EASY, 2: Level.EASY}


async def bo_is_eliminated(evening, **options):
    await evening.deal("R1", "W W4", "B2", scoring="knockout", target=100, **options)
    await evening.tap(ADA, "play R1")
    assert evening.table.game.eliminated == {1: 1}


async def test_an_eliminated_player_is_not_awaited_and_cannot_move(evening):
    await bo_is_eliminated(evening)
    assert await refusal(evening.do(gameplay.ready, BO, 1)) == "eliminated"
    await evening.do(gameplay.ready, ADA, 1)
    await evening.do(gameplay.ready, CAGLA, 1)
    assert evening.round.order == (0, 2)
    assert await refusal(evening.tap(BO, "uno")) == "eliminated"


async def test_leaving_and_joining_is_no_way_back_into_the_match(evening):
    await bo_is_eliminated(evening)
    await evening.do(seats.leave, BO)
    await evening.do(seats.join, BO, 0)
    assert evening.table.players[1].presence is Presence.SEATED
    await evening.wait(LIVE.result_seconds)
    assert evening.round.order == (0, 2)


@pytest.mark.parametrize("going", ["leave", "kick", "forget"])
@pytest.mark.parametrize("wait", [0, LIVE.result_seconds], ids=["between rounds", "in a round"])
async def test_an_eliminated_player_keeps_their_place_however_they_go(evening, going, wait):
    await bo_is_eliminated(evening)
    await evening.wait(wait)
    await evening.do(
        *{"leave": (seats.leave, BO), "kick": (seats.kick, ADA, BO.id), "forget": (seats.forget, BO.id)}[
            going
        ]
    )
    assert evening.table.phase is Phase.PLAYING
    await evening.do(seats.leave, CAGLA)
    assert evening.table.ending is Ending.FORFEIT
    assert places(evening.table) == {0: 1, 1: 2, 2: 3}


async def test_lasting_longer_is_placed_higher_whatever_the_totals(evening):
    await bo_is_eliminated(evening)
    match = evening.table.game
    second = replace(match.results[0], players=(0, 2), totals=(0, 100, 180))
    over = replace(match, results=(*match.results, second), totals=second.totals, winners=(0,))
    assert places(replace(evening.table, match=over)) == {0: 1, 2: 2, 1: 3}


async def test_a_watcher_is_never_away_and_does_not_keep_a_deserted_match_going(evening):
    await bo_is_eliminated(evening)
    await evening.wait(LIVE.result_seconds + 8 * TURN)
    assert evening.table.phase is Phase.PAUSED
    assert [player.away for player in evening.table.players] == [True, False, True]
    assert evening.table.host_id == BO.id
    await evening.do(pausing.resume, BO)
    assert evening.table.phase is Phase.PLAYING


async def test_hosting_passes_to_someone_who_is_still_playing(evening):
    await bo_is_eliminated(evening)
    await evening.do(lambda table, now: seats.pass_host_or_pause(table.with_player(0, timeouts=2), now))
    assert evening.table.host_id == CAGLA.id


async def test_a_rematch_expects_those_who_were_eliminated(evening):
    await bo_is_eliminated(evening)
    await evening.do(seats.leave, CAGLA)
    assert lobby.rematch(evening.table, 0, BO).expected == (ADA.id, BO.id)


async def test_the_match_ends_once_only_computers_are_left_in_it(evening):
    await evening.deal("W W4 R2", "R1", "B2", computers=COMPUTERS, scoring="knockout", target=100)
    await evening.tap(ADA, "play R2")
    await evening.wait(5)
    assert (evening.table.ending, places(evening.table)) == (Ending.WON, {1: 1, 2: 2, 0: 3})


async def test_computers_left_in_a_round_hurry_and_are_cut_off_rather_than_paused(evening, monkeypatch):
    monkeypatch.setattr(deadlines, "MOST_UNATTENDED_STEPS", 6)
    await evening.deal("R1", FOURTEEN, FOURTEEN.replace("G", "B"), computers=COMPUTERS, play_on=True)
    await evening.tap(ADA, "play R1")
    await evening.wait(6 * deadlines.HURRIED_SECONDS)
    assert (evening.table.phase, evening.round.prompt.reason) == (Phase.PLAYING, Reason.MOVES)
    await evening.wait(LIVE.result_seconds)
    assert (evening.table.phase, len(evening.round.order)) == (Phase.PLAYING, 3)


async def test_someone_out_of_the_round_cannot_move_and_can_leave(evening):
    await evening.deal(FOURTEEN, "R1 R2", "B1 B2", mercy=15)
    await evening.tap(ADA, "draw")
    assert await refusal(evening.tap(ADA, "draw", seen="0")) == "out-of-round"
    await evening.do(seats.leave, ADA)
    assert evening.round.seated == (1, 2)


async def test_a_leaving_that_ends_the_round_wins_on_points_and_a_kick_wins_nothing(evening):
    await evening.deal("R9 R2 R3", FOURTEEN, "B1 B2", mercy=15, target=0)
    await evening.tap(ADA, "play R9")
    table = await evening.tap(BO, "draw")
    assert seats.kick(table, 0, ADA, CAGLA.id).ending is Ending.STOPPED
    left = seats.leave(table, 0, CAGLA)
    assert (left.ending, places(left)) == (Ending.WON, {0: 1, 1: 2, 2: 3})


@pytest.mark.parametrize(("scoring", "totals"), [("winner", (7, 5, 0)), ("lowest", (0, 0, 5))])
async def test_a_single_round_that_is_played_on_is_placed_and_stored_by_going_out(evening, scoring, totals):
    await evening.deal("R1", "R2", "B5", play_on=True, target=0, scoring=scoring)
    await evening.tap(ADA, "play R1")
    await evening.tap(BO, "play R2")
    assert places(evening.table) == {0: 1, 1: 2, 2: 3}
    rows = last_round_rows(evening.table)
    assert [(row.won, row.points) for row in rows] == [(True, 7), (False, 5), (False, 0)]
    assert tuple(row.total for row in rows) == totals
    first, second, third = (player.rating[1] for player in evening.table.players)
    assert first > second > third


async def test_whoever_reaches_the_limit_first_is_placed_last(evening):
    await evening.deal(FOURTEEN, FOURTEEN.replace("G", "B"), "R1 R2", mercy=15, target=0)
    await evening.tap(ADA, "draw")
    await evening.tap(BO, "draw")
    assert places(evening.table) == {2: 1, 1: 2, 0: 3}


@pytest.mark.parametrize(
    ("hand", "rules"), [("R3 G3 B9 B8", {"runs": True}), ("R7 G3 B9 B8", {"seven_swaps": True})]
)
async def test_one_timeout_finishes_a_forced_play(evening, hand, rules):
    await evening.deal(hand, "B1 B2 B4", "G1 G2 G4", forced_play=True, **rules)
    await evening.wait(TURN)
    assert (evening.round.turn, evening.round.prompt.kind, evening.sizes) == (1, "turn", [3, 3, 3])
