"""How many cards a player draws when caught without a call."""

from dataclasses import replace

from bot.engine.ruleset import Ruleset


def amend(ruleset: Ruleset, count: int) -> Ruleset:
    return replace(ruleset, catch_draws=count)
