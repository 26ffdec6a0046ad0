"""`python -m tests.benchmarks.against_release CHECKOUT`: `hard` against the `hard` of another checkout.

The other checkout's `bot/ai` runs unchanged on this engine, which keeps every released name working.
"""

import sys
import warnings
from argparse import ArgumentParser
from functools import partial
from importlib import import_module, util
from itertools import islice
from pathlib import Path

import bot.ai
from bot.ai.level import Level
from bot.ai.sparring import winners
from bot.cli.simulate import interval
from bot.engine.house_rules import HouseRules


def hard_of(checkout):
    """Import the checkout's computer players in place of ours, and then put ours back."""

    def unload():
        return {name: sys.modules.pop(name) for name in list(sys.modules) if f"{name}.".startswith("bot.ai.")}

    ours = unload()
    try:
        spec = util.spec_from_file_location("bot.ai", checkout / "bot/ai/__init__.py")
        sys.modules["bot.ai"] = util.module_from_spec(spec)
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            theirs = import_module("bot.ai.player")
    finally:
        unload()
        sys.modules.update(ours)
    assert Path(theirs.__file__).is_relative_to(checkout) and bot.ai is ours["bot.ai"]
    return partial(theirs.decide, theirs.Level.HARD)


def main():
    parser = ArgumentParser(prog="python -m tests.benchmarks.against_release")
    parser.add_argument("checkout", type=lambda name: Path(name).resolve())
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    if not (arguments.checkout / "bot/ai/player.py").is_file():
        parser.error(f"{arguments.checkout} is not a checkout of this project")
    if arguments.matches < 1:
        parser.error("play at least 1 match")
    played, won = winners([Level.HARD, hard_of(arguments.checkout)], arguments.seed, HouseRules()), 0
    for count, winner in enumerate(islice(played, arguments.matches), start=1):
        won += winner == 0
        if count % 50 == 0 or count == arguments.matches:
            low, high = interval(won, count)
            print(f"{won} of {count} matches to 500: {won / count:.1%} ({low:.1%} to {high:.1%})", flush=True)


if __name__ == "__main__":
    main()
