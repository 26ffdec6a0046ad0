"""Starting a round: the first dealer, the deal, and the first card turned over."""

from dataclasses import replace
from itertools import chain

from bot.engine.cards import Cards, Face, Seat, in_order
from bot.engine.events import Event, EventKind, Events
from bot.engine.mutable_round import MutableRound
from bot.engine.round import LEFT, Dice, Round
from bot.engine.ruleset import ruleset_of


def first_dealer(seats: tuple[Seat, ...], cards: Cards, dice: Dice) -> tuple[Seat, Dice]:
    """Everyone draws a card and the highest number deals. Symbols count 0, and the tied draw again."""
    while len(seats) > 1:
        pile, dice = dice.shuffle(cards)
        numbers = [card.points if card.face is Face.NUMBER else 0 for card in pile[: len(seats)]]
        seats = tuple(seat for seat, number in zip(seats, numbers, strict=True) if number == max(numbers))
    return seats[0], dice


def deal(round: Round) -> tuple[Round, Events]:
    """Shuffle a round whose cards are all in the draw pile, deal the hands and turn the first card."""
    return turn_over(_dealt(round, dict.fromkeys(round.order, ruleset_of(round.rules).hand_size)))


def _dealt(round: Round, sizes: dict[Seat, int]) -> Round:
    pile, dice = round.dice.shuffle((*round.draw, *chain(*round.hands)))
    hands = list(round.hands)
    for seat, size in sizes.items():
        hands[seat], pile = in_order(pile[:size]), pile[size:]
    return replace(round, hands=tuple(hands), draw=pile, dice=dice)


def turn_over(round: Round) -> tuple[Round, Events]:
    """Turn the first card. A coloured action card acts as if the dealer had played it."""
    ruleset = ruleset_of(round.rules)
    while (place := next((at for at, card in enumerate(round.draw) if ruleset.opens_on(card)), None)) is None:
        if not (ruleset.deals_again and round.draw and any(map(ruleset.opens_on, chain(*round.hands)))):
            raise ValueError("the draw pile holds no card that can be turned over")
        round = _dealt(round, {seat: len(round.hands[seat]) for seat in round.order})
    state, card = MutableRound(round, ruleset.hand_limit), round.draw[place]
    state.draw, state.discard = state.draw[place + 1 :] + state.draw[:place], (card,)
    state.colour, state.direction, state.turn = card.colour, LEFT, state.dealer
    state.tell(Event(EventKind.DEALT, state.dealer, card=card))
    if card.colour and card.face is not Face.NUMBER:
        for effect in ruleset.effects.get(card, ()):
            effect.turned_up(state)
    state.next_turn()
    return state.freeze(), state.told()
