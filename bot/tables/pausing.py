"""Pausing, shelving, resuming and stopping."""

from dataclasses import replace

from bot.engine.refusal import Refused
from bot.tables import conduct
from bot.tables.player import Caller
from bot.tables.table import Act, Ending, Noted, PauseReason, Phase, Table


def halt(table: Table, now: float, reason: PauseReason | None = None) -> Table:
    return replace(
        table,
        phase=Phase.PAUSED,
        pause_reason=reason,
        active_at=now,
        time_limits=table.time_limits.stopped(now),
    )


def pause(table: Table, now: float, caller: Caller) -> Table:
    table.require_host(caller)
    table.require_playing()
    return halt(conduct.halting(table, caller, Act.PAUSED), now, PauseReason.ASKED)


def shelve(table: Table, now: float) -> Table:
    """Shelve a paused match to free its channel. Anyone may, since nothing is lost by it."""
    if not table.paused:
        raise Refused("not-paused")
    return replace(table, phase=Phase.SHELVED)


def resume(table: Table, now: float, caller: Caller) -> Table:
    if not table.paused:
        raise Refused("not-paused")
    table.require_player_or_moderator(caller)
    # Nobody is away any more: after a week, a computer should not start on their cards unasked.
    table = with_time_again(replace(table.with_everyone(timeouts=0), phase=Phase.PLAYING), now)
    table = replace(table, time_limits=table.time_limits.started(now))
    player = table.people.get(caller.id)
    return table.noting(Noted.RESUMED, player.name, caller.id) if player else table


def with_time_again(table: Table, now: float) -> Table:
    """Restart every clock that runs against a player."""
    return replace(table, active_at=now, asked_at=now, exposed_at=now)


def stop(table: Table, now: float, caller: Caller) -> Table:
    table.require_in_charge(caller)
    return conduct.halting(table, caller, Act.STOPPED).ended(Ending.STOPPED)
