"""Recording rounds and matches, inside the transaction that saves the move which ended them."""

from collections.abc import Sequence
from dataclasses import asdict, astuple, dataclass, replace
from typing import get_args

from bot.store.database import Transaction
from bot.store.ratings import Skill, rate, shown_rating
from bot.store.standings import COLUMNS, ONE_STANDING, Period, Standing, period_key


@dataclass(frozen=True, slots=True)
class RoundRow:
    seat: int
    user_id: int | None
    won: bool
    points: int
    total: int


@dataclass(frozen=True, slots=True)
class Tally:
    bluffs: int = 0
    challenges: int = 0
    challenges_won: int = 0
    catches: int = 0


@dataclass(frozen=True, slots=True)
class Placing:
    seat: int
    side: int
    """Identifies a side: partners have the same one."""
    user_id: int | None
    name: str
    place: int
    total: int
    rounds: int
    rounds_won: tuple[int, ...]
    """The points of each round won."""
    tally: Tally


async def record_round(
    transaction: Transaction, guild_id: int, table_id: int, number: int, rows: Sequence[RoundRow]
) -> None:
    await transaction.executemany(
        "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [(guild_id, table_id, number, *astuple(row)) for row in rows],
    )


async def record_match(
    transaction: Transaction, guild_id: int, table_id: int, placings: Sequence[Placing], now: float
) -> dict[int, tuple[int, int]]:
    """Record a match, if two people played in it. Returns the all-time rating before and after, by seat."""
    await transaction.executemany(
        "INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(guild_id, table_id, p.seat, p.user_id, p.place, p.total, now) for p in placings],
    )
    people = {placing.user_id: placing for placing in placings if placing.user_id is not None}
    if len(people) < 2:
        return {}
    changes = {
        period: await _update(transaction, guild_id, period_key(period, now), people)
        for period in get_args(Period)
    }
    return changes["all"]


async def _update(
    transaction: Transaction, guild_id: int, key: str, people: dict[int, Placing]
) -> dict[int, tuple[int, int]]:
    sides: dict[int, list[Standing]] = {}
    for user_id, placing in people.items():
        rows = list(await transaction.execute_fetchall(ONE_STANDING, (guild_id, key, user_id)))
        sides.setdefault(placing.side, []).append(Standing(*rows[0]) if rows else Standing(user_id))
    skills = rate(
        [[(standing.mu, standing.sigma) for standing in side] for side in sides.values()],
        [min(people[standing.user_id].place for standing in side) for side in sides.values()],
    )
    pairs = [
        (before, _counted(before, people[before.user_id], skill))
        for side, rated in zip(sides.values(), skills, strict=True)
        for before, skill in zip(side, rated, strict=True)
    ]
    values = ", ?" * len(COLUMNS.split())
    await transaction.executemany(
        f"INSERT OR REPLACE INTO standings (guild_id, period, {COLUMNS}) VALUES (?, ?{values})",
        [(guild_id, key, *astuple(after)) for _, after in pairs],
    )
    return {people[before.user_id].seat: (before.rating, after.rating) for before, after in pairs}


def _counted(before: Standing, placing: Placing, skill: Skill) -> Standing:
    won = placing.place == 1
    streak = before.streak + 1 if won else 0
    return replace(
        before,
        name=placing.name,
        mu=skill[0],
        sigma=skill[1],
        rating=shown_rating(skill),
        matches=before.matches + 1,
        wins=before.wins + won,
        points=before.points + sum(placing.rounds_won),
        rounds=before.rounds + placing.rounds,
        rounds_won=before.rounds_won + len(placing.rounds_won),
        best_round=max((before.best_round, *placing.rounds_won)),
        streak=streak,
        best_streak=max(before.best_streak, streak),
        **{name: getattr(before, name) + count for name, count in asdict(placing.tally).items()},
    )
