"""The house rule "everyone brings one": in a lobby, each seated person may add a Joker to the deck.

It belongs to their seat, so it leaves when they do, and reaches no preset and no rematch.
"""

from dataclasses import replace

from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused
from bot.store.setup import MOST_JOKERS
from bot.tables import lobby
from bot.tables.player import Caller
from bot.tables.table import Table


def bring(table: Table, now: float, caller: Caller, joker: Joker) -> Table:
    """Add the Joker, in place of any that they brought before. The other people must then approve."""
    used, seat = lobby.in_use(table, now, caller), table.require_seat(caller)
    if not table.setup.bring_one:
        raise Refused("bringing-off")
    if table.players[seat].brought == joker:
        return table
    table = used.with_player(seat, brought=joker)
    if len(table.jokers) > MOST_JOKERS:
        raise Refused("deck-full", most=MOST_JOKERS)
    players = (p if p.user_id in (None, caller.id) else replace(p, approved=False) for p in table.players)
    return replace(table, players=tuple(players), edition=table.edition + 1)


def take_out(table: Table, now: float, caller: Caller, user_id: int) -> Table:
    """Take out the caller's own Joker or, for the host, anyone's. Approvals hold for those that remain."""
    used, seat = lobby.in_use(table, now, caller), table.seat_of(user_id)
    if user_id != caller.id:
        table.require_host(caller)
    return used.with_player(seat, brought=None) if seat is not None and table.players[seat].brought else table
