"""Anyone who holds the very same coloured card as the top one may play it out of turn."""

from dataclasses import replace

from bot.engine.ruleset import Ruleset


def amend(ruleset: Ruleset, on: bool) -> Ruleset:
    return replace(ruleset, jump_in=on)
