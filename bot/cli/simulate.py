"""`uno-bot simulate --players hard,easy --rounds 2000 --seed 1`"""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from contextlib import closing
from functools import partial
from math import sqrt
from statistics import NormalDist

from tqdm import tqdm

from bot.ai.level import Level
from bot.ai.sparring import ONE_ROUND, winner
from bot.cli.parallel import results
from bot.engine.cards import ALL_JOKER_CARDS
from bot.engine.house_rules import (
    FEWEST_PLAYERS,
    PARTNERS_PLAYERS,
    SEATS_A_BOX,
    SINGLE_ROUND,
    HouseRules,
    check_target,
)
from bot.engine.jokers.gallery import DEFAULT_JOKERS
from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused
from bot.failure import Failure
from bot.json_input import explain, parse_json
from bot.paths import path_argument
from bot.store.joker_file.lenient_json import tidied

_LEVELS = ", ".join(Level)
_NAMED_JOKERS: dict[str, tuple[Joker, ...]] = {"default": DEFAULT_JOKERS, "none": ()}
_Z = NormalDist().inv_cdf(0.975)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--players",
        type=_players,
        default="hard,easy",
        metavar="LEVELS",
        help=f"{FEWEST_PLAYERS} to {SEATS_A_BOX} of {_LEVELS}, with commas between (default: %(default)s)",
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
    parser.add_argument(
        "--rules",
        type=_rules,
        default=ONE_ROUND,
        metavar="JSON",
        help="""house rules as in replay, such as '{"stacking": "mixed"}' (default: the official ones)""",
    )
    parser.add_argument(
        "--jokers",
        type=_jokers,
        metavar="FILE",
        help="an exported file of Jokers, 'default' or 'none' (default: any in the box are blank)",
    )
    parser.add_argument(
        "--target", type=_target, metavar="N", help="play matches to N points, as many as --rounds says"
    )
    parser.add_argument("--json", action="store_true", help='print {"rounds": N, "wins": [...]} instead')


def execute(arguments: Namespace) -> int:
    levels, rounds, rules = arguments.players, arguments.rounds, arguments.rules
    if arguments.target is not None:
        rules = rules.model_copy(update={"target": arguments.target})
    if not rules.seats(len(levels)):
        raise Failure(f"Partners takes {PARTNERS_PLAYERS} players, not {len(levels)}: change --players.")
    one, many = ("round", "rounds") if rules.target == SINGLE_ROUND else ("match", "matches")
    played = results(partial(winner, levels, arguments.seed, rules, arguments.jokers), rounds)
    hidden = not sys.stderr.isatty()
    with closing(played), tqdm(played, total=rounds, unit=f" {many}", leave=False, disable=hidden) as shown:
        tally = Counter(shown)
    wins = [sum(tally[ally] for ally in rules.side(seat)) for seat in range(len(levels))]
    if arguments.json:
        print(json.dumps({many: rounds, "wins": wins}))
        return 0
    target = f" to {rules.target}" if rules.target else ""
    print(f"{rounds:,} {one if rounds == 1 else many}{target}, seed {arguments.seed}")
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


def _players(text: str) -> list[Level]:
    names = [name.strip().lower() for name in text.split(",")]
    for name in names:
        if name not in tuple(Level):
            raise ArgumentTypeError(f"{name!r} is not a level; choose from {_LEVELS}, as in hard,easy")
    if not FEWEST_PLAYERS <= len(names) <= SEATS_A_BOX:
        raise ArgumentTypeError(f"a round takes {FEWEST_PLAYERS} to {SEATS_A_BOX} players, not {len(names)}")
    return [Level(name) for name in names]


def _rules(text: str) -> HouseRules:
    try:
        rules = HouseRules.model_validate(tidied(parse_json(text)))
    except ValueError as error:
        raise ArgumentTypeError(explain(error)) from None
    return rules if "target" in rules.model_fields_set else rules.model_copy(update={"target": SINGLE_ROUND})


def _jokers(name: str) -> tuple[Joker, ...]:
    if name in _NAMED_JOKERS:
        return _NAMED_JOKERS[name]
    from bot.store.joker_file import exchange  # imported here, since these two are a quarter of the start
    from bot.ui.localizer import localizer_for

    try:
        with path_argument(name).open("rb") as file:
            jokers = exchange.read(file.read(exchange.LARGEST_FILE + 1), twins=True).jokers
    except OSError as error:
        raise ArgumentTypeError(f"cannot read {name}: {error.strerror}") from None
    except Refused as refusal:
        why = localizer_for()(f"refused-{refusal.reason}", **refusal.facts)
        raise ArgumentTypeError(f"{name}: {why}") from None
    if not 1 <= len(jokers) <= len(ALL_JOKER_CARDS):
        raise ArgumentTypeError(f"{name} must list 1 to {len(ALL_JOKER_CARDS)} Jokers, not {len(jokers)}")
    return jokers


def _target(text: str) -> int:
    try:
        return check_target(_whole_number(text))
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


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
