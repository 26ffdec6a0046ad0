"""The lengths in the lobby's menu, each with about how long it takes."""

from bot.engine.decks import DECKS
from bot.engine.house_rules import SINGLE_ROUND
from bot.screens.clocks import describe_match_clock
from bot.screens.setup import describe_length
from bot.store.setup import Setup
from bot.tables.durations.estimate import likely_seconds, seats_to_fill
from bot.tables.lobby import with_match_clock
from bot.tables.table import Table
from bot.ui.blocks import Block, option
from bot.ui.localizer import Localizer

CLOCKS = {f"{minutes}m": minutes for minutes in (15, 30, 60)}
"""By their value in the menu."""
_TARGETS = (SINGLE_ROUND, 200, 500)


def options(words: Localizer, table: Table) -> list[Block]:
    setup, offered = table.setup, []
    players = seats_to_fill(setup.rules, len(table.players))
    for target in sorted({*_TARGETS, DECKS[setup.rules.deck].usual_target, setup.rules.target}):
        untimed = setup.with_rules(target=target).model_copy(update={"match_minutes": None})
        duration = _duration(words, table, untimed)
        takes = duration and words("length-takes", duration=duration, count=players)
        offered.append(option(describe_length(words, target), target, takes))
    for value, minutes in () if setup.slow else CLOCKS.items():
        timed = with_match_clock(setup, minutes)
        said = (_duration(words, table, timed), words("match-clock-means", target=timed.rules.target))
        offered.append(option(describe_match_clock(words, minutes), value, " · ".join(filter(None, said))))
    return offered


def chosen(words: Localizer, table: Table) -> str:
    """For the closed menu, of which a phone shows about 32 characters."""
    setup = table.setup
    if setup.match_seconds:
        return describe_match_clock(words, setup.match_minutes)
    length = words("length-briefly", target=setup.rules.target)
    return " · ".join(filter(None, (length, _duration(words, table, setup))))


def _duration(words: Localizer, table: Table, setup: Setup) -> str:
    """Rounded more coarsely the longer it is. Empty if there is no telling."""
    computers = sum(player.level is not None for player in table.players)
    if not (seconds := likely_seconds(setup, len(table.players) - computers, computers)):
        return ""
    minutes = seconds / 60
    if minutes >= 105:
        return words("about-hours", count=round(minutes / 60))
    step = 1 if minutes < 10 else 5 if minutes < 60 else 15
    return words("about-minutes", count=max(1, round(minutes / step) * step))
