"""Ridge regression. It is plain Python with exact sums, so that a fit does not depend on a maths library."""

from collections.abc import Sequence
from math import fsum
from operator import mul

Vector = Sequence[float]


def dot(one: Vector, other: Vector) -> float:
    return fsum(map(mul, one, other))


def regress(rows: Sequence[Vector], targets: Vector, ridge: float) -> list[float]:
    """The coefficients that best predict the targets from the rows. `ridge` pulls each towards zero."""
    columns = list(zip(*rows, strict=True))
    used = [place for place, column in enumerate(columns) if any(column)]
    products = {(a, b): dot(columns[a], columns[b]) for a in used for b in used if a <= b}
    equations = [
        [*(products[min(a, b), max(a, b)] + ridge * (a == b) for b in used), dot(columns[a], targets)]
        for a in used
    ]
    found = dict(zip(used, _solve(equations), strict=True))
    return [found.get(place, 0.0) for place in range(len(columns))]


def _solve(equations: list[list[float]]) -> list[float]:
    """By elimination. The matrix is positive definite, so no pivot is zero."""
    for place in range(len(equations)):
        pivot = [value / equations[place][place] for value in equations[place]]
        equations = [
            pivot if at == place else [value - row[place] * by for value, by in zip(row, pivot, strict=True)]
            for at, row in enumerate(equations)
        ]
    return [row[-1] for row in equations]
