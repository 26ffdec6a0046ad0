from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.tournament.seating import seat, table_sizes


def repeats(tables, earlier):
    met = Counter(pair for table in earlier for pair in combinations(sorted(table), 2))
    return sum(met[pair] for table in tables for pair in combinations(sorted(table), 2))


def games(people, count):
    """Each game's tables and those before it, with the standings shuffled in between."""
    ranked, earlier, rng = list(range(people)), [], Random(people)
    for _ in range(count):
        tables = seat(ranked, earlier)
        assert sorted(person for table in tables for person in table) == sorted(ranked)
        yield tables, list(earlier)
        earlier += tables
        rng.shuffle(ranked)


def test_any_field_sits_at_tables_of_three_to_five():
    for people in range(3, 65):
        sizes = table_sizes(people)
        assert sum(sizes) == people
        assert 3 <= min(sizes) <= max(sizes) <= min(5, min(sizes) + 1)


def test_with_no_repeats_to_avoid_people_sit_by_standing():
    assert seat([8, 7, 6, 5, 4, 3, 2, 1], [(8, 1), (7, 2)]) == [(8, 7, 6, 5), (4, 3, 2, 1)]


def test_a_repeat_moves_people_no_further_than_it_must():
    tables = seat(range(16), [(0, 1)])
    assert repeats(tables, [(0, 1)]) == 0
    assert tables[2:] == [(8, 9, 10, 11), (12, 13, 14, 15)]


@pytest.mark.parametrize(("people", "count"), [(16, 3), (23, 3), (24, 3), (40, 5), (64, 6)])
def test_nobody_meets_twice_in_a_large_field(people, count):
    assert [repeats(*game) for game in games(people, count)] == [0] * count


@pytest.mark.parametrize("people", [6, 7, 8, 9])
def test_two_tables_have_the_fewest_repeats_of_any_seating(people):
    for tables, earlier in games(people, 6):
        splits = ([one, set(range(people)) - set(one)] for one in combinations(range(people), len(tables[0])))
        assert repeats(tables, earlier) == min(repeats(split, earlier) for split in splits)
