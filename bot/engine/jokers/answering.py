"""What a Joker does when played in answer to a draw card, which it may be whatever the stacking rule."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator
from pydantic_core import PydanticCustomError

from bot.engine import penalties
from bot.engine.card_effect import Seats
from bot.engine.cards import Seat
from bot.engine.events import Event, EventKind
from bot.engine.jokers.base_effect import BaseEffect
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Penalty


class JokerAnswer(BaseEffect):
    """The Joker's ordinary effects do not happen then. Play goes on from whoever pays."""

    effect: Literal["answer"] = "answer"
    does: Literal["cancel", "return", "pass", "send"] = "cancel"
    """`return` is to whoever played the last card on the total, and `send` to a chosen player."""
    adds: Annotated[int, Field(ge=0, le=10, strict=True)] | Literal["double"] = 0
    needs_colour: ClassVar[bool] = True

    @model_validator(mode="after")
    def _something_to_add_to(self) -> Self:
        if self.does == "cancel" and self.adds:
            raise PydanticCustomError("cancel_adds", "a cancelled total cannot be added to")
        return self

    @property
    def whos(self) -> tuple[Who, ...]:
        return (Who.CHOSEN,) if self.does == "send" else ()

    def raised(self, amount: int) -> int:
        return amount * 2 if self.adds == "double" else amount + self.adds

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        total = _total(state)
        if self.does == "cancel":
            state.tell(Event(EventKind.CANCELLED, state.turn, count=total.amount))
        else:
            penalties.pass_on(
                state, groups[0][0] if groups else self._victim(state), self.raised(total.amount)
            )

    def on_last_card(self, state: MutableRound, *, plays_on: bool) -> None:
        if self.does == "cancel":
            self.apply(state)
        else:
            penalties.pay_last(
                state, self._victim(state), self.raised(_total(state).amount), plays_on=plays_on
            )

    def _victim(self, state: MutableRound) -> Seat:
        """The next player, unless there is someone to return the total to."""
        source = _total(state).source
        returns = self.does == "return" and source != state.turn and source in state.order
        return source if returns else state.after(state.turn)


def _total(state: MutableRound) -> Penalty:
    assert state.casting and state.casting.total
    return state.casting.total
