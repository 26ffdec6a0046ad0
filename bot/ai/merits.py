"""What speaks for and against a move. Its worth is the sum of its merits, each times its weight."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, unique

from bot.ai.counting import SUITS, Count, followers
from bot.ai.rivals import beside, effects_of, leader, rivals, trade_gain
from bot.engine.cards import Card, Cards, Colour, Face, Seat, without
from bot.engine.jokers import effects
from bot.engine.jokers.who import Who
from bot.engine.view import View

_LONGEST_RUN = 5
"""The largest hand that is searched for a way to go out in one turn."""


@unique
class Merit(Enum):
    """Each has a weight for two players and one for more, fitted by playing against `easy` and `normal`."""

    # Spending a card
    WILD = -20, -22
    WILD_UNDER_THREAT = 14, 7.5
    WILDS_TO_SPARE = 16.5, 16
    SKIP_OR_REVERSE = -3, -0.5
    HITS_NEXT = 15.5, 10
    TURNS_FROM_THREAT = 0, 6
    PLAYS_AGAIN = 4, 0
    RUNS_OUT = 6.5, 0
    # Trading the hand
    TRADE = 18, 21
    WILDS_TRADED_AWAY = -5.5, -5.5
    # Drawing or passing instead
    HOLDS_BACK = -2.5, -5
    HOLDS_BACK_NEAR_THE_END = -31, -23
    HOLDS_BACK_UNDER_THREAT = 5.5, -5
    # The hand that is left
    HAS_COLOUR = -2, 2.5
    SHARE_OF_COLOUR = 12.5, 8.5
    COLOURS = -4.5, -2.5
    BRIDGES = 1, -0.5
    # What the count says
    NEXT_IS_STUCK = 18.5, 7.5
    NEXT_HAS_COLOUR = -6, -5.5
    OTHERS_LACK_COLOUR = 0, 7.5
    COLOUR_UNSEEN = -5.5, -1.5


Merits = Iterator[tuple[Merit, float]]


def worth(view: View, merits: Merits) -> float:
    column = 0 if len(view.order) == 2 else 1
    return float(sum(amount * merit.value[column] for merit, amount in merits))


def of_playing(view: View, count: Count, card: Card, colour: Colour) -> Merits:
    """For any card but the last."""
    hand = without(view.hand, [card])
    wilds = sum(kept.colour is None for kept in hand)
    if card.colour is None:
        yield Merit.WILD, 1
    if (gain := trade_gain(view, card)) is not None:
        yield Merit.TRADE, gain
        yield Merit.WILDS_TRADED_AWAY, wilds
        return
    if card.colour is None:
        yield Merit.WILD_UNDER_THREAT, _threat(view, leader(view))
        yield Merit.WILDS_TO_SPARE, wilds / len(hand)
    yield Merit.SKIP_OR_REVERSE, card.face in (Face.SKIP, Face.REVERSE)
    follower = _follower(view, card)
    if card.face is Face.REVERSE and follower != view.seat:
        yield Merit.TURNS_FROM_THREAT, _threat(view, beside(view, 1)) - _threat(view, follower)
    elif follower != beside(view, 1) or _makes_next_draw(view, card):
        yield Merit.HITS_NEXT, _threat(view, beside(view, 1))
    if follower == view.seat:
        yield Merit.PLAYS_AGAIN, any(kept.colour and kept in followers(card, colour) for kept in hand)
        yield Merit.RUNS_OUT, len(hand) <= _LONGEST_RUN and _runs_out(view, hand, card, colour)
    yield from of_leaving(view, count, hand, card, colour, follower)


def of_holding_back(view: View, count: Count, colour: Colour) -> Merits:
    yield Merit.HOLDS_BACK, 1
    yield Merit.HOLDS_BACK_NEAR_THE_END, 1 / len(view.hand)
    yield Merit.HOLDS_BACK_UNDER_THREAT, _threat(view, leader(view))
    yield from of_leaving(view, count, view.hand, view.top, colour, beside(view, 1))


def of_leaving(view: View, count: Count, hand: Cards, top: Card, colour: Colour, follower: Seat) -> Merits:
    """For ending a move with this hand, top card and colour, and `follower` to play."""
    lengths = Counter(card.colour for card in hand if card.colour)
    symbols = {card.symbol for card in hand if card.colour is colour}
    yield Merit.HAS_COLOUR, colour in lengths
    yield Merit.SHARE_OF_COLOUR, lengths[colour] / len(hand)
    yield Merit.COLOURS, len(lengths) / len(hand)
    yield Merit.BRIDGES, len(symbols & {card.symbol for card in hand if card.colour is not colour})
    yield Merit.COLOUR_UNSEEN, count.plenty(colour)
    if follower == view.seat:
        return
    for rival in rivals(view):
        if rival == follower:
            yield Merit.NEXT_IS_STUCK, count.lacks(rival, followers(top, colour)) * _threat(view, rival)
            yield Merit.NEXT_HAS_COLOUR, count.share(rival, SUITS[colour])
        else:
            yield Merit.OTHERS_LACK_COLOUR, count.lacks(rival, SUITS[colour]) * _threat(view, rival)


def _threat(view: View, seat: Seat) -> float:
    """How near the seat is to going out: 1 with one card left."""
    return 1 / view.counts[seat]


def _follower(view: View, card: Card) -> Seat:
    """Who plays after this card, if nobody stacks or challenges."""
    if card.face is Face.REVERSE and len(view.order) > 2:
        return beside(view, -1)
    skipped = {effect.who for effect in effects_of(view, card) if isinstance(effect, effects.Skip)}
    if skipped & {Who.OTHERS, Who.EVERYONE}:
        return beside(view, 0)
    skips = card.penalty or card.face in (Face.SKIP, Face.REVERSE) or Who.NEXT in skipped
    return beside(view, 2 if skips else 1)


def _makes_next_draw(view: View, card: Card) -> bool:
    return any(
        isinstance(effect, effects.Draw) and effect.who is not Who.ME for effect in effects_of(view, card)
    )


def _runs_out(view: View, hand: Cards, top: Card, colour: Colour) -> bool:
    """Whether the whole hand can be played now, each card but the last keeping the turn."""
    playable = followers(top, colour).intersection(hand)
    if len(hand) == 1:
        return bool(playable)
    return any(
        _runs_out(view, without(hand, [card]), card, named)
        for card in playable
        if _follower(view, card) == view.seat
        for named in ([card.colour] if card.colour else Colour)
    )
