"""After a number card, its player may go on playing cards of that number."""

from dataclasses import replace

from bot.engine.ruleset import Ruleset


def amend(ruleset: Ruleset, on: bool) -> Ruleset:
    return replace(ruleset, runs=on)
