"""`python -m tests.benchmarks.thinking`: the CPU time of a decision, under random rules and Jokers."""

import gc
from collections import defaultdict
from functools import partial
from itertools import islice
from random import Random
from time import thread_time

from bot.ai import sparring
from bot.ai.level import Level
from bot.ai.player import decide, thinks_long
from tests.engine.strategies import random_match

ROUNDS = 60
MOVES = 150


def main():
    spent = defaultdict(list)

    def timed(level, view, history, rng):
        began = thread_time()
        action = decide(level, view, history, rng)
        spent["in a thread" if thinks_long(level, view) else "on the event loop"].append(
            thread_time() - began
        )
        return action

    gc.disable()  # a collection is no part of the decision that it interrupts
    for seed in range(ROUNDS):
        match, rng = random_match(seed), Random(seed)
        players = [partial(timed, rng.choice(list(Level))) for _ in match.totals]
        for _ in islice(sparring.moves(match, (), players, rng), MOVES):
            pass
    for where, times in spent.items():
        times.sort()
        median, most, longest = (times[int(share * (len(times) - 1))] * 1000 for share in (0.5, 0.99, 1))
        print(
            f"{where}: {len(times)} decisions, median {median:.2f}, 99% {most:.1f}, longest {longest:.1f} ms"
        )


if __name__ == "__main__":
    main()
