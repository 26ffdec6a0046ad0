"""How long a match is likely to take: rounds of typical length and score, simulated until one side wins.

The typical round comes from weights that `tests/fitting/durations.py` fits to measured rounds.
"""

import json
from functools import cache, lru_cache
from math import exp, log
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from bot.engine.house_rules import FEWEST_PLAYERS, PARTNERS_PLAYERS, SEATS_A_BOX, SINGLE_ROUND, HouseRules
from bot.engine.ruleset import Ruleset, ruleset_of
from bot.store.setup import Setup
from bot.tables.deadlines import COMPUTER_SECONDS
from bot.tables.kinds import LIVE

FILE = Path(__file__).with_name("durations.json")

Weights = dict[str, dict[str, dict[str, float]]]
"""By deck, by field of `Measure`, then by feature."""

_MIDDLE_PLAYERS = 4
PERSON_SECONDS = 5
"""Assumed for each move of a person."""
_RACES = 25
"""How many matches are simulated for one estimate."""


class Measure(NamedTuple):
    moves: float
    points: float
    """What the round adds to all the sides' totals together."""


@cache
def shipped() -> Weights:
    weights: Weights = json.loads(FILE.read_text(encoding="utf-8"))
    return weights


def features(rules: HouseRules, players: int) -> dict[str, float]:
    """The size of the table, and each rule that differs from the deck's own, alone and by that size."""
    ruleset, usual = ruleset_of(rules), ruleset_of(HouseRules(deck=rules.deck)).rules
    found = {"base": 1.0}
    for key, value in ruleset.rules:
        if key == "target" or value == (default := getattr(usual, key)):
            continue
        if type(value) is int and value and default:
            found[key] = log(value / default)
        elif type(value) is int:  # a limit, which matters more the lower it is
            found[key] = 1.0
            found[f"{key} low"] = log(25 / value)
        else:
            found[key if isinstance(value, bool) else f"{key}={value}"] = 1.0
    if ruleset.play_on and ruleset.losers_tally:
        found["only the last tallies"] = 1.0
    size = log(min(players, SEATS_A_BOX) / _MIDDLE_PLAYERS)
    sized = {f"{name} × size": value * size for name, value in found.items()} | {"size²": size**2}
    if players > SEATS_A_BOX:  # with more decks, the trend of small tables does not go on
        sized |= {f"{name} × big": value * log(players / SEATS_A_BOX) for name, value in found.items()}
    return found | sized


def typical_round(rules: HouseRules, players: int, weights: Weights) -> Measure | None:
    """`None` for a deck that has not been measured. A rule that has not is taken to change nothing."""
    if rules.deck not in weights:
        return None
    found = features(rules, players).items()
    columns = (weights[rules.deck][field] for field in Measure._fields)
    return Measure(*(exp(sum(column.get(name, 0) * value for name, value in found)) for column in columns))


def seats_to_fill(rules: HouseRules, seated: int) -> int:
    """How many will play: those seated, or as many as the rules need."""
    return PARTNERS_PLAYERS if rules.partners else max(FEWEST_PLAYERS, seated)


def likely_seconds(setup: Setup, people: int, computers: int) -> float | None:
    """Seats that must still be filled count as people. A slow table has no pace to estimate from."""
    players = seats_to_fill(setup.rules, people + computers)
    likely = _shipped_match(setup.rules, players)
    if likely is None or setup.slow:
        return None
    share = min(1, computers / players)
    rounds, moves = likely
    round_seconds = moves / rounds * (share * COMPUTER_SECONDS + (1 - share) * PERSON_SECONDS)
    round_seconds = min(round_seconds, setup.round_seconds or round_seconds)
    seconds = rounds * round_seconds + (rounds - 1) * LIVE.result_seconds
    return min(seconds, setup.match_seconds + round_seconds / 2) if setup.match_seconds else seconds


@lru_cache(maxsize=1024)
def _shipped_match(rules: HouseRules, players: int) -> tuple[float, float] | None:
    return likely_match(rules, players, shipped())


def likely_match(rules: HouseRules, players: int, weights: Weights) -> tuple[float, float] | None:
    """The median rounds and moves of a few seeded races."""
    if not (first := typical_round(rules, players, weights)):
        return None
    if rules.target == SINGLE_ROUND:
        return 1, first.moves
    ruleset, sides = ruleset_of(rules), 2 if rules.partners else players
    fewer = range(FEWEST_PLAYERS, sides) if ruleset.target_knocks_out else ()
    typical = {sides: first} | {left: typical_round(rules, left, weights) or first for left in fewer}
    races = [_race(ruleset, typical, Random(seed)) for seed in range(_RACES)]
    return median(rounds for rounds, _ in races), median(moves for _, moves in races)


def _race(ruleset: Ruleset, typical: dict[int, Measure], rng: Random) -> tuple[int, float]:
    """`typical` has a round for each number of sides with which the match goes on."""
    totals, rounds, moves = [0.0] * max(typical), 0, 0.0
    while True:
        round = typical[len(totals)]
        rounds, moves = rounds + 1, moves + round.moves
        rng.shuffle(totals)
        for place, share in enumerate(_shares(ruleset, len(totals), rng)):
            totals[place] += share * round.points
        totals = [total for total in totals if total < ruleset.rules.target]
        if len(totals) not in typical:
            return rounds, moves


def _shares(ruleset: Ruleset, sides: int, rng: Random) -> list[float]:
    """The parts of a round's points that go to different sides. On average they add up to 1."""
    if ruleset.losers_tally and not ruleset.play_on:
        return [rng.expovariate(sides - 1) for _ in range(sides - 1)]
    hands = 1 if ruleset.losers_tally else sides - 1
    luck = rng.gammavariate(hands, 1 / hands)
    if ruleset.play_on and not ruleset.losers_tally:
        return [luck * behind / sum(range(sides)) for behind in range(1, sides)]
    return [luck]
