"""What the sizes of the hands say: who is the threat, and who gains when hands are traded."""

from math import ceil, log

from bot.engine.cards import Card, Seat
from bot.engine.jokers.effects.hands import Pass, Redeal, Swap
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import neighbour
from bot.engine.view import View


def own_seat(view: View) -> Seat:
    assert view.seat is not None, "an onlooker makes no moves"
    return view.seat


def beside(view: View, steps: int) -> Seat:
    """The seat that many places on from this one, in the direction of play."""
    return neighbour(view.order, own_seat(view), steps * view.direction)


def rivals(view: View) -> list[Seat]:
    """Everyone but this seat and its partner, in the order they play."""
    side = view.rules.side(own_seat(view))
    return [seat for steps in range(1, len(view.order)) if (seat := beside(view, steps)) not in side]


def leader(view: View) -> Seat:
    """The rival with the fewest cards."""
    return min(rivals(view), key=view.counts.__getitem__)


def trade_gain(view: View, card: Card) -> float | None:
    """What playing the card does for this seat's lead, or `None` if the seat keeps its hand.

    It is the logarithm of a ratio: 0 is no change, and 0.69 is as good as halving the hand.
    """
    me, sizes = own_seat(view), {seat: view.counts[seat] for seat in view.order}
    sizes[me] -= 1
    traded = _traded(view, card, sizes) if sizes[me] else None
    if traded is None:
        return None
    return log(sizes[me] / traded[me] * min(traded[seat] for seat in rivals(view)) / sizes[leader(view)])


def _traded(view: View, card: Card, sizes: dict[Seat, int]) -> dict[Seat, int] | None:
    for effect in view.effects_of(card):
        match effect:
            case Redeal(sizes="even"):
                return _evened(view, sizes)
            case Pass(part="whole"):
                return _passed(view, sizes, effect.pass_direction(view.direction))
            case Swap(who=Who.ME, other=other) | Swap(who=other, other=Who.ME):
                largest = max(rivals(view), key=sizes.__getitem__)
                named = {Who.NEXT: beside(view, 1), Who.PREVIOUS: beside(view, -1), Who.MOST: largest}
                return _swapped(view, sizes, named.get(other, leader(view)))
    return None


def _evened(view: View, sizes: dict[Seat, int]) -> dict[Seat, int]:
    total = sum(sizes.values())
    return dict.fromkeys(sizes, ceil(total / len(sizes))) | {own_seat(view): total // len(sizes)}


def _swapped(view: View, sizes: dict[Seat, int], other: Seat) -> dict[Seat, int]:
    return sizes | {own_seat(view): sizes[other], other: sizes[own_seat(view)]}


def _passed(view: View, sizes: dict[Seat, int], direction: int) -> dict[Seat, int]:
    return {neighbour(view.order, seat, direction): sizes[seat] for seat in view.order}
