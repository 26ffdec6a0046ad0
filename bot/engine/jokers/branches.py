"""A Joker's one branch: of up to six ways, a test, chance or a player's choice decides which is taken."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator
from pydantic_core import PydanticCustomError

from bot.engine.card_effect import Effects, Seats
from bot.engine.cards import Seat
from bot.engine.events import Event, EventKind
from bot.engine.jokers.amounts import Count
from bot.engine.jokers.base_effect import BaseEffect, OnPlayers
from bot.engine.jokers.effects import EFFECTS, Effect
from bot.engine.jokers.who import Who, tell_verdict
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Ways
from bot.engine.which import CardKind, Which, among

MOST_WAYS = 6
MOST_EFFECTS = 6
"""The most effects on one Joker, counting those in its branch and not the branch itself."""


def _flat(effect: Any) -> Any:
    if isinstance(effect, BaseBranch) or (isinstance(effect, dict) and "ways" in effect):
        raise PydanticCustomError("branch_in_branch", "a branch cannot hold another branch")
    name = effect.get("effect") if isinstance(effect, dict) else getattr(effect, "effect", None)
    if isinstance(name, str) and name in EFFECTS and not EFFECTS[name].on_play:
        raise PydanticCustomError("drawn_in_branch", "a branch holds only what happens when it is played")
    return effect


Way = Annotated[
    tuple[Annotated[Effect, Field(discriminator="effect"), BeforeValidator(_flat)], ...],
    Field(max_length=MOST_EFFECTS),
]


class BaseBranch(BaseEffect):
    ways: tuple[Way, ...] = Field(((), ()), min_length=2, max_length=MOST_WAYS)
    """Each way is a list of effects. An empty one does nothing."""

    only_decides = True

    @property
    def needs_colour(self) -> bool:
        return super().needs_colour or any(effect.needs_colour for way in self.ways for effect in way)

    def steps(self, way: int) -> Effects:
        return (self, *self.ways[way])


def take_way(state: MutableRound, way: int, why: str, chooser: Seat | None = None) -> None:
    """Record and announce which way the branch goes. Its effects run next."""
    assert state.casting
    state.casting = state.casting.but(way=way)
    state.tell(Event(EventKind.BRANCHED, chooser, card=state.top, count=way, why=why))


class If(BaseBranch, OnPlayers):
    """The first way if any of those tested passes, and the second if none does.

    Afterwards "the same" players are those who passed, or else those who were tested.
    """

    effect: Literal["if"] = "if"
    who: Who = Who.ME
    test: Literal["holds", "lacks", "at_most", "at_least", "players_at_most", "players_at_least"] = "holds"
    cards: Which = CardKind.NAMED_COLOUR
    size: Count = 2

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if len(self.ways) != 2:
            raise PydanticCustomError("test_ways", "a test has two ways: one for yes and one for no")
        if self.who.tests_hands or self.who in (Who.SMALLEST, Who.LARGEST):
            raise PydanticCustomError("test_of_test", "the players to test cannot come from another test")
        return self

    @property
    def whos(self) -> tuple[Who, ...]:
        return () if self.test.startswith("players") else (self.who,)

    @property
    def unused(self) -> set[str]:
        unused = {"holding", "size" if self.test in ("holds", "lacks") else "cards"}
        return unused if self.whos else unused | {"who"}

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        assert state.casting
        if not groups:
            take_way(state, 0 if self._size_passes(len(state.order)) else 1, self.effect)
            return
        if self.test in ("holds", "lacks"):
            cards, holds = self.named(state, self.cards), self.test == "holds"
            passed = tuple(seat for seat in groups[0] if bool(among(cards, state.hands[seat])) == holds)
            if groups[0]:
                tell_verdict(state, passed or groups[0], cards, holds=holds == bool(passed))
        else:
            passed = tuple(seat for seat in groups[0] if self._size_passes(len(state.hands[seat])))
        state.casting = state.casting.but(same=passed or groups[0])
        take_way(state, 0 if passed else 1, self.effect)

    def _size_passes(self, size: int) -> bool:
        return size <= self.size if self.test.endswith("at_most") else size >= self.size


class Chance(BaseBranch):
    """Each way is as likely as the others: a coin with two, and a wheel with more."""

    effect: Literal["chance"] = "chance"

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        take_way(state, state.shuffled(range(len(self.ways)))[0], self.effect)


class Choice(BaseBranch, OnPlayers):
    """One player chooses the way. They are "the same" player afterwards."""

    effect: Literal["choice"] = "choice"
    who: Who = Who.ME

    @model_validator(mode="after")
    def _one_chooser(self) -> Self:
        if self.who.several:
            raise PydanticCustomError("one_player", "a single player makes the choice")
        return self

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        assert state.casting
        if groups[0]:
            state.casting = state.casting.but(same=groups[0][:1])
            state.ask(Ways(groups[0][0], len(self.ways)))


Branch = If | Chance | Choice
BRANCHES: dict[str, type[Branch]] = {kind.model_fields["effect"].default: kind for kind in get_args(Branch)}
