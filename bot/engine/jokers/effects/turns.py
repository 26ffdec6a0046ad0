"""Effects that change who plays next, or that give the Joker's player another go at a card."""

from typing import ClassVar, Literal

from bot.engine.card_effect import Seats
from bot.engine.events import Event, EventKind
from bot.engine.jokers.amounts import Turns
from bot.engine.jokers.base_effect import EVERYDAY_WHOS, BaseEffect, Everyday, OnPlayers
from bot.engine.jokers.who import Who
from bot.engine.legal import playable
from bot.engine.mutable_round import MutableRound, without_seat
from bot.engine.prompts import Extra, Reason
from bot.engine.round import Exit, Out
from bot.engine.ruleset import ruleset_of
from bot.engine.which import CardKind, Which, among


class Skip(OnPlayers):
    """Someone misses a turn, or several."""

    effect: Literal["skip"] = "skip"
    who: Who = Who.NEXT
    turns: Turns = 1

    everyday: ClassVar[Everyday] = {"who": EVERYDAY_WHOS}

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        # Skipping everyone means "play again": if it took the player's next turn too, it would do nothing.
        for seat in without_seat(groups[0], state.turn) if self.who is Who.EVERYONE else groups[0]:
            for _ in range(self.turns):
                state.skip(seat)
            state.tell(Event(EventKind.WILL_SKIP, seat, count=self.turns if self.turns > 1 else 0))


class SkipAhead(BaseEffect):
    """The turn jumps to a player, and those in between miss theirs."""

    effect: Literal["skip_ahead"] = "skip_ahead"
    who: Literal[Who.CHOSEN, Who.PREVIOUS, Who.FEWEST, Who.MOST, Who.RANDOM] = Who.CHOSEN

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        others = state.others(state.turn, state.direction)
        for seat in others[: others.index(groups[0][0])]:
            state.skip(seat)
            state.tell(Event(EventKind.WILL_SKIP, seat))


class PutOut(OnPlayers):
    """Someone is out of the round, as under the hand limit. The last player or pair left wins it."""

    effect: Literal["out"] = "out"
    who: Who = Who.NEXT

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        for seat in groups[0]:
            state.knock_out(Out(seat, Exit.KNOCKED_OUT, by_joker=True))
            state.tell(Event(EventKind.PUT_OUT, seat))
            if set(state.order) <= set(state.rules.side(state.order[0])):
                state.end(state.order[0], Reason.LAST_LEFT)
                return


class Reverse(BaseEffect):
    """Play changes direction."""

    effect: Literal["reverse"] = "reverse"

    everyday: ClassVar[Everyday] = {}

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        state.reverse()
        if len(state.order) == 2:
            state.skip(state.after(state.turn))

    def turned_up(self, state: MutableRound) -> None:
        state.turn = state.after(state.turn)  # so that the dealer begins
        state.reverse()

    def on_last_card(self, state: MutableRound, *, plays_on: bool) -> None:
        if plays_on:
            state.reverse()


class Reseat(BaseEffect):
    """The seating order is shuffled. Partners stay opposite."""

    effect: Literal["reseat"] = "reseat"

    everyday: ClassVar[Everyday] = {}

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        if state.rules.partners and state.out:  # one empty seat fixes where all the others sit
            return
        state.order = state.shuffled(state.order)
        while state.rules.partners and state.order[::2] != state.rules.side(state.order[0]):
            state.order = state.shuffled(state.order)
        moved = iter(state.order)  # those who are out of the round stay where they are
        state.seating = tuple(next(moved) if seat in state.order else seat for seat in state.seating)
        state.tell(Event(EventKind.RESEATED))


class Again(BaseEffect):
    """The Joker's player may play one more card, once the rest of the Joker is done."""

    effect: Literal["again"] = "again"
    cards: Which = CardKind.ANY
    """The card must also fit, as on any turn."""

    may_fizzle = False
    needs_colour: ClassVar[bool] = True

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        """Nothing happens until `finish`."""

    def finish(self, state: MutableRound) -> None:
        cards = playable(state, state.turn, among(self.named(state, self.cards), state.hands[state.turn]))
        if cards:
            state.ask(Extra(tuple(cards)))
        else:
            state.tell(Event(EventKind.FIZZLED))


class Copy(BaseEffect):
    """The last action card takes effect again, and cannot be answered."""

    effect: Literal["copy"] = "copy"

    everyday: ClassVar[Everyday] = {}
    moves_cards: ClassVar[bool] = True

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        if state.last_action:
            state.tell(Event(EventKind.COPIED, state.turn, card=state.last_action))
            for effect in ruleset_of(state.rules).effects[state.last_action]:
                effect.repeat(state)

    def moves_hands(self, state: MutableRound) -> bool:
        copied = ruleset_of(state.rules).effects[state.last_action] if state.last_action else ()
        return any(effect.moves_hands(state) for effect in copied)
