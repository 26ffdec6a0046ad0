"""A player who goes out leaves the round, and the rest play on for places."""

from dataclasses import replace

from bot.engine.ruleset import Ruleset


def amend(ruleset: Ruleset, on: bool) -> Ruleset:
    return replace(ruleset, plays_on=on)
