"""`/uno hand`, `/uno leave` and `/uno stop`, which mean a person's practice round when no table fits."""

from bot.engine.refusal import Refused
from bot.interactions.answers import shelved_matches
from bot.interactions.tap import Tap
from bot.tables import practice
from bot.tables.table import Table
from cogs.play import hosting, more, move_buttons


async def hand(tap: Tap) -> None:
    table = _meant(tap)
    await (move_buttons.my_hand(tap, table.id) if table else move_buttons.hand_here(tap))


async def leave(tap: Tap) -> None:
    table = _meant(tap)
    await (more.ask_to_leave(tap, table.id) if table else hosting.leave(tap))


async def stop(tap: Tap) -> None:
    table = _meant(tap, needs_a_seat=not tap.caller.moderator)
    await (more.ask_to_leave(tap, table.id) if table else hosting.stop(tap))


def _meant(tap: Tap, *, needs_a_seat: bool = True) -> Table | None:
    """The caller's practice round, unless this channel has a table that the command could be about."""
    unfinished = practice.open_for(tap.app.open_tables, tap.caller.id)
    if not tap.in_server and not unfinished:
        raise Refused("needs-server")
    here = filter(None, (tap.app.open_tables.at(tap.channel_id), *shelved_matches(tap)))
    taken = any(not needs_a_seat or table.seat_of(tap.caller.id) is not None for table in here)
    return None if taken else unfinished
