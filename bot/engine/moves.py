"""The one way a round changes: (round, seat, action) to (round, events), or a refusal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from bot.engine import card_effect, ending, lasting, penalties, resolution
from bot.engine.actions import LEAVE, UNO, Action, Verb
from bot.engine.cards import Card, Seat
from bot.engine.events import Event, EventKind, Events
from bot.engine.jokers import branches, casting, picking, voting
from bot.engine.jokers.joker import Joker
from bot.engine.leaving import go_on_without, leave
from bot.engine.legal import legal_actions, playable, why_not
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Ballot, Drawn, NameColour, Over, Penalty, Picks, Reason
from bot.engine.refusal import Refused
from bot.engine.round import Round
from bot.engine.ruleset import ruleset_of


def apply(
    round: Round, seat: Seat, action: Action, jokers: Sequence[Joker], totals: Sequence[int] = ()
) -> tuple[Round, Events]:
    """`totals` are the match's, for a Joker that falls on the leader or the last."""
    action = _checked(round, seat, action)
    if seat in round.called and action == UNO and round.exposed != seat:
        return round, ()  # not even a move, or calling again and again would end the round
    mat = MutableRound(round, ruleset_of(round.rules).hand_limit, totals)
    answered = _act(mat, seat, action, jokers)
    for out in mat.out[len(round.out) :]:
        if mat.step == round.step:  # knocked out by a catch or a forfeit, while the prompt still stands
            answered |= go_on_without(mat, out.seat, mat.after(out.seat))
    if answered and mat.step == round.step:
        _go_on(mat, jokers)
    mat.moves += 1
    if mat.moves >= ending.MOST_MOVES and not isinstance(mat.prompt, Over):
        ending.call(mat, Reason.MOVES)
    return mat.freeze(), tuple(mat.events)


def _checked(round: Round, seat: Seat, action: Action) -> Action:
    if action.colour and action.verb is Verb.PLAY and seat in round.order and len(round.hands[seat]) == 1:
        action = replace(action, colour=None)  # a last card needs no colour, and one given is ignored
    if action in legal_actions(round, seat) or (action == LEAVE and seat in round.seated and not round.over):
        return action
    raise Refused(why_not(round, seat, action))


def _act(mat: MutableRound, seat: Seat, action: Action, jokers: Sequence[Joker]) -> bool:
    """Carry out a legal action. Returns whether it answered something that a card's effects asked."""
    match action.verb, mat.prompt:
        case Verb.PLAY, _ if action.card:
            resolution.play(mat, seat, action.card, action.colour, jokers)
        case Verb.DRAW, _:
            _draw(mat, seat)
        case Verb.PASS, _:
            resolution.end_turn(mat)
        case Verb.UNO, _:
            _call(mat, seat)
        case Verb.CATCH, _ if (caught := mat.exposed) is not None:
            mat.exposed = None
            mat.tell(Event(EventKind.CAUGHT, seat, caught))
            mat.take(caught, ruleset_of(mat.rules).catch_draws)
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
            mat.lasting = lasting.after_colour(mat.lasting, mat.colour)
            if not then_plays:
                return True
            mat.give_turn(seat)
        case Verb.SWAP, _ if action.seat is not None:
            mat.swap_hands(seat, action.seat)
            return True
        case Verb.CHOOSE, _ if action.seat is not None:
            casting.choose(mat, action.seat)
            return True
        case Verb.PICK, Picks() as picks if action.card:
            mat.prompt = picking.pick(picks, seat, action.card)
            return True
        case Verb.NUMBER, _ if action.number is not None:
            casting.name_number(mat, action.number)
            return True
        case Verb.WAY, _ if action.number is not None:
            branches.take_way(mat, action.number, "choice", seat)
            return True
        case Verb.CALL_OUT, _:
            voting.call_out(mat, seat, action)
        case _, Ballot() as ballot:
            mat.prompt = voting.answer(mat, ballot, seat, action)
            return True
    return False


def _go_on(mat: MutableRound, jokers: Sequence[Joker]) -> None:
    """Once the prompt has all its answers, act on them and go on with what it interrupted."""
    prompt = mat.prompt
    if isinstance(prompt, Picks) and not picking.move_picked_cards(mat, prompt):
        return
    if isinstance(prompt, Ballot) and not voting.give_verdicts(mat, prompt):
        return
    if isinstance(prompt, Ballot) and prompt.accuser is not None:
        mat.resume_turn()
    else:
        card_effect.carry_on(mat, resolution.under_way(mat, jokers))


def _draw(mat: MutableRound, seat: Seat) -> None:
    ruleset, hand = ruleset_of(mat.rules), mat.hands[seat]

    def last_plays(cards: list[Card]) -> bool:
        return bool(cards and playable(mat, seat, cards[-1:], (*hand, *cards)))

    mat.exposed = None
    drawn = mat.draw_until(seat, last_plays if ruleset.draws_until_playable else bool)
    mat.tell_drawn(_drew(seat, len(drawn)))
    if ruleset.plays_drawn_card and mat.may_go_on and playable(mat, seat, drawn[-1:]):
        mat.ask(Drawn(drawn[-1]))
    else:
        resolution.end_turn(mat)


@cache
def _drew(seat: Seat, count: int) -> Event:
    return Event(EventKind.DREW, seat, count=count)


def _call(mat: MutableRound, seat: Seat) -> None:
    if seat not in mat.called:
        mat.called += (seat,)
        mat.tell(Event(EventKind.CALLED, seat))
    if mat.exposed == seat:
        mat.exposed = None
