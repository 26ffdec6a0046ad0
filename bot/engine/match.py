"""A match: rounds played until someone wins on points or is the last one left."""

from dataclasses import dataclass, replace

from bot.engine import moves
from bot.engine.actions import LEAVE, Action
from bot.engine.cards import Seat, deck, points
from bot.engine.deal import deal, first_dealer
from bot.engine.dice import Dice
from bot.engine.events import Event, EventKind, Events
from bot.engine.house_rules import HouseRules
from bot.engine.jokers.joker import Joker
from bot.engine.leaving import vacate
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Over
from bot.engine.refusal import Refused
from bot.engine.round import LEFT, Round
from bot.engine.scoring import RoundResult, Totals, match_winners, score


@dataclass(frozen=True, slots=True)
class Match:
    jokers: tuple[Joker, ...]
    round: Round
    totals: Totals
    results: tuple[RoundResult, ...] = ()
    winners: tuple[Seat, ...] = ()
    """The winner and any partner, once the match is over."""
    walked_off: tuple[tuple[Seat, int], ...] = ()
    """What leavers held when they left, which lowest-score scoring charges them if they come back."""

    @staticmethod
    def start(
        players: int, rules: HouseRules, jokers: tuple[Joker, ...], seed: str
    ) -> "tuple[Match, Events]":
        if not rules.seats(players):
            raise Refused("partners-need-four" if rules.partners else "too-few-players")
        order, cards = tuple(range(players)), deck(len(jokers))
        dealer, dice = first_dealer(order, cards, Dice(seed))
        round, events = deal(
            Round(rules=rules, dice=dice, hands=((),) * players, order=order, dealer=dealer, draw=cards)
        )
        return Match(jokers, round, (0,) * players), events

    @property
    def round_number(self) -> int:
        """Of the round being played, or just finished."""
        scored = isinstance(self.round.prompt, Over) and self.round.prompt.winner is not None
        return len(self.results) + (0 if scored else 1)

    def apply(self, seat: Seat, action: Action) -> "tuple[Match, Events]":
        round, events = moves.apply(self.round, seat, action, self.jokers)
        match = Match(self.jokers, round, self.totals, self.results, self.winners, self.walked_off)
        if action == LEAVE:
            held = (seat, points(self.round.hands[seat]))
            return replace(match, walked_off=(*self.walked_off, held))._forfeited(seat), events
        if isinstance(round.prompt, Over) and round.prompt.winner is not None:
            result = score(round, round.prompt.winner, self.totals)
            winners = match_winners(round, result)
            match = replace(match, totals=result.totals, results=(*self.results, result), winners=winners)
        return match, events

    def leave(self, seat: Seat) -> "tuple[Match, Events]":
        """Leave during a round or between two."""
        if not self.round.over or self.winners or seat not in self.round.order:
            return self.apply(seat, LEAVE)
        mat = MutableRound(self.round)
        vacate(mat, seat)
        return replace(self, round=mat.freeze())._forfeited(seat), (Event(EventKind.LEFT, seat),)

    def _forfeited(self, leaver: Seat) -> "Match":
        rules = self.round.rules
        rest = tuple(seat for seat in sorted(self.round.order) if seat not in rules.side(leaver))
        return replace(self, winners=rest) if rules.partners or len(rest) == 1 else self

    def next_round(self, joining: tuple[Seat, ...] = ()) -> "tuple[Match, Events]":
        """Deal again, also to those joining: new seats, or old ones taken up again."""
        last = self.round
        if not last.over or self.winners:
            raise Refused("no-next-round")
        seats = max([len(self.totals), *(seat + 1 for seat in joining)])
        totals = [*self.totals, *[0] * (seats - len(self.totals))]
        if last.rules.scoring == "lowest":  # where sitting a round out would otherwise be a gain
            highest = max(self.totals[seat] for seat in last.order)
            for seat in joining:
                totals[seat] = max(highest, totals[seat] + dict(self.walked_off).get(seat, 0))
        fresh = Round(
            rules=last.rules,
            dice=last.dice,
            hands=((),) * seats,
            order=last.order + joining,
            dealer=MutableRound(last).beside(last.dealer, LEFT),
            draw=deck(len(self.jokers)),
            step=last.step,
            plays=last.plays,
        )
        round, events = deal(fresh)
        walked_off = tuple((seat, held) for seat, held in self.walked_off if seat not in joining)
        return replace(self, round=round, totals=tuple(totals), walked_off=walked_off), events
