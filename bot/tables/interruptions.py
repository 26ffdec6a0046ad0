"""What a table remembers of leaving, kicking, pausing and stopping, which decide whose result counts."""

from dataclasses import dataclass
from enum import StrEnum, auto

from bot.engine.cards import Seat
from bot.engine.match import Match
from bot.engine.round import Exit
from bot.engine.ruleset import ruleset_of


class Act(StrEnum):
    QUIT = auto()
    REMOVED = auto()
    """They were kicked while they were not away."""
    KICKED = auto()
    """They kicked someone who was not away."""
    STOPPED = auto()
    PAUSED = auto()


class Stage(StrEnum):
    DEALT = auto()
    UNDER_WAY = auto()
    """No round is finished, but as many cards have been played as there are seats."""
    SCORED = auto()


@dataclass(frozen=True, slots=True)
class Interruption:
    seat: Seat
    act: Act
    stage: Stage
    behind: bool = False
    """Whether they were losing to the person they kicked or, for any other act, to any person."""
    alone: bool = False
    """Whether they had no person left to play against."""
    mid_round: bool = False
    charged: bool = False
    """Whether it was at a fresh deal, and they had used up their free exits."""


Interruptions = tuple[Interruption, ...]


def stage_of(match: Match) -> Stage:
    if match.results:
        return Stage.SCORED
    return Stage.UNDER_WAY if match.round.plays >= len(match.totals) else Stage.DEALT


def is_behind(match: Match, seat: Seat, rival: Seat) -> bool:
    """By total, and between equal totals by the cards in hand. Partners are as good as the better one."""
    round = match.round
    sign = 1 if ruleset_of(round.rules).losers_tally else -1
    knocked_out = {out.seat for out in round.out if out.how is Exit.KNOCKED_OUT}

    def badness(each: Seat) -> tuple[bool, int, bool, int]:
        return (
            each not in match.in_match,
            sign * match.totals[each],
            each in knocked_out,
            len(round.hands[each]),
        )

    own, theirs = (min(map(badness, round.rules.side(each))) for each in (seat, rival))
    return stage_of(match) is not Stage.DEALT and own > theirs
