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


def noted(before: Table | None, table: Table) -> Table:
    """Add to `amended` what this change did. It starts afresh once nobody is left to be told."""
    if table.phase is not Phase.LOBBY:
        return replace(table, amended=()) if table.amended else table
    if before is None:
        return table
    old, new = _terms(before), _terms(table)
    changed = [key for key in new if old.get(key) != new[key]]
    changed += ["jokers"] if old.keys() - new.keys() else []
    untold = table.expected or not all(player.approved for player in table.players)
    kept = (key for key in table.amended if key in new or key == "jokers")
    return replace(table, amended=tuple(dict.fromkeys((*changed, *kept))) if untold else ())
