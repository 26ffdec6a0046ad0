"""Who at a table only watches, and what becomes of a game that only computers are left in."""

from bot.engine.cards import Seat
from bot.tables.player import Player
from bot.tables.table import Phase, Table


def eliminated(table: Table) -> dict[Seat, int]:
    """Those who are out of the match, with the round in which they went."""
    return table.match.eliminated if table.match else {}


def contenders(table: Table) -> dict[int, Player]:
    """The people who would be dealt into another round, by user id."""
    out = {table.players[seat].user_id for seat in eliminated(table)}
    return {user_id: player for user_id, player in table.people.items() if user_id not in out}


def only_watchers(table: Table) -> bool:
    """Whether there are people at the table, and all of them are out of the match."""
    return bool(table.people) and not contenders(table)


def only_computers_in_round(table: Table) -> bool:
    if table.phase is not Phase.PLAYING or table.game.round.over:
        return False
    return all(table.players[seat].level for seat in table.game.round.order)
