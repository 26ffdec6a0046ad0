"""A change to the engine leaves every pinned game exactly as it was."""

import pytest

from tests.engine.pinned_games import DIGESTS, GAMES, play

BATCH = 30


@pytest.mark.parametrize("first", range(0, GAMES, BATCH))
def test_seeded_matches_go_as_they_always_have(first):
    pinned = DIGESTS.read_text().splitlines()[first : first + BATCH]
    assert [play(number) for number in range(first, first + BATCH)] == pinned
