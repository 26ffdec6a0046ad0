"""One thing that a card does. Printed cards, house rules and Special Jokers are all made of these."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from pydantic import BaseModel, ConfigDict

from bot.engine.cards import Card, Cards, Seat
from bot.engine.events import Event, EventKind
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import NameColour
from bot.engine.round import Casting

Seats = tuple[Seat, ...]


class CardEffect(BaseModel):
    """`apply` is what it does. The other methods answer for special moments, and most effects leave them."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    copyable: ClassVar[bool] = True
    """Whether a Joker can copy a printed card that has this effect."""
    may_fizzle: ClassVar[bool] = True
    """Whether the table is told when it has done nothing."""

    @abstractmethod
    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        """Act for the player whose turn it is, or ask a prompt."""

    def groups(self, mat: MutableRound) -> list[Seats]:
        """The groups of players that `apply` is given. After asking a prompt, it is called again."""
        return []

    @property
    def needs_colour(self) -> bool:
        """Whether the colour must be named before the card's effects begin."""
        return False

    def moves_hands(self, mat: MutableRound) -> bool:
        """Whether whole hands change owner, so that playing the card exposes nobody."""
        return False

    def laid_with(self, card: Card, rest: Cards) -> Cards:
        """Which of the rest of the hand are laid down together with the card."""
        return ()

    def repeat(self, mat: MutableRound) -> None:
        """Act with no question asked and no answer allowed, as when the card is copied."""
        self.apply(mat, *self.groups(mat))

    def turned_up(self, mat: MutableRound) -> None:
        """Act as the first card of a round. The dealer has the turn, which then passes."""
        self.repeat(mat)

    def on_last_card(self, mat: MutableRound, *, plays_on: bool) -> None:
        """Act for a player who has just gone out. `plays_on` says whether the round goes on without them."""


Effects = Sequence[CardEffect]


def begin(mat: MutableRound, effects: Effects, casting: Casting) -> None:
    """Start on the effects of the card just laid."""
    if any(effect.moves_hands(mat) for effect in effects):
        mat.wipe_calls()
    mat.casting = casting
    if mat.colour is None and any(effect.needs_colour for effect in effects):
        mat.ask(NameColour())
    else:
        carry_on(mat, effects)


def carry_on(mat: MutableRound, effects: Effects) -> None:
    """Run the effects that are left, stopping if one asks a prompt. Then the turn passes."""
    step = mat.step
    while mat.casting and mat.casting.done < len(effects) and mat.may_go_on:
        effect, told = effects[mat.casting.done], len(mat.events)
        groups = effect.groups(mat)
        if mat.step != step:
            return
        mat.casting = replace(mat.casting, done=mat.casting.done + 1, chosen=())
        effect.apply(mat, *groups)
        if mat.step != step:
            return
        if len(mat.events) == told and effect.may_fizzle:
            mat.tell(Event(EventKind.FIZZLED))
    mat.casting = None
    if mat.colour or not mat.may_go_on:
        mat.next_turn()
    else:
        mat.ask(NameColour())
