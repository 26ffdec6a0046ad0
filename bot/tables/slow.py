"""Slow tables, whose turns last an hour or more and whose players are seldom there at the same time."""

from dataclasses import replace

from bot.tables.table import Phase, Table

_HOUR = 60 * 60
SLOW_TURN_SECONDS = _HOUR
SLOW_LOBBY_SECONDS = 48 * _HOUR
SLOW_HOST_SECONDS = 24 * _HOUR
SLOW_RESULT_SECONDS = 24 * _HOUR
LAST_SHARE = 1 / 4
"""The part of a wait that is left at the warning, and at least after a restart or an outage."""


def is_slow(table: Table) -> bool:
    return (table.setup.turn_seconds or 0) >= SLOW_TURN_SECONDS


def with_time_to_act(table: Table, now: float, lost: float) -> Table:
    """The table after a break: its deadlines move by the time lost, and none is left close.

    Starting them again, as a quick table does, would let a nightly restart put them off for ever.
    """

    def started(at: float, length: float) -> float:
        return min(now, max(at + lost, now - length * (1 - LAST_SHARE)))

    if table.phase is Phase.LOBBY:
        return replace(
            table,
            active_at=started(table.active_at, SLOW_LOBBY_SECONDS),
            asked_at=started(table.asked_at, SLOW_HOST_SECONDS),
        )
    length = SLOW_RESULT_SECONDS if table.game.round.over else table.setup.turn_seconds or 0
    return replace(
        table,
        active_at=started(table.active_at, length),
        asked_at=started(table.asked_at, length),
        exposed_at=now,
    )


def keeping_the_result(table: Table) -> Table:
    """Before a deal: keep the round's result on the hand of whoever has not tapped Next round."""
    for seat, player in table.present.items():
        if is_slow(table) and player.user_id and not player.ready and player.unseen_from is None:
            table = table.with_player(seat, unseen_from=len(table.game.results))
    return table
