"""One round's whole state, secrets included. Players get a `View` of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from hashlib import shake_256
from operator import itemgetter
from struct import unpack
from typing import Any, TypeVar

from bot.engine.actions import Action
from bot.engine.cards import Card, Cards, Colour, Seat
from bot.engine.colours import Side
from bot.engine.frozen import copier, frozen, unfrozen
from bot.engine.house_rules import HouseRules
from bot.engine.lasting import Lasting
from bot.engine.prompts import Ballot, Over, Penalty, Picks, Pointing, Prompt, Turn, Ways

T = TypeVar("T")

LEFT = 1
RIGHT = -1
_TURN = Turn()
_KEY_BYTES = 8


@dataclass(frozen=True, slots=True)
class Dice:
    """The round's source of chance: a secret seed and a count of the shuffles made with it."""

    seed: str
    rolls: int = 0

    def shuffle(self, items: Sequence[T]) -> "tuple[tuple[T, ...], Dice]":
        """Sort by keys cut from a hash, which unlike `random.shuffle` is the same on every Python."""
        if len(items) > 1:
            noise = shake_256(f"{self.seed}:{self.rolls}".encode()).digest(_KEY_BYTES * len(items))
            places = sorted(range(len(items)), key=unpack(f">{len(items)}Q", noise).__getitem__)
            items = itemgetter(*places)(items)
        return tuple(items), Dice(self.seed, self.rolls + 1)


@dataclass(frozen=True, slots=True)
class Moved:
    """How many cards an effect has moved."""

    by_seat: tuple[tuple[Seat, int], ...] = ()
    """How many went to or from each player that the effect fell on."""
    in_all: int = 0

    def plus(self, count: int, *seats: Seat | None) -> "Moved":
        by_seat = dict(self.by_seat)
        by_seat |= {seat: by_seat.get(seat, 0) + count for seat in seats if seat is not None}
        return Moved(tuple(by_seat.items()), self.in_all + count)


NOTHING_MOVED = Moved()


@dataclass(frozen=True, slots=True)
class Casting:
    """How far the effects of the card on top of the discards have got."""

    done: int = 0
    """How many of its effects have begun."""
    chosen: tuple[Seat, ...] = ()
    """Players chosen so far for the next effect."""
    total: Penalty | None = None
    """The total that the card was played in answer to."""
    colour_before: Colour | None = None
    """The colour that was in force when the card was played."""
    number: int | None = None
    """The number that its player has named."""
    way: int | None = None
    """The way that its branch has taken."""
    same: tuple[Seat, ...] = ()
    """Whom the last effect fell on."""
    moved: Moved = NOTHING_MOVED

    def but(self, **changes: object) -> "Casting":
        """Like `dataclasses.replace`, but faster: every action card needs it several times."""
        casting = _copy_casting(self, _UnfrozenCasting())
        for name in changes:
            setattr(casting, name, changes[name])
        return frozen(Casting, casting)


_UnfrozenCasting, _copy_casting = unfrozen(Casting), copier(Casting)


class Exit(StrEnum):
    """How a player came to be out of a round that they were dealt into."""

    FINISHED = auto()
    """They took a place while the others played on."""
    KNOCKED_OUT = auto()
    """Their hand reached the limit, or a Joker put them out."""


@dataclass(frozen=True, slots=True)
class Out:
    """A player who is out of the round, but still in the match."""

    seat: Seat
    how: Exit
    earned: int = 0
    """The worth of the other hands at the moment they finished."""
    by_joker: bool = False


class _Listing:
    """A slot for `legal_actions` to keep its answers in. Unlike a field, it is never copied or stored."""

    __slots__ = ("_listed",)

    _listed: dict[Seat, tuple[Action, ...]]


@dataclass(frozen=True, kw_only=True, slots=True)
class Round(_Listing):
    """Immutable. A move works on a `MutableRound`."""

    rules: HouseRules
    dice: Dice
    hands: tuple[Cards, ...]
    """Each seat's cards: sorted, or if they are two-sided, the one held longest first."""
    order: tuple[Seat, ...]
    """Those still in the round, going left. `seated` has those who are out of it too."""
    out: tuple[Out, ...] = ()
    """Those who are out of the round but not of the match, in the order they went."""
    seating: tuple[Seat, ...] = ()
    """Where everyone sits. It is kept only once somebody is out: read `seated`."""
    dealer: Seat
    draw: Cards
    """The draw pile. Like `discard`, it has its top card first."""
    boxes: int = 1
    """How many copies of the deck were shuffled together."""
    discard: Cards = ()
    buried: int = 0
    """How many cards at the bottom of the discards were put there unseen, or have been turned over since."""
    side: Side = Side.LIGHT
    colour: Colour | None = None
    turn: Seat = 0
    direction: int = LEFT
    prompt: Prompt = _TURN
    called: tuple[Seat, ...] = ()
    """Those whose call of UNO stands."""
    exposed: Seat | None = None
    """Who has played down to one card without calling, and can still be caught."""
    skips: tuple[Seat, ...] = ()
    """Those who lose their next turn, once for each turn that they lose."""
    lasting: tuple[Lasting, ...] = ()
    accusers: tuple[tuple[Seat, int], ...] = ()
    """Those who have called someone out, each with the turns that must go by before they may again."""
    answering: Cards = ()
    """The Jokers that answer a draw card. `Match` keeps it in step with its Jokers."""
    traps: tuple[tuple[Card, int], ...] = ()
    """The Jokers that act when drawn, each with the cards that it costs. `Match` keeps it in step too."""
    casting: Casting | None = None
    last_action: Card | None = None
    """The last action card played, which is the one that a Joker would copy."""
    step: int = 0
    """Counts the prompts of the whole match, so that an answer to an old one is recognised."""
    plays: int = 0
    """Counts the cards played in the whole match, which tells the top card from its twin."""
    moves: int = 0
    """Counts the moves of this round."""

    @property
    def seated(self) -> tuple[Seat, ...]:
        """Everyone who was dealt in and has not left, going left."""
        return self.seating or self.order

    @property
    def top(self) -> Card:
        return self.discard[0]

    @property
    def over(self) -> bool:
        return isinstance(self.prompt, Over)

    @property
    def awaited(self) -> tuple[Seat, ...]:
        """Those who must act before play goes on."""
        whom = _AWAITED.get(type(self.prompt))
        return whom(self.prompt) if whom else (self.turn,)


_AWAITED: dict[type, Callable[[Any], tuple[Seat, ...]]] = {
    Over: lambda over: (),
    Picks: lambda prompt: tuple(dict.fromkeys(pick.seat for pick in prompt.picks if pick.owed)),
    Ballot: lambda ballot: ballot.waiting,
    Pointing: lambda pointing: pointing.waiting,
    Ways: lambda ways: (ways.seat,),
}
"""Whom a prompt waits for, where that is not the player who has the turn."""
