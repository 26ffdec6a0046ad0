"""`python -m tests.fitting.hard_weights` fits the weights of `hard`, and writes them.

The method is natural policy gradient: how much better than expected each choice turned out is regressed on
its merits.
"""

import json
from argparse import ArgumentParser
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

from numpy import dot

from bot.ai import sparring
from bot.ai.level import Level
from bot.ai.weights import FILE, Merit, Setting, Weights
from bot.engine.house_rules import SINGLE_ROUND, HouseRules
from bot.engine.jokers.gallery import DEFAULT_JOKERS
from bot.engine.jokers.joker import Joker
from tests.fitting.hard_recording import Record, record
from tests.fitting.regression import regress

_STEP = 90
"""The weight added for a merit that would turn a sure loss into a sure win."""
_RIDGE = 8
_PATIENCE = 0.7
"""How much of a choice's credit waits on what happens after the next one. Less is steadier but biased."""


def improved(weights: Weights, records: Sequence[Record]) -> Weights:
    choices = [choice for record in records for choice in record.choices]
    results = [record.result for record in records for _ in record.choices]
    forecast = regress([choice.position for choice in choices], results, ridge=1)
    advantages = [advantage for record in records for advantage in _advantages(record, forecast)]
    surprises = [[choice.surprise.get(merit, 0) for merit in Merit] for choice in choices]
    gains = regress(surprises, advantages, _RIDGE)
    return {merit: round(weights[merit] + _STEP * gain, 2) for merit, gain in zip(Merit, gains, strict=True)}


def _advantages(record: Record, forecast: Sequence[float]) -> list[float]:
    found, outlook = [], record.result
    for choice in reversed(record.choices):
        expected = dot(choice.position, forecast)
        found.append(outlook - expected)
        outlook = _PATIENCE * outlook + (1 - _PATIENCE) * expected
    return found[::-1]


STEPS = 4
OF_POINTS = (Merit.POINTS_SHED, Merit.POINTS_SHED_UNDER_THREAT)

FIRST_GUESS: Weights = dict.fromkeys(Merit, 0.0) | {
    Merit.WILD: -20,
    Merit.WILD_UNDER_THREAT: 14,
    Merit.WILDS_TO_SPARE: 16,
    Merit.SKIP_OR_REVERSE: -3,
    Merit.HITS_NEXT: 15,
    Merit.PUSHES_TO_LIMIT: 15,
    Merit.TURNS_FROM_THREAT: 6,
    Merit.PLAYS_AGAIN: 4,
    Merit.RUNS_OUT: 7,
    Merit.SHEDS: 4,
    Merit.SHEDS_SHARE: 10,
    Merit.CLEARS_THE_FINISH: 30,
    Merit.JOKER_GAIN: 18,
    Merit.BACKFIRES: -30,
    Merit.TRADE: 18,
    Merit.WILDS_TRADED_AWAY: -5,
    Merit.TRADED_BACK: -8,
    Merit.HOLDS_BACK: -3,
    Merit.HOLDS_BACK_NEAR_THE_END: -30,
    Merit.HOLDS_BACK_UNDER_THREAT: 5,
    Merit.HAS_COLOUR: -2,
    Merit.SHARE_OF_COLOUR: 12,
    Merit.COLOURS: -4,
    Merit.BRIDGES: 1,
    Merit.NEXT_IS_STUCK: 18,
    Merit.NEXT_HAS_COLOUR: -6,
    Merit.OTHERS_LACK_COLOUR: 7,
    Merit.COLOUR_UNSEEN: -5,
    Merit.COLOUR_COMES_SOON: 15,
    Merit.POINTS_SHED: 2,
    Merit.POINTS_SHED_UNDER_THREAT: 6,
}
"""Where the fit starts. A merit that seldom comes up ends near its guess."""


@dataclass(frozen=True)
class Game:
    levels: tuple[Level, ...]
    rules: HouseRules
    jokers: tuple[Joker, ...] | None


def _game(levels: str, jokers: tuple[Joker, ...] | None = None, **rules: Any) -> Game:
    seats = tuple(map(Level, levels.split()))
    return Game(seats, HouseRules.model_validate({"target": SINGLE_ROUND} | rules), jokers)


@dataclass(frozen=True)
class Stage:
    starts_from: Setting | None
    rounds: int
    """For each step."""
    games: tuple[Game, ...]
    """Played in turn."""


_STACKING: dict[str, Any] = {"stacking": "mixed", "reverse_returns": True, "runs": True}
PLAN = {
    Setting.DUEL: Stage(
        None,
        1250,
        (
            _game("hard normal"),
            _game("hard easy"),
            _game("hard normal", **_STACKING),
            _game("hard normal"),
            _game("hard normal", DEFAULT_JOKERS, stacking="same", finish="no_wild"),
        ),
    ),
    Setting.POINTS: Stage(Setting.DUEL, 600, (_game("hard hard", target=500),)),
    Setting.TRADING: Stage(Setting.DUEL, 400, (_game("hard normal", seven_zero=True),)),
    Setting.FORCED_TRADING: Stage(Setting.TRADING, 300, (_game("hard normal", deck="no_mercy"),)),
    Setting.CROWD: Stage(
        None,
        120,
        (
            _game("hard easy hard normal"),
            _game("hard hard normal", DEFAULT_JOKERS),
            _game("hard hard hard normal", seven_zero=True, **_STACKING),
        ),
    ),
}


def fit(seed: int, plan: Mapping[Setting, Stage] = PLAN) -> Iterator[tuple[Setting, Weights]]:
    """Each setting's weights, as they are found. Two-player settings share those fitted for points."""
    found: dict[Setting | None, Weights] = {None: FIRST_GUESS}
    for setting, stage in plan.items():
        weights = found[stage.starts_from]
        for step in range(STEPS):
            weights = _step(weights, stage, f"fit {seed} {setting} {step}")
        if stage.starts_from and Setting.POINTS in found:
            weights = {**weights, **{merit: found[Setting.POINTS][merit] for merit in OF_POINTS}}
        found[setting] = weights
        yield setting, weights


def _step(weights: Weights, stage: Stage, seed: str) -> Weights:
    records, rng = [], Random(seed)
    for number in range(stage.rounds):
        deal, place = divmod(number, len(stage.games))
        game = stage.games[place]
        match, events = sparring.dealt(len(game.levels), f"{seed} {place}", deal, game.rules, game.jokers)
        records += record(match, events, game.levels, weights, rng)
    return improved(weights, records)


def main() -> None:
    parser = ArgumentParser(prog="python -m tests.fitting.hard_weights", description="Fit the weights.")
    parser.add_argument("--seed", type=int, default=1, help="the same seed gives the same weights")
    parser.add_argument("--out", type=Path, default=FILE, help="by default, the file that `hard` reads")
    arguments, columns = parser.parse_args(), {}
    if not arguments.out.parent.is_dir() or arguments.out.is_dir():
        parser.error(f"no file can be written at {arguments.out}")
    for setting, weights in fit(arguments.seed):
        columns[setting] = weights
        print(f"{setting}, after {process_time():.0f} s of CPU: {json.dumps(weights)}", flush=True)
    arguments.out.write_text(json.dumps(columns, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
