"""Whether a match is rated, and why not: the host's choice, the server's, and how it went."""

from dataclasses import replace

from bot.engine.house_rules import SINGLE_ROUND
from bot.store.current_jokers import up_to_date
from bot.store.setup import Setup
from bot.store.store import Store
from bot.tables import lobby
from bot.tables.player import Caller
from bot.tables.table import Phase, Table, Unrated


def set_casual(table: Table, now: float, caller: Caller, casual: bool) -> Table:
    """Like a change of rules, this must be approved by everyone who has joined."""
    table = lobby.hosted(table, now, caller)
    return table if casual == table.casual else lobby.for_approval(replace(table, casual=casual), caller)


async def with_servers_choice(store: Store, before: Table | None, table: Table) -> Table:
    """Set `excluded` only for a new table or new rules, so it never changes after someone has approved."""
    if table.practice or (before and (before.match or before.edition == table.edition)):
        return table
    server, excluded = await store.servers.get(table.guild_id), None
    if server.rated == "events" and table.event_id is None:
        excluded = Unrated.NOT_AN_EVENT
    elif server.rated == "default_rules":
        usual = await up_to_date(store, table.guild_id, server.setup)
        excluded = None if _game(usual) == _game(table.setup) else Unrated.OTHER_RULES
    return table if excluded is table.excluded else replace(table, excluded=excluded)


def _game(setup: Setup) -> object:
    """A setup without its length and its timers."""
    return (
        setup.with_rules(target=SINGLE_ROUND).rules,
        sorted(j.model_dump_json() for j in setup.jokers),
        setup.bring_one,
    )


def ruled_out(table: Table) -> Unrated | None:
    """Why the match is not rated, however it goes."""
    return table.excluded or (Unrated.CASUAL if table.casual else None)


def why_unrated(table: Table) -> Unrated | None:
    """For a lobby as it stands, or for a finished match as it was recorded."""
    if any(player.rating for player in table.players):
        return None
    if reason := ruled_out(table):
        return reason
    dealt = table.players[: len(table.match.totals)] if table.match else table.players
    if sum(player.level is None for player in dealt) < 2:
        return Unrated.TOO_FEW_PEOPLE
    if table.phase is not Phase.OVER:
        return None
    return Unrated.INTERRUPTED if table.match and table.match.results else Unrated.NO_ROUND
