"""One thing that a card does. Printed cards, house rules and Special Jokers are all made of these."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from pydantic import BaseModel, ConfigDict

from bot.engine.cards import Card, Cards, Seat
from bot.engine.events import Event, EventKind
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import NameColour
from bot.engine.round import NOTHING_MOVED, Casting, Moved

Seats = tuple[Seat, ...]


class CardEffect(BaseModel):
    """An effect does its work in `apply`. The other methods cover special moments, and few need them."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    copyable: ClassVar[bool] = True
    """Whether a Joker can copy a printed card that has this effect."""
    may_fizzle: ClassVar[bool] = True
    """Whether the table is told when it has done nothing."""
    only_decides: ClassVar[bool] = False
    """Whether "the last effect" looks past it, as it does past a branch."""

    @abstractmethod
    def apply(self, state: MutableRound, *groups: Seats) -> None:
        """Act for the player whose turn it is, or ask a prompt."""

    def groups(self, state: MutableRound) -> list[Seats]:
        """The groups of players that `apply` is given. After asking a prompt, it is called again."""
        return []

    @property
    def needs_colour(self) -> bool:
        """Whether the colour must be named before the card's effects begin."""
        return False

    def moves_hands(self, state: MutableRound) -> bool:
        """Whether whole hands change owner, so that playing the card exposes nobody."""
        return False

    def laid_with(self, card: Card, rest: Cards) -> Cards:
        """Which of the rest of the hand are laid down together with the card."""
        return ()

    def steps(self, way: int) -> "Sequence[CardEffect]":
        """Itself, and for a branch the effects of the way that it has taken."""
        return (self,)

    def finish(self, state: MutableRound) -> None:
        """Act after all the card's effects. If it asks a prompt, the turn does not pass."""

    def repeat(self, state: MutableRound) -> None:
        """Act with no question asked and no answer allowed, as when the card is copied."""
        self.apply(state, *self.groups(state))

    def turned_up(self, state: MutableRound) -> None:
        """Act as the first card of a round. The dealer has the turn, which then passes."""
        self.repeat(state)

    def on_last_card(self, state: MutableRound, *, plays_on: bool) -> None:
        """Act for a player who has just gone out. `plays_on` says whether the round goes on without them."""


Effects = Sequence[CardEffect]


def begin(state: MutableRound, effects: Effects, casting: Casting) -> None:
    """Start on the effects of the card just laid."""
    for effect in effects:
        if effect.moves_hands(state):
            state.wipe_calls()
    state.casting = casting
    if state.colour is None and any(effect.needs_colour for effect in effects):
        state.ask(NameColour())
    else:
        carry_on(state, effects)


def steps_of(effects: Effects, casting: Casting) -> Effects:
    """The effects in the order they run, as far as is known. `Casting.done` counts these."""
    way = casting.way
    return effects if way is None else [step for effect in effects for step in effect.steps(way)]


def carry_on(state: MutableRound, effects: Effects) -> None:
    """Run the effects that are left, stopping if one asks a prompt. Then the turn passes."""
    step = state.step
    while state.casting and state.may_go_on:
        steps, done = steps_of(effects, state.casting), state.casting.done
        if done < len(steps):
            _run(state, steps[done], steps[done + 1] if done + 1 < len(steps) else None)
        else:
            for effect in steps:
                if state.step == step:
                    effect.finish(state)
            state.casting = None
        if state.step != step:
            return
    state.casting = None
    if state.colour is None and state.may_go_on:
        state.ask(NameColour())
    else:
        state.next_turn()


def _run(state: MutableRound, effect: CardEffect, following: CardEffect | None) -> None:
    """Apply one effect, unless it must first ask whom it falls on. `following` is the one after it."""
    step, groups = state.step, effect.groups(state)
    if state.step != step or state.casting is None:
        return
    casting, told = state.casting, len(state.events)
    fresh = Moved(tuple((seat, 0) for seat in casting.same)) if following else NOTHING_MOVED
    moved = casting.moved if effect.only_decides else fresh
    state.casting = casting.but(done=casting.done + 1, chosen=(), moved=moved)
    state.moved_before, state.following = casting.moved, following
    effect.apply(state, *groups)
    if state.step == step and len(state.events) == told and effect.may_fizzle:
        state.tell(Event(EventKind.FIZZLED))
