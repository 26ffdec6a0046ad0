"""What a Joker is worth: computers play each deal twice, once with it and once with a blank in its place."""

import json
import os
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from math import sqrt
from random import Random
from statistics import fmean, stdev

from bot.ai.level import Level
from bot.ai.player import decide
from bot.engine.cards import JOKER_CARDS, in_order
from bot.engine.events import Events
from bot.engine.house_rules import SINGLE_ROUND, HouseRules
from bot.engine.jokers.gallery import BLANK
from bot.engine.jokers.joker import Joker
from bot.engine.match import Match
from bot.engine.prompts import Penalty, Turn
from bot.engine.view import View

PLAYERS = 4
HOLDER = 0
DEALS = 300
FEWEST_DEALS = 30
"""Below this the margin of error is not to be trusted."""
ENOUGH_SECONDS = 60
_MOST_MOVES = 2000
"""A round that is still going then counts as lost, at the length that it has reached."""
_SURE = 1.96
"""Standard errors in a margin that holds 19 times in 20."""


@dataclass(frozen=True, slots=True)
class Compared:
    """A mean with the Joker and with a blank, and the margin of error of their difference."""

    joker: float
    blank: float
    margin: float

    @staticmethod
    def of(joker: Sequence[float], blank: Sequence[float]) -> "Compared":
        gaps = [one - other for one, other in zip(joker, blank, strict=True)]
        return Compared(fmean(joker), fmean(blank), _SURE * stdev(gaps) / sqrt(len(gaps)))

    @property
    def gap(self) -> float:
        return self.joker - self.blank

    @property
    def clear(self) -> bool:
        return abs(self.gap) > self.margin


@dataclass(frozen=True, slots=True)
class Trial:
    deals: int
    wins: Compared
    """The share of rounds that the holder won."""
    turns: Compared
    """The length of a round."""


def computer_moves(match: Match, rng: Random) -> Iterator[tuple[Match, Events]]:
    """Normal computers play on, to the end of the round."""
    for _ in range(_MOST_MOVES):
        if match.round.over:
            return
        seat = match.round.awaited[0]
        action = decide(Level.NORMAL, View.of(match, seat), (), rng)
        assert action
        match, events = match.apply(seat, action)
        yield match, events


def _dealt(joker: Joker, seed: str) -> Match:
    """A deal in which the holder has the deck's only Joker, in place of a card at random."""
    match, _ = Match.start(PLAYERS, HouseRules(target=SINGLE_ROUND), (), seed)
    hands, hand = list(match.round.hands), list(match.round.hands[HOLDER])
    replaced = hand.pop(Random(seed).randrange(len(hand)))
    hands[HOLDER] = in_order((*hand, JOKER_CARDS[0]))
    round = replace(match.round, hands=tuple(hands), draw=(*match.round.draw, replaced))
    return replace(match, jokers=(joker,), round=round)


def _play(joker: Joker, seed: str) -> tuple[bool, int]:
    """Whether the holder won, and in how many turns. A question that the Joker asks is not a turn."""
    match, turns = _dealt(joker, seed), 0
    for after, _ in computer_moves(match, Random(seed)):
        turns += isinstance(match.round.prompt, Turn | Penalty) and after.round.step != match.round.step
        match = after
    return HOLDER in match.winners, turns


def trial(joker: Joker, deals: int = DEALS, seconds: float = ENOUGH_SECONDS) -> Trial:
    """The deals are always the same, so trying again cannot fish for a luckier figure.

    Computers think long about some Jokers. Those get fewer deals, and so a wider margin.
    """
    until, with_joker, with_blank = time.monotonic() + seconds, [], []
    for deal in range(deals):
        if deal >= FEWEST_DEALS and time.monotonic() >= until:
            break
        with_joker.append(_play(joker, f"trial/{deal}"))
        with_blank.append(_play(BLANK, f"trial/{deal}"))
    (wins, turns), (blank_wins, blank_turns) = zip(*with_joker, strict=True), zip(*with_blank, strict=True)
    return Trial(len(wins), Compared.of(wins, blank_wins), Compared.of(turns, blank_turns))


def main() -> None:
    """Read a Joker from standard input and print its trial, both as JSON, behind all other work."""
    if hasattr(os, "nice"):
        os.nice(10)
    json.dump(asdict(trial(Joker.model_validate_json(sys.stdin.buffer.read()), int(sys.argv[1]))), sys.stdout)


if __name__ == "__main__":
    main()
