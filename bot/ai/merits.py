"""What speaks for and against a move. Its worth is the sum of its merits, each times its weight."""

from collections.abc import Iterator
from math import log

from bot.ai.card_kinds import (
    SUITS,
    answers_to,
    cards_dealt_out,
    followers,
    followers_for,
    never_last,
    traders,
)
from bot.ai.counting import CardCount
from bot.ai.lookahead import Lookahead
from bot.ai.normal import may_backfire
from bot.ai.rivals import beside, leader, own_seat, rivals, trade_gain
from bot.ai.weights import Merit
from bot.engine.cards import Card, Cards, Colour, Face, Seat, points, without
from bot.engine.decks.flip import FLIPS
from bot.engine.house_rules import SINGLE_ROUND
from bot.engine.jokers.effects.turns import Reverse, Skip
from bot.engine.penalties import PassTotal
from bot.engine.prompts import Drawn, Penalty
from bot.engine.round import Round
from bot.engine.view import View

_LONGEST_RUN = 5
"""The largest hand that is searched for a way to go out in one turn."""
_DEAREST_CARD = 50

Merits = Iterator[tuple[Merit, float]]


def of_playing(view: View, lookahead: Lookahead, card: Card, colour: Colour) -> Merits:
    """The merits of playing any card but the last. One that does something is tried in the engine."""
    count, me, follower = lookahead.count, own_seat(view), beside(view, 1)
    hand, top = without(view.hand, [card]), card
    gain = None if isinstance(view.prompt, Penalty) else trade_gain(view, card)
    if gain is not None:
        yield from _of_trading(view, lookahead, card, colour, gain)
        return
    if card in FLIPS:
        yield from _of_flipping(view, count, card, hand)
        return
    runs = view.ruleset.runs and card.face is Face.NUMBER and any(c.symbol == card.symbol for c in hand)
    if runs or view.effects_of(card) or isinstance(view.prompt, Penalty):
        after = lookahead.outcome(lookahead.play_of(card)).round
        yield from _of_the_outcome(view, lookahead, card, after)
        if after.over or me not in after.order:
            return
        follower = after.turn
        if card.colour and len(after.hands[me]) < len(hand):
            hand, top, colour = after.hands[me], after.top, after.colour or colour
    yield from _of_spending(view, count, card, colour, hand)
    if follower == me:
        yield Merit.PLAYS_AGAIN, any(kept.colour for kept in followers(top, colour).intersection(hand))
        yield Merit.RUNS_OUT, len(hand) <= _LONGEST_RUN and _runs_out(view, hand, top, colour)
    yield from of_leaving(view, count, hand, top, colour, follower)


def _of_flipping(view: View, count: CardCount, card: Card, hand: Cards) -> Merits:
    """The seat cannot see what its hand will become, so a Flip is taken for a change to any colour."""
    assert card.colour
    yield from _of_spending(view, count, card, card.colour, hand)
    for colour in view.palette:
        for merit, amount in of_leaving(view, count, hand, card, colour, beside(view, 1)):
            yield merit, amount / len(view.palette)


def _of_spending(view: View, count: CardCount, card: Card, colour: Colour, hand: Cards) -> Merits:
    ruleset, shed = view.ruleset, len(view.hand) - len(hand) - 1
    if card.colour is None:
        yield Merit.WILD, 1
        yield Merit.WILD_UNDER_THREAT, _threat(view, leader(view))
        yield Merit.WILDS_TO_SPARE, _wilds(hand) / len(hand)
        yield Merit.WILD_FROM_SHORT_HAND, 1 / len(hand)
    if dealt_out := cards_dealt_out(card):
        yield Merit.DRAW_CARD, 1
        yield Merit.CARDS_DEALT_OUT, dealt_out / 4
        if ruleset.answers and card.penalty:
            yield Merit.LAST_DRAW_CARD, not any(kept.penalty for kept in hand)
            yield Merit.MAY_BE_ANSWERED, 1 - count.lacks(beside(view, 1), answers_to(ruleset, card, colour))
    elif card.colour and card.face is not Face.NUMBER:
        yield Merit.SKIP_OR_REVERSE, card not in ruleset.shedding and card not in FLIPS
    if shed:
        yield Merit.SHEDS, min(shed, 4) / 2
        yield Merit.SHEDS_SHARE, shed / len(view.hand)
    if card in never_last(ruleset):
        yield Merit.CLEARS_THE_FINISH, 1 / len(hand)
    if view.rules.target != SINGLE_ROUND:
        dear = (points(view.hand) - points(hand)) / _DEAREST_CARD
        yield Merit.POINTS_SHED, dear
        yield Merit.POINTS_SHED_UNDER_THREAT, dear * _threat(view, leader(view))


def _of_the_outcome(view: View, lookahead: Lookahead, card: Card, after: Round) -> Merits:
    me, following, limit = own_seat(view), beside(view, 1), view.ruleset.hand_limit
    if may_backfire(view, card):
        gain = lookahead.gain(card)
        if card.face is Face.JOKER and not isinstance(view.prompt, Penalty):
            yield Merit.JOKER_GAIN, gain
        yield Merit.BACKFIRES, max(0, -gain)
    if following in view.rules.side(me):
        return
    drew = len(after.hands[following]) > view.counts[following]
    if after.direction != view.direction and after.turn != me and not drew:
        yield Merit.TURNS_FROM_THREAT, _threat(view, following) - _threat(view, after.turn)
    elif after.turn != following or drew:
        yield Merit.HITS_NEXT, _threat(view, following)
    if limit and drew:
        yield Merit.PUSHES_TO_LIMIT, (len(after.hands[following]) / limit) ** 4


def _of_trading(view: View, lookahead: Lookahead, card: Card, colour: Colour, gain: float) -> Merits:
    given, rival, trading = without(view.hand, [card]), leader(view), traders(view.ruleset)
    count, fitting = lookahead.count, followers(card, colour)
    yield Merit.WILD, card.colour is None
    yield Merit.TRADE, lookahead.gain(card) if len(view.effects_of(card)) > 1 else gain
    yield Merit.TRADES, 1
    yield Merit.TRADE_UNDER_THREAT, _threat(view, rival) - 1 / len(given)
    yield Merit.WILDS_TRADED_AWAY, _wilds(given)
    yield Merit.WILDS_TRADED_FOR, count.share(rival, _WILDS) * view.counts[rival]
    if trading:
        yield Merit.TRADED_BACK, gain * (not (trading & fitting).isdisjoint(given))
        yield Merit.TRADES_FOR_A_TRADER, 1 - count.lacks(rival, trading) - (not trading.isdisjoint(given))
    yield Merit.TRADES_A_STUCK_HAND, bool(card.colour) and fitting.isdisjoint(given)


def of_holding_back(view: View, count: CardCount, colour: Colour) -> Merits:
    yield Merit.HOLDS_BACK, 1
    yield Merit.HOLDS_BACK_NEAR_THE_END, 1 / len(view.hand)
    yield Merit.HOLDS_BACK_UNDER_THREAT, _threat(view, leader(view))
    yield Merit.HOLDS_BACK_A_DRAWN_CARD, isinstance(view.prompt, Drawn)
    yield from of_leaving(view, count, view.hand, view.top, colour, beside(view, 1))


def of_leaving(
    view: View, count: CardCount, hand: Cards, top: Card, colour: Colour, follower: Seat
) -> Merits:
    """The merits of ending a move with this hand, top card and colour, and `follower` to play."""
    held, trading = [card.colour for card in hand if card.colour], traders(view.ruleset)
    if length := held.count(colour):
        symbols = [card.symbol for card in hand if card.colour is colour]
        yield Merit.HAS_COLOUR, 1
        yield Merit.HAS_COLOUR_NEAR_THE_END, 1 / len(hand)
        yield Merit.SHARE_OF_COLOUR, length / len(hand)
        yield Merit.BRIDGES, len({c.symbol for c in hand if c.colour is not colour and c.symbol in symbols})
    if held:
        yield Merit.COLOURS, len(set(held)) / len(hand)
    else:
        yield Merit.ONLY_WILDS_LEFT, never_last(view.ruleset).isdisjoint(hand)
    yield Merit.COLOUR_UNSEEN, count.plenty(colour)
    if trading:
        ready = any(card in trading and card.colour is colour for card in hand)
        yield Merit.TRADER_READY, ready * _threat(view, leader(view))
    if follower == view.seat:
        return
    for rival in rivals(view):
        if rival != follower:
            yield Merit.OTHERS_LACK_COLOUR, count.lacks(rival, SUITS[colour]) * _threat(view, rival)
            continue
        fitting = followers_for(view, rival, top, colour)
        stuck = count.lacks(rival, fitting)
        yield Merit.NEXT_IS_STUCK, stuck * _threat(view, rival)
        yield Merit.NEXT_MUST_DRAW, stuck
        yield Merit.NEXT_HAS_COLOUR, count.share(rival, SUITS[colour])
        if trading:
            lead = log(view.counts[rival] / len(hand))
            yield Merit.NEXT_CAN_TRADE, (1 - count.lacks(rival, trading & fitting)) * lead


_WILDS = followers(Card.parse("W"), None)


def _wilds(hand: Cards) -> int:
    return [card.colour for card in hand].count(None)


def _threat(view: View, seat: Seat) -> float:
    """How near the seat is to going out: 1 with one card left."""
    return 1 / view.counts[seat]


def _keeps_the_turn(view: View, card: Card) -> bool:
    """Whether its player is up again after the card, going by its effects and if nobody answers it."""
    alone = len(view.order) == 2
    for effect in view.effects_of(card):
        if isinstance(effect, Skip) and (effect.who.several or (alone and effect.who != "me")):
            return True
        if isinstance(effect, PassTotal):
            return alone and not (effect.bounces or view.ruleset.penalty_keeps_turn)
        if isinstance(effect, Reverse):
            return alone
    return False


def _runs_out(view: View, hand: Cards, top: Card, colour: Colour) -> bool:
    """Whether the whole hand can be played now, each card but the last keeping the turn."""
    playable = followers(top, colour).intersection(hand)
    if len(hand) == 1:
        return bool(playable - never_last(view.ruleset))
    return any(
        _runs_out(view, without(hand, [card]), card, named)
        for card in playable
        if _keeps_the_turn(view, card)
        for named in ([card.colour] if card.colour else view.palette)
    )
