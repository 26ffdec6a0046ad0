"""Playing a card, and what each card does."""

from collections.abc import Sequence

from bot.engine import penalties
from bot.engine.cards import Card, Colour, Face, Seat
from bot.engine.events import Event, EventKind
from bot.engine.jokers import casting
from bot.engine.jokers.joker import Joker
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import NameColour, Over, Penalty, Swap

_COPYABLE = (Face.SKIP, Face.REVERSE, Face.DRAW_TWO, Face.DRAW_FOUR, Face.SHUFFLE)


def play(mat: MutableRound, seat: Seat, card: Card, named: Colour | None, jokers: Sequence[Joker]) -> None:
    owed = card.penalty + (mat.prompt.amount if isinstance(mat.prompt, Penalty) else 0)
    colour_before = mat.colour
    _lay(mat, seat, card, named)
    if not mat.hands[seat]:
        if owed:
            mat.penalise(mat.after(seat), owed)
        mat.tell(Event(EventKind.WENT_OUT, seat))
        mat.ask(Over(seat))
    elif card.face is Face.DRAW_FOUR and not mat.rules.no_bluff:
        penalties.demand(mat, Penalty(owed, seat, colour_before, mat.hands[seat]))
    elif owed:
        penalties.demand(mat, Penalty(owed, seat))
    elif card.face is Face.JOKER:
        casting.cast(mat, jokers[card.slot])
    elif card.face is Face.SHUFFLE:
        mat.redeal(seat, evenly=True)
        mat.ask(NameColour())
    elif mat.rules.seven_zero and card.symbol == "7" and len(mat.order) > 2:
        mat.wipe_calls()
        mat.ask(Swap())
    else:
        _act_at_once(mat, seat, card)
        mat.next_turn()


def _lay(mat: MutableRound, seat: Seat, card: Card, named: Colour | None) -> None:
    mat.remove(seat, [card])
    mat.discard = (card, *mat.discard)
    mat.colour = card.colour or named
    mat.plays += 1
    mat.tell(
        Event(EventKind.PLAYED if seat == mat.turn else EventKind.JUMPED_IN, seat, card=card, colour=named)
    )
    if seat != mat.turn:
        mat.spend_turn(mat.turn, lost=True)
        mat.turn = seat
    mat.spend_turn(seat)
    if card.face in _COPYABLE:
        mat.last_action = card
    uncalled = mat.rules.uno_call and len(mat.hands[seat]) == 1 and seat not in mat.called
    mat.exposed = seat if uncalled else None


def _act_at_once(mat: MutableRound, seat: Seat, card: Card) -> None:
    if card.face is Face.SKIP:
        mat.skip(mat.after(seat))
    elif card.face is Face.REVERSE:
        mat.reverse(seat)
    elif mat.rules.seven_zero and card.symbol == "7":
        mat.swap_hands(seat, mat.after(seat))
    elif mat.rules.seven_zero and card.symbol == "0":
        mat.pass_hands(mat.direction)
