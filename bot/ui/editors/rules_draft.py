"""House rules that are being chosen, for a lobby or as a server's default."""

from collections.abc import Collection
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from bot.engine.house_rules import HouseRules
from bot.engine.jokers.joker import Joker
from bot.store.setup import Setup
from bot.ui.screens.setup import OFFICIAL

Tab = Literal["rules", "jokers", "presets"]

SWITCHES: dict[str, str | bool] = {rule: not value for rule, value in OFFICIAL if isinstance(value, bool)} | {
    "scoring": "lowest"
}
"""The rules that are simply on or off, each with the value that turns it on."""


class RulesDraft(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    table_id: int | None
    """`None` for the server's default."""
    opened: Setup
    setup: Setup
    tab: Tab = "rules"
    page: int = 0
    """Of the Jokers on offer."""
    preset_id: int | None = None
    """The one last loaded or saved."""

    def but(self, **changes: Any) -> "RulesDraft":
        return self.model_copy(update=changes)

    def with_choice(self, name: str, value: object) -> "RulesDraft":
        if name in HouseRules.model_fields:
            return self.but(setup=self.setup.with_rules(**{name: value}))
        return self.but(setup=Setup.model_validate(dict(self.setup) | {name: value}))

    def with_switches(self, on: Collection[str]) -> "RulesDraft":
        values = {rule: value if rule in on else getattr(OFFICIAL, rule) for rule, value in SWITCHES.items()}
        return self.but(setup=self.setup.with_rules(**values))

    def with_joker(self, slot: int, joker: Joker | None) -> "RulesDraft":
        jokers = self.setup.jokers
        return self.with_choice("jokers", (*jokers[:slot], *filter(None, [joker]), *jokers[slot + 1 :]))

    def applied_to(self, current: Setup) -> Setup:
        """What was left alone here keeps any change made elsewhere, such as in the lobby's length menu."""
        rules = current.rules.model_copy(update=_changes(self.opened.rules, self.setup.rules))
        return current.model_copy(update=_changes(self.opened, self.setup) | {"rules": rules})


def _changes(before: BaseModel, after: BaseModel) -> dict[str, Any]:
    return {name: value for name, value in after if value != getattr(before, name)}
