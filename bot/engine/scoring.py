"""What a finished round is worth, and when a match is won."""

from dataclasses import dataclass

from bot.engine.cards import Seat, points
from bot.engine.house_rules import SINGLE_ROUND
from bot.engine.lasting import multiplier
from bot.engine.round import Exit, Out, Round
from bot.engine.ruleset import ruleset_of

Totals = tuple[int, ...]

KNOCKED_OUT_POINTS = 250
"""What a player whose hand reached the limit is worth, in place of their cards."""


@dataclass(frozen=True, slots=True)
class RoundResult:
    winner: Seat
    points: int
    """What the winner took from the opponents, however the match is scored."""
    players: tuple[Seat, ...]
    totals: Totals
    """By seat, with this round counted."""
    out: tuple[Out, ...] = ()
    """Those who finished or were knocked out along the way, in that order."""

    @property
    def places(self) -> tuple[Seat, ...]:
        """The winner, the next to finish, those left holding cards, then the knocked out, latest first."""
        finished = [out.seat for out in self.out if out.how is Exit.FINISHED]
        knocked_out = [out.seat for out in reversed(self.out) if out.how is Exit.KNOCKED_OUT]
        rest = [seat for seat in self.players if seat not in knocked_out]
        return tuple(dict.fromkeys((self.winner, *finished, *rest, *knocked_out)))


def worth(round: Round, seat: Seat) -> int:
    """What a player who did not finish is left with."""
    knocked_out = any(out.seat == seat and out.how is Exit.KNOCKED_OUT for out in round.out)
    return KNOCKED_OUT_POINTS if knocked_out else points(round.hands[seat])


def score(round: Round, winner: Seat, totals: Totals) -> RoundResult:
    side = round.rules.side
    earned = {out.seat: out.earned for out in round.out if out.how is Exit.FINISHED}
    losers = [seat for seat in round.seated if seat not in side(winner) and seat not in earned]
    earned = earned or dict.fromkeys(side(winner), sum(worth(round, seat) for seat in losers))
    tallied = {seat: sum(worth(round, ally) for ally in side(seat)) for seat in losers}
    gains = tallied if ruleset_of(round.rules).losers_tally else earned
    times = multiplier(round.lasting)
    after = tuple(total + gains.get(seat, 0) * times for seat, total in enumerate(totals))
    return RoundResult(winner, earned[winner] * times, round.seated, after, round.out)


def match_winners(round: Round, result: RoundResult) -> tuple[Seat, ...]:
    """Who has won the match with this round. It is nobody if another round is to be played."""
    rules, ruleset = round.rules, ruleset_of(round.rules)
    totals = {seat: result.totals[seat] for seat in result.places}
    if max(totals.values()) < rules.target:
        return ()
    if rules.target == SINGLE_ROUND or not (ruleset.losers_tally or ruleset.play_on):
        return rules.side(result.winner)
    if ruleset.target_knocks_out:
        left = tuple(seat for seat, total in totals.items() if total < rules.target)
        # Nobody is left if the round went to a leaver who came back with a total at the target.
        return () if len(left) > 1 else (min(totals, key=totals.__getitem__),)
    if not ruleset.losers_tally:
        return (max(totals, key=totals.__getitem__),)
    lowest = [seat for seat in round.seated if totals[seat] == min(totals.values())]
    side = rules.side(result.winner if result.winner in lowest else lowest[0])
    return side if set(lowest) <= set(side) else ()


def leaders(round: Round, result: RoundResult, among: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """The side with the best total, for a match that is cut short. A tie goes to the better last round."""
    sign = 1 if ruleset_of(round.rules).losers_tally else -1

    def badness(seat: Seat) -> tuple[int, bool, int]:
        return sign * result.totals[seat], seat in round.order and seat != result.winner, worth(round, seat)

    return round.rules.side(min((seat for seat in result.places if seat in among), key=badness))
