"""The one way a round changes: (round, seat, action) to (round, events), or a refusal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.engine import card_effect, ending, lasting, penalties, resolution
from bot.engine.actions import LEAVE, UNO, Action, Verb
from bot.engine.cards import Card, Seat
from bot.engine.ending import go_on_without, leave
from bot.engine.events import Event, EventKind, Events, plain_event
from bot.engine.jokers import branches, picking
from bot.engine.jokers.effects import counts, dares
from bot.engine.jokers.joker import Joker
from bot.engine.legal import legal_actions, playable, why_not
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Ballot, Drawn, NameColour, Over, Penalty, Picks, Pointing, Reason
from bot.engine.refusal import Refused
from bot.engine.round import Round
from bot.engine.ruleset import Ruleset, ruleset_of


def apply(
    round: Round, seat: Seat, action: Action, jokers: Sequence[Joker], totals: Sequence[int] = ()
) -> tuple[Round, Events]:
    """Make one move. `totals` are the match's scores, which a Joker may need to find who leads."""
    if action not in legal_actions(round, seat):
        action = _unlisted(round, seat, action)
    if seat in round.called and action == UNO and round.exposed != seat:
        return round, ()  # not even a move, or calling again and again would end the round
    ruleset = ruleset_of(round.rules)
    state = MutableRound(round, ruleset.hand_limit, totals)
    answered = _act(state, ruleset, seat, action, jokers)
    if state.step == round.step:
        for out in state.out[len(round.out) :]:
            if state.step == round.step:  # knocked out by a catch or a forfeit, while the prompt still stands
                answered |= go_on_without(state, out.seat, state.after(out.seat))
        if answered and state.step == round.step:
            _go_on(state, jokers)
    state.moves += 1
    if state.moves >= ending.MOST_MOVES and not isinstance(state.prompt, Over):
        ending.call(state, Reason.MOVES)
    return state.freeze(), state.told()


def _unlisted(round: Round, seat: Seat, action: Action) -> Action:
    """Refuse an action that is not listed as legal, unless it is leaving or has only a needless colour."""
    last = action.colour and seat in round.order and len(round.hands[seat]) == 1
    if last and action.card and not action.card.draws_to_colour:
        action = replace(action, colour=None)  # a last card needs no colour, and one given is ignored
    if action in legal_actions(round, seat) or (action == LEAVE and seat in round.seated and not round.over):
        return action
    raise Refused(why_not(round, seat, action))


def _act(state: MutableRound, ruleset: Ruleset, seat: Seat, action: Action, jokers: Sequence[Joker]) -> bool:
    """Carry out a legal action. Returns whether it answered something that a card's effects asked."""
    prompt = state.prompt
    match action.verb:
        case Verb.PLAY if action.card:
            resolution.play(state, ruleset, seat, action.card.front, action.colour, jokers)
        case Verb.DRAW:
            _draw(state, ruleset, seat)
        case Verb.PASS:
            resolution.end_turn(state)
        case Verb.UNO:
            _call(state, seat)
        case Verb.CATCH if (caught := state.exposed) is not None:
            state.exposed = None
            state.tell(Event(EventKind.CAUGHT, seat, caught))
            state.take(caught, ruleset.catch_draws)
        case Verb.LEAVE:
            return leave(state, seat)
        case Verb.ACCEPT if isinstance(prompt, Penalty):
            state.exposed = None
            penalties.pay(state, prompt)
        case Verb.CHALLENGE if isinstance(prompt, Penalty):
            state.exposed = None
            penalties.challenge(state, prompt)
        case Verb.COLOUR if isinstance(prompt, NameColour):
            state.colour = action.colour
            state.tell(Event(EventKind.NAMED, seat, colour=action.colour))
            state.lasting = lasting.after_colour(state.lasting, state.colour)
            if not prompt.then_plays:
                return True
            state.give_turn(seat)
        case Verb.SWAP if action.seat is not None:
            state.swap_hands(seat, action.seat)
            return True
        case _ if isinstance(prompt, Pointing):
            state.prompt = counts.point(prompt, seat, action.seat)
            return True
        case Verb.CHOOSE if action.seat is not None and state.casting:
            state.casting = state.casting.but(chosen=(*state.casting.chosen, action.seat))
            return True
        case Verb.PICK if isinstance(prompt, Picks) and action.card:
            state.prompt = picking.pick(prompt, seat, action.card.front)
            return True
        case Verb.NUMBER if action.number is not None and state.casting:
            state.casting = state.casting.but(number=action.number)
            state.tell(Event(EventKind.NAMED_NUMBER, state.turn, count=action.number))
            return True
        case Verb.WAY if action.number is not None:
            branches.take_way(state, action.number, "choice", seat)
            return True
        case Verb.CALL_OUT:
            dares.call_out(state, seat, action)
        case _ if isinstance(prompt, Ballot):
            state.prompt = dares.cast_vote(state, prompt, seat, action)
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


def _draw(state: MutableRound, ruleset: Ruleset, seat: Seat) -> None:
    state.exposed = None
    drawn = state.draw_until(seat, partial(_last_plays, state, seat) if ruleset.draw_until_playable else bool)
    state.tell_drawn(plain_event(EventKind.DREW, seat, len(drawn)))
    if not ruleset.draw_ends_turn and state.may_go_on and playable(state, seat, drawn[-1:]):
        state.ask(Drawn(drawn[-1]))
    else:
        resolution.end_turn(state)


def _last_plays(state: MutableRound, seat: Seat, drawn: list[Card]) -> bool:
    return bool(drawn and playable(state, seat, drawn[-1:], (*state.hands[seat], *drawn)))


def _call(state: MutableRound, seat: Seat) -> None:
    if seat not in state.called:
        state.called += (seat,)
        state.tell(plain_event(EventKind.CALLED, seat))
    if state.exposed == seat:
        state.exposed = None
