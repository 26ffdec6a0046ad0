"""`uno-bot simulate --players hard,easy --rounds 2000 --seed 1`"""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from math import sqrt
from statistics import NormalDist

from bot.ai.level import Level
from bot.ai.sparring import winners
from bot.engine.cards import Seat
from bot.engine.house_rules import FEWEST_PLAYERS, MOST_PLAYERS

_LEVELS = ", ".join(Level)
_Z = NormalDist().inv_cdf(0.975)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--players",
        type=_players,
        default="hard,easy",
        metavar="LEVELS",
        help=f"{FEWEST_PLAYERS} to {MOST_PLAYERS} of {_LEVELS}, with commas between (default: %(default)s)",
    )
    parser.add_argument(
        "--rounds", type=_rounds, default=2000, metavar="N", help="how many to play (default: %(default)s)"
    )
    parser.add_argument(
        "--seed",
        type=_whole_number,
        default=1,
        metavar="N",
        help="the same seed plays the same rounds (default: %(default)s)",
    )
    parser.add_argument("--json", action="store_true", help='print {"rounds": N, "wins": [...]} instead')


def execute(arguments: Namespace) -> int:
    levels, rounds = arguments.players, arguments.rounds
    played = winners(levels, arguments.seed)
    tally = Counter(_with_progress(played, rounds) if sys.stderr.isatty() else islice(played, rounds))
    wins = [tally[seat] for seat in range(len(levels))]
    if arguments.json:
        print(json.dumps({"rounds": rounds, "wins": wins}))
        return 0
    print(f"{rounds:,} round{'' if rounds == 1 else 's'}, seed {arguments.seed}")
    print(f"{'player':<6} {'wins':>9} {'rate':>7}  95% interval")
    for level, won in zip(levels, wins, strict=True):
        low, high = interval(won, rounds)
        print(f"{level:<6} {won:>9,} {won / rounds:>7.1%}  {low:.1%} to {high:.1%}")
    return 0


def interval(wins: int, rounds: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays accurate for few rounds and for rates near 0 or 1."""
    middle = wins + _Z**2 / 2
    reach = _Z * sqrt(wins * (rounds - wins) / rounds + _Z**2 / 4)
    return max(0, middle - reach) / (rounds + _Z**2), (middle + reach) / (rounds + _Z**2)


def _with_progress(played: Iterator[Seat], rounds: int) -> Iterator[Seat]:
    line = ""
    try:
        for done in range(rounds):
            if done % 20 == 0:
                line = f"Played {done:,} of {rounds:,} rounds ({done / rounds:.0%})"
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
            yield next(played)
    finally:
        print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)


def _players(text: str) -> list[Level]:
    names = [name.strip().lower() for name in text.split(",")]
    for name in names:
        if name not in tuple(Level):
            raise ArgumentTypeError(f"{name!r} is not a level; choose from {_LEVELS}, as in hard,easy")
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        raise ArgumentTypeError(f"a round takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(names)}")
    return [Level(name) for name in names]


def _rounds(text: str) -> int:
    rounds = _whole_number(text)
    if rounds < 1:
        raise ArgumentTypeError(f"play at least 1 round, not {rounds}")
    if rounds > sys.maxsize:
        raise ArgumentTypeError(f"{rounds} is more rounds than can be counted")
    return rounds


def _whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a whole number") from None
