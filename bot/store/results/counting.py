"""What one match does to its players' records. Recording a match and recounting both go through `counted`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from bot.store.results.standings import Skill, Standing, rate, shown_rating


class Counts(StrEnum):
    """How a player's result in a rated match bears on the standings."""

    FULLY = auto()
    AGAINST_ONLY = auto()
    """They are charged a loss, and any fall in rating. They gain no win, rating, points or other count."""
    AS_OPPONENT = auto()
    """The others are rated against them, and their own record stays as it is."""
    FORFEITED = auto()
    """They are charged a loss to all the others, whatever their place, and nobody is rated against them."""
    LEFT_OUT = auto()
    """As if they had not played: their record stays as it is, and nobody is rated against them."""


@dataclass(frozen=True, slots=True)
class Tally:
    """What one player did in one match."""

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
    counts: Counts = Counts.FULLY


def contenders(placings: Sequence[Placing]) -> dict[int, Placing]:
    """The people who are rated against each other, by id and best first. It is empty if there is only one."""
    people = {
        placing.user_id: placing
        for placing in sorted(placings, key=lambda placing: (placing.place, placing.seat))
        if placing.user_id is not None and placing.counts is not Counts.LEFT_OUT
    }
    return people if len(people) > 1 else {}


def counted(people: Mapping[int, Placing], standings: Mapping[int, Standing]) -> list[Standing]:
    """The records that a match of these `contenders` changes, as they are after it."""
    rest = {key: placing for key, placing in people.items() if placing.counts is not Counts.FORFEITED}
    changed = _rated_together(rest, standings) if len(rest) > 1 else []
    last = max((placing.place for placing in people.values()), default=0) + 1
    for user_id, own in people.items():
        if user_id not in rest:
            as_if = {
                key: replace(
                    placing,
                    place=last if placing.side == own.side else placing.place,
                    counts=Counts.AGAINST_ONLY if key == user_id else Counts.AS_OPPONENT,
                )
                for key, placing in people.items()
            }
            changed += _rated_together(as_if, standings)
    return changed


def _rated_together(people: Mapping[int, Placing], standings: Mapping[int, Standing]) -> list[Standing]:
    sides: dict[int, list[Standing]] = {}
    for user_id, placing in people.items():
        sides.setdefault(placing.side, []).append(standings.get(user_id) or Standing(user_id))
    skills = rate(
        [[(standing.mu, standing.sigma) for standing in side] for side in sides.values()],
        [min(people[standing.user_id].place for standing in side) for side in sides.values()],
    )
    return [
        after
        for side, rated in zip(sides.values(), skills, strict=True)
        for before, skill in zip(side, rated, strict=True)
        if (after := _after(before, people[before.user_id], skill)) is not before
    ]


def _after(before: Standing, placing: Placing, skill: Skill) -> Standing:
    won = placing.place == 1
    if placing.counts is Counts.AS_OPPONENT:
        return before
    if placing.counts is Counts.AGAINST_ONLY:
        if skill[0] >= before.mu:
            if won:
                return before
            skill = before.mu, before.sigma
        placing, won = replace(placing, rounds_won=(), tally=Tally()), False
    streak, tally = before.streak + 1 if won else 0, placing.tally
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
        bluffs=before.bluffs + tally.bluffs,
        challenges=before.challenges + tally.challenges,
        challenges_won=before.challenges_won + tally.challenges_won,
        catches=before.catches + tally.catches,
    )
