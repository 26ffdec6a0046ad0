"""The draft of house rules, for a lobby or as a server's default."""

from collections.abc import Collection
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from bot.engine.house_rules import HouseRules
from bot.engine.jokers.joker import Joker
from bot.store.setup import NO_ORIGIN, Origin, Place, Setup
from bot.ui.screens.setup import OFFICIAL

Tab = Literal["rules", "jokers", "presets"]
Deed = Literal["preset-saved", "preset-deleted", "default"]
_MOST_DEEDS = 25

SWITCHES: dict[str, str | bool] = {rule: not value for rule, value in OFFICIAL if isinstance(value, bool)} | {
    "scoring": "lowest"
}
"""The rules that are simply on or off, each with the value that turns it on."""


class RulesDraft(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    table_id: int | None
    """The lobby being edited, or `None` for the server's default."""
    opened: Setup
    setup: Setup
    tab: Tab = "rules"
    page: int = 0
    """The page of the Jokers on offer."""
    preset_id: int | None = None
    """The preset last loaded or saved."""
    preset_name: str = ""
    """As typed, while the editor asks whether to replace its namesake."""
    done: tuple[tuple[Deed, str], ...] = ()
    """What was saved or deleted from here, which cancelling does not undo, and its name."""

    def but(self, **changes: Any) -> "RulesDraft":
        return self.model_copy(update=changes)

    def having_done(self, deed: Deed, name: str = "") -> "RulesDraft":
        others = (each for each in self.done if each != (deed, name))
        return self.but(done=(*others, (deed, name))[-_MOST_DEEDS:])

    def with_choice(self, name: str, value: object) -> "RulesDraft":
        if name in HouseRules.model_fields:
            return self.but(setup=self.setup.with_rules(**{name: value}))
        return self.but(setup=Setup.model_validate(dict(self.setup) | {name: value}))

    def with_switches(self, on: Collection[str]) -> "RulesDraft":
        values = {rule: value if rule in on else getattr(OFFICIAL, rule) for rule, value in SWITCHES.items()}
        return self.but(setup=self.setup.with_rules(**values))

    def with_joker(self, slot: int, joker: Joker | None, origin: Origin = NO_ORIGIN) -> "RulesDraft":
        places = self.setup.places
        places[slot : slot + 1] = [Place(joker, origin)] if joker else []
        return self.but(setup=self.setup.with_places(places))

    def applied_to(self, current: Setup) -> Setup:
        """Apply only what the draft changed, so that edits made elsewhere, such as in the lobby, are kept."""
        rules = current.rules.model_copy(update=_changes(self.opened.rules, self.setup.rules))
        deck = current if self.setup.places == self.opened.places else self.setup
        changed = current.model_copy(update=_changes(self.opened, self.setup) | {"rules": rules})
        return changed.with_places(deck.places)


def _changes(before: BaseModel, after: BaseModel) -> dict[str, Any]:
    return {name: value for name, value in after if value != getattr(before, name)}
