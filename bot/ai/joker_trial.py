"""What a Joker is worth: computers play each deal twice, once with it and once with a blank in its place."""

import gc
import json
import os
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from math import sqrt
from random import Random
from statistics import fmean, stdev

from bot.ai.level import Level
from bot.ai.player import decide
from bot.engine.actions import Action
from bot.engine.cards import JOKER_CARDS, in_order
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
_RULES = HouseRules(target=SINGLE_ROUND)
_CARD = JOKER_CARDS[0]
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


Result = tuple[bool, int]
"""Whether the holder won, and in how many turns. A question that the Joker asks is not a turn."""


def dealt(seed: str) -> Match:
    """A deal in which the holder has the deck's only Joker, a blank, in place of a card at random."""
    match, _ = Match.start(PLAYERS, _RULES, (), seed)
    hands, hand = list(match.round.hands), list(match.round.hands[HOLDER])
    replaced = hand.pop(Random(seed).randrange(len(hand)))
    hands[HOLDER] = in_order((*hand, _CARD))
    round = replace(match.round, hands=tuple(hands), draw=(*match.round.draw, replaced))
    return replace(match, jokers=(BLANK,), round=round)


def play(
    match: Match, rng: Random, until: Callable[[Match, Action], bool] | None = None
) -> tuple[Match, int]:
    """Play to the end of the round, or stop before a move for which `until` holds. Counts the turns."""
    turns = 0
    while not match.round.over:
        before, action = match.round, _decision(match, rng)
        if until and until(match, action):
            break
        match, _ = match.apply(before.awaited[0], action)
        turns += isinstance(before.prompt, (Turn, Penalty)) and match.round.step != before.step
    return match, turns


def _decision(match: Match, rng: Random) -> Action:
    action = decide(Level.NORMAL, View.of(match, match.round.awaited[0]), (), rng)
    assert action
    return action


def both_ways(joker: Joker, seed: str) -> tuple[Result, Result]:
    """One deal with the Joker and with the blank. The moves before the card matters are played once."""
    rng = Random(seed)  # which a normal computer draws on only for a Joker's questions

    def matters(match: Match, action: Action) -> bool:
        if action.card and (action.card == _CARD or (joker.answer and action.card.penalty)):
            return True
        held = _CARD in match.round.hands[match.round.turn]
        return held and _decision(replace(match, jokers=(joker,)), rng) != action

    def finished(match: Match) -> Result:
        match, turns = play(match, rng)
        return HOLDER in match.winners, shared + turns

    opening, shared = play(dealt(seed), rng, matters)
    return finished(replace(opening, jokers=(joker,))), finished(opening)


def trial(joker: Joker, deals: int = DEALS, seconds: float = ENOUGH_SECONDS) -> Trial:
    """The deals are always the same, so trying again cannot fish for a luckier figure.

    Computers think long about some Jokers. Those get fewer deals, and so a wider margin.
    """
    until, pairs = time.monotonic() + seconds, []
    for deal in range(deals):
        if deal >= FEWEST_DEALS and time.monotonic() >= until:
            break
        pairs.append(both_ways(joker, f"trial/{deal}"))
    with_joker, with_blank = zip(*pairs, strict=True)
    (wins, turns), (blank_wins, blank_turns) = zip(*with_joker, strict=True), zip(*with_blank, strict=True)
    return Trial(len(wins), Compared.of(wins, blank_wins), Compared.of(turns, blank_turns))


def main() -> None:
    """Read a Joker from standard input and print its trial, both as JSON, behind all other work."""
    if hasattr(os, "nice"):
        os.nice(10)
    gc.freeze()  # or collections, such as those at exit, would go through all that was imported
    json.dump(asdict(trial(Joker.model_validate_json(sys.stdin.buffer.read()), int(sys.argv[1]))), sys.stdout)


if __name__ == "__main__":
    main()
