"""Nobody may draw or pass while they have an honest card to play."""

from dataclasses import replace

from bot.engine.ruleset import Ruleset


def amend(ruleset: Ruleset, on: bool) -> Ruleset:
    return replace(ruleset, forced_play=on)
