"""The one way a round changes: (round, seat, action) to (round, events), or a refusal."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine import penalties
from bot.engine.actions import LEAVE, Action, Verb
from bot.engine.cards import WILD_DRAW_FOUR, Card, Seat, holds
from bot.engine.events import Event, EventKind, Events
from bot.engine.jokers import casting, picking, voting
from bot.engine.jokers.joker import Joker
from bot.engine.leaving import leave
from bot.engine.legal import legal_actions, playable, why_not
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Ballot, Drawn, NameColour, Penalty, Picks
from bot.engine.refusal import Refused
from bot.engine.resolution import play
from bot.engine.round import Round

CAUGHT_DRAWS = 2


def apply(round: Round, seat: Seat, action: Action, jokers: Sequence[Joker]) -> tuple[Round, Events]:
    action = _checked(round, seat, action)
    mat = MutableRound(round)
    if _act(mat, round, seat, action, jokers) and _answered(mat):
        casting.resume(mat, jokers[round.top.slot])
    return mat.freeze(), tuple(mat.events)


def _checked(round: Round, seat: Seat, action: Action) -> Action:
    playing = seat in round.order and not round.over
    if playing and action.verb is Verb.PLAY and len(round.hands[seat]) == 1:
        action = replace(action, colour=None)  # a last card needs no colour, and one given is ignored
    if action in legal_actions(round, seat) or (playing and action == LEAVE):
        return action
    raise Refused(why_not(round, seat, action))


def _act(mat: MutableRound, round: Round, seat: Seat, action: Action, jokers: Sequence[Joker]) -> bool:
    """Carry out a legal action. Returns whether it answered something that a Joker asked."""
    match action.verb, mat.prompt:
        case Verb.PLAY, _ if action.card:
            play(mat, seat, action.card, action.colour, jokers)
        case Verb.DRAW, _:
            _draw(mat, round, seat)
        case Verb.PASS, _:
            _end_turn(mat)
        case Verb.UNO, _:
            _call(mat, seat)
        case Verb.CATCH, _ if (caught := mat.exposed) is not None:
            mat.exposed = None
            mat.tell(Event(EventKind.CAUGHT, seat, caught))
            mat.take(caught, CAUGHT_DRAWS)
        case Verb.LEAVE, _:
            return leave(mat, seat)
        case Verb.ACCEPT, Penalty(amount):
            mat.exposed = None
            penalties.pay(mat, amount)
        case Verb.CHALLENGE, Penalty() as penalty:
            mat.exposed = None
            penalties.challenge(mat, penalty)
        case Verb.COLOUR, NameColour(then_plays):
            mat.colour = action.colour
            mat.tell(Event(EventKind.NAMED, seat, colour=action.colour))
            if mat.casting:
                return True
            mat.give_turn(seat if then_plays else mat.after(seat))
        case Verb.SWAP, _ if action.seat is not None:
            mat.swap_hands(seat, action.seat)
            mat.next_turn()
        case Verb.CHOOSE, _ if action.seat is not None:
            casting.choose(mat, action.seat)
            return True
        case Verb.PICK, Picks() as picks if action.card:
            mat.prompt = picking.pick(picks, seat, action.card)
            return True
        case _, Ballot() as ballot:
            mat.prompt = voting.answer(mat, ballot, seat, action)
            return True
    return False


def _answered(mat: MutableRound) -> bool:
    """Whether the Joker has all the answers it asked for. If so, they have been acted on."""
    match mat.prompt:
        case Picks():
            return picking.move_picked_cards(mat, mat.prompt)
        case Ballot():
            return voting.give_verdicts(mat, mat.prompt)
    return True


def _draw(mat: MutableRound, round: Round, seat: Seat) -> None:
    def last_plays(cards: list[Card]) -> bool:
        # A banned card drawn on the way can turn a Wild Draw 4 into a bluff.
        if mat.rules.no_bluff and cards[-1:] == [WILD_DRAW_FOUR] and holds(tuple(cards), mat.colour):
            return False
        return bool(playable(round, seat, cards[-1:]))

    def enough(cards: list[Card]) -> bool:
        return last_plays(cards) if mat.rules.draw_until_playable else bool(cards)

    mat.exposed = None
    drawn = mat.draw_until(seat, enough)
    mat.tell(Event(EventKind.DREW, seat, count=len(drawn)))
    if last_plays(drawn):
        mat.ask(Drawn(drawn[-1]))
    else:
        _end_turn(mat)


def _end_turn(mat: MutableRound) -> None:
    mat.spend_turn(mat.turn)
    mat.next_turn()


def _call(mat: MutableRound, seat: Seat) -> None:
    if seat not in mat.called:
        mat.called += (seat,)
        mat.tell(Event(EventKind.CALLED, seat))
    if mat.exposed == seat:
        mat.exposed = None
