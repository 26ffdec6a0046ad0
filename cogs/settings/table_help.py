"""How to play at one table, by its own rules."""

from bot.engine.house_rules import SINGLE_ROUND
from bot.engine.ruleset import Ruleset, ruleset_of
from bot.screens.setup import describe_rules, describe_timer
from bot.tables.table import Table
from bot.ui.localizer import Localizer
from bot.ui.text import lines


def how_to_play_at(words: Localizer, table: Table) -> str:
    setup, ruleset = table.setup, ruleset_of(table.setup.rules)
    steps = [
        words("help-here-hand" if table.kind.public else "help-here-practice"),
        words("help-here-turn"),
        words("help-here-call", count=ruleset.catch_draws) if ruleset.calls else None,
        *_how_it_ends(words, table, ruleset),
        words("help-here-round-clock", count=setup.round_seconds // 60) if setup.round_seconds else None,
    ]
    house_rules = [f"- {rule}" for rule in describe_rules(words, setup)]
    timer = describe_timer(words, setup.turn_seconds)
    return lines(
        f"## {words('help-here-title')}",
        *(f"{number}. {step}" for number, step in enumerate(filter(None, steps), 1)),
        f"### {words('help-here-rules')}" if house_rules else None,
        *house_rules,
        f"-# {words('help-here-timer', timer=timer) if setup.turn_seconds else timer}",
    )


def _how_it_ends(words: Localizer, table: Table, ruleset: Ruleset) -> list[str]:
    if table.last_round_cause:
        return [words("help-here-goal-last", best="lowest" if ruleset.losers_tally else "highest")]
    seconds = table.setup.match_seconds
    clock = [words("help-here-match-clock", count=seconds // 60)] if seconds else []
    return [words(f"help-here-goal-{_goal(ruleset)}", target=ruleset.rules.target), *clock]


def _goal(ruleset: Ruleset) -> str:
    if ruleset.rules.target == SINGLE_ROUND:
        return "round"
    return "knockout" if ruleset.target_knocks_out else "lowest" if ruleset.losers_tally else "target"
