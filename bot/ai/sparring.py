"""Computers against each other, to measure how well they play."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from bot.ai.level import Level
from bot.ai.player import decide
from bot.engine.cards import JOKER_CARDS, Seat, deck
from bot.engine.deal import deal
from bot.engine.dice import Dice
from bot.engine.events import Events, seen_by
from bot.engine.house_rules import SINGLE_ROUND, HouseRules
from bot.engine.jokers.gallery import BLANK
from bot.engine.match import Match
from bot.engine.round import Round
from bot.engine.view import View

_RULES = HouseRules(target=SINGLE_ROUND)
_BLANK_JOKERS = (BLANK,) * len(JOKER_CARDS)


def winners(levels: Sequence[Level], seed: int) -> Iterator[Seat]:
    """Who wins each of an endless run of single rounds under the official rules, with the deal rotating."""
    seats, cards = tuple(range(len(levels))), deck()
    for number in count():
        dice, dealer = Dice(f"{seed}/{number}"), number % len(seats)
        round, events = deal(
            Round(rules=_RULES, dice=dice, hands=((),) * len(seats), order=seats, dealer=dealer, draw=cards)
        )
        yield _play_out(Match(_BLANK_JOKERS, round, (0,) * len(seats)), events, levels, Random(dice.seed))


def _play_out(match: Match, events: Events, levels: Sequence[Level], rng: Random) -> Seat:
    # Only the awaited seat is asked: computers never forget to call, and nobody may jump in.
    histories = [list(seen_by(events, seat)) for seat in range(len(levels))]
    while not match.winners:
        seat = match.round.turn
        action = decide(levels[seat], View.of(match, seat), histories[seat], rng)
        assert action
        match, events = match.apply(seat, action)
        for watcher, history in enumerate(histories):
            history += seen_by(events, watcher)
    return match.winners[0]
