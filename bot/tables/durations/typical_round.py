"""The mean moves and points of a round under any rules, from weights fitted to measured rounds."""

import json
from functools import cache
from math import exp, log
from pathlib import Path
from typing import NamedTuple

from bot.engine.house_rules import HouseRules
from bot.engine.ruleset import ruleset_of

FILE = Path(__file__).with_name("weights.json")

Weights = dict[str, dict[str, dict[str, float]]]
"""By deck, by field of `Measure`, then by feature."""

_MIDDLE_PLAYERS = 4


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
    if ruleset.plays_on and ruleset.losers_tally:
        found["only the last tallies"] = 1.0
    size = log(players / _MIDDLE_PLAYERS)
    return found | {f"{name} × size": value * size for name, value in found.items()} | {"size²": size**2}


def typical_round(rules: HouseRules, players: int, weights: Weights) -> Measure | None:
    """`None` for a deck that has not been measured. A rule that has not is taken to change nothing."""
    if rules.deck not in weights:
        return None
    found = features(rules, players).items()
    columns = (weights[rules.deck][field] for field in Measure._fields)
    return Measure(*(exp(sum(column.get(name, 0) * value for name, value in found)) for column in columns))
