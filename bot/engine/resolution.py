"""Playing a card. Whatever the card and the rules, things happen in this order:

1. The card is laid.
2. If that empties the hand, its player goes out.
3. Lasting rules react. A reaction never sets off another.
4. The card's effects run, stopping whenever one needs an answer.
5. The turn passes.
"""

from collections.abc import Sequence

from bot.engine import card_effect, ending
from bot.engine.card_effect import Effects
from bot.engine.cards import Card, Colour, Face, Seat
from bot.engine.events import Event, EventKind
from bot.engine.jokers.joker import Joker
from bot.engine.legal import answer_with, continuing
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Penalty, Run
from bot.engine.round import Casting
from bot.engine.ruleset import Ruleset, ruleset_of


def play(mat: MutableRound, seat: Seat, card: Card, named: Colour | None, jokers: Sequence[Joker]) -> None:
    ruleset, colour_before = ruleset_of(mat.rules), mat.colour
    effects, total = effects_of(ruleset, jokers, card), None
    if isinstance(mat.prompt, Penalty):
        answer = answer_with(mat, mat.prompt, card, mat.top)
        effects = answer.effects if answer and answer.effects else effects
        total = Penalty(mat.prompt.amount, mat.prompt.source, under=mat.prompt.under or mat.top)
    _lay(mat, ruleset, seat, card, named)
    if not mat.hands[seat]:
        mat.spend_turn(seat)
        mat.casting = Casting(total=total)
        ending.go_out(mat, () if card.face is Face.JOKER else effects)
    elif effects or not mat.colour:
        mat.spend_turn(seat)
        card_effect.begin(mat, effects, Casting(total=total, colour_before=colour_before))
    elif ruleset.runs and card.face is Face.NUMBER and continuing(mat, seat):
        mat.ask(Run())
    else:
        end_turn(mat)


def effects_of(ruleset: Ruleset, jokers: Sequence[Joker], card: Card) -> Effects:
    """What the card does on an ordinary turn."""
    return jokers[card.slot].effects if card.face is Face.JOKER else ruleset.effects.get(card, ())


def resume(mat: MutableRound, jokers: Sequence[Joker]) -> None:
    """Go on with the top card's effects, now that what they asked for has been answered."""
    card_effect.carry_on(mat, effects_of(ruleset_of(mat.rules), jokers, mat.top))


def end_turn(mat: MutableRound) -> None:
    mat.spend_turn(mat.turn)
    mat.next_turn()


def _lay(mat: MutableRound, ruleset: Ruleset, seat: Seat, card: Card, named: Colour | None) -> None:
    beneath = ruleset.laid_with(card, mat.hands[seat]) if card in ruleset.shedding else ()
    mat.remove(seat, (card, *beneath))
    mat.discard = (card, *beneath, *mat.discard)
    mat.colour = card.colour or named
    mat.plays += 1
    mat.tell(
        Event(EventKind.PLAYED if seat == mat.turn else EventKind.JUMPED_IN, seat, card=card, colour=named)
    )
    if beneath:
        mat.tell(Event(EventKind.DISCARDED, seat, count=len(beneath)))
    if seat != mat.turn:
        mat.spend_turn(mat.turn, lost=True)
        mat.turn = seat
    if card in ruleset.copyable:
        mat.last_action = card
    uncalled = ruleset.calls and len(mat.hands[seat]) == 1 and seat not in mat.called
    mat.exposed = seat if uncalled else None
