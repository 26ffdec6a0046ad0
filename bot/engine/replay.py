"""A position and its moves, written as JSON: how a disputed move becomes a test."""

from itertools import chain
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from bot.engine.actions import Action
from bot.engine.cards import (
    ALL_JOKER_CARDS,
    JOKER_CARDS,
    Cards,
    Colour,
    Seat,
    in_order,
    parse_cards,
    turned,
    two_sided,
)
from bot.engine.colours import Side
from bot.engine.deal import turn_over
from bot.engine.house_rules import FEWEST_PLAYERS, MOST_PLAYERS, HouseRules
from bot.engine.jokers.gallery import BLANK
from bot.engine.jokers.joker import Joker
from bot.engine.match import Match
from bot.engine.prompts import Over
from bot.engine.refusal import Refused
from bot.engine.round import Dice, Round
from bot.engine.ruleset import deck_named


def _pile(notation: object) -> list[str]:
    if not isinstance(notation, str):
        raise ValueError('must be a string of cards, such as "R7 GS W4"')
    return [card.stored for card in parse_cards(notation)]


def _move(notation: object) -> tuple[Seat, Action]:
    words = notation.split(maxsplit=1) if isinstance(notation, str) else []
    if len(words) != 2 or not words[0].isdecimal():
        raise ValueError('must be a seat and an action, such as "0 play R7"')
    return int(words[0]), Action.parse(words[1])


def _as_on(side: Side, cards: Cards) -> Cards:
    """Turn the cards between how a position writes them and how they lie with that side in play."""
    return turned(cards) if side is Side.DARK else cards


Pile = Annotated[Cards, BeforeValidator(_pile)]


class Position(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Any = None
    expect: Any = None
    hands: list[Annotated[Pile, Field(min_length=1)]] = Field(
        min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS
    )
    discard: Pile = ()
    draw: Pile = ()
    side: Side = Side.LIGHT
    """Whichever it is, two-sided cards are written with the light face first."""
    colour: Colour | None = None
    turn: Seat = 0
    direction: Literal[1, -1] = 1
    dealer: Seat | None = None
    scores: list[Annotated[int, Field(ge=0)]] | None = None
    rules: HouseRules = HouseRules()
    jokers: tuple[Joker, ...] = Field((), max_length=len(ALL_JOKER_CARDS))
    """What `J1` to `J10` do. Those not given are blank."""
    moves: list[Annotated[tuple[Seat, Action], BeforeValidator(_move)]] = []

    @model_validator(mode="after")
    def _possible(self) -> Self:
        seats = range(len(self.hands))
        if self.turn not in seats or self.dealer not in (None, *seats):
            raise ValueError(f"turn and dealer must be seats, from 0 to {seats[-1]}")
        if self.scores is not None and len(self.scores) != len(seats):
            raise ValueError("scores must hold one total for each hand")
        if not self.rules.seats(len(seats)):
            raise ValueError("partners needs four hands")
        self._check_cards()
        if self.discard and not (self.colour or self._in_play(self.discard)[0].colour):
            raise ValueError("colour is required when the top card is wild")
        return self

    def _check_cards(self) -> None:
        name, deck = self.rules.deck, deck_named(self.rules.deck)
        if self.side not in deck.palettes:
            raise ValueError(f"the {name} deck has no {self.side} side")
        if self.colour not in (None, *deck.palettes[self.side]):
            raise ValueError(f"colour must be one of {', '.join(deck.palettes[self.side])}")
        light = deck.faces_on(Side.LIGHT)
        dark = deck.faces_on(Side.DARK) if deck.has_two_sides else (None,)
        for card in chain(self.draw, self.discard, *self.hands):
            joker = card in ALL_JOKER_CARDS and card.back in (None, card if deck.has_two_sides else None)
            if not (joker or (card in light and card.back in dark)):
                how = ", whose cards are written light face first: R1/P3" if deck.has_two_sides else ""
                raise ValueError(f"{card.stored} is not in the {name} deck{how}")

    def _in_play(self, cards: Cards) -> Cards:
        if deck_named(self.rules.deck).has_two_sides:
            cards = tuple(card if card.back else two_sided(card, card) for card in cards)
        return _as_on(self.side, cards)

    def match(self) -> Match:
        seats, discard = tuple(range(len(self.hands))), self._in_play(self.discard)
        round = Round(
            rules=self.rules,
            dice=Dice("replay"),
            hands=tuple(in_order(self._in_play(hand)) for hand in self.hands),
            order=seats,
            dealer=seats[-1] if self.dealer is None else self.dealer,
            draw=self._in_play(self.draw),
            discard=discard,
            side=self.side,
            colour=self.colour or (discard[0].colour if discard else None),
            turn=self.turn,
            direction=self.direction,
        )
        listed = chain(JOKER_CARDS, self.draw, self.discard, *self.hands)
        slots = 1 + max(card.slot for card in listed if card in ALL_JOKER_CARDS)
        jokers = (*self.jokers, *[BLANK] * (slots - len(self.jokers)))
        return Match(
            jokers, round if self.discard else turn_over(round)[0], tuple(self.scores or [0] * len(seats))
        )


def replay(position: Position) -> dict[str, Any]:
    match, refused = position.match(), []
    for place, (seat, action) in enumerate(position.moves):
        try:
            match, _ = match.apply(seat, action)
        except Refused:
            refused.append(place)
    round = match.round
    return {
        "hands": [" ".join(card.stored for card in _as_on(round.side, hand)) for hand in round.hands],
        **({"side": round.side} if round.top.back else {}),
        "top": round.top,
        "colour": round.colour,
        "turn": round.turn,
        "direction": round.direction,
        "awaiting": round.prompt.kind,
        "draw_count": len(round.draw),
        "scores": list(match.totals),
        "round_winner": round.prompt.winner if isinstance(round.prompt, Over) else None,
        "match_winner": match.winners[0] if match.winners else None,
        "refused": refused,
    }
