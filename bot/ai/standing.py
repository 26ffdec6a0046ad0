"""How well placed a player is in a round, as one number by which moves are compared."""

from math import log

from bot.engine.cards import Seat
from bot.engine.lasting import Lasting, Until
from bot.engine.prompts import Over
from bot.engine.round import Exit, Round
from bot.engine.ruleset import ruleset_of

WON = 5.0
"""Better than any round that is still open."""

# A player's burden is counted in cards. Each of these is as bad as holding that many more.
_LAST_CARD = 1.0
_WAITING_A_LAP = 0.8
_FACE_UP = 0.4
_UNPROTECTED = 0.6
_NO_PLAY = 1.0
_AT_THE_LIMIT = 25.0
_CHANCE_OF_DRAWING = 0.5
_CHANCE_OF_FALLING_DUE = 0.8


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
