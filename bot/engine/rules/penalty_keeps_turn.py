"""Whoever pays for a draw card then takes a turn."""

from dataclasses import replace

from bot.engine.ruleset import Ruleset


def amend(ruleset: Ruleset, on: bool) -> Ruleset:
    return replace(ruleset, payer_keeps_turn=on)
