"""Skill ratings, by openskill's Plackett-Luce model."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

Skill = tuple[float, float]
"""The estimate and its uncertainty: mu and sigma."""

_MODEL = PlackettLuce()
NEWCOMER: Skill = (_MODEL.mu, _MODEL.sigma)


def shown_rating(skill: Skill) -> int:
    """The rating that people see, 1000 at first. It ignores uncertainty, so that a loss never raises it."""
    return round(skill[0] * 1000 / _MODEL.mu)


def rate(sides: Sequence[Sequence[Skill]], places: Sequence[int]) -> list[list[Skill]]:
    if len(sides) < 2:  # two partners against computers
        return [list(side) for side in sides]
    teams = [[_MODEL.rating(mu=mu, sigma=sigma) for mu, sigma in side] for side in sides]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [[(player.mu, player.sigma) for player in team] for team in rated]
