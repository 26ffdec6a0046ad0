"""How many cards an effect moves, or how many turns it lasts."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field

from bot.engine.cards import Face, Seat
from bot.engine.events import Event, EventKind
from bot.engine.mutable_round import MutableRound

MOST_CARDS = 30
EVERYDAY_COUNTS = tuple(range(1, 21))
DIE = range(1, 7)

Count = Annotated[int, Field(ge=1, le=MOST_CARDS, strict=True)]
Turns = Annotated[int, Field(ge=1, le=5, strict=True)]
Forfeit = Annotated[int, Field(ge=0, le=MOST_CARDS, strict=True)]
Gained = Count | Literal["largest_hand", "all", "half", "same", "die", "turned_card"]
"""For cards that are drawn. `all` and `half` are of the hand that draws."""
Lost = Count | Literal["half", "all", "all_but_one", "smallest_hand", "same", "die", "turned_card"]
"""For cards that leave a hand. `all`, `all_but_one` and `half` are of the cards that the effect means."""

OF_THE_HAND = ("all", "all_but_one", "half", "smallest_hand")
"""These amounts are shared out among several receivers. Any other goes to each of them in full."""


def counter(state: MutableRound, amount: int | str) -> Callable[[Seat, int], int]:
    """A function that gives the amount for a seat, from how many of the effect's cards that seat holds.

    A die is rolled, or a card turned, only once for all the seats.
    """
    sizes = {seat: len(state.hands[seat]) for seat in state.order}
    match amount:
        case "all":
            return lambda seat, held: held
        case "all_but_one":
            return lambda seat, held: max(0, held - 1)
        case "half":
            return lambda seat, held: held // 2
        case "largest_hand":
            return lambda seat, held: max(sizes.values()) - sizes[seat]
        case "smallest_hand":
            return lambda seat, held: sizes[seat] - min(sizes.values())
        case "same":
            return lambda seat, held: dict(state.moved_before.by_seat).get(seat, state.moved_before.in_all)
    count = _roll(state) if amount == "die" else _turn_card(state) if amount == "turned_card" else int(amount)
    return lambda seat, held: count


def _roll(state: MutableRound) -> int:
    pips = state.shuffled(DIE)[0]
    state.tell(Event(EventKind.ROLLED, state.turn, count=pips))
    return pips


def _turn_card(state: MutableRound) -> int:
    """Show the first number card in the draw pile, and put it under the discards."""
    if not state.draw:
        state.reshuffle()
    place = next((at for at, card in enumerate(state.draw) if card.face is Face.NUMBER), None)
    if place is None:
        return 0
    card, state.draw = state.draw[place], state.draw[:place] + state.draw[place + 1 :]
    state.bury((card,))
    state.tell(Event(EventKind.TURNED, state.turn, card=card, count=int(card.symbol)))
    return int(card.symbol)
