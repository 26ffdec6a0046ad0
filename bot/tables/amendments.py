"""Which of a lobby's terms have changed, for the people who have yet to approve them."""

from dataclasses import replace
from zlib import crc32

from bot.engine.jokers.joker import Joker
from bot.engine.ruleset import ruleset_of
from bot.tables.table import Phase, Table

TIMERS = ("turn_seconds", "match_minutes", "round_minutes")


def key_of(joker: Joker) -> str:
    """Stands for a Joker in `Table.amended`, which must hold nobody's writing."""
    return f"joker-{crc32(joker.model_dump_json().encode())}"


def _terms(table: Table) -> dict[str, object]:
    keys = [key_of(joker) for joker in table.jokers]
    return {
        "deck": table.setup.rules.deck,  # first, since it matters most
        **{key: keys.count(key) for key in keys},
        **dict(ruleset_of(table.setup.rules).rules),
        **{key: getattr(table.setup, key) for key in (*TIMERS, "bring_one")},
        "rated": (table.casual, table.excluded),
    }


def _with_unread(before: Table, table: Table) -> Table:
    """Update each player's `unread` Jokers, and give back their approval once all of those have gone.

    Someone who has anything else to approve, such as a changed rule, has no `unread` and must tap Approve.
    """
    if before.edition == table.edition and not any(player.unread for player in table.players):
        return table
    same_rules = before.edition == table.edition or (
        (before.setup, before.casual, before.excluded) == (table.setup, table.casual, table.excluded)
    )
    written = {user_id: key_of(each.brought) for user_id, each in table.people.items() if each.brought}
    for seat, player in enumerate(table.players):
        was = before.people.get(player.user_id or 0)
        if player.approved or not (same_rules and was and (was.approved or was.unread)):
            table = table.with_player(seat, unread=()) if player.unread else table
            continue
        unread = tuple(
            key
            for writer, key in written.items()
            if key in was.unread
            or (writer != player.user_id and before.people[writer].brought != table.people[writer].brought)
        )
        table = table.with_player(seat, unread=unread, approved=not unread)
    return table


def noted(before: Table | None, table: Table) -> Table:
    """Add to `amended` what this change did. It starts afresh once nobody is left to be told."""
    if table.phase is not Phase.LOBBY:
        return replace(table, amended=()) if table.amended else table
    if before is None:
        return table
    table = _with_unread(before, table)
    old, new = _terms(before), _terms(table)
    changed = [key for key in new if old.get(key) != new[key]]
    changed += ["jokers"] if old.keys() - new.keys() else []
    untold = table.expected or not all(player.approved for player in table.players)
    kept = (key for key in table.amended if key in new or key == "jokers")
    return replace(table, amended=tuple(dict.fromkeys((*changed, *kept))) if untold else ())
