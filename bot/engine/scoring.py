"""What a finished round is worth, and when a match is won."""

from dataclasses import dataclass

from bot.engine.cards import Seat, points
from bot.engine.house_rules import SINGLE_ROUND
from bot.engine.round import Round

Totals = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class RoundResult:
    winner: Seat
    points: int
    """The worth of the cards left in the opponents' hands, however the match is scored."""
    players: tuple[Seat, ...]
    totals: Totals
    """By seat, with this round counted."""


def score(round: Round, winner: Seat, totals: Totals) -> RoundResult:
    rules, winners = round.rules, round.rules.side(winner)
    losers = [seat for seat in round.order if seat not in winners]
    won = sum(points(round.hands[seat]) for seat in losers)
    if rules.scoring == "winner":
        gains = dict.fromkeys(winners, won)
    else:
        gains = {seat: sum(points(round.hands[ally]) for ally in rules.side(seat)) for seat in losers}
    return RoundResult(winner, won, round.order, tuple(t + gains.get(s, 0) for s, t in enumerate(totals)))


def match_winners(round: Round, result: RoundResult) -> tuple[Seat, ...]:
    """Nobody, while another round is to be played."""
    rules = round.rules
    totals = {seat: result.totals[seat] for seat in round.order}
    if max(totals.values()) < rules.target:
        return ()
    if rules.scoring == "winner" or rules.target == SINGLE_ROUND:
        return rules.side(result.winner)
    lowest = [seat for seat, total in totals.items() if total == min(totals.values())]
    side = rules.side(result.winner if result.winner in lowest else lowest[0])
    return side if set(lowest) <= set(side) else ()
