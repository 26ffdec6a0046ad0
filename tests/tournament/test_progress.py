"""A night's rules, with no storage and no Discord."""

from dataclasses import replace

import pytest

from bot.engine.refusal import Refused
from bot.tables.player import Caller
from bot.tables.table import Ending
from bot.tournament import entries, games, progress
from bot.tournament.night import Attendance, Finish, Outcome, Sitting, Stage
from bot.tournament.points import finishes, standings
from tests.tournament.sample_nights import NOW, SETUP, begun, signed_up


def with_table(night):
    table = games.dealt(night, games.to_open(night), 9, SETUP, NOW)
    return games.opened(night, NOW, table), table


def played(night):
    """At each table, whoever signed up later does better."""
    for sitting in night.current:
        ranks = {number: (-number,) for number in sitting.entrants}
        night = progress.after_a_table(night.with_sitting(sitting, finishes=finishes(ranks, len(ranks))), NOW)
    return progress.advance(night, NOW + progress.BREAK_SECONDS)


def test_equal_places_share_the_better_points():
    shared = finishes({1: (1, 0), 2: (2, 7), 3: (2, 7), 4: (2, 9)}, 4)
    assert [(each.place, each.points) for each in shared] == [(1, 10), (2, 6), (2, 6), (4, 1)]


def test_ties_go_to_wins_then_the_latest_game_then_the_earlier_sign_up():
    first = (Finish(1, 2, 6), Finish(2, 3, 4), Finish(3, 3, 4), Finish(4, 1, 10))
    second = (Finish(1, 3, 4), Finish(2, 2, 6), Finish(3, 2, 6))
    sittings = (Sitting(1, 1, (1, 2, 3, 4), finishes=first), Sitting(2, 1, (1, 2, 3), finishes=second))
    ranked = standings(replace(begun(4), sittings=sittings))
    assert [(each.entrant.number, each.points) for each in ranked] == [(4, 10), (2, 10), (3, 10), (1, 10)]


def test_one_table_needs_no_final():
    night = played(played(begun(5)))
    assert (night.stage, night.final, night.champion) == (Stage.OVER, None, 5)


def test_the_best_four_who_are_here_play_a_final_that_alone_decides():
    night = begun(8, games=1)
    night = played(entries.leave(night, NOW, 8))
    assert night.final.entrants == (4, 3, 7, 2)
    assert played(night).champion == 7


def test_only_those_who_confirm_or_have_just_signed_up_are_seated():
    night = entries.join(signed_up(5, at=NOW - 3600), NOW - 60, Caller(6, "P6"))
    night = progress.time_to_confirm(progress.advance(night, NOW), NOW)
    for user_id in (1, 2, 3):
        night = entries.join(night, NOW, Caller(user_id, ""))
    assert progress.advance(night, NOW + 1) == night
    [sitting] = progress.advance(night, NOW + progress.ROLL_CALL_SECONDS).current
    assert sitting.entrants == (1, 2, 3, 6)


def test_the_sixty_fifth_is_refused_until_a_no_show_gives_up_a_place():
    night = signed_up(64)
    with pytest.raises(Refused, match="event-full"):
        entries.join(night, NOW, Caller(65, "Late"))
    night = progress.start_early(night.with_entrant(night.entrant(7), signed_at=0), NOW)
    night = entries.join(progress.start_early(night, NOW), NOW, Caller(65, "Late"))
    assert (night.entrant(7), len(night.entrants)) == (None, 64)


def test_a_table_is_opened_once_and_scored_once():
    night, table = with_table(begun(8))
    with pytest.raises(Refused):
        games.opened(night, NOW, table)
    over = replace(table, match=table.game.call_round()[0]).ended(Ending.WON)
    scored = games.closed(night, NOW, over)
    [winner] = [each.entrant for each in scored.current[0].finishes if each.place == 1]
    assert winner == over.players[over.game.winners[0]].user_id
    assert games.closed(scored, NOW, over.with_everyone(timeouts=2)) == scored


def test_computers_earn_nothing_for_themselves_or_for_someone_away():
    night = entries.leave(entries.leave(begun(4), NOW, 3), NOW, 4)
    night, table = with_table(night)
    assert [bool(player.level) for player in table.players] == [False, False, True]
    night = games.closed(night, NOW, table.with_player(0, timeouts=2).ended(Ending.WON))
    assert night.current[0].finishes == (Finish(2, 1, 10),)
    assert night.entrant(1).attendance is Attendance.GONE


def test_a_weekly_night_stops_after_three_weeks_that_did_not_come_about():
    night, weeks = signed_up(0, weekly=True), 0
    while night:
        night = progress.advance(night, night.start.moment + progress.MISSED_SECONDS)
        assert night.outcome is Outcome.MISSED
        night, weeks = progress.next_week(night, night.start.moment), weeks + 1
    assert weeks == 3
