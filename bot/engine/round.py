"""One round's whole state, secrets included. Players get a `View` of it."""

from dataclasses import dataclass

from bot.engine.bans import Ban
from bot.engine.cards import Card, Cards, Colour, Seat
from bot.engine.dice import Dice
from bot.engine.house_rules import HouseRules
from bot.engine.prompts import Ballot, Over, Picks, Prompt, Turn

LEFT = 1
RIGHT = -1
_TURN = Turn()


@dataclass(frozen=True, slots=True)
class Casting:
    """How far the Special Joker on top of the discards has got."""

    done: int = 0
    """How many of its effects have begun."""
    chosen: tuple[Seat, ...] = ()
    """Players chosen so far for the next effect."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    rules: HouseRules
    dice: Dice
    hands: tuple[Cards, ...]
    """By seat, sorted. An empty seat has no cards."""
    order: tuple[Seat, ...]
    """Those still playing, going left."""
    dealer: Seat
    draw: Cards
    """Top card first, as is `discard`."""
    discard: Cards = ()
    colour: Colour | None = None
    turn: Seat = 0
    direction: int = LEFT
    prompt: Prompt = _TURN
    called: tuple[Seat, ...] = ()
    exposed: Seat | None = None
    skips: tuple[Seat, ...] = ()
    """Those who lose their next turn."""
    shields: tuple[Seat, ...] = ()
    bans: tuple[Ban, ...] = ()
    casting: Casting | None = None
    last_action: Card | None = None
    """What a Joker would copy."""
    step: int = 0
    """Counts the prompts of the whole match, so that an answer to an old one can be told."""
    plays: int = 0
    """Counts the cards played in the whole match, which tells the top card from its twin."""

    @property
    def top(self) -> Card:
        return self.discard[0]

    @property
    def over(self) -> bool:
        return isinstance(self.prompt, Over)

    @property
    def awaited(self) -> tuple[Seat, ...]:
        """Those who must act before play goes on."""
        match self.prompt:
            case Over():
                return ()
            case Picks(picks):
                return tuple(pick.seat for pick in picks if pick.owed)
            case Ballot(waiting=waiting):
                return waiting
        return (self.turn,)
