"""Who sits with whom: near their own standing, and with as few repeated opponents as a search finds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations

SMALLEST_TABLE, USUAL_TABLE = 3, 4
_MOST_SWAPS = 200
_RESTING_SWAPS = 12
"""For this many swaps nobody returns to a table they left, so that the search gets out of dead ends."""

Tables = list[tuple[int, ...]]


def table_sizes(people: int) -> list[int]:
    """As near to four as they can be, and within one of each other."""
    tables = max(1, (people + USUAL_TABLE // 2) // USUAL_TABLE)
    return [people // tables + (number < people % tables) for number in range(tables)]


def seat(ranked: Sequence[int], earlier: Iterable[Sequence[int]]) -> Tables:
    """Seat people, given best first. `earlier` is every table so far.

    It starts from tables in order of standing. Each step makes the swap that removes most repeats and,
    among those, moves people least far from where their standing put them.
    """
    met = Counter(pair for table in earlier for pair in permutations(table, 2))
    sizes = table_sizes(len(ranked))
    home = [number for number, size in enumerate(sizes) for _ in range(size)]
    meetings = [[met[one, other] for other in ranked] for one in ranked]
    best = _search(home, meetings) if len(sizes) > 1 else home
    return [tuple(p for p, at in zip(ranked, best, strict=True) if at == n) for n in range(len(sizes))]


def _search(home: list[int], meetings: list[list[int]]) -> list[int]:
    """A tabu search, which may miss the best seating. It gives a table for each place in the standings."""
    at, people = list(home), range(len(home))
    known = [[0] * (home[-1] + 1) for _ in people]  # a person's past meetings with those at each table
    for one, other in permutations(people, 2):
        known[one][at[other]] += meetings[one][other]
    cost = (sum(known[one][at[one]] for one in people) // 2, 0)
    best, least = list(at), cost
    rests_until: dict[tuple[int, int], int] = {}

    def cost_after(one: int, other: int) -> tuple[int, int]:
        here, there = at[one], at[other]
        gained = known[one][there] + known[other][here] - 2 * meetings[one][other]
        further = (there - home[one]) ** 2 + (here - home[other]) ** 2
        return (
            cost[0] + gained - known[one][here] - known[other][there],
            cost[1] + further - (here - home[one]) ** 2 - (there - home[other]) ** 2,
        )

    for step in range(_MOST_SWAPS):
        swaps = [
            (cost_after(one, other), one, other)
            for one in people
            if known[one][at[one]]
            for other in people
            if at[one] != at[other] and rests_until.get((one, at[other]), 0) <= step
        ]
        if not swaps:
            break
        cost, one, other = min(swaps)
        for mover, (left, joined) in ((one, (at[one], at[other])), (other, (at[other], at[one]))):
            at[mover], rests_until[mover, left] = joined, step + _RESTING_SWAPS
            for person in people:
                known[person][left] -= meetings[person][mover]
                known[person][joined] += meetings[person][mover]
        if cost < least:
            best, least = list(at), cost
    return best
