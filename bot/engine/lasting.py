"""Rules that a card leaves in force for a while. A round keeps them in one list."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from math import prod

from bot.engine.cards import Card, Colour, Seat
from bot.engine.colours import Side
from bot.engine.frozen import copier, frozen, unfrozen
from bot.engine.which import Banned


class Until(StrEnum):
    """What ends a lasting rule. The end of the round ends them all."""

    TURNS = auto()
    """Its holder has taken `turns` turns. On the table, anyone's turns count, lost ones too."""
    USE = auto()
    LAP = auto()
    """`turns` turns have gone by, whoever took or lost them."""
    OWNERS_TURN = auto()
    """The turn comes back to `owner`."""
    WILD = auto()
    """A wild card is played."""
    COLOUR = auto()
    """The colour in force is no longer `since`."""
    DUE = auto()
    """The holder begins their `turns`-th turn from now, and draws `amount`."""
    ROUND = auto()


@dataclass(frozen=True, slots=True)
class Lasting:
    """Everything in it is public. The fields after `turns` are details, which each kind uses as it needs."""

    kind: str
    holder: Seat | None
    """`None` is the whole table."""
    until: Until
    turns: int = 0
    what: Banned | None = None
    owner: Seat | None = None
    since: Colour | None = None
    other: Seat | None = None
    colour: Colour | None = None
    amount: int = 0
    text: str = ""
    number: int = 0
    """Tells a written rule from the others, in a call-out."""

    @property
    def behaviour(self) -> "Behaviour":
        return KINDS[self.kind]

    def holds_for(self, seat: Seat | None) -> bool:
        return self.holder in (None, seat)


LastingRules = tuple[Lasting, ...]
_UnfrozenLasting, _copy_fields = unfrozen(Lasting), copier(Lasting)


@dataclass(frozen=True, slots=True, kw_only=True)
class Behaviour:
    """All that a kind of lasting rule can do to those it holds for. None of it can set off another rule."""

    forbids: Callable[[Lasting, Card], bool] | None = None
    """Whether they may not play that card."""
    spares_a_stuck_hand: bool = False
    """Whether it gives way for a hand that holds only cards which such rules forbid, and could not go out."""
    frees: Callable[[Lasting, Card], bool] | None = None
    """Whether they may play that card on anything."""
    protects: bool = False
    """Whether it cancels the cards that they are made to draw."""
    after_draw: Callable[[Lasting, Seat, int], tuple[Seat, int] | None] | None = None
    """Given who has just drawn and how many: who draws because of that, and how many."""
    shows_hand: bool = False
    multiplies: bool = False
    """Whether the round's points are multiplied by `amount`."""
    voted_on: bool = False
    """Whether others may call them out for breaking `text`, at a forfeit of `amount`."""


KINDS: dict[str, Behaviour] = {}


def define(kind: str, behaviour: Behaviour) -> str:
    """Add a kind of lasting rule. Returns its name, which is stored and names its messages."""
    KINDS[kind] = behaviour
    return kind


def after_turn(rules: LastingRules, seat: Seat, *, lost: bool) -> LastingRules:
    """The rules that are left once the seat's turn is over. A player's own rule waits out a lost turn."""
    left: LastingRules = ()
    for rule in rules:
        if rule.owner != seat:
            own = rule.holder is None or (rule.holder == seat and not lost)
            counts = rule.until is Until.LAP or (own and rule.until is Until.TURNS)
            left += _counted_down(rule) if counts else (rule,)
    return left


def before_turn(rules: LastingRules, seat: Seat) -> tuple[LastingRules, LastingRules]:
    """The rules that are left as the seat's turn begins, and those that fall due."""
    left: LastingRules = ()
    due: LastingRules = ()
    for rule in rules:
        counts = rule.holder == seat and rule.until is Until.DUE
        if counts and rule.turns == 1:
            due += (rule,)
        elif rule.owner != seat:
            left += _counted_down(rule) if counts else (rule,)
    return left, due


def _counted_down(rule: Lasting) -> LastingRules:
    """The rule with one turn less, or nothing if that was its last."""
    if rule.turns == 1:
        return ()
    shorter = _copy_fields(rule, _UnfrozenLasting())
    shorter.turns -= 1
    return (frozen(Lasting, shorter),)


def after_card(rules: LastingRules, card: Card) -> LastingRules:
    return rules if card.colour else tuple(rule for rule in rules if rule.until is not Until.WILD)


def after_colour(rules: LastingRules, colour: Colour | None) -> LastingRules:
    return tuple([rule for rule in rules if colour in (None, rule.since) or rule.until is not Until.COLOUR])


def after_flip(rules: LastingRules, side: Side) -> LastingRules:
    """The same rules in the colours of the side that has come into play."""
    return tuple(
        replace(rule, colour=rule.colour and rule.colour.on(side), since=rule.since and rule.since.on(side))
        for rule in rules
    )


def without_player(rules: LastingRules, seat: Seat) -> LastingRules:
    return tuple(rule for rule in rules if seat not in (rule.holder, rule.other, rule.owner))


def multiplier(rules: LastingRules) -> int:
    return prod(rule.amount for rule in rules if rule.behaviour.multiplies)
