"""Which rounds count in a person's record against the computers, and which level to play next."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.ai.level import Level
from bot.engine.cards import Seat
from bot.store.results.practice import Record
from bot.tables.player import Presence
from bot.tables.table import Table

WINS_TO_MOVE_UP = 3
_LEVELS = list(Level)


class Solo(NamedTuple):
    """The only person at a table, and the level of their strongest opponent."""

    seat: Seat
    user_id: int
    level: Level


def solo(table: Table) -> Solo | None:
    """The lone person, or `None` if anyone else has sat here or they are not playing their own cards."""
    seats = [seat for seat, player in enumerate(table.players) if not player.level]
    if len(seats) != 1:
        return None
    person, side = table.players[seats[0]], table.setup.rules.side(seats[0])
    levels = [p.level for seat, p in enumerate(table.players) if p.level and seat not in side]
    if person.user_id is None or person.presence is not Presence.SEATED or person.away or not levels:
        return None
    return Solo(seats[0], person.user_id, max(levels, key=_LEVELS.index))


def won_last_round(table: Table, seat: Seat) -> bool:
    return seat in table.setup.rules.side(table.game.results[-1].winner)


def next_level(records: Mapping[str, Record], level: Level) -> Level | None:
    """The level above, once this one has been beaten often enough."""
    return next(iter(_LEVELS[_LEVELS.index(level) + 1 :]), None) if _beaten(records, level) else None


def usual_level(records: Mapping[str, Record]) -> Level:
    """The level above the highest that has been beaten often enough, and at first the easiest."""
    earned = (next_level(records, level) or level for level in _LEVELS if _beaten(records, level))
    return max(earned, key=_LEVELS.index, default=Level.EASY)


def _beaten(records: Mapping[str, Record], level: Level) -> bool:
    return records.get(level, Record()).wins >= WINS_TO_MOVE_UP
