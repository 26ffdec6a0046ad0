"""The turn timer around a call-out: it stands still for the vote, and then runs on from where it was."""

from bot.engine.prompts import Ballot
from bot.engine.round import Round
from bot.tables.table import Table

LEAST_SECONDS_LEFT = 10
"""After the vote, so that a call-out at the last moment cannot make someone miss their turn."""


def under_way(round: Round) -> bool:
    return isinstance(round.prompt, Ballot) and round.prompt.accuser is not None


def active_at(table: Table, now: float, after: Round) -> float:
    """When the last move counts as made. A vote is none, so it gives the other voters no more time."""
    return table.active_at if table.match and under_way(table.match.round) and under_way(after) else now


def asked_at(table: Table, now: float, after: Round) -> float:
    """When the prompt counts as put, once the table's round has become `after`."""
    before = table.match and table.match.round
    if not before:
        return now
    if not under_way(before):
        return table.asked_at if under_way(after) or before.step == after.step else now
    if under_way(after):
        return table.asked_at
    stood_still = min(now, table.asked_at + now - table.active_at)
    seconds = table.setup.turn_seconds
    if not seconds or after.over or after.turn != before.turn:
        return now
    return min(now, max(stood_still, now - seconds + LEAST_SECONDS_LEFT))
