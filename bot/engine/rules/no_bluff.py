"""A Wild Draw 4 that would be a bluff cannot be played, so there are no challenges."""

from dataclasses import replace

from bot.engine.ruleset import Ruleset


def amend(ruleset: Ruleset, on: bool) -> Ruleset:
    return replace(ruleset, challenges=False).barring(Ruleset.is_bluff)
