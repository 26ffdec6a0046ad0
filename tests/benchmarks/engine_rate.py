"""Prints the moves a second of CPU time at each table. It uses only names that the release has too."""

import json
import sys
import time
from itertools import count, islice
from random import Random

from bot.engine.house_rules import SINGLE_ROUND, HouseRules
from bot.engine.jokers.gallery import DEFAULT_JOKERS, GALLERY
from bot.engine.legal import legal_actions
from bot.engine.match import Match

LONGEST_ROUND = 1000
"""Short of where a round is called, so that both versions play the very same moves."""
_HOUSE_RULES = {"stacking": "mixed", "seven_zero": True, "jump_in": True, "runs": True, "finish": "no_wild"}
_READY_MADE = sorted(GALLERY, key=lambda joker: joker.name)

TABLES = {
    "2 players": {"players": 2},
    "4 players": {"players": 4},
    "10 players": {"players": 10},
    "4 players, five house rules": {"players": 4, **_HOUSE_RULES},
    "4 players, No Mercy": {"players": 4, "deck": "no_mercy"},
    "4 players, ten Jokers from the gallery": {"players": 4, "gallery": 10},
}


def random_moves(players, gallery=0, **rules):
    random, rules = Random(0), HouseRules(target=SINGLE_ROUND, **rules)
    for number in count():
        jokers = tuple(random.sample(_READY_MADE, gallery)) or DEFAULT_JOKERS
        match, _ = Match.start(players, rules, jokers, str(number))
        for _ in range(LONGEST_ROUND):
            seat = match.round.awaited[0]
            match, _ = match.apply(seat, random.choice(legal_actions(match.round, seat)))
            yield
            if match.winners:
                break


def rate(game, moves):
    """As many moves again are made first, as a warm-up."""
    list(islice(game, moves))
    began = time.thread_time()
    list(islice(game, moves))
    return moves / (time.thread_time() - began)


if __name__ == "__main__":
    print(json.dumps([rate(random_moves(**table), int(sys.argv[1])) for table in TABLES.values()]))
