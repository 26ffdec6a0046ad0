"""Looking ahead: a move is tried in the engine, on made-up rounds, as far as the next ordinary turn."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from math import log
from random import Random
from statistics import fmean
from typing import NamedTuple

from bot.ai.counting import CardCount
from bot.ai.rivals import own_seat
from bot.engine import moves
from bot.engine.actions import ABSTAIN, ACCEPT, ASIDES, FORFEIT, PASS, Action, Verb
from bot.engine.cards import Card, Cards, Face, Seat, in_order, most_held, two_sided, without
from bot.engine.events import Event
from bot.engine.lasting import Lasting, Until
from bot.engine.legal import legal_actions
from bot.engine.match import Match
from bot.engine.mutable_round import neighbour
from bot.engine.prompts import Ballot, Extra, NameColour, Over, Penalty, Picks, Pointing, Run, Turn
from bot.engine.resolution import under_way
from bot.engine.round import Dice, Exit, Round
from bot.engine.ruleset import ruleset_of
from bot.engine.view import View

_MOST_ROUNDS = 12
_MOVES_ALLOWED = 150
"""After this many moves in one decision, no more rounds are made up and later choices are not compared."""
_MOST_MOVES_AHEAD = 40

WON = 5.0
"""A standing better than that of any round that is still open."""

# A player's burden is counted in cards. Each of these is as bad as holding that many more.
_LAST_CARD = 1.0
_WAITING_A_LAP = 0.8
_FACE_UP = 0.4
_UNPROTECTED = 0.6
_NO_PLAY = 1.0
_AT_THE_LIMIT = 25.0
_CHANCE_OF_DRAWING = 0.5
_CHANCE_OF_FALLING_DUE = 0.8


class Outcome(NamedTuple):
    round: Round
    standing: float


class Lookahead:
    """The moves tried for one decision. The view seeds the dealing, so the results can be repeated."""

    def __init__(self, view: View, history: Sequence[Event] = ()) -> None:
        self._view, self.count, self._seat = view, CardCount(view, history), own_seat(view)
        self._imagined: list[Match] = []
        self._outcomes: dict[tuple[Action, int], Outcome] = {}
        self._plays: dict[Card, Action] = {}
        self._moves = 0

    def outcome(self, action: Action, number: int = 0) -> Outcome:
        """Where the move leads in that one of the made-up rounds."""
        if not (outcome := self._outcomes.get((action, number))):
            outcome = self._outcomes[action, number] = self._after(self._round(number), self._seat, action, 0)
        return outcome

    def standings(self, actions: Sequence[Action]) -> dict[Action, float]:
        """Where each move leaves the seat, on average over the same rounds."""
        tried: dict[Action, list[float]] = {action: [] for action in actions}
        for number in range(_MOST_ROUNDS):
            for action, found in tried.items():
                found.append(self.outcome(action, number).standing)
            if self._moves >= _MOVES_ALLOWED:
                break
        return {action: fmean(found) for action, found in tried.items()}

    def best(self, actions: Sequence[Action]) -> list[Action]:
        """The actions that no other beats, in the order given."""
        standings = self.standings(actions)
        return [action for action in actions if standings[action] > max(standings.values()) - 1e-9]

    def best_answers(self) -> list[Action]:
        """The ways, numbers, players or colours that leave the seat best placed."""
        return self.best([action for action in self._view.actions if action.verb not in ASIDES])

    def gain(self, card: Card) -> float:
        """What the card's effects add to the seat's standing, beside a card that has none."""
        play = self.play_of(card)
        found = self.standings([play])[play] if card.face is Face.JOKER else self.outcome(play).standing
        return found - self._after_a_plain_card

    def worse_than_paying(self, card: Card) -> bool:
        """Whether answering the draw card with this one leaves the seat worse off than taking the cards."""
        return self.outcome(self.play_of(card)).standing < self.outcome(ACCEPT).standing

    def play_of(self, card: Card) -> Action:
        """With the colour that the seat holds most of, if one is to be named."""
        if card not in self._plays:
            colour = most_held(self._view.hand, self._view.palette) if card.names_colour else None
            self._plays[card] = Action(Verb.PLAY, card, colour)
        return self._plays[card]

    @cached_property
    def _after_a_plain_card(self) -> float:
        round, seat = self._round(0), self._seat
        hands = tuple(hand[1:] if holder == seat else hand for holder, hand in enumerate(round.hands))
        following = neighbour(round.order, seat, round.direction)
        return standing(replace(round, hands=hands, turn=following), seat)

    @cached_property
    def _rng(self) -> Random:
        return Random(self._view.draw_count * 1000 + sum(self._view.counts))

    def _round(self, number: int) -> Round:
        while len(self._imagined) <= number:
            self._imagined.append(imagine(self._view, self.count, self._rng))
        return self._imagined[number].round

    def _after(self, round: Round, seat: Seat, action: Action, depth: int) -> Outcome:
        self._moves += 1
        round, _ = moves.apply(round, seat, action, self._view.jokers, self._view.totals)
        prompt = round.prompt
        if isinstance(prompt, Turn | Over) or prompt == _OTHERS_WILD or depth == _MOST_MOVES_AHEAD:
            return Outcome(round, standing(round, self._seat))
        if isinstance(prompt, Picks):
            round = _all_but_one_picked(round, prompt)
        seat = round.awaited[0]
        answers = self._answers(round, seat)[: None if self._moves < _MOVES_ALLOWED else 1]
        prefers = max if seat in round.rules.side(self._seat) else min
        outcomes = (self._after(round, seat, answer, depth + 1) for answer in answers)
        return prefers(outcomes, key=lambda outcome: outcome.standing)

    def _answers(self, round: Round, seat: Seat) -> list[Action]:
        """Those worth comparing, the likeliest first. Other players are taken to pay for a draw card."""
        prompt, hand = round.prompt, round.hands[seat]
        palette = self._view.ruleset.deck.palettes[round.side]
        if isinstance(prompt, Penalty) and seat != self._seat:
            return [ACCEPT]
        if isinstance(prompt, NameColour):
            matters = any(effect.needs_colour for effect in under_way(round, self._view.jokers))
            colours = dict.fromkeys((most_held(hand, palette), *(palette if matters else ())))
            return [Action(Verb.COLOUR, colour=colour) for colour in colours]
        legal = [action for action in legal_actions(round, seat) if action.verb not in ASIDES]
        plays = [
            play
            for play in legal
            if play.verb is Verb.PLAY and play.colour in (None, most_held(hand, palette))
        ]
        match prompt:
            case Penalty():
                return [ACCEPT, *plays[:1]]
            case Run():  # so as to end on the colour that is held most
                held = [card.colour for card in hand]
                return [min(plays, key=lambda play: held.count(play.card.colour if play.card else None))]
            case Extra():
                return [*plays[:1], PASS][:1]
            case Ballot():
                return [FORFEIT if FORFEIT in legal else ABSTAIN]
            case Pointing():
                rivals = (a for a in legal if a.seat is not None and a.seat not in round.rules.side(seat))
                return [min(rivals, key=lambda action: len(round.hands[action.seat or 0]))]
            case Picks():
                return legal[:1]
        return sorted(legal, key=lambda action: 0 if action.seat is None else len(round.hands[action.seat]))


_OTHERS_WILD = NameColour(then_plays=True)


def _all_but_one_picked(round: Round, prompt: Picks) -> Round:
    """Make every pick but the last, to save moves. Which cards are picked hardly changes a standing."""
    picks = [
        replace(pick, cards=(*pick.cards, *pick.choices(round.hands[pick.seat])[: pick.owed]))
        for pick in prompt.picks
    ]
    last = next(place for place, pick in enumerate(prompt.picks) if pick.owed)
    picks[last] = replace(picks[last], cards=without(picks[last].cards, picks[last].cards[-1:]))
    return replace(round, prompt=Picks(tuple(picks)))


def imagine(view: View, count: CardCount, rng: Random) -> Match:
    """Make up a match that agrees with all that the seat knows, dealing the unknown cards at random.

    Where several players answer a prompt, it holds only this seat's part.
    """
    known = {seat: list(view.hand) if seat == view.seat else count.known(seat) for seat in view.order}
    pool = count.unseen()
    for card in (card for seat, cards in known.items() if seat != view.seat for card in cards):
        if card in pool:
            pool.remove(card)
    pool.sort(key=lambda _: rng.random())
    while len(pool) < sum(view.counts) + view.draw_count - sum(map(len, known.values())):
        pool += pool or [view.top]  # a position may hold more cards than the box does
    hands: list[Cards] = [()] * len(view.counts)
    for seat, cards in known.items():
        hidden = view.counts[seat] - len(cards)
        hands[seat], pool = in_order((*cards, *pool[:hidden])), pool[hidden:]
    buried = pool[view.draw_count :]
    round = Round(
        rules=view.rules,
        dice=Dice(str(rng.getrandbits(32))),
        hands=tuple(hands),
        order=view.order,
        out=view.out,
        seating=view.seated if view.out else (),
        dealer=view.turn,
        draw=tuple(pool[: view.draw_count]),
        discard=(view.top, *count.discards[-2::-1], *buried),
        buried=len(buried),
        side=view.side,
        colour=view.colour,
        turn=view.turn,
        direction=view.direction,
        prompt=view.prompt,
        called=view.called,
        exposed=view.exposed,
        skips=view.skips,
        lasting=view.lasting,
        casting=view.casting,
        last_action=count.last_action,
    )
    return Match(view.jokers, _with_backs(round, view, rng) if view.backs else round, view.totals)


def _with_backs(round: Round, view: View, rng: Random) -> Round:
    """Give the cards the backs that the seat can see, and any of the deck's where it sees none."""
    box, seen = view.ruleset.deck.faces_on(view.side.other), dict(view.backs)

    def backed(cards: Cards, backs: Cards = ()) -> Cards:
        return tuple(map(two_sided, cards, (*backs, *rng.choices(box, k=len(cards)))))

    return replace(
        round,
        hands=tuple(backed(hand, seen.get(seat, ())) for seat, hand in enumerate(round.hands)),
        draw=backed(round.draw, (view.draw_back,) if view.draw_back else ()),
        discard=backed(round.discard),
    )


def standing(round: Round, seat: Seat) -> float:
    """The log odds that the seat's side wins, taking a player's chance as 1 / (cards held + handicaps)."""
    side = round.rules.side(seat)
    if seat not in round.order:
        return WON if any(out.seat == seat and out.how is Exit.FINISHED for out in round.out) else -WON
    if isinstance(round.prompt, Over):
        return WON if round.prompt.winner in side else -WON
    ours = theirs = 0.0
    order, limit = round.order, ruleset_of(round.rules).hand_limit
    up = order.index(round.turn)
    for place, player in enumerate(order):
        size = len(round.hands[player])
        laps = (place - up) * round.direction % len(order) / len(order) + round.skips.count(player)
        burden = _LAST_CARD + size + _WAITING_A_LAP * laps
        if limit:
            burden += _AT_THE_LIMIT * (size / limit) ** 6
        if round.lasting:
            burden = max(_LAST_CARD, burden + sum(_burden(round, rule, player) for rule in round.lasting))
        if player in side:
            ours += 1 / burden
        else:
            theirs += 1 / burden
    return log(ours / theirs)


def _burden(round: Round, rule: Lasting, seat: Seat) -> float:
    does, hand, burden = rule.behaviour, round.hands[seat], 0.0
    if does.after_draw:
        more = (does.after_draw(rule, drawer, 1) for drawer in round.order)
        burden += _CHANCE_OF_DRAWING * sum(count for taker, count in filter(None, more) if taker == seat)
    if not rule.holds_for(seat):
        return burden
    if rule.until is Until.DUE:
        burden += _CHANCE_OF_FALLING_DUE * rule.amount
    if does.forbids:
        burden += _NO_PLAY * sum(does.forbids(rule, card) for card in hand) / max(1, len(hand))
    if does.frees:
        burden -= _NO_PLAY * sum(does.frees(rule, card) for card in hand) / max(1, len(hand))
    return burden + _FACE_UP * does.shows_hand - _UNPROTECTED * does.protects
