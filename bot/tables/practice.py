"""Practice: dealing one person a round against computers, and which rounds count in their record."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from bot.ai.level import Level
from bot.engine.cards import ALL_JOKER_CARDS, Seat
from bot.engine.house_rules import PARTNERS_PLAYERS, SINGLE_ROUND
from bot.engine.jokers.joker import Joker
from bot.engine.match import Match
from bot.engine.refusal import Refused
from bot.store.results.practice import Record
from bot.store.setup import MOST_JOKERS, Place, Setup
from bot.tables import gameplay, lobby
from bot.tables.player import Caller, Player, Presence
from bot.tables.table import Phase, Table

OWN_SEAT = 0
_MOST_DEALS = 1000
"""How often to deal in search of a hand with the wanted Joker, which at least one deal in 60 has."""
_UNTIMED = {"turn_seconds": None, "match_minutes": None, "round_minutes": None, "bring_one": False}


def open_for(tables: Iterable[Table], user_id: int) -> Table | None:
    """The person's unfinished practice round."""
    return next((table for table in tables if table.kind.personal and table.host_id == user_id), None)


def with_joker(setup: Setup, place: Place) -> Setup:
    """The setup with this Joker in its deck. In a full deck it takes the last place."""
    if place.joker in setup.jokers:
        return setup
    return setup.with_places([*setup.places[: MOST_JOKERS - 1], place])


def dealt(
    now: float,
    caller: Caller,
    guild_id: int,
    channel_id: int,
    setup: Setup,
    level: Level,
    computers: int | None = None,
    holding: Joker | None = None,
) -> Table:
    """`holding` is a Joker of the setup that the person is to be dealt."""
    setup = setup.with_rules(target=SINGLE_ROUND).model_copy(update=_UNTIMED)
    computers = computers or (PARTNERS_PLAYERS - 1 if setup.rules.partners else 1)
    if not setup.rules.seats(computers + 1):
        raise Refused("practice-partners", count=PARTNERS_PLAYERS - 1)
    table = lobby.new_table(now, caller, guild_id, channel_id, "", setup)
    rivals = (Player(None, str(number + 1), level=level) for number in range(computers))
    table = replace(table, practice=True, phase=Phase.PLAYING, players=(*table.players, *rivals))
    wanted = ALL_JOKER_CARDS[setup.jokers.index(holding)] if holding in setup.jokers else None
    seed = lobby.new_seed()
    for attempt in range(_MOST_DEALS):
        match, events = Match.start(len(table.players), setup.rules, setup.jokers, f"{seed}/{attempt}")
        if wanted is None or wanted in match.round.hands[OWN_SEAT]:
            break
    return gameplay.advance(table, now, match, events)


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
