"""A Wild Draw 4 is never a bluff and cannot be challenged, so `no_bluff` bars nothing."""

from dataclasses import replace

from bot.engine.ruleset import Ruleset


def amend(ruleset: Ruleset, on: bool) -> Ruleset:
    return replace(ruleset, bluffs=False, challenges=False)
