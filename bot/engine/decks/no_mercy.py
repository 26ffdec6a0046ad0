"""No Mercy: 168 cards. Its rule sheet prints no counts, so these are from published lists."""

from itertools import chain
from typing import ClassVar, Literal

from bot.engine.card_effect import CardEffect, Seats
from bot.engine.cards import DRAW_TWOS, NUMBERS, REVERSES, SKIPS, Card, Cards, coloured, in_order, wild
from bot.engine.decks.classic import COLOURED_ACTIONS, PrintedSkip
from bot.engine.events import Event, EventKind
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound
from bot.engine.penalties import PassTotal
from bot.engine.prompts import NameColour
from bot.engine.rules import upward
from bot.engine.ruleset import Answer, Deck

DRAW_FOURS = coloured("F", "coloured_four", 20, penalty=4)
DISCARD_ALLS = coloured("A", "discard_all", 20)
SKIP_EVERYONES = coloured("E", "skip_everyone", 20)
REVERSE_DRAW_FOUR = wild("WR", "reverse_four", 50, penalty=4, names_colour=True)
DRAW_SIX = wild("W6", "draw_six", 50, penalty=6, names_colour=True)
DRAW_TEN = wild("W10", "draw_ten", 50, penalty=10, names_colour=True)
ROULETTE = wild("WC", "roulette", 50)


class DiscardAll(CardEffect):
    """The player's other cards of its colour are laid under it, and do nothing."""

    effect: Literal["discard_all"] = "discard_all"
    copyable: ClassVar[bool] = False
    may_fizzle: ClassVar[bool] = False

    def laid_with(self, card: Card, rest: Cards) -> Cards:
        return tuple(other for other in rest if other.colour is card.colour)

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        """All is done as the card is laid."""


class NextNamesColour(CardEffect):
    """The turn goes to the next player, who names the colour. The card's other effects are then theirs."""

    effect: Literal["next_names_colour"] = "next_names_colour"
    copyable: ClassVar[bool] = False

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        state.turn = state.after(state.turn)
        state.ask(NameColour())


class DrawFaceUp(CardEffect):
    """Whoever has the turn spends it drawing, for all to see, until the colour in force comes."""

    effect: Literal["draw_face_up"] = "draw_face_up"

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        seat = state.turn
        if not state.shield_holds(seat):
            drawn = state.draw_until(seat, lambda cards: bool(cards) and cards[-1].colour is state.colour)
            state.tell_drawn(Event(EventKind.DREW_FACE_UP, seat, count=len(drawn), cards=tuple(drawn)))
        if seat in state.order:
            state.tell(Event(EventKind.SKIPPED, seat))
            state.spend_turn(seat, lost=True)


DECK = Deck(
    cards=in_order(
        [*chain(*NUMBERS), *DRAW_FOURS, *SKIP_EVERYONES] * 2
        + [*SKIPS, *REVERSES, *DRAW_TWOS, *DISCARD_ALLS] * 3
        + [DRAW_SIX, DRAW_TEN] * 4
        + [REVERSE_DRAW_FOUR, ROULETTE] * 8
    ),
    effects={
        **COLOURED_ACTIONS,
        **{card: (PassTotal(adds=card.penalty),) for card in (*DRAW_FOURS, DRAW_SIX, DRAW_TEN)},
        **dict.fromkeys(DISCARD_ALLS, (DiscardAll(),)),
        **dict.fromkeys(SKIP_EVERYONES, (PrintedSkip(who=Who.OTHERS),)),
        REVERSE_DRAW_FOUR: (PassTotal(adds=REVERSE_DRAW_FOUR.penalty, flips=True, bounces=True),),
        ROULETTE: (NextNamesColour(), DrawFaceUp()),
    },
    answers=(Answer(upward),),
    always={
        "open_on_number": True,
        "seven_zero": True,
        "draw_until_playable": True,
        "forced_play": True,
        "draw_ends_turn": False,
        "stacking": "off",
    },
    unless_set={"mercy": 25},
    usual_target=1000,
    comes_with_jokers=False,
)
