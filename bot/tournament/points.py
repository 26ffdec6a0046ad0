"""Points by place, the standings, and the rule for ties."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.tournament.night import FINAL, Attendance, Entrant, Finish, Night

POINTS = {3: (10, 5, 1), 4: (10, 6, 4, 1), 5: (10, 7, 5, 3, 1)}
"""By the size of the table. The average is nearly the same at each, so no size is worth hoping for."""
MOST_POINTS = 10


@dataclass(frozen=True, slots=True)
class Standing:
    entrant: Entrant
    points: int
    wins: int


def finishes(ranks: Mapping[int, tuple[int, ...]], seats: int) -> tuple[Finish, ...]:
    """Place entrants by rank, lowest first. Equals share the better place and its points."""
    order = sorted(ranks.values())
    places = {entrant: order.index(rank) for entrant, rank in ranks.items()}
    return tuple(Finish(entrant, place + 1, POINTS[seats][place]) for entrant, place in places.items())


def standings(night: Night, *, with_removed: bool = False) -> list[Standing]:
    """Everyone who has come, best first. Those who finished the final lead, in its order.

    Ties go to more wins, then to more points in the latest game, and so on back, then to the earlier sign-up.
    """
    earned = {
        (finish.entrant, sitting.game): finish
        for sitting in night.sittings
        if sitting.number != FINAL
        for finish in sitting.finishes or ()
    }
    in_final = {each.entrant: each.place for each in (night.final and night.final.finishes) or ()}
    seated = {number for sitting in night.sittings for number in sitting.entrants}
    ranked = []
    for entrant in night.who(Attendance.HERE, Attendance.GONE, *[Attendance.REMOVED] * with_removed):
        if entrant.attendance is Attendance.HERE or entrant.number in seated:
            games = [earned.get((entrant.number, game)) for game in range(night.game, 0, -1)]
            points = [game.points if game else 0 for game in games]
            wins = sum(game.place == 1 for game in games if game)
            final = (entrant.number in in_final, -in_final.get(entrant.number, 0))
            key = (final, sum(points), wins, points, -entrant.number)
            ranked.append((key, Standing(entrant, sum(points), wins)))
    return [standing for _, standing in sorted(ranked, key=lambda each: each[0], reverse=True)]
