"""Computers against each other, to measure how well they play or what a rule or a Joker does."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

from bot.ai.counting import with_hands_given_up
from bot.ai.level import Level
from bot.ai.memory import History
from bot.ai.player import decide
from bot.engine.actions import Action
from bot.engine.cards import JOKER_CARDS, Seat
from bot.engine.deal import deal
from bot.engine.events import Event, Events, seen_by
from bot.engine.house_rules import SINGLE_ROUND, HouseRules
from bot.engine.jokers.gallery import BLANK
from bot.engine.jokers.joker import Joker
from bot.engine.match import Match, undealt
from bot.engine.round import Dice, Round
from bot.engine.ruleset import ruleset_of
from bot.engine.view import View

Strategy = Callable[[View, Sequence[Event], Random], Action | None]
"""Answers as `decide` does for one level."""
Players = Sequence[Level | Strategy]

ONE_ROUND = HouseRules(target=SINGLE_ROUND)


def winners(
    levels: Players, seed: int | str, rules: HouseRules = ONE_ROUND, jokers: Sequence[Joker] | None = None
) -> Iterator[Seat]:
    """Who wins each of an endless run of matches. Of two partners, it is the one who went out."""
    return map(partial(winner, levels, seed, rules, jokers), count())


def winner(
    levels: Players, seed: int | str, rules: HouseRules, jokers: Sequence[Joker] | None, number: int
) -> Seat:
    """Who wins that match of the run. No match depends on another, so they can be played in any order."""
    match, events = dealt(len(levels), seed, number, rules, jokers)
    return _play_out(match, events, levels, Random(match.round.dice.seed))


def dealt(
    players: int,
    seed: int | str,
    number: int,
    rules: HouseRules = ONE_ROUND,
    jokers: Sequence[Joker] | None = None,
) -> tuple[Match, Events]:
    """Deal that match of a series, whose first dealer rotates. By default, any Jokers are blank."""
    if not rules.seats(players):
        raise ValueError(f"these rules do not seat {players} players")
    deck, seats = ruleset_of(rules).deck, tuple(range(players))
    if jokers is None:
        jokers = (BLANK,) * len(JOKER_CARDS) if deck.comes_with_jokers else ()
    fresh = undealt(rules, tuple(jokers), seats, Dice(f"{seed}/{number}"))
    round, events = deal(replace(fresh, dealer=number % players))
    return Match(tuple(jokers), round, (0,) * players), events


def moves(match: Match, events: Events, levels: Players, rng: Random) -> Iterator[tuple[Match, Events]]:
    """Each move to the end of the round, as the match after it and what happened. `events` led up to it."""
    players = [partial(decide, level) if isinstance(level, Level) else level for level in levels]
    histories = [History(seen_by(events, seat)) for seat in range(len(levels))]
    while not match.round.over:
        for seat in _who_may_act(match.round):
            if action := players[seat](View.of(match, seat), histories[seat], rng):
                break
        assert action, "an awaited computer did nothing"
        before, (match, events) = match.round, match.apply(seat, action)
        for event in with_hands_given_up(before, events):
            for history in histories if event.audience is None else [histories[event.audience]]:
                history.append(event)
        yield match, events


def play_round(match: Match, events: Events, levels: Players, rng: Random) -> Match:
    """The match once this round is over."""
    for after, _ in moves(match, events, levels, rng):
        match = after
    return match


def _play_out(match: Match, events: Events, levels: Players, rng: Random) -> Seat:
    while not (match := play_round(match, events, levels, rng)).winners:
        match, events = match.next_round()
    return match.winners[0]


def _who_may_act(round: Round) -> tuple[Seat, ...]:
    """Those who could call, catch or jump in get their chance before the seat that is awaited."""
    awaited = round.awaited
    if round.exposed is not None:
        return (round.exposed, *round.order)
    if round.rules.jump_in:
        return (*(s for s in round.order if s not in awaited and round.top in round.hands[s]), *awaited)
    return awaited
