"""`python -m tests.benchmarks [names]`: the figures of docs/performance.md, each beside its target."""

import asyncio
import gc
import sys
from argparse import ArgumentParser
from inspect import signature

from bot.cli.run import new_event_loop
from bot.host import garbage
from tests.benchmarks.catalogue import BENCHMARKS
from tests.benchmarks.figures import hardware

OPTIONS = {
    "tables": "how many tables",
    "servers": "how many servers that play nothing",
    "seconds": "how long to measure",
    "warm_up": "seconds of play before measuring",
    "moves": "how many moves `memory` or `engine` makes",
    "rounds": "how many rounds `simulate` or `trial` plays",
    "results": "how many round results `leaderboard` stores",
    "effort": "how long `stalls` stays on each screen",
    "runs": "how many times `stalls` starts the bot",
    "seed": "repeats the choices of an earlier `stalls`",
    "step": "how many tables `limit` adds each time",
}


def _arguments():
    parser = ArgumentParser(prog="python -m tests.benchmarks", description="Linux only.")
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(BENCHMARKS)}; by default all")
    for option, meaning in OPTIONS.items():
        parser.add_argument(f"--{option.replace('_', '-')}", type=int, metavar="N", help=meaning)
    given = {name: value for name, value in vars(parser.parse_args()).items() if value is not None}
    names = given.pop("names") or list(BENCHMARKS)
    if unknown := [name for name in names if name not in BENCHMARKS]:
        parser.error(f"no benchmark is called {unknown[0]}; choose from {', '.join(BENCHMARKS)}")
    if any(value < 1 for value in given.values()):
        parser.error("sizes and lengths must be at least 1")
    return names, given


def main():
    """Exits with 1 if a target is missed."""
    (names, given), missed = _arguments(), False
    gc.set_threshold(*garbage.THRESHOLDS)
    print(hardware())
    for name in names:
        benchmark = BENCHMARKS[name]
        sizes = {key: given.get(key, each.default) for key, each in signature(benchmark).parameters.items()}
        print(f"\n{name}: {benchmark.__doc__}")
        print(f"  ({', '.join(f'{key} {value}' for key, value in sizes.items())})", flush=True)
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            figures = runner.run(benchmark(**sizes))
        print(*figures, sep="\n", flush=True)
        missed |= not all(figure.met for figure in figures)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
