"""Making a forced move for a person who has asked for that in their settings."""

from contextlib import suppress
from functools import partial

from bot.engine.refusal import Refused
from bot.publishing.waits import THINKING_SECONDS, Wait, last_call
from bot.store.preferences import PersonSettings
from bot.tables import forced_moves
from bot.tables.open_tables import OpenTables

_LONGEST_UNTIMED_PAUSE = 60 * 60


def moves_at(wait: Wait, settings: PersonSettings) -> float | None:
    """When the awaited move is to be made for the person, if it is.

    Others can see that a mention has not come, so the pause never outlasts the wait for one.
    """
    table = wait.board.table
    seat = table.seat_of(wait.user_id)
    if settings.forced_moves != "auto" or seat is None or not forced_moves.forced_move(table, seat):
        return None
    start = max(wait.began, table.active_at)
    latest = last_call(table) or start + _LONGEST_UNTIMED_PAUSE
    if settings.reminders != "never" and not wait.by_dm(settings):
        if not table.pace.live:
            return None
        latest = min(latest, wait.began + THINKING_SECONDS)
    if latest - start < 2 * forced_moves.SHORTEST_PAUSE:
        return None
    return start + forced_moves.pause(table, seat, wait.hand.attention.thinks, latest - start)


async def move_for(open_tables: OpenTables, wait: Wait) -> None:
    """Make the move, unless the table is cut off or changes first."""
    table = wait.board.table
    seat = table.seat_of(wait.user_id)
    if seat is None or (open_tables.connection and open_tables.connection.cuts_off(table)):
        return
    if action := forced_moves.forced_move(table, seat):
        make = partial(forced_moves.make, seat=seat, action=action)
        with suppress(Refused):
            await open_tables.change(
                table.id,
                f"{seat} {action}",
                lambda current, now: make(current, now) if current is table else current,
            )
