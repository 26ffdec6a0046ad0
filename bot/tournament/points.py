"""Points by place, the standings, and who wins a night by the principles in `bot/tables/fairness.py`."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.tournament.night import FINAL, Attendance, Entrant, Finish, Night, Sitting

POINTS = {3: (10, 5, 1), 4: (10, 6, 4, 1), 5: (10, 7, 5, 3, 1)}
"""By the size of the table. The average is nearly the same at each, so no size is worth hoping for."""
MOST_POINTS = 10
FINALISTS = 4
MOST_REMOVED = 1 / 4
"""The share of the field that can be removed before the title is no longer a contest."""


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


def finalists(night: Night) -> list[Entrant]:
    """Those who would play the final as things stand, best first."""
    if _too_many_removed(night):
        return []
    return [each for each in _qualified(night) if each.attendance is Attendance.HERE]


def champion(night: Night) -> Entrant | None:
    """The winner of a night that has no more to play. They must have played a game to its end."""
    winner = _final_winner(night, night.final) if night.final else _sure_leader(night)
    if winner is None or (not night.final and _too_many_removed(night)):
        return None
    return winner if any(each.played_out_by(winner.number) for each in night.sittings) else None


def _contenders(night: Night) -> list[Entrant]:
    """Those who have a place in some game and are no referee, best first, even if they were removed."""
    placed = {finish.entrant for sitting in night.sittings for finish in sitting.finishes or ()}
    ranked = (each.entrant for each in standings(night, with_removed=True))
    return [each for each in ranked if each.number in placed and not each.interfered]


def _qualified(night: Night) -> list[Entrant]:
    """A removed player's seat stays empty, since the referee may be the next in line's second account."""
    return [each for each in _contenders(night) if each.attendance is not Attendance.GONE][:FINALISTS]


def _final_winner(night: Night, final: Sitting) -> Entrant | None:
    """Nobody, if a stop or a removal may have decided the final."""
    best = next(iter(_contenders(night)), None)
    if best is None or best.attendance is Attendance.REMOVED or final.disturbed:
        return None
    return best if final.finish_of(best.number) and best.number not in final.idle else None


def _sure_leader(night: Night) -> Entrant | None:
    """The leader of a night without a final, unless a stop or a removal may be why they lead."""
    all_played = night.one_table and night.game == night.plan.games
    field = _contenders(night) if all_played else _qualified(night)
    if not field or field[0].attendance is Attendance.REMOVED or not (all_played or len(field) == 1):
        return None
    leader = field[0]
    earned = (each.finish_of(leader.number) for each in night.sittings if not each.disturbed)
    least = sum(finish.points for finish in earned if finish)
    rivals = (each for each in night.entrants if each != leader and night.has_seated(each))
    return None if any(_could_have_passed(night, rival, least) for rival in rivals) else leader


def _could_have_passed(night: Night, rival: Entrant, points: int) -> bool:
    """Whether they would have more points, had they won every game that was disturbed or taken from them."""
    removed = rival.attendance is Attendance.REMOVED
    sittings = [each for each in night.sittings if rival.number in each.entrants]
    in_doubt = sum(each.disturbed for each in sittings)
    in_doubt += night.plan.games - sittings[-1].game if removed else 0
    earned = (each.finish_of(rival.number) for each in sittings if not each.disturbed)
    return in_doubt > 0 and in_doubt * MOST_POINTS + sum(each.points for each in earned if each) >= points


def _too_many_removed(night: Night) -> bool:
    field = [each for each in night.entrants if night.has_seated(each)]
    return sum(each.attendance is Attendance.REMOVED for each in field) > len(field) * MOST_REMOVED
