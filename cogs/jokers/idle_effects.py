"""Finding the parts of a Joker that can never do anything, so that its author can be told."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from bot.engine.house_rules import FEWEST_PLAYERS, MOST_PLAYERS
from bot.engine.jokers.base_effect import BaseEffect
from bot.engine.jokers.branches import BaseBranch, If
from bot.engine.jokers.effects.cards import Discard
from bot.engine.jokers.effects.hands import Reveal
from bot.engine.jokers.effects.lasting_rules import MOST_MULTIPLIED, Linked, Multiply, Shield
from bot.engine.jokers.effects.turns import Again, Reverse
from bot.engine.jokers.who import Who
from bot.engine.which import CardKind

Path = tuple[int, ...]
"""An effect's index on the card. In a branch, its way and its index there follow."""

_MAY_DIFFER = (Who.CHOSEN, Who.RANDOM, Who.SAME)
"""Twice in one effect, these can still be two players."""


class Idle(StrEnum):
    """Why an effect can never do anything."""

    NOBODY_BEFORE = auto()
    NOTHING_MOVED = auto()
    ONE_PLAYER = auto()
    OWN_HAND = auto()
    NOBODY_LACKS = auto()
    NO_SUCH_CARD = auto()
    UNDONE = auto()
    REPEATED = auto()
    TOO_MULTIPLIED = auto()
    EMPTY_BRANCH = auto()
    WAYS_ALIKE = auto()
    FOREGONE = auto()


@dataclass(frozen=True, slots=True)
class Before:
    """Every run of effects that can lead up to some point of a card."""

    runs: tuple[tuple[BaseEffect, ...], ...] = ((),)

    @staticmethod
    def of(steps: Sequence[BaseEffect], path: Path) -> "Before":
        before = Before()
        for step in steps[: path[0]]:
            before = before._after(step, step.ways if isinstance(step, BaseBranch) else [()])
        if path[1:] and isinstance(branch := steps[path[0]], BaseBranch):
            return before._after(branch, [branch.ways[path[1]][: path[2]]])
        return before

    def _after(self, step: BaseEffect, ways: Sequence[Sequence[BaseEffect]]) -> "Before":
        return Before(tuple((*run, step, *way) for way in ways for run in self.runs))

    @property
    def names_players(self) -> bool:
        """Whether "the same player" can mean anyone."""
        return any(effect.names_players for run in self.runs for effect in run)

    @property
    def moves_cards(self) -> bool:
        """Whether "as many" can be more than none."""
        lasts = (
            [effect for effect in run if effect.on_play and not effect.only_decides][-1:] for run in self.runs
        )
        return any(effect.moves_cards for last in lasts for effect in last)


def with_paths(steps: Sequence[BaseEffect]) -> Iterator[tuple[Path, BaseEffect]]:
    for index, step in enumerate(steps):
        yield (index,), step
        for way, effects in enumerate(step.ways if isinstance(step, BaseBranch) else ()):
            yield from (((index, way, place), effect) for place, effect in enumerate(effects))


def idle_parts(steps: Sequence[BaseEffect]) -> dict[Path, Idle]:
    """The first reason for each effect that has one."""
    found = {path: next(_reasons(step, Before.of(steps, path)), None) for path, step in with_paths(steps)}
    return {path: reason for path, reason in found.items() if reason}


def _reasons(effect: BaseEffect, before: Before) -> Iterator[Idle]:
    whos, choices = effect.whos, effect.choices
    if Who.SAME in whos and not before.names_players:
        yield Idle.NOBODY_BEFORE
    if choices.get("amount") == "same" and not before.moves_cards:
        yield Idle.NOTHING_MOVED
    if len(whos) == 2 and whos[0] is whos[1] and not whos[0].several and whos[0] not in _MAY_DIFFER:
        yield Idle.ONE_PLAYER
    if choices.get("holding") is CardKind.ANY and {Who.LACKERS, Who.FIRST_LACKER} & set(whos):
        yield Idle.NOBODY_LACKS
    match effect:
        case Reveal(who=Who.ME, to="me"):
            yield Idle.OWN_HAND
        case Linked(who=Who.SAME, other=Who.SAME):
            yield Idle.ONE_PLAYER
        case Discard() if _lacks_what_it_loses(effect):
            yield Idle.NO_SUCH_CARD
        case Reverse() if all(run[-1:] == (effect,) for run in before.runs):
            yield Idle.UNDONE
        case Shield() | Again() if all(effect in run for run in before.runs):
            yield Idle.REPEATED
        case Multiply() if all(_factor((*run, effect)) > MOST_MULTIPLIED for run in before.runs):
            yield Idle.TOO_MULTIPLIED
        case BaseBranch() if len(set(effect.ways)) == 1:
            yield Idle.WAYS_ALIKE if effect.ways[0] else Idle.EMPTY_BRANCH
        case If() if _foregone(effect):
            yield Idle.FOREGONE


def _lacks_what_it_loses(discard: Discard) -> bool:
    lacks = discard.who in (Who.LACKERS, Who.FIRST_LACKER)
    return lacks and discard.holding == discard.choices.get("cards", discard.amount)


def _factor(run: Sequence[BaseEffect]) -> int:
    """The round's multiplier, if the last effect joined those before it that took effect."""
    *earlier, last = (effect.factor for effect in run if isinstance(effect, Multiply))
    applied = 1
    for factor in earlier:
        if applied * factor <= MOST_MULTIPLIED:
            applied *= factor
    return applied * last


def _foregone(test: If) -> bool:
    match test.test:
        case "players_at_most":
            return not FEWEST_PLAYERS <= test.size < MOST_PLAYERS
        case "players_at_least":
            return not FEWEST_PLAYERS < test.size <= MOST_PLAYERS
        case "at_least":
            return test.size == 1
    return test.choices.get("cards") is CardKind.ANY
