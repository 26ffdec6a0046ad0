"""A Joker can be blanked at any moment of a match, which then goes on."""

from dataclasses import replace
from random import Random

import pytest

from bot.ai.level import Level
from bot.ai.player import decide
from bot.engine.house_rules import HouseRules
from bot.engine.match import Match
from bot.engine.view import View
from bot.store.setup import Setup
from bot.tables import gameplay, lobby, snapshot
from bot.tables.blanking import blank
from bot.tables.player import Caller, Player
from bot.tables.table import Phase
from tests.engine.random_jokers import any_joker


def moved(table, rng):
    seat = table.game.round.awaited[0]
    action = decide(Level.EASY, View.of(table.game, seat), (), rng)
    return gameplay.advance(table, 0, *table.game.apply(seat, action))


@pytest.mark.parametrize("seed", range(10))
def test_no_word_of_it_is_left_and_play_goes_on(seed):
    rng, callers = Random(seed), [Caller(number, f"P{number}") for number in (1, 2, 3)]
    jokers = tuple(any_joker(rng, name=f"Vile {number}", text="Vile words") for number in range(8))
    setup = Setup(rules=HouseRules(hand_size=10), jokers=jokers)
    table = lobby.new_table(0, callers[0], 1, 1, "", setup)
    table = replace(table, players=tuple(map(Player.of, callers)), phase=Phase.PLAYING)
    table, tried = gameplay.advance(table, 0, *Match.start(3, setup.rules, jokers, str(seed))), 0
    for move in range(60):
        if table.game.round.over:
            break
        if not move or table.game.round.casting or table.game.round.lasting:
            blanked, tried = blank(table, 0, jokers), tried + 1
            for _ in range(4):
                if not blanked.game.round.over:
                    assert "Vile" not in repr(blanked)
                    blanked = moved(blanked, rng)
            assert snapshot.load(snapshot.dump(blanked)) == blanked
        table = moved(table, rng)
    assert tried
