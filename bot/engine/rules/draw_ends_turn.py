"""A drawn card cannot be played that turn."""

from dataclasses import replace

from bot.engine.ruleset import Ruleset


def amend(ruleset: Ruleset, on: bool) -> Ruleset:
    return replace(ruleset, plays_drawn_card=not on)
