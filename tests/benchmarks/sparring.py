"""Computers playing many rounds, in `uno-bot simulate` and behind `Try it`, beside the release."""

import asyncio
import json
import os
import subprocess
import sys
import time

from bot.ai import joker_trial
from bot.cli.parallel import cores
from tests.benchmarks.figures import Figure, duration
from tests.benchmarks.release import ROOT, release_folder

_SIMULATIONS = {
    "--players hard,easy": 1,
    "--players hard,normal,normal,easy --jokers default": 1 / 5,
}
"""Each with its share of the rounds."""
_TRIED = {
    "Everyone else draws two": {"effect": "draw", "who": "others", "amount": 2},
    "Swap hands with anyone": {"effect": "swap", "who": "me", "other": "chosen"},
    "Draw, discard or pass, by chance": {
        "effect": "chance",
        "ways": [[{"effect": "draw"}], [{"effect": "discard", "amount": 2}], [{"effect": "pass"}]],
    },
}


async def simulate(rounds=2000):
    """How long `uno-bot simulate` takes by the clock, starting included. The target is for two idle cores"""
    figures = [Figure("Cores", str(cores()))]
    await _both("bot", "simulate", "--help")  # so that neither has to be compiled
    for options, share in _SIMULATIONS.items():
        count = max(1, round(rounds * share))
        runs = await _both("bot", "simulate", "--json", "--rounds", str(count), *options.split())
        figures.append(_against(f"{count} of {options.split()[1]}", runs, 0.4))
        figures.append(Figure("  Wins, now and in the release", _each(runs, lambda printed: printed["wins"])))
    return figures


async def trial(rounds=2 * joker_trial.DEALS):
    """How long the verdict of `Try it` takes by the clock, the start of its process included"""
    figures = []
    await _both(joker_trial.__name__, "2", given='{"name": "Blank"}')  # as in `simulate`
    for name, effect in _TRIED.items():
        joker = json.dumps({"name": name, "effects": [effect]})
        runs = await _both(joker_trial.__name__, str(max(2, rounds // 2)), given=joker)
        figures.append(_against(name, runs, 0.5))
        figures.append(Figure("  Its holder wins, now and in the release", _each(runs, _verdict)))
    return figures


def _verdict(printed):
    return "{joker:.1%} ± {margin:.1%}".format(**printed["wins"]) + f" of {printed['deals']}"


async def _both(module, *arguments, given=""):
    """The seconds taken and what was printed, by this code and then by the release if there is one."""
    folders = [folder for folder in (ROOT, release_folder()) if folder]
    return [await asyncio.to_thread(_run, folder, ["-m", module, *arguments], given) for folder in folders]


def _run(folder, arguments, given):
    settings = os.environ | {"PYTHONPATH": str(folder), "PYTHONDONTWRITEBYTECODE": ""}
    command, began = [sys.executable, "-P", *arguments], time.perf_counter()
    run = subprocess.run(command, input=given.encode(), env=settings, capture_output=True, check=True)
    return time.perf_counter() - began, run.stdout


def _each(runs, part):
    return " and ".join(str(part(json.loads(printed))) for _, printed in runs)


def _against(name, runs, most):
    ours, *released = (seconds for seconds, _ in runs)
    if not released:
        return Figure(name, duration(ours))
    value = f"{duration(ours)}, which is {ours / released[0]:.2f} of the release's {duration(released[0])}"
    return Figure(name, value, f"at most {most}", ours <= most * released[0])
