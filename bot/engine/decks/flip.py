"""Flip: 112 two-sided cards. Which face is behind which comes from two players' lists, which agree."""

from typing import ClassVar, Literal

from bot.engine import penalties
from bot.engine.card_effect import CardEffect, Seats
from bot.engine.cards import WILD, Card, Cards, Face, coloured, two_sided, wild, worth_when_two_sided
from bot.engine.colours import DARK_COLOURS, LIGHT_COLOURS, Side
from bot.engine.decks.classic import COLOURED_ACTIONS, PrintedSkip
from bot.engine.jokers.effects.turns import Reverse
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound
from bot.engine.penalties import PassTotal
from bot.engine.ruleset import Deck

DRAW_ONES = coloured("I", "draw_one", 10, penalty=1)
WILD_DRAW_TWO = wild("W2", "wild_two", 50, penalty=2, names_colour=True, can_bluff=True)
worth_when_two_sided(WILD, 40)

DARK_NUMBERS = tuple(coloured(str(n), Face.NUMBER, n, palette=DARK_COLOURS) for n in range(1, 10))
DARK_REVERSES = coloured("R", Face.REVERSE, 20, palette=DARK_COLOURS)
DRAW_FIVES = coloured("Q", "draw_five", 20, penalty=5, palette=DARK_COLOURS)
SKIP_EVERYONES = coloured("E", "skip_everyone", 30, palette=DARK_COLOURS)
WILD_DRAW_COLOUR = wild("WD", "draw_colour", 60, names_colour=True, can_bluff=True, draws_to_colour=True)

FLIPS = coloured("X", "flip", 20, palette=LIGHT_COLOURS + DARK_COLOURS)

_BEHIND_COLOURED = {
    #     red    yellow green  blue
    "1": "P3 V2  PE W   O5 OX  VE VE",
    "2": "OR VQ  T1 T8  TQ TE  O8 P6",
    "3": "P7 WD  PQ V1  PX V2  V8 T2",
    "4": "OX VQ  PQ VX  P8 T9  V1 TQ",
    "5": "P2 T5  V9 T8  O7 T4  OR P9",
    "6": "O9 PE  OE WD  P5 WD  VR TE",
    "7": "O1 V5  O2 V6  O6 T2  O3 OE",
    "8": "VR T7  O2 P1  PR T9  T4 TR",
    "9": "V5 TR  V4 T5  OQ PR  O5 VX",
    "I": "P3 P4  P1 V8  O6 T6  P6 T6",
    "S": "OQ W   O3 TX  O9 V4  P9 T1",
    "R": "V3 T7  TX W   O1 P7  O4 W",
    "X": "P8 V3  O8 P4  T3 WD  V6 V7",
}
_BEHIND_WILD = {"W": "P5 PX V7 T3", "W2": "O4 O7 P2 V9"}


def _cards() -> Cards:
    coloured_pairs = [
        (LIGHT_COLOURS[place // 2] + symbol, dark)
        for symbol, row in _BEHIND_COLOURED.items()
        for place, dark in enumerate(row.split())
    ]
    wild_pairs = [(light, dark) for light, row in _BEHIND_WILD.items() for dark in row.split()]
    return tuple(
        two_sided(Card.parse(light), Card.parse(dark)) for light, dark in coloured_pairs + wild_pairs
    )


class TurnOver(CardEffect):
    """Both piles and every hand are turned over, even by a last card."""

    effect: Literal["turn_over"] = "turn_over"
    copyable: ClassVar[bool] = False

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        state.turn_everything_over()

    def on_last_card(self, state: MutableRound, *, plays_on: bool) -> None:
        self.apply(state)


class DrawToColour(CardEffect):
    """The next player draws until the named colour comes, or challenges."""

    effect: Literal["draw_to_colour"] = "draw_to_colour"
    copyable: ClassVar[bool] = False

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        penalties.pass_on(state, state.after(state.turn), 0, until=state.colour)

    def on_last_card(self, state: MutableRound, *, plays_on: bool) -> None:
        penalties.pay_last(state, state.after(state.turn), 0, until=state.colour, plays_on=plays_on)


DECK = Deck(
    cards=_cards(),
    palettes={Side.LIGHT: LIGHT_COLOURS, Side.DARK: DARK_COLOURS},
    effects={
        **{card: effects for card, effects in COLOURED_ACTIONS.items() if not card.penalty},
        **{card: (PassTotal(adds=card.penalty),) for card in (*DRAW_ONES, *DRAW_FIVES, WILD_DRAW_TWO)},
        **dict.fromkeys(DARK_REVERSES, (Reverse(),)),
        **dict.fromkeys(SKIP_EVERYONES, (PrintedSkip(who=Who.OTHERS),)),
        **dict.fromkeys(FLIPS, (TurnOver(),)),
        WILD_DRAW_COLOUR: (DrawToColour(),),
    },
    comes_with_jokers=False,
)
