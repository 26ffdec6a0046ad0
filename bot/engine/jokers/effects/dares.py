"""Dares and written rules, which are in their author's own words, and the vote that judges them.

A player fails when most of the others who voted say so.
"""

from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from bot.engine.actions import Action, Verb
from bot.engine.card_effect import Seats
from bot.engine.cards import Seat
from bot.engine.events import Event, EventKind
from bot.engine.jokers.amounts import EVERYDAY_COUNTS, Count, Forfeit
from bot.engine.jokers.base_effect import EVERYDAY_WHOS, PLAIN_LINE, Everyday, OnPlayers
from bot.engine.jokers.effects.lasting_rules import LastingEffect, Lasts
from bot.engine.jokers.who import Who
from bot.engine.lasting import Behaviour, define
from bot.engine.mutable_round import MutableRound, without_seat
from bot.engine.prompts import Ballot

LONGEST_DARE = 200


class Dare(OnPlayers):
    """Someone does a dare or draws. The table votes on who failed."""

    effect: Literal["dare"] = "dare"
    who: Who = Who.NEXT
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_DARE), PLAIN_LINE]
    forfeit: Forfeit = 2

    everyday: ClassVar[Everyday] = {"who": EVERYDAY_WHOS, "forfeit": (0, *EVERYDAY_COUNTS)}
    voted_on = True
    moves_cards: ClassVar[bool] = True

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        if groups[0]:
            state.ask(Ballot(self.text, self.forfeit, dared=groups[0], waiting=state.order))


LONGEST_RULE = 100
MOST_WRITTEN = 3
"""The most written rules in force at once. A Joker that would add another does nothing."""

WRITTEN = define("written", Behaviour(voted_on=True))


class Written(LastingEffect):
    """A rule in the author's own words. Anyone may call out a player who breaks it, and the table votes."""

    effect: Literal["written"] = "written"
    who: Who = Who.EVERYONE
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_RULE), PLAIN_LINE]
    forfeit: Count = 2
    lasts: Lasts = "round"

    voted_on = True

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        if len({self.text, *(rule.text for rule in state.lasting if rule.text)}) <= MOST_WRITTEN:
            number = max([state.step, *(rule.number + 1 for rule in state.lasting)])
            self.impose(state, WRITTEN, groups[0], text=self.text, amount=self.forfeit, number=number)


def call_out(state: MutableRound, accuser: Seat, action: Action) -> None:
    """Start a vote on a written rule. The accusation counts as a vote, and bars another for a lap."""
    assert action.seat is not None
    rule = next(rule for rule in state.lasting if rule.behaviour.voted_on and rule.number == action.number)
    state.accusers += ((accuser, len(state.order)),)
    state.tell(Event(EventKind.CALLED_OUT, accuser, action.seat, lasting=rule))
    waiting, blames = without_seat(state.order, accuser), ((accuser, action.seat),)
    state.ask(Ballot(rule.text, rule.amount, (action.seat,), waiting, (accuser,), blames, accuser=accuser))


def cast_vote(state: MutableRound, ballot: Ballot, seat: Seat, action: Action) -> Ballot:
    """The ballot after one player's forfeit, blame, vote or abstention."""
    if action.verb is Verb.FORFEIT:
        _fail(state, ballot, seat)
        return replace(ballot, dared=without_seat(ballot.dared, seat))
    if action.seat is not None:
        return replace(ballot, blames=(*ballot.blames, (seat, action.seat)))
    voted = (*ballot.voted, seat) if action.verb is Verb.VOTE else ballot.voted
    return replace(ballot, waiting=without_seat(ballot.waiting, seat), voted=voted)


def excuse(ballot: Ballot, leaver: Seat) -> Ballot:
    return replace(
        ballot, dared=without_seat(ballot.dared, leaver), waiting=without_seat(ballot.waiting, leaver)
    )


def give_verdicts(state: MutableRound, ballot: Ballot) -> bool:
    """Give the verdicts if nobody is left to vote or to be judged, and say whether that was so."""
    if ballot.waiting and ballot.dared:
        return False
    for seat in ballot.dared:
        judges = without_seat(ballot.voted, seat)
        if 2 * sum((judge, seat) in ballot.blames for judge in judges) > len(judges):
            _fail(state, ballot, seat)
        else:
            state.tell(Event(EventKind.DARE_DONE if ballot.accuser is None else EventKind.CLEARED, seat))
    return True


def _fail(state: MutableRound, ballot: Ballot, seat: Seat) -> None:
    state.tell(Event(EventKind.DARE_FAILED if ballot.accuser is None else EventKind.BROKE_RULE, seat))
    if ballot.forfeit:
        state.penalise(seat, ballot.forfeit)
