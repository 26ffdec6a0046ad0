"""What the sizes of the hands say: who is the threat, and who gains when hands are traded."""

from functools import lru_cache
from math import ceil, log

from bot.ai.card_kinds import hand_movers
from bot.engine.cards import Card, Face, Seat
from bot.engine.jokers.effects.hands import Pass, Redeal, Swap
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import neighbour
from bot.engine.view import View
from bot.engine.which import CardKind


def own_seat(view: View) -> Seat:
    assert view.seat is not None, "an onlooker makes no moves"
    return view.seat


def beside(view: View, steps: int) -> Seat:
    """The seat that many places on from this one, in the direction of play."""
    return neighbour(view.order, own_seat(view), steps * view.direction)


def rivals(view: View) -> tuple[Seat, ...]:
    """Everyone but this seat and its partner, in the order they play."""
    return _others(view.order, view.rules.side(own_seat(view)), view.direction)


@lru_cache(maxsize=1024)
def _others(order: tuple[Seat, ...], side: tuple[Seat, ...], direction: int) -> tuple[Seat, ...]:
    seats = (neighbour(order, side[0], steps * direction) for steps in range(1, len(order)))
    return tuple(seat for seat in seats if seat not in side)


def leader(view: View) -> Seat:
    """The rival with the fewest cards."""
    return min(rivals(view), key=view.counts.__getitem__)


def trade_gain(view: View, card: Card) -> float | None:
    """What playing the card does for this seat's lead, or `None` if the seat keeps its hand.

    It is the logarithm of a ratio: 0 is no change, and 0.69 is as good as halving the hand.
    """
    if not (view.effects_of(card) if card.face is Face.JOKER else card in hand_movers(view.ruleset)):
        return None
    me, sizes = own_seat(view), {seat: view.counts[seat] for seat in view.order}
    sizes[me] -= 1
    traded = _traded(view, card, sizes) if sizes[me] else None
    if traded is None:
        return None
    return log(sizes[me] / traded[me] * min(traded[seat] for seat in rivals(view)) / sizes[leader(view)])


def _traded(view: View, card: Card, sizes: dict[Seat, int]) -> dict[Seat, int] | None:
    """The size of each hand once the card has moved them, or `None` if this seat keeps its own."""
    me, total = own_seat(view), sum(sizes.values())
    for effect in view.effects_of(card):
        match effect:
            case Redeal(sizes="even", who=Who.EVERYONE, cards=CardKind.ANY):
                return dict.fromkeys(sizes, ceil(total / len(sizes))) | {me: total // len(sizes)}
            case Pass(part="whole", who=Who.EVERYONE, cards=CardKind.ANY):
                direction = effect.pass_direction(view.direction)
                return {neighbour(view.order, seat, direction): sizes[seat] for seat in view.order}
            case Swap(who=Who.ME, other=other) | Swap(who=other, other=Who.ME):
                largest = max(rivals(view), key=sizes.__getitem__)
                named = {Who.NEXT: beside(view, 1), Who.PREVIOUS: beside(view, -1), Who.MOST: largest}
                taken = named.get(other, leader(view))
                return sizes | {me: sizes[taken], taken: sizes[me]}
    return None
