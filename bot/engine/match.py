"""A match: rounds played until someone wins on points or is the last one left."""

from dataclasses import dataclass, replace

from bot.engine import ending, moves
from bot.engine.actions import LEAVE, Action
from bot.engine.cards import ALL_JOKER_CARDS, Card, Seat
from bot.engine.deal import deal, first_dealer
from bot.engine.ending import vacate
from bot.engine.events import Event, EventKind, Events
from bot.engine.frozen import copier, frozen, unfrozen
from bot.engine.house_rules import HouseRules
from bot.engine.jokers.joker import Joker
from bot.engine.mutable_round import MutableRound, neighbour
from bot.engine.prompts import Over, Reason
from bot.engine.refusal import Refused
from bot.engine.round import LEFT, Dice, Round
from bot.engine.ruleset import ruleset_of
from bot.engine.scoring import RoundResult, Totals, leaders, match_winners, score, worth


def _traps(jokers: tuple[Joker, ...]) -> tuple[tuple[Card, int], ...]:
    return tuple(
        (card, effect.amount)
        for card, joker in zip(ALL_JOKER_CARDS, jokers, strict=False)
        for effect in joker.when_drawn
    )


def undealt(rules: HouseRules, jokers: tuple[Joker, ...], order: tuple[Seat, ...], dice: Dice) -> Round:
    """A round for these seats, with all of its cards in the draw pile."""
    ruleset = ruleset_of(rules)
    boxes = ruleset.boxes_for(len(order))
    return Round(
        rules=rules,
        dice=dice,
        hands=((),) * len(order),
        order=order,
        dealer=order[0],
        draw=ruleset.deck.with_jokers(len(jokers), boxes),
        boxes=boxes,
        traps=_traps(jokers),
    )


@dataclass(frozen=True, slots=True)
class Match:
    jokers: tuple[Joker, ...]
    round: Round
    totals: Totals
    results: tuple[RoundResult, ...] = ()
    winners: tuple[Seat, ...] = ()
    """The winner and any partner, once the match is over."""
    walked_off: tuple[tuple[Seat, int], ...] = ()
    """What leavers held when they left, which they are charged if they come back where low totals win."""
    last_round: bool = False
    """The match ends with this round, whether or not anyone has reached the target."""

    def __post_init__(self) -> None:
        answering = [ALL_JOKER_CARDS[slot] for slot, joker in enumerate(self.jokers) if joker.answer]
        if (answering or self.round.answering) and tuple(answering) != self.round.answering:
            object.__setattr__(self, "round", replace(self.round, answering=tuple(answering)))
        if (traps := _traps(self.jokers)) != self.round.traps:
            object.__setattr__(self, "round", replace(self.round, traps=traps))

    @staticmethod
    def start(
        players: int, rules: HouseRules, jokers: tuple[Joker, ...], seed: str
    ) -> "tuple[Match, Events]":
        """Choose the dealer and deal the first round. The same seed gives the same match."""
        if not rules.seats(players):
            raise Refused("partners-need-four" if rules.partners else "too-few-players")
        fresh = undealt(rules, jokers, tuple(range(players)), Dice(seed))
        dealer, dice = first_dealer(fresh.order, fresh.draw, fresh.dice)
        round, events = deal(replace(fresh, dealer=dealer, dice=dice))
        return Match(jokers, round, (0,) * players), events

    @property
    def round_number(self) -> int:
        """The number of the round that is being played, or has just finished."""
        scored = isinstance(self.round.prompt, Over) and self.round.prompt.winner is not None
        return len(self.results) + (0 if scored else 1)

    @property
    def eliminated(self) -> dict[Seat, int]:
        """Under knockout scoring, those who have reached the target, with the round in which they did."""
        rules = self.round.rules
        if not (ruleset_of(rules).target_knocks_out and rules.target):
            return {}
        return {
            seat: number
            for number, result in enumerate(self.results, start=1)
            for seat in result.players
            if result.totals[seat] >= rules.target and seat not in self.winners
        }

    @property
    def in_match(self) -> tuple[Seat, ...]:
        """Those who have neither left nor been eliminated, going left."""
        eliminated = self.eliminated
        return tuple(seat for seat in self.round.seated if seat not in eliminated)

    def apply(self, seat: Seat, action: Action) -> "tuple[Match, Events]":
        """The match after the seat's action, and what happened. Raises `Refused` if it is not legal."""
        round, events = moves.apply(self.round, seat, action, self.jokers, self.totals)
        match = self._with(round)
        if action.verb is LEAVE.verb:
            held = (seat, worth(self.round, seat))
            return replace(match, walked_off=(*self.walked_off, held))._forfeited(seat), events
        return match, events

    def call_round(self, reason: Reason = Reason.CLOCK) -> "tuple[Match, Events]":
        """End the round as it stands, because its clock has run out or it has gone on too long."""
        if self.round.over:
            raise Refused("round-over")
        state = MutableRound(self.round)
        ending.call(state, reason)
        return self._with(state.freeze()), tuple(state.events)

    def cut_short(self) -> "Match":
        """Make this round the last. Between two rounds, that ends the match at once."""
        match = replace(self, last_round=True)
        return match._decided() if self.round.over and not self.winners else match

    def _with(self, round: Round) -> "Match":
        """The match after a move, with the round scored if that ended it."""
        copy = _copy_fields(self, _UnfrozenMatch())
        copy.round = round
        match = frozen(Match, copy)
        if not isinstance(round.prompt, Over) or round.prompt.winner is None:
            return match
        result = score(round, round.prompt.winner, self.totals)
        winners = match_winners(round, result)
        match = replace(match, totals=result.totals, results=(*self.results, result), winners=winners)
        return match._decided() if self.last_round and not winners else match

    def _decided(self) -> "Match":
        return replace(self, winners=leaders(self.round, self.results[-1], self.in_match))

    def leave(self, seat: Seat) -> "tuple[Match, Events]":
        """Leave during a round or between two."""
        if not self.round.over or self.winners or seat not in self.round.seated:
            return self.apply(seat, LEAVE)
        state = MutableRound(self.round)
        vacate(state, seat)
        return replace(self, round=state.freeze())._forfeited(seat), (Event(EventKind.LEFT, seat),)

    def _forfeited(self, leaver: Seat) -> "Match":
        """End the match if that leaves one player, or one pair of partners."""
        rules = self.round.rules
        rest = tuple(seat for seat in sorted(self.in_match) if seat not in rules.side(leaver))
        return replace(self, winners=rest) if rules.partners or len(rest) == 1 else self

    def next_round(self, joining: tuple[Seat, ...] = ()) -> "tuple[Match, Events]":
        """Deal again, also to those joining: new seats, or old ones that were left and not eliminated."""
        last, ruleset, staying = self.round, ruleset_of(self.round.rules), self.in_match
        if not last.over or self.winners:
            raise Refused("no-next-round")
        joining = tuple(seat for seat in joining if seat not in self.eliminated)
        seats = max([len(self.totals), *(seat + 1 for seat in joining)])
        totals = [*self.totals, *[0] * (seats - len(self.totals))]
        if ruleset.losers_tally:  # where sitting a round out would otherwise be a gain
            highest = max(self.totals[seat] for seat in staying)
            for seat in joining:
                totals[seat] = max(highest, totals[seat] + dict(self.walked_off).get(seat, 0))
        dealer = neighbour(last.seated, last.dealer, LEFT)
        while dealer not in staying:
            dealer = neighbour(last.seated, dealer, LEFT)
        fresh = undealt(last.rules, self.jokers, staying + joining, last.dice)
        round, events = deal(
            replace(fresh, hands=((),) * seats, dealer=dealer, step=last.step, plays=last.plays)
        )
        walked_off = tuple((seat, held) for seat, held in self.walked_off if seat not in joining)
        return replace(self, round=round, totals=tuple(totals), walked_off=walked_off), events


_UnfrozenMatch, _copy_fields = unfrozen(Match), copier(Match)
