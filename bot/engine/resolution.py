"""Playing a card. Whatever the card and the rules, things happen in this order:

1. The card is laid.
2. If that empties the hand, its player goes out.
3. Lasting rules react. A reaction never sets off another.
4. The card's effects run, stopping whenever one needs an answer.
5. The turn passes. A delayed draw falls due as its holder's turn begins, so it cannot undo a win.
"""

from collections.abc import Sequence
from functools import cache

from bot.engine import card_effect, ending, lasting
from bot.engine.card_effect import Effects
from bot.engine.cards import Card, Colour, Face, Seat
from bot.engine.events import Event, EventKind
from bot.engine.jokers.joker import Joker
from bot.engine.legal import AnyRound, answer_with, continuing
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Drawn, Extra, Penalty, Run
from bot.engine.round import Casting
from bot.engine.ruleset import Ruleset, ruleset_of


def play(
    state: MutableRound,
    ruleset: Ruleset,
    seat: Seat,
    card: Card,
    named: Colour | None,
    jokers: Sequence[Joker],
) -> None:
    prompt, colour_before = state.prompt, state.colour
    answer, total, extra = None, None, isinstance(prompt, Extra)
    if isinstance(prompt, Penalty):
        answer = answer_with(state, seat, prompt, card)
        total = Penalty(prompt.amount, prompt.source, under=prompt.under or state.top.front)
    effects = (answer and answer.effects) or effects_of(ruleset, jokers, card, answering=total is not None)

    _lay(state, ruleset, seat, card, named)
    if not state.hands[seat]:
        _spend_turn(state, extra=extra)
        state.casting = Casting(total=total)
        ending.go_out(state, () if card.face is Face.JOKER and not total else effects)
        return
    if state.lasting:
        state.lasting = lasting.after_colour(lasting.after_card(state.lasting, card), state.colour)
    if ruleset.runs and card.face is Face.NUMBER and not (effects or extra) and continuing(state, seat):
        state.ask(Run())
        return
    _spend_turn(state, extra=extra)
    if effects or not state.colour:
        casting = _fresh(colour_before)
        card_effect.begin(state, effects, casting.but(total=total) if total else casting)
    else:
        state.next_turn()


def effects_of(ruleset: Ruleset, jokers: Sequence[Joker], card: Card, *, answering: bool = False) -> Effects:
    """What the card does on an ordinary turn, or if it is a Joker, in answer to a draw card."""
    if card.colour or card.face is not Face.JOKER:
        return ruleset.effects.get(card, ())
    joker = jokers[card.slot]
    return (joker.answer,) if answering and joker.answer else joker.when_played


def under_way(round: AnyRound, jokers: Sequence[Joker]) -> Effects:
    """The effects of the top card, as it was played."""
    answering = bool(round.casting and round.casting.total)
    return effects_of(ruleset_of(round.rules), jokers, round.top, answering=answering)


def end_turn(state: MutableRound) -> None:
    _spend_turn(state, extra=isinstance(state.prompt, Extra))
    state.next_turn()


def _spend_turn(state: MutableRound, *, extra: bool) -> None:
    """A Joker's one more card is part of the Joker's turn, which has been counted already."""
    if extra:
        state.lapse_call(state.turn)
    else:
        state.spend_turn(state.turn)


def _lay(state: MutableRound, ruleset: Ruleset, seat: Seat, card: Card, named: Colour | None) -> None:
    beneath = ruleset.laid_with(card, state.hands[seat]) if card in ruleset.shedding else ()
    meant = state.prompt.card if isinstance(state.prompt, Drawn) else card
    state.discard = state.remove(seat, (meant, *beneath)) + state.discard
    state.colour = card.colour or named
    state.plays += 1
    state.tell(_played(seat, card, named, seat == state.turn))
    if beneath:
        state.tell(Event(EventKind.DISCARDED, seat, count=len(beneath)))
    if seat != state.turn:
        state.spend_turn(state.turn, lost=True)
        state.turn = seat
    if card in ruleset.copyable:
        state.last_action = card
    uncalled = ruleset.uno_call and len(state.hands[seat]) == 1 and seat not in state.called
    state.exposed = seat if uncalled else None


@cache
def _fresh(colour_before: Colour | None) -> Casting:
    return Casting(colour_before=colour_before)


@cache
def _played(seat: Seat, card: Card, named: Colour | None, in_turn: bool) -> Event:
    """These events are cached, because making one takes longer than laying the card."""
    return Event(EventKind.PLAYED if in_turn else EventKind.JUMPED_IN, seat, card=card, colour=named)
