"""Rounds in which `hard` sometimes tries a lesser move, with a record of each choice and what came of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import exp
from random import Random

from bot.ai import hard, sparring
from bot.ai.card_kinds import followers, traders
from bot.ai.level import Level
from bot.ai.player import decide_with
from bot.ai.weights import Merit, Weights
from bot.engine.actions import Action
from bot.engine.cards import Face, Seat, points
from bot.engine.events import Event, Events
from bot.engine.house_rules import SINGLE_ROUND
from bot.engine.match import Match
from bot.engine.round import Round
from bot.engine.ruleset import ruleset_of
from bot.engine.view import View

_TEMPERATURE = 3.5
"""A move that is worth this much less than another is tried 0.37 times as often."""
_POINTS_PER_WIN = 120
"""So that a round's points spread about as widely as its winning and losing do."""


@dataclass(frozen=True, slots=True)
class Choice:
    position: list[float]
    """What predicts the round's result, whatever is chosen."""
    surprise: dict[Merit, float]
    """The merits of the move that was made, less those expected of a move there."""


@dataclass(frozen=True, slots=True)
class Record:
    """One learner's round."""

    choices: list[Choice]
    result: float


def record(
    match: Match, events: Events, levels: Sequence[Level], weights: Weights, rng: Random
) -> list[Record]:
    """Play the round, with every `hard` seat learning."""
    choices: dict[Seat, list[Choice]] = {s: [] for s, level in enumerate(levels) if level is Level.HARD}

    def explore(seat: Seat, options: list[hard.Option]) -> Action:
        worths = [option.worth(weights) for option in options]
        best = max(worths)
        odds = [exp((worth - best) / _TEMPERATURE) for worth in worths]
        (chosen,), total = rng.choices(options, odds), sum(odds)
        surprise = dict(chosen.merits)
        for option, chance in zip(options, odds, strict=True):
            for merit, amount in option.merits.items():
                surprise[merit] = surprise.get(merit, 0) - amount * chance / total
        choices[seat].append(Choice(_position(match.round, seat), surprise))
        return chosen.action

    def learner(view: View, history: Sequence[Event], rng: Random) -> Action | None:
        choose = partial(explore, view.seat or 0)
        return decide_with(Level.HARD, view, lambda: hard.answer_by(choose, view, history, rng))

    players = [learner if level is Level.HARD else level for level in levels]
    for after, _ in sparring.moves(match, events, players, rng):
        match = after
    return [Record(made, _result(match, seat)) for seat, made in choices.items()]


def _result(match: Match, seat: Seat) -> float:
    result = match.results[-1]
    size = 0.5 if match.round.rules.target == SINGLE_ROUND else result.points / _POINTS_PER_WIN
    return size if result.winner == seat else -size


def _position(round: Round, seat: Seat) -> list[float]:
    """Of the seat and its nearest rival. It reads both hands, as it judges the game and makes no move."""
    rival = min((other for other in round.order if other != seat), key=lambda other: len(round.hands[other]))
    hands = round.hands[seat], round.hands[rival]
    lead = (len(hands[1]) - len(hands[0])) / (len(hands[0]) + len(hands[1]) + 2)
    fitting, trading = followers(round.top, round.colour), traders(ruleset_of(round.rules))
    found = [1, lead, lead**3]
    for hand in hands:
        size, wilds = len(hand), sum(card.colour is None for card in hand)
        can_trade = not trading.isdisjoint(hand)
        found += [
            1 / size,
            size / 10,
            (size / 20) ** 3,
            wilds / size,
            min(wilds, 2),
            sum(card.penalty for card in hand) / (size + 2),
            sum(card.face is not Face.NUMBER for card in hand) / size,
            len({card.colour for card in hand if card.colour}) / 4,
            fitting.isdisjoint(hand) / size**0.5,
            points(hand) / 100,
            points(hand) / 100 * lead,
            can_trade,
            can_trade * lead,
        ]
    return found
