"""Slow tables, whose turns last an hour or more and whose players are seldom there at the same time."""

from dataclasses import replace

from bot.tables.table import Phase, Table

_HOUR = 60 * 60
SLOW_LOBBY_SECONDS = 48 * _HOUR
SLOW_HOST_SECONDS = 24 * _HOUR
SLOW_RESULT_SECONDS = 24 * _HOUR
UNREAD_RESULT_SECONDS = 7 * 24 * _HOUR
"""A match that has waited this long between rounds pauses, so that it cannot block its channel."""
LAST_SHARE = 1 / 4
"""The part of a wait that is left at the warning, and at least after a restart or an outage."""
LEAST_SECONDS_LEFT = 2 * 60
"""What a break leaves of a wait that has been put off before."""


def is_slow(table: Table) -> bool:
    return table.setup.slow


def with_time_to_act(table: Table, now: float, lost: float) -> Table:
    """The table after a break: its deadlines move by the time lost, and one that is close is put off.

    A wait is put off by much only once, or regular restarts could keep it from ever running out.
    """
    wait = (table.game.round_number, table.game.round.step) if table.match else (0, table.edition)
    active_at, asked_at = min(now, table.active_at + lost), min(now, table.asked_at + lost)
    table = replace(table, active_at=active_at, asked_at=asked_at, exposed_at=now)
    if table.match and table.game.round.over:  # nothing runs out
        return table

    def started(at: float, length: float) -> float:
        left = LEAST_SECONDS_LEFT if table.put_off == wait else length * LAST_SHARE
        return max(at, now + left - length)

    turn, in_lobby = table.setup.turn_seconds or 0, table.phase is Phase.LOBBY
    later = replace(
        table,
        active_at=started(active_at, SLOW_LOBBY_SECONDS if in_lobby else turn),
        asked_at=started(asked_at, SLOW_HOST_SECONDS if in_lobby else turn),
    )
    return table if later == table else replace(later, put_off=wait)


def may_deal_without_the_rest(table: Table, now: float) -> bool:
    """No timer takes a result away. After a day, those who have read it need not wait for the others."""
    return is_slow(table) and now >= table.asked_at + SLOW_RESULT_SECONDS


def keeping_the_result(table: Table) -> Table:
    """Before a deal: keep the round's result on the hand of whoever has not tapped Next round."""
    for seat, player in table.present.items():
        if is_slow(table) and player.user_id and not player.ready and player.unseen_from is None:
            table = table.with_player(seat, unseen_from=len(table.game.results))
    return table
