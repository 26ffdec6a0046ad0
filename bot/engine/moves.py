"""The one way a round changes: (round, seat, action) to (round, events), or a refusal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from bot.engine import card_effect, ending, lasting, penalties, resolution
from bot.engine.actions import LEAVE, UNO, Action, Verb
from bot.engine.cards import Card, Seat
from bot.engine.ending import go_on_without, leave
from bot.engine.events import Event, EventKind, Events
from bot.engine.jokers import branches, picking
from bot.engine.jokers.effects import counts, dares
from bot.engine.jokers.joker import Joker
from bot.engine.legal import legal_actions, playable, why_not
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Ballot, Drawn, NameColour, Over, Penalty, Picks, Pointing, Reason
from bot.engine.refusal import Refused
from bot.engine.round import Round
from bot.engine.ruleset import ruleset_of


def apply(
    round: Round, seat: Seat, action: Action, jokers: Sequence[Joker], totals: Sequence[int] = ()
) -> tuple[Round, Events]:
    """Make one move. `totals` are the match's scores, which a Joker may need to find who leads."""
    action = _checked(round, seat, action)
    if seat in round.called and action == UNO and round.exposed != seat:
        return round, ()  # not even a move, or calling again and again would end the round
    state = MutableRound(round, ruleset_of(round.rules).hand_limit, totals)
    answered = _act(state, seat, action, jokers)
    for out in state.out[len(round.out) :]:
        if state.step == round.step:  # knocked out by a catch or a forfeit, while the prompt still stands
            answered |= go_on_without(state, out.seat, state.after(out.seat))
    if answered and state.step == round.step:
        _go_on(state, jokers)
    state.moves += 1
    if state.moves >= ending.MOST_MOVES and not isinstance(state.prompt, Over):
        ending.call(state, Reason.MOVES)
    return state.freeze(), state.told()


def _checked(round: Round, seat: Seat, action: Action) -> Action:
    last = action.colour and seat in round.order and len(round.hands[seat]) == 1
    if last and action.card and not action.card.draws_to_colour:
        action = replace(action, colour=None)  # a last card needs no colour, and one given is ignored
    if action in legal_actions(round, seat) or (action == LEAVE and seat in round.seated and not round.over):
        return action
    raise Refused(why_not(round, seat, action))


def _act(state: MutableRound, seat: Seat, action: Action, jokers: Sequence[Joker]) -> bool:
    """Carry out a legal action. Returns whether it answered something that a card's effects asked."""
    match action.verb, state.prompt:
        case Verb.PLAY, _ if action.card:
            resolution.play(state, seat, action.card.front, action.colour, jokers)
        case Verb.DRAW, _:
            _draw(state, seat)
        case Verb.PASS, _:
            resolution.end_turn(state)
        case Verb.UNO, _:
            _call(state, seat)
        case Verb.CATCH, _ if (caught := state.exposed) is not None:
            state.exposed = None
            state.tell(Event(EventKind.CAUGHT, seat, caught))
            state.take(caught, ruleset_of(state.rules).catch_draws)
        case Verb.LEAVE, _:
            return leave(state, seat)
        case Verb.ACCEPT, Penalty() as penalty:
            state.exposed = None
            penalties.pay(state, penalty)
        case Verb.CHALLENGE, Penalty() as penalty:
            state.exposed = None
            penalties.challenge(state, penalty)
        case Verb.COLOUR, NameColour(then_plays):
            state.colour = action.colour
            state.tell(Event(EventKind.NAMED, seat, colour=action.colour))
            state.lasting = lasting.after_colour(state.lasting, state.colour)
            if not then_plays:
                return True
            state.give_turn(seat)
        case Verb.SWAP, _ if action.seat is not None:
            state.swap_hands(seat, action.seat)
            return True
        case _, Pointing() as pointing:
            state.prompt = counts.point(pointing, seat, action.seat)
            return True
        case Verb.CHOOSE, _ if action.seat is not None and state.casting:
            state.casting = state.casting.but(chosen=(*state.casting.chosen, action.seat))
            return True
        case Verb.PICK, Picks() as picks if action.card:
            state.prompt = picking.pick(picks, seat, action.card.front)
            return True
        case Verb.NUMBER, _ if action.number is not None and state.casting:
            state.casting = state.casting.but(number=action.number)
            state.tell(Event(EventKind.NAMED_NUMBER, state.turn, count=action.number))
            return True
        case Verb.WAY, _ if action.number is not None:
            branches.take_way(state, action.number, "choice", seat)
            return True
        case Verb.CALL_OUT, _:
            dares.call_out(state, seat, action)
        case _, Ballot() as ballot:
            state.prompt = dares.cast_vote(state, ballot, seat, action)
            return True
    return False


def _go_on(state: MutableRound, jokers: Sequence[Joker]) -> None:
    """Once the prompt has all its answers, act on them and go on with what it interrupted."""
    prompt = state.prompt
    if isinstance(prompt, Picks) and not picking.move_picked_cards(state, prompt):
        return
    if isinstance(prompt, Pointing) and not counts.count_fingers(state, prompt):
        return
    if isinstance(prompt, Ballot) and not dares.give_verdicts(state, prompt):
        return
    if isinstance(prompt, Ballot) and prompt.accuser is not None:
        state.resume_turn()
    else:
        card_effect.carry_on(state, resolution.under_way(state, jokers))


def _draw(state: MutableRound, seat: Seat) -> None:
    ruleset, hand = ruleset_of(state.rules), state.hands[seat]

    def last_plays(cards: list[Card]) -> bool:
        return bool(cards and playable(state, seat, cards[-1:], (*hand, *cards)))

    state.exposed = None
    drawn = state.draw_until(seat, last_plays if ruleset.draw_until_playable else bool)
    state.tell_drawn(_drew(seat, len(drawn)))
    if not ruleset.draw_ends_turn and state.may_go_on and playable(state, seat, drawn[-1:]):
        state.ask(Drawn(drawn[-1]))
    else:
        resolution.end_turn(state)


@cache
def _drew(seat: Seat, count: int) -> Event:
    return Event(EventKind.DREW, seat, count=count)


def _call(state: MutableRound, seat: Seat) -> None:
    if seat not in state.called:
        state.called += (seat,)
        state.tell(Event(EventKind.CALLED, seat))
    if state.exposed == seat:
        state.exposed = None
