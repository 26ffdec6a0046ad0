"""A draw goes on until a playable card comes."""

from dataclasses import replace

from bot.engine.ruleset import Ruleset


def amend(ruleset: Ruleset, on: bool) -> Ruleset:
    return replace(ruleset, draws_until_playable=on)
