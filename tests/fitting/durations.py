"""`python -m tests.fitting.durations` measures rounds, writes the weights and prints their accuracy."""

import json
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import exp, log
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import Any, NamedTuple, get_args

from numpy import dot

from bot.ai import easy, sparring
from bot.ai.level import Level
from bot.ai.player import decide_with
from bot.engine.actions import Action
from bot.engine.decks import DECKS
from bot.engine.events import Event, Events
from bot.engine.house_rules import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    PARTNERS_PLAYERS,
    SEATS_A_BOX,
    HouseRules,
    group_of,
)
from bot.engine.jokers.gallery import DEFAULT_JOKERS
from bot.engine.match import Match
from bot.engine.view import View
from bot.store.setups.styles import STYLES, reconciled
from bot.tables.durations import FILE, Measure, Weights, features, likely_match
from tests.fitting.regression import regress

_MOST_CHANGES = 4
_BIG_EVERY = 8
"""One in this many measured rounds is at a big table."""
_RIDGE = 3
_PASSES = 3
_CHECKED_TARGETS = (200, 500)


class Sample(NamedTuple):
    rules: HouseRules
    players: int
    measure: Measure


def _other_values(key: str) -> list[Any]:
    field, values = HouseRules.model_fields[key], []
    for value in [not field.default] if field.annotation is bool else get_args(field.annotation) or range(50):
        with suppress(ValueError):
            values.append(getattr(HouseRules.model_validate({key: value}), key))
    return [value for value in values if value != field.default]


_CHANGES = {key: _other_values(key) for key in HouseRules.model_fields if group_of(key)}


def random_table(rng: Random) -> tuple[HouseRules, int]:
    """A style with a few rules changed, and a number of players. Small tables are the likelier."""
    changed = rng.sample(sorted(_CHANGES), rng.randint(0, _MOST_CHANGES))
    style = rng.choice([STYLES["official"], *STYLES.values()])
    rules = reconciled(style, {key: rng.choice(_CHANGES[key]) for key in changed})
    sizes = range(FEWEST_PLAYERS, SEATS_A_BOX + 1)
    return rules, PARTNERS_PLAYERS if rules.partners else rng.choices(sizes, [1 / n for n in sizes])[0]


def _casual(view: View, history: Sequence[Event], rng: Random) -> Action | None:
    """Plays any card that fits, and calls, catches and jumps in."""
    return decide_with(Level.NORMAL, view, lambda: easy.answer(view, rng))


def _dealt(rules: HouseRules, players: int, seed: str) -> tuple[Match, Events]:
    jokers = DEFAULT_JOKERS if DECKS[rules.deck].comes_with_jokers else ()
    return sparring.dealt(players, seed, 0, rules, jokers)


def _played(match: Match, events: Events, rng: Random) -> tuple[Match, int]:
    """The match after the round, and its moves. A call or a catch holds nobody up, so it is not one."""
    moves = 0
    for after, _ in sparring.moves(match, events, [_casual] * len(match.totals), rng):
        moves += after.round.step != match.round.step
        match = after
    return match, moves


def measured_rounds(seed: int, count: int) -> Iterator[Sample]:
    for number in range(count):
        rng = Random(name := f"round {seed}/{number}")
        rules, players = random_table(rng)
        if number % _BIG_EVERY == 0 and not rules.partners:
            players = rng.randint(SEATS_A_BOX + 1, MOST_PLAYERS)
        match, moves = _played(*_dealt(rules, players, name), rng)
        yield Sample(rules, players, Measure(moves, sum(match.totals) / len(rules.side(0))))


def fitted(samples: Sequence[Sample]) -> Weights:
    weights: Weights = {}
    for deck in sorted({sample.rules.deck for sample in samples}):
        own = [sample for sample in samples if sample.rules.deck == deck]
        rows = [features(sample.rules, sample.players) for sample in own]
        columns = zip(Measure._fields, zip(*(sample.measure for sample in own), strict=True), strict=True)
        weights[deck] = {field: _fitted_mean(rows, values) for field, values in columns}
    return weights


def _fitted_mean(found: Sequence[dict[str, float]], values: Sequence[float]) -> dict[str, float]:
    """Gamma regression with a log link, by repeated least squares: each feature multiplies the mean."""
    names, scale = sorted({name for each in found for name in each}), sum(values) / len(values)
    rows, values = [[each.get(name, 0) for name in names] for each in found], [v / scale for v in values]
    weights = regress(rows, [log(value + 1 / scale) for value in values], _RIDGE)
    for _ in range(_PASSES):
        logs = (dot(row, weights) for row in rows)
        targets = [guess + value / exp(guess) - 1 for guess, value in zip(logs, values, strict=True)]
        weights = regress(rows, targets, _RIDGE)
    weights[names.index("base")] += log(scale)
    return {name: round(weight, 3) for name, weight in zip(names, weights, strict=True)}


def checked_matches(seed: int, count: int, weights: Weights) -> Iterator[float]:
    """For whole matches that the fit has not seen: the moves that each took, over those estimated."""
    for number in range(count):
        rng = Random(name := f"match {seed}/{number}")
        rules, players = random_table(rng)
        rules = reconciled(rules, {"target": rng.choice(_CHECKED_TARGETS)})
        match, moves = _played(*_dealt(rules, players, name), rng)
        while not match.winners:
            match, more = _played(*match.next_round(), rng)
            moves += more
        if likely := likely_match(rules, players, weights):
            yield moves / likely[1]


def main() -> None:
    parser = ArgumentParser(prog="python -m tests.fitting.durations", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=4000, help="to fit to (default: %(default)s)")
    parser.add_argument("--matches", type=int, default=120, help="to check on (default: %(default)s)")
    parser.add_argument("--out", type=Path, default=FILE, help="(default: the file that the lobby reads)")
    arguments = parser.parse_args()
    if min(arguments.rounds, arguments.matches) < 2:
        parser.error("play at least 2 rounds and 2 matches")
    weights = fitted(list(measured_rounds(arguments.seed, arguments.rounds)))
    arguments.out.write_text(json.dumps(weights, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
    print(f"Wrote {arguments.out}", flush=True)
    ratios = list(checked_matches(arguments.seed, arguments.matches, weights))
    cuts = quantiles(ratios, n=20, method="inclusive")
    print(f"Moves taken over moves estimated, in {len(ratios)} matches: median {cuts[9]:.2f},")
    print(f"half within {cuts[4]:.2f} to {cuts[14]:.2f}, four in five within {cuts[1]:.2f} to {cuts[17]:.2f}")


if __name__ == "__main__":
    main()
