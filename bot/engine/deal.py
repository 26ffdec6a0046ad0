"""Starting a round: the first dealer, the deal, and the first card turned over."""

from dataclasses import replace

from bot.engine.cards import Cards, Face, Seat, in_order
from bot.engine.dice import Dice
from bot.engine.events import Event, EventKind, Events
from bot.engine.mutable_round import MutableRound
from bot.engine.round import LEFT, RIGHT, Round


def first_dealer(seats: tuple[Seat, ...], cards: Cards, dice: Dice) -> tuple[Seat, Dice]:
    """Everyone draws a card and the highest number deals. Symbols count 0, and the tied draw again."""
    while len(seats) > 1:
        pile, dice = dice.shuffle(cards)
        numbers = [card.points if card.face is Face.NUMBER else 0 for card in pile[: len(seats)]]
        seats = tuple(seat for seat, number in zip(seats, numbers, strict=True) if number == max(numbers))
    return seats[0], dice


def deal(round: Round) -> tuple[Round, Events]:
    """Shuffle a round whose cards are all in the draw pile, deal the hands and turn the first card."""
    pile, dice = round.dice.shuffle(round.draw)
    hands, size = list(round.hands), round.rules.hand_size
    for seat in round.order:
        hands[seat], pile = in_order(pile[:size]), pile[size:]
    return turn_over(replace(round, hands=tuple(hands), draw=pile, dice=dice))


def turn_over(round: Round) -> tuple[Round, Events]:
    mat = MutableRound(round)
    place = next((i for i, card in enumerate(mat.draw) if card.face is not Face.DRAW_FOUR), None)
    if place is None:
        raise ValueError("the draw pile holds no card that can be turned over")
    card, first = mat.draw[place], mat.beside(mat.dealer, LEFT)
    mat.draw, mat.discard = mat.draw[place + 1 :] + mat.draw[:place], (card,)
    mat.colour, mat.direction = card.colour, LEFT
    mat.tell(Event(EventKind.DEALT, mat.dealer, card=card))
    if card.face is Face.DRAW_TWO:
        mat.take(first, card.penalty)
    if card.face in (Face.SKIP, Face.DRAW_TWO):
        mat.skip(first)
    if card.face is Face.REVERSE:
        mat.direction, first = RIGHT, mat.dealer
        mat.tell(Event(EventKind.REVERSED))
    mat.give_turn(first)
    return mat.freeze(), tuple(mat.events)
