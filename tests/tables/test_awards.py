"""Awards in random matches, held against the events that the engine told."""

import pytest

from bot.engine.events import EventKind
from bot.engine.house_rules import MOST_PLAYERS
from bot.engine.jokers.gallery import DEFAULT_JOKERS
from bot.engine.match import Match
from bot.store.setups.styles import STYLES
from bot.tables import gameplay
from bot.tables.awards import MOST_AWARDS, awards
from tests.engine.strategies import random_play
from tests.screens.checks import table_for
from tests.sizes import sized


@pytest.mark.parametrize("players", [3, MOST_PLAYERS])
@pytest.mark.parametrize("style", ["official", "chaos", "no_mercy"])
def test_awards_are_true_and_spread(style, players):
    rules, given = STYLES[style].model_copy(update={"target": 0}), 0
    for seed in range(sized(2, long=50) * (3 if players == 3 else 1)):  # of three, two often leave
        match, _ = Match.start(players, rules, DEFAULT_JOKERS, str(seed))
        table, events = table_for(match), []
        for move in random_play(match, 3000):
            table = gameplay.advance(table, 2e9, move.after, move.events)
            events += move.events
            assert table.game.winners or awards(table) == []
        told = awards(table)
        given += len(told)
        assert len({award.name for award in told}) == len(told) <= MOST_AWARDS
        assert sum(award.seat in table.game.winners for award in told) <= 1
        for award in told:
            own = [event.did for event in events if event.seat == award.seat]
            counted = {
                "catcher": EventKind.CAUGHT,
                "detective": EventKind.BLUFF_FOUND,
                "jumper": EventKind.JUMPED_IN,
            }
            if award.name in counted:
                assert award.figure == own.count(counted[award.name])
            if award.name == "hit":
                assert (EventKind.TOOK, award.target, award.figure) in {
                    (e.did, e.seat, e.count) for e in events
                }
    assert given
