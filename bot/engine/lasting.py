"""Rules that a card leaves in force for a while. A round keeps them in one list."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from bot.engine.bans import Banned
from bot.engine.cards import Card, Seat


class Until(StrEnum):
    """What ends a lasting rule. The end of the round ends them all."""

    TURNS = auto()
    """Its holder has taken `turns` turns. On the table, anyone's turns count, lost ones too."""
    USE = auto()


@dataclass(frozen=True, slots=True)
class Lasting:
    """Everything in it is public. The fields after `turns` are details, which each kind uses its own way."""

    kind: str
    holder: Seat | None
    """`None` is the whole table."""
    until: Until
    turns: int = 0
    what: Banned | None = None

    @property
    def behaviour(self) -> "Behaviour":
        return KINDS[self.kind]

    def holds_for(self, seat: Seat | None) -> bool:
        return self.holder in (None, seat)


@dataclass(frozen=True, slots=True, kw_only=True)
class Behaviour:
    """All that a kind of lasting rule can do to those it holds for. None of it can set off another rule."""

    forbids: Callable[[Lasting, Card], bool] | None = None
    """Whether they may not play that card."""
    protects: bool = False
    """Whether it cancels the cards that they are made to draw."""


KINDS: dict[str, Behaviour] = {}


def define(kind: str, behaviour: Behaviour) -> str:
    """Add a kind of lasting rule. Returns its name, which is stored and names its messages."""
    KINDS[kind] = behaviour
    return kind


def after_turn(rules: tuple[Lasting, ...], seat: Seat, *, lost: bool) -> tuple[Lasting, ...]:
    """The rules that are left once the seat's turn is over. A player's own rule waits out a lost turn."""

    def counts(rule: Lasting) -> bool:
        return rule.until is Until.TURNS and (rule.holder is None or (rule.holder == seat and not lost))

    return tuple(
        replace(rule, turns=rule.turns - 1) if counts(rule) else rule
        for rule in rules
        if not (counts(rule) and rule.turns == 1)
    )


def without_player(rules: tuple[Lasting, ...], seat: Seat) -> tuple[Lasting, ...]:
    return tuple(rule for rule in rules if rule.holder != seat)
