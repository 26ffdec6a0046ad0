"""Four play, partners opposite, and a side wins or forfeits together."""

from dataclasses import replace

from bot.engine.ruleset import Ruleset


def amend(ruleset: Ruleset, on: bool) -> Ruleset:
    return replace(ruleset, partners=on)
