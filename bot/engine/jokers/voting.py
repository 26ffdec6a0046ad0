"""The ballot on a dare or a call-out. A player fails when most of the others who voted say so."""

from dataclasses import replace

from bot.engine.actions import Action, Verb
from bot.engine.cards import Seat
from bot.engine.events import Event, EventKind
from bot.engine.mutable_round import MutableRound, but
from bot.engine.prompts import Ballot


def call_out(state: MutableRound, accuser: Seat, action: Action) -> None:
    """The accusation is the accuser's vote. They may make no other for a lap."""
    assert action.seat is not None
    rule = next(rule for rule in state.lasting if rule.behaviour.voted_on and rule.number == action.number)
    state.accusers += ((accuser, len(state.order)),)
    state.tell(Event(EventKind.CALLED_OUT, accuser, action.seat, lasting=rule))
    waiting, blames = but(state.order, accuser), ((accuser, action.seat),)
    state.ask(Ballot(rule.text, rule.amount, (action.seat,), waiting, (accuser,), blames, accuser=accuser))


def answer(state: MutableRound, ballot: Ballot, seat: Seat, action: Action) -> Ballot:
    """The ballot after one player's forfeit, blame, vote or abstention."""
    if action.verb is Verb.FORFEIT:
        _fail(state, ballot, seat)
        return replace(ballot, dared=but(ballot.dared, seat))
    if action.seat is not None:
        return replace(ballot, blames=(*ballot.blames, (seat, action.seat)))
    voted = (*ballot.voted, seat) if action.verb is Verb.VOTE else ballot.voted
    return replace(ballot, waiting=but(ballot.waiting, seat), voted=voted)


def excuse(ballot: Ballot, leaver: Seat) -> Ballot:
    return replace(ballot, dared=but(ballot.dared, leaver), waiting=but(ballot.waiting, leaver))


def give_verdicts(state: MutableRound, ballot: Ballot) -> bool:
    """Give the verdicts if nobody is left to vote or to be judged, and say whether that was so."""
    if ballot.waiting and ballot.dared:
        return False
    for seat in ballot.dared:
        judges = but(ballot.voted, seat)
        if 2 * sum((judge, seat) in ballot.blames for judge in judges) > len(judges):
            _fail(state, ballot, seat)
        else:
            state.tell(Event(EventKind.DARE_DONE if ballot.accuser is None else EventKind.CLEARED, seat))
    return True


def _fail(state: MutableRound, ballot: Ballot, seat: Seat) -> None:
    state.tell(Event(EventKind.DARE_FAILED if ballot.accuser is None else EventKind.BROKE_RULE, seat))
    if ballot.forfeit:
        state.penalise(seat, ballot.forfeit)
