"""Effects that find a number for the next effect to use as "that many": of cards, or of pointing fingers."""

from collections import Counter
from dataclasses import replace
from typing import ClassVar, Literal

from bot.engine.card_effect import Seats
from bot.engine.cards import Seat
from bot.engine.events import Event, EventKind
from bot.engine.jokers.base_effect import BaseEffect, OnPlayers
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound, without_seat
from bot.engine.prompts import Pointing
from bot.engine.round import Moved
from bot.engine.which import CardKind, Which, among


class CountCards(OnPlayers):
    """Someone tells the table how many of some cards they hold."""

    effect: Literal["count"] = "count"
    who: Who = Who.ME
    cards: Which = CardKind.ACTIONS

    moves_cards: ClassVar[bool] = True

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        cards = self.named(state, self.cards)
        for seat in groups[0]:
            count = len(among(cards, state.hands[seat]))
            state.tell_moved(Event(EventKind.COUNTED, seat, count=count, which=cards))


class Point(BaseEffect):
    """Everyone points at another player at once. Those singled out are "the same" players afterwards."""

    effect: Literal["point"] = "point"
    singles_out: Literal["all", "most"] = "all"
    """Everyone who is pointed at, or only those with the most fingers."""

    moves_cards: ClassVar[bool] = True
    names_players: ClassVar[bool] = True

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        state.ask(Pointing(state.order, only_most=self.singles_out == "most"))


def point(prompt: Pointing, seat: Seat, target: Seat | None) -> Pointing:
    """The prompt once the seat has pointed, or with `None` will not."""
    fingers = prompt.fingers if target is None else (*prompt.fingers, (seat, target))
    return replace(prompt, waiting=without_seat(prompt.waiting, seat), fingers=fingers)


def count_fingers(state: MutableRound, prompt: Pointing) -> bool:
    """Show the fingers if nobody is left to point, and say whether that was so."""
    if prompt.waiting:
        return False
    assert state.casting
    fingers = sorted(pair for pair in prompt.fingers if set(pair) <= set(state.order))
    counts = Counter(target for _, target in fingers)
    targets = [seat for seat in Who.EVERYONE.seats(state) if seat in counts]
    for seat, target in sorted(fingers, key=lambda pair: targets.index(pair[1])):
        state.tell(Event(EventKind.POINTED, seat, target))
    if not fingers:
        state.tell(Event(EventKind.FIZZLED))
    least = max(counts.values(), default=0) if prompt.only_most else 1
    singled_out = {seat: counts[seat] for seat in targets if counts[seat] >= least}
    moved = Moved(tuple(singled_out.items()), sum(singled_out.values()))
    state.casting = state.casting.but(same=tuple(singled_out), moved=moved)
    return True
