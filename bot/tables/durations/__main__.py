"""`python -m bot.tables.durations` measures rounds, writes the weights and prints their accuracy."""

import json
from argparse import ArgumentParser
from pathlib import Path
from statistics import quantiles

from bot.tables.durations.measuring import checked_matches, fitted, measured_rounds
from bot.tables.durations.typical_round import FILE


def main() -> None:
    parser = ArgumentParser(prog="python -m bot.tables.durations", description=__doc__)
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
