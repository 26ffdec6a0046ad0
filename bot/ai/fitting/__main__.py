"""`python -m bot.ai.fitting`: fit the weights of `hard`, and write them."""

import json
from argparse import ArgumentParser
from pathlib import Path
from time import process_time

from bot.ai.fitting.plan import fit
from bot.ai.weights import FILE


def main() -> None:
    parser = ArgumentParser(prog="python -m bot.ai.fitting", description="Fit the weights of `hard`.")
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
