"""A player whose hand reaches the limit is out of the round."""

from dataclasses import replace

from bot.engine.ruleset import Ruleset


def amend(ruleset: Ruleset, limit: int) -> Ruleset:
    return replace(ruleset, hand_limit=limit)
