"""`Same as last time`: a lobby takes the setup of its host's last match, its computers and Casual."""

from dataclasses import replace

from bot.ai.level import Level
from bot.engine.house_rules import MOST_PLAYERS
from bot.store.current_setups import LastMatch
from bot.store.setups.rule_changes import choices_in
from bot.tables import lobby, rated
from bot.tables.player import Caller
from bot.tables.table import Table


def to_remember(table: Table) -> LastMatch:
    return LastMatch(table.setup, table.casual, [player.level for player in table.players if player.level])


def would_change(table: Table, last: LastMatch) -> bool:
    other_setup = last.setup.without_origins() != table.setup.without_origins()
    return other_setup or (last.casual and not table.casual) or bool(_computers_to_add(table, last))


def repeat(table: Table, now: float, caller: Caller, last: LastMatch) -> Table:
    """Casual and computers that were chosen in this lobby stay."""
    table = replace(lobby.change_setup(table, now, caller, last.setup), chosen=choices_in(last.setup))
    table = rated.set_casual(table, now, caller, table.casual or last.casual)
    for level in _computers_to_add(table, last):
        table = lobby.add_computer(table, now, caller).with_player(len(table.players), level=Level(level))
    return table


def _computers_to_add(table: Table, last: LastMatch) -> list[str]:
    has_some = any(player.level for player in table.players)
    return [] if has_some else last.computers[: MOST_PLAYERS - len(table.players)]
