"""The draft of a Joker. It is a valid Joker at every step, so that it can always be described."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Any
from zlib import crc32

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.engine.jokers.answering import JokerAnswer
from bot.engine.jokers.base_effect import BaseEffect, MenuValue, written_fields
from bot.engine.jokers.branches import BRANCHES, MOST_EFFECTS, MOST_WAYS, BaseBranch, If
from bot.engine.jokers.effects import EFFECTS
from bot.engine.jokers.effects.counts import CountCards, Point
from bot.engine.jokers.joker import Joker, Step
from bot.engine.jokers.who import Who
from bot.engine.refusal import Refused
from bot.store.names import spelt_emoji
from bot.ui.localizer import Localizer
from cogs.jokers.idle_effects import Path, with_paths

UNNAMED = "@gallery-unnamed"
UNWRITTEN = "@gallery-unwritten"
EVERYDAY_EFFECTS = 3
"""The most effects that a card can have without opening `More`."""
KINDS: dict[str, type[Step]] = {**EFFECTS, **BRANCHES}

Tried = dict[int, tuple[Annotated[Step, Field(discriminator="effect")], ...]]


def as_typed(words: Localizer, text: str) -> str:
    """What the form shows for a name, a dare or a written rule."""
    return "" if text in (UNNAMED, UNWRITTEN) else words.written(text)


def is_everyday(joker: Joker) -> bool:
    """Whether the editor can show all of it without `More`."""
    short = len(joker.effects) <= EVERYDAY_EFFECTS and not joker.answer
    return short and all(step.is_everyday for step in joker.effects)


class JokerDraft(BaseModel):
    """A Joker being edited, and where in it the author is.

    A branch is an effect that picks one of several *ways*, each a list of effects. The author works on one
    list at a time, `steps`, which is the card's own or one way's.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    joker: Joker = Joker(name=UNNAMED)
    joker_id: int | None = None
    """The saved Joker that it is to replace."""
    opened: Joker | None = None
    """That Joker as it was when the editor opened."""
    table_id: int = 0
    """The lobby into whose deck it goes when it is saved, if any."""
    at: int = 0
    """The index in `steps` of the effect whose menus are shown. One past the last is a new one."""
    way: int | None = None
    on_answer: bool = False
    """Whether the menus shown are those of the answer to a draw card."""
    more: bool = False
    earlier: Tried = {}
    """By an effect's index, the other kinds tried there, so that going back to one loses nothing."""
    earlier_in_ways: dict[int, Tried] = {}

    @property
    def expanded(self) -> bool:
        """Whether the editor shows the options that are behind `More`."""
        return self.more or not is_everyday(self.joker)

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.joker.effects if self.way is None else self._branch.ways[self.way]

    @property
    def branch_at(self) -> int:
        return [step is self._branch for step in self.joker.effects].index(True)

    @property
    def path(self) -> Path:
        return (self.at,) if self.way is None else (self.branch_at, self.way, self.at)

    @property
    def shown(self) -> BaseEffect | None:
        if self.on_answer:
            return self.joker.answer
        return self.steps[self.at] if self.at < len(self.steps) else None

    @property
    def has_room(self) -> bool:
        return len(self.joker.every_effect) < MOST_EFFECTS

    @property
    def written(self) -> dict[str, tuple[Path, BaseEffect, str]]:
        """The effects' free texts by their names in the form, such as `0-text`, or `0.1.0-text` in a way."""
        return {
            f"{'.'.join(map(str, path))}-{field}": (path, effect, field)
            for path, effect in with_paths(self.joker.effects)
            for field in written_fields(type(effect))
        }

    @property
    def texts(self) -> dict[str, str]:
        """The typed texts by their names in the form: `name`, `emoji`, and those of `written`."""
        written = {name: getattr(effect, field) for name, (_, effect, field) in self.written.items()}
        return {"name": self.joker.name, "emoji": self.joker.emoji} | written

    @property
    def finished(self) -> bool:
        return not {UNNAMED, UNWRITTEN} & set(self.texts.values())

    @property
    def view(self) -> str:
        """Identifies the effects and the one shown. A tap from another view is stale, or a double tap."""
        branch, kinds = self.joker.branch, [step.effect for step in self.joker.effects]
        if len(kinds) <= EVERYDAY_EFFECTS and not (branch or self.on_answer):
            return "-".join((str(self.at), *kinds))
        ways = [[effect.effect for effect in way] for way in branch.ways] if branch else []
        return f"x{crc32(repr((self.path, self.on_answer, kinds, ways)).encode()):x}"  # an id is short

    def effect(self, index: int) -> Step:
        if index not in range(len(self.steps)):
            raise Refused("stale")
        return self.steps[index]

    def looking_at(self, index: int, way: int | None = None) -> "JokerDraft":
        draft = self._but(way=way, on_answer=False)
        if way is not None and way not in range(len(self._branch.ways)):
            raise Refused("stale")
        return draft._but(at=max(0, min(index, len(draft.steps) - (not self.has_room))))

    def looking_at_answer(self) -> "JokerDraft":
        return self._but(at=0, way=None, on_answer=True, more=True)

    def with_more(self, more: bool) -> "JokerDraft":
        if more or not is_everyday(self.joker):
            return self._but(more=True)
        return self.looking_at(min(self.at, EVERYDAY_EFFECTS - 1))._but(more=False)

    def like(self, ready_made: Joker) -> "JokerDraft":
        """Start from a ready-made Joker, keeping any name that the author has given."""
        named = self._with(effects=ready_made.effects, answer=ready_made.answer).joker
        joker = ready_made if self.joker.name == UNNAMED else named
        return JokerDraft(
            joker=joker, joker_id=self.joker_id, opened=self.opened, table_id=self.table_id, more=self.more
        )

    def accepts(self, name: str) -> bool:
        """Whether an effect of that kind can go where the author is."""
        if name in BRANCHES:
            return self.way is None and self.joker.branch in (None, self.shown)
        if self.way is not None and not KINDS[name].on_play:
            return False
        here = self.shown
        return self.has_room or (any(here.ways) if isinstance(here, BaseBranch) else here is not None)

    def with_kind(self, name: str) -> "JokerDraft":
        kind = KINDS[name]
        if self.on_answer or not self.accepts(name):
            raise Refused("stale")
        if isinstance(self.shown, kind):
            return self
        tried = (*self._tried.get(self.at, ()), *self.steps[self.at : self.at + 1])
        known = [each for each in tried if isinstance(each, kind)]
        for effect in (*self._keeping_ways(kind, known), *known, self._fresh(kind)):
            with suppress(ValidationError):  # the card may have filled up since
                others = tuple(each for each in tried if not isinstance(each, kind))
                return self._spliced(self.at, effect)._with_tried(self._tried | {self.at: others})
        raise Refused("stale")

    def with_field(self, index: int, field: str, value: MenuValue) -> "JokerDraft":
        effect = self.effect(index)
        return self._spliced(index, effect.model_validate(dict(effect) | {field: value}))

    def with_choice(self, field: str, value: MenuValue) -> "JokerDraft":
        """Set a field of whatever is shown."""
        if not self.on_answer:
            return self.with_field(self.at, field, value)
        return self._with(answer=dict(self.joker.answer or JokerAnswer()) | {field: value})

    def without_effect(self) -> "JokerDraft":
        if self.on_answer:
            return self._with(answer=None).looking_at(0)
        tried = {i - (i > self.at): kinds for i, kinds in self._tried.items() if i != self.at}
        return self._spliced(self.at)._with_tried(tried).looking_at(self.at - 1, self.way)

    def moved_up(self) -> "JokerDraft":
        steps, at = list(self.steps), self.at
        steps[at - 1 : at + 1] = self.effect(at), self.effect(at - 1)
        tried = {{at: at - 1, at - 1: at}.get(i, i): kinds for i, kinds in self._tried.items()}
        return self._with_steps(steps)._with_tried(tried).looking_at(at - 1, self.way)

    @property
    def way_to_fill(self) -> int | None:
        """An empty way that could take the effects before its branch: the one shown, or else the first."""
        if self.on_answer or (self.way is None and not isinstance(self.shown, BaseBranch)):
            return None
        way, movable = self.way or 0, any(step.on_play for step in self.joker.effects[: self.branch_at])
        return way if movable and not self._branch.ways[way] else None

    def with_effects_moved_in(self) -> "JokerDraft":
        """For someone who wrote the effects first, and then the condition that they depend on."""
        if (way := self.way_to_fill) is None:
            raise Refused("stale")
        before, after = self.joker.effects[: self.branch_at], self.joker.effects[self.branch_at + 1 :]
        moved, kept = [s for s in before if s.on_play], [s for s in before if not s.on_play]
        ways = [moved if number == way else each for number, each in enumerate(self._branch.ways)]
        draft = self._with(effects=[*kept, dict(self._branch) | {"ways": ways}, *after])
        return draft._but(earlier={}, earlier_in_ways={}).looking_at(len(kept))

    @property
    def may_add_way(self) -> bool:
        branch = self.joker.branch
        return bool(branch and len(branch.ways) < MOST_WAYS and branch.but(ways=(*branch.ways, ())))

    @property
    def may_remove_way(self) -> bool:
        """Only an empty one, so that no work is lost by one tap."""
        return self.way is not None and not self.steps and len(self._branch.ways) > 2

    def with_way(self) -> "JokerDraft":
        if not self.may_add_way:
            raise Refused("stale")
        return self._with_ways((*self._branch.ways, ())).looking_at(0, len(self._branch.ways))

    def without_way(self) -> "JokerDraft":
        if not self.may_remove_way:
            raise Refused("stale")
        ways = [way for number, way in enumerate(self._branch.ways) if number != self.way]
        return self._with_ways(ways).looking_at(self.branch_at)._but(earlier_in_ways={})

    def filled_in(self, words: Localizer, typed: Mapping[str, str]) -> tuple["JokerDraft", list[str]]:
        """Apply the form's valid fields, and list the invalid ones."""
        draft, rejected = self, []
        for name, before in self.texts.items():
            # A ready-made text that was left alone stays translatable.
            if name in typed and typed[name] != as_typed(words, before):
                try:
                    draft = draft._with_text(name, typed[name])
                except ValidationError:
                    rejected.append(name)
        return draft, rejected

    def _with_text(self, name: str, text: str) -> "JokerDraft":
        if name not in self.written:
            return self._with(**{name: spelt_emoji(text) if name == "emoji" else text})
        path, _, field = self.written[name]
        there = self._but(way=path[1] if path[1:] else None)
        return there.with_field(path[-1], field, text)._but(way=self.way)

    def _fresh(self, kind: type[Step]) -> Step:
        """A new effect. In a way, one that aims at another player starts with the branch's player.

        After a count it starts with that many cards, and with the players counted if they are several.
        """
        effect = kind.model_validate(dict.fromkeys(written_fields(kind), UNWRITTEN))
        last = self.steps[self.at - 1] if self.at else None
        if isinstance(last, CountCards | Point):  # which are there only for the next effect to use
            effect = effect.but(amount="same") or effect
            if isinstance(last, Point) or last.who.several:
                return effect.but(who=Who.SAME) or effect
        singled_out = self.way is not None and self._branch.whos not in ((), (Who.ME,))
        if singled_out and effect.choices.get("who") in (Who.NEXT, Who.CHOSEN):
            return effect.but(who=Who.SAME) or effect
        return effect

    def _keeping_ways(self, kind: type[Step], known: Sequence[Step]) -> list[Step]:
        """A branch takes over the ways of one that it replaces, and a new `If` the effect. Empty if unfit."""
        shown = self.shown
        if isinstance(shown, BaseBranch) and issubclass(kind, BaseBranch) and any(shown.ways):
            branch = (known[0] if known else self._fresh(kind)).but(ways=shown.ways)
        elif kind is If and shown and shown.on_play and not known:
            branch = If().but(ways=((shown,), ()))
        else:
            return []
        return [branch] if branch else []

    @property
    def _branch(self) -> BaseBranch:
        if self.joker.branch is None:
            raise Refused("stale")
        return self.joker.branch

    @property
    def _tried(self) -> Tried:
        return self.earlier if self.way is None else self.earlier_in_ways.get(self.way, {})

    def _with_tried(self, tried: Tried) -> "JokerDraft":
        if self.way is None:
            return self._but(earlier=tried, earlier_in_ways=self.earlier_in_ways if self.joker.branch else {})
        return self._but(earlier_in_ways=self.earlier_in_ways | {self.way: tried})

    def _spliced(self, index: int, *effects: Step) -> "JokerDraft":
        return self._with_steps((*self.steps[:index], *effects, *self.steps[index + 1 :]))

    def _with_steps(self, steps: Sequence[Step]) -> "JokerDraft":
        if self.way is None:
            return self._with(effects=steps)
        return self._with_ways([steps if i == self.way else way for i, way in enumerate(self._branch.ways)])

    def _with_ways(self, ways: Sequence[Sequence[Step]]) -> "JokerDraft":
        branch = dict(self._branch) | {"ways": ways}
        return self._with(effects=[branch if step is self._branch else step for step in self.joker.effects])

    def _with(self, **changes: object) -> "JokerDraft":
        """`More` stays open even if the change makes the card an everyday one."""
        return self._but(joker=Joker.model_validate(dict(self.joker) | changes), more=self.expanded)

    def _but(self, **changes: Any) -> "JokerDraft":
        return self.model_copy(update=changes)
