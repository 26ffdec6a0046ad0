"""The draft of a Joker. It is a valid Joker at every step, so that it can always be described."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.engine.jokers.effects import EFFECTS, Effect
from bot.engine.jokers.fields import written_fields
from bot.engine.jokers.joker import MOST_EFFECTS, Joker, Step
from bot.engine.refusal import Refused
from bot.store.names import spelt_emoji
from bot.ui.localizer import Localizer

UNNAMED = "@gallery-unnamed"
UNWRITTEN = "@gallery-unwritten"


def as_typed(words: Localizer, text: str) -> str:
    """What the form shows for a name or a dare."""
    return "" if text in (UNNAMED, UNWRITTEN) else words.written(text)


class JokerDraft(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    joker: Joker = Joker(name=UNNAMED)
    joker_id: int | None = None
    """The saved Joker that it is to replace."""
    at: int = 0
    """The effect whose menus are shown. One past the last is a new one."""
    earlier: dict[int, tuple[Annotated[Effect, Field(discriminator="effect")], ...]] = {}
    """By an effect's index, the other kinds tried there, so that going back to one loses nothing."""

    @property
    def texts(self) -> dict[str, str]:
        """The typed texts by their names in the form: `name`, `emoji`, and `0-text` for a first dare."""
        return {"name": self.joker.name, "emoji": self.joker.emoji} | {
            f"{index}-{field}": getattr(effect, field)
            for index, effect in enumerate(self.joker.effects)
            for field in written_fields(type(effect))
        }

    @property
    def finished(self) -> bool:
        return not {UNNAMED, UNWRITTEN} & set(self.texts.values())

    @property
    def view(self) -> str:
        """Identifies the effects and the one shown. A tap from another view is stale, or a double tap."""
        return "-".join((str(self.at), *(effect.effect for effect in self.joker.effects)))

    def effect(self, index: int) -> Step:
        if index not in range(len(self.joker.effects)):
            raise Refused("stale")
        return self.joker.effects[index]

    def looking_at(self, index: int) -> "JokerDraft":
        last = min(len(self.joker.effects), MOST_EFFECTS - 1)
        return self.model_copy(update={"at": max(0, min(index, last))})

    def like(self, ready_made: Joker) -> "JokerDraft":
        """Start from a ready-made Joker, keeping any name that the author has given."""
        joker = ready_made if self.joker.name == UNNAMED else self._with(effects=ready_made.effects).joker
        return self.model_copy(update={"joker": joker, "at": 0, "earlier": {}})

    def with_kind(self, name: str) -> "JokerDraft":
        kind = EFFECTS[name]
        if self.at < len(self.joker.effects) and isinstance(self.effect(self.at), kind):
            return self
        tried = (*self.earlier.get(self.at, ()), *self.joker.effects[self.at : self.at + 1])
        fresh = kind.model_validate(dict.fromkeys(written_fields(kind), UNWRITTEN))
        effect = next((each for each in tried if isinstance(each, kind)), fresh)
        earlier = self.earlier | {self.at: tuple(each for each in tried if each is not effect)}
        return self._spliced(self.at, effect).model_copy(update={"earlier": earlier})

    def with_field(self, index: int, field: str, value: str | int) -> "JokerDraft":
        effect = self.effect(index)
        return self._spliced(index, effect.model_validate(dict(effect) | {field: value}))

    def without_effect(self) -> "JokerDraft":
        earlier = {i - (i > self.at): tried for i, tried in self.earlier.items() if i != self.at}
        return self._spliced(self.at).looking_at(self.at - 1).model_copy(update={"earlier": earlier})

    def moved_up(self) -> "JokerDraft":
        effects, at = list(self.joker.effects), self.at
        effects[at - 1 : at + 1] = self.effect(at), self.effect(at - 1)
        earlier = {{at: at - 1, at - 1: at}.get(i, i): tried for i, tried in self.earlier.items()}
        return self._with(effects=effects).looking_at(at - 1).model_copy(update={"earlier": earlier})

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
        index, _, field = name.rpartition("-")
        if index:
            return self.with_field(int(index), field, text)
        return self._with(**{name: spelt_emoji(text) if name == "emoji" else text})

    def _spliced(self, index: int, *effects: Step) -> "JokerDraft":
        return self._with(effects=(*self.joker.effects[:index], *effects, *self.joker.effects[index + 1 :]))

    def _with(self, **changes: object) -> "JokerDraft":
        return self.model_copy(update={"joker": Joker.model_validate(dict(self.joker) | changes)})
