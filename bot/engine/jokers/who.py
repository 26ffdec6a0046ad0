"""Whom an effect falls on."""

from enum import StrEnum, auto

from bot.engine.cards import Seat
from bot.engine.events import Event, EventKind
from bot.engine.mutable_round import MutableRound
from bot.engine.ruleset import ruleset_of
from bot.engine.which import CardKind, Which, among


class Who(StrEnum):
    ME = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CHOSEN = auto()
    OTHERS = auto()
    EVERYONE = auto()
    FEWEST = auto()
    MOST = auto()
    RANDOM = auto()
    """Any other player."""
    SAME = auto()
    """Whoever the effect before fell on, or passed the test."""
    LEADER = auto()
    """The leader on points. This and the choices below it may be the Joker's own player."""
    LAST = auto()
    HOLDERS = auto()
    LACKERS = auto()
    FIRST_HOLDER = auto()
    FIRST_LACKER = auto()
    SMALLEST = auto()
    """Unlike `FEWEST`, all who tie for the smallest hand."""
    LARGEST = auto()

    def seats(self, state: MutableRound, holding: Which = CardKind.ANY) -> tuple[Seat, ...]:
        """The seats meant, in the order of play from the Joker's player. A tie goes to the first.

        For `CHOSEN` and `RANDOM` these are the players to choose among.
        """
        me = state.turn
        if self is Who.ME:
            return (me,)
        others = state.others(me, state.direction)
        match self:
            case Who.NEXT:
                return others[:1]
            case Who.PREVIOUS:
                return others[-1:]
            case Who.CHOSEN | Who.OTHERS | Who.RANDOM:
                return others
            case Who.EVERYONE:
                return (*others, me)
            case Who.FEWEST | Who.MOST:
                extreme = min if self is Who.FEWEST else max
                return (extreme(others, key=lambda seat: len(state.hands[seat])),)
            case Who.SMALLEST | Who.LARGEST:
                size = (min if self is Who.SMALLEST else max)(len(state.hands[seat]) for seat in state.order)
                return tuple(seat for seat in (*others, me) if len(state.hands[seat]) == size)
            case Who.SAME:
                before = state.casting.same if state.casting else ()
                return tuple(seat for seat in before if seat in state.order)
            case Who.LEADER | Who.LAST:
                lowest = (self is Who.LEADER) == ruleset_of(state.rules).losers_tally
                return ((min if lowest else max)((*others, me), key=state.totals.__getitem__),)
        found = tuple(seat for seat in (*others, me) if bool(among(holding, state.hands[seat])) == self.holds)
        return found if self.several else found[:1]

    @property
    def tests_hands(self) -> bool:
        return self in _TESTING_HANDS

    @property
    def holds(self) -> bool:
        return self in (Who.HOLDERS, Who.FIRST_HOLDER)

    @property
    def several(self) -> bool:
        """Whether it is meant for more than one player. `SAME` is as many as the effect before."""
        return self in (Who.OTHERS, Who.EVERYONE, Who.HOLDERS, Who.LACKERS, Who.SMALLEST, Who.LARGEST)

    def explain(self, state: MutableRound, seats: tuple[Seat, ...], holding: Which) -> None:
        """Tell the table why it is these players, where the table could not have known."""
        if self.tests_hands:
            tell_verdict(state, seats, holding, holds=self.holds)
        elif self in _SINGLING_OUT:
            for seat in seats:
                state.tell(Event(EventKind.SINGLED_OUT, seat, why=self.value))


_TESTING_HANDS = (Who.HOLDERS, Who.LACKERS, Who.FIRST_HOLDER, Who.FIRST_LACKER)
_SINGLING_OUT = (Who.RANDOM, Who.LEADER, Who.LAST)


def tell_verdict(state: MutableRound, seats: tuple[Seat, ...], which: Which, *, holds: bool) -> None:
    """Tell the table who passed a test on their hand, and nothing more about their cards."""
    for seat in seats:
        state.tell(Event(EventKind.HELD if holds else EventKind.LACKED, seat, which=which))
    if not seats:
        state.tell(Event(EventKind.NOBODY_HELD if holds else EventKind.NOBODY_LACKED, which=which))
