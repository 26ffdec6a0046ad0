"""What happens to a lobby when its server turns dares off or on. A match under way keeps its deck."""

from dataclasses import replace

from bot.tables import lobby
from bot.tables.player import Caller
from bot.tables.table import Phase, Table


def withdraw(table: Table, now: float) -> Table:
    """Blank the deck's dares and written rules, and take out those that were brought. Approvals hold."""
    if table.phase is not Phase.LOBBY or not any(joker.has_dare for joker in table.jokers):
        return table
    players = (replace(p, brought=None) if p.brought and p.brought.has_dare else p for p in table.players)
    return replace(table, setup=table.setup.without_dares(), players=tuple(players))


def restore(table: Table, now: float, caller: Caller) -> Table:
    """Put the deck's dares back. Those who joined a lobby without them must approve."""
    if table.phase is not Phase.LOBBY or (setup := table.setup.with_dares()) == table.setup:
        return table
    return lobby.for_approval(replace(table, setup=setup), caller)
