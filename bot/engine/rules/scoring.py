"""Each loser tallies their own cards. Under `knockout`, reaching the target ends their match."""

from dataclasses import replace

from bot.engine.ruleset import Ruleset


def amend(ruleset: Ruleset, way: str) -> Ruleset:
    return replace(ruleset, losers_tally=True, target_knocks_out=way == "knockout")
