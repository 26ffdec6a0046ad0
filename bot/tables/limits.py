"""How many tables may be open at once. Lobbies, paused matches and shelved matches all count.

Practice rounds are counted apart: a person has one.
"""

from collections.abc import Iterable

from bot.engine.refusal import Refused
from bot.tables.table import Table

MOST_FOR_A_PERSON = 25
"""Seats, in all servers together. Counting only hosts would let tables be handed to a second account."""
MOST_FOR_A_SERVER = 1000
_CHANNELS_NAMED = 3


def check_person(tables: Iterable[Table], user_id: int) -> None:
    """Refuse another seat to someone at the limit, naming the channels of their longest unused tables."""
    tables = (table for table in tables if table.kind.in_channel)
    theirs = [table for table in tables if table.seat_of(user_id) is not None and user_id in table.people]
    if len(theirs) >= MOST_FOR_A_PERSON:
        theirs.sort(key=lambda table: table.active_at)
        channels = list(dict.fromkeys(f"<#{table.channel_id}>" for table in theirs))[:_CHANNELS_NAMED]
        raise Refused("too-many-seats", most=MOST_FOR_A_PERSON, channels=", ".join(channels))


def check_new_table(tables: Iterable[Table], new: Table) -> None:
    """Refuse a table that would take its server, or someone seated at it, over the limit."""
    tables = [table for table in tables if table.kind.personal == new.kind.personal]
    if new.kind.personal:
        if any(table.host_id == new.host_id for table in tables):
            raise Refused("practice-open")
        return
    for user_id in new.people:
        check_person(tables, user_id)
    if sum(table.guild_id == new.guild_id for table in tables) >= MOST_FOR_A_SERVER:
        raise Refused("too-many-tables", most=MOST_FOR_A_SERVER)
