"""Prints the engine's moves a second of CPU time. It uses only names that the release has too."""

import sys
import time
from itertools import count
from random import Random

from bot.engine.house_rules import SINGLE_ROUND, HouseRules
from bot.engine.jokers.gallery import DEFAULT_JOKERS
from bot.engine.legal import legal_actions
from bot.engine.match import Match

LONGEST_ROUND = 1000
"""Short of where a round is called, so that both versions play the very same moves."""


def random_moves():
    random, rules = Random(0), HouseRules(target=SINGLE_ROUND)
    for number in count():
        match, _ = Match.start(2, rules, DEFAULT_JOKERS, str(number))
        for _ in range(LONGEST_ROUND):
            seat = match.round.awaited[0]
            match, _ = match.apply(seat, random.choice(legal_actions(match.round, seat)))
            yield
            if match.winners:
                break


def rate(moves, seconds):
    next(moves)
    began, made = time.thread_time(), 0
    while (elapsed := time.thread_time() - began) < seconds:
        for _ in range(20):
            next(moves)
        made += 20
    return made / elapsed


if __name__ == "__main__":
    print(rate(random_moves(), float(sys.argv[1])))
