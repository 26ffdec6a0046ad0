"""The evening's tally: the matches that each player has won since the first of a run of rematches."""

from bot.tables.kinds import HOUR
from bot.tables.player import Player
from bot.tables.table import Table

_LONGEST_BREAK = 6 * HOUR
"""After this long, a rematch at a live table begins a new evening."""


def _key(player: Player) -> str:
    return f"computer {player.name}" if player.level else str(player.user_id)


def wins(table: Table) -> list[int]:
    """By seat, with this match counted once it is won."""
    earlier, winners = dict(table.evening), table.match.winners if table.match else ()
    return [earlier.get(_key(player), 0) + (seat in winners) for seat, player in enumerate(table.players)]


def continued(tapped: Table, last_played: Table | None) -> Table:
    """The match whose tally goes on. Rematch on an older result must not lose the wins since."""
    same_company = last_played and last_played.kind.rematch and last_played.people.keys() & tapped.people
    return last_played if last_played and same_company else tapped


def carried(finished: Table, now: float) -> tuple[tuple[str, int], ...]:
    """The tally that a rematch starts with. Someone who sat this match out keeps their wins."""
    if finished.pace.live and now > finished.active_at + _LONGEST_BREAK:
        return ()
    seated = zip(finished.players, wins(finished), strict=True)
    tally = dict(finished.evening) | {_key(p): won for p, won in seated if won and (p.user_id or p.level)}
    return tuple(tally.items())
