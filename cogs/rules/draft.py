"""The draft of house rules, for a lobby or as a server's default."""

from collections.abc import Collection, Mapping
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from bot.screens.setup import OFFICIAL
from bot.store.setup import Place, Setup
from bot.store.setups.styles import Chosen, choices_in, reconciled, with_changes, with_style
from cogs.rules.menus import ONE_OF

Tab = Literal["rules", "jokers", "presets"]
Deed = Literal["preset-saved", "preset-deleted", "default"]
_MOST_DEEDS = 25

SWITCHES: dict[str, str | bool] = {
    **dict.fromkeys(("seven_zero", "jump_in", "draw_until_playable", "forced_play", "no_bluff"), True),
    "uno_call": False,
    "partners": True,
    "scoring": "lowest",
}
"""The switches of an old menu whose id names no section, each with the value that turns it on."""


class RulesDraft(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    table_id: int | None
    """The lobby being edited, or `None` for the server's default."""
    opened: Setup
    setup: Setup
    chosen: Chosen = ()
    tab: Tab = "rules"
    page: int = 0
    """The page of the Jokers on offer."""
    preset_id: int | None = None
    """The preset last loaded or saved."""
    preset_name: str = ""
    """The name that was typed, kept while the editor asks whether to replace the preset of that name."""
    done: tuple[tuple[Deed, str], ...] = ()
    """What was already saved or deleted from this editor, with its name. Cancel cannot undo it."""

    def but(self, **changes: Any) -> "RulesDraft":
        return self.model_copy(update=changes)

    def having_done(self, deed: Deed, name: str = "") -> "RulesDraft":
        """Note a save or a deletion in `done`."""
        others = (each for each in self.done if each != (deed, name))
        return self.but(done=(*others, (deed, name))[-_MOST_DEEDS:])

    def with_rules(self, changes: Mapping[str, object], usual: Setup) -> "RulesDraft":
        chosen = choices_in(self.setup, usual, (*self.chosen, *changes))
        return self.but(setup=with_changes(self.setup, changes, usual, chosen), chosen=chosen)

    def with_style(self, name: str, usual: Setup) -> "RulesDraft":
        chosen = choices_in(self.setup, usual, self.chosen)
        return self.but(setup=with_style(self.setup, name, usual, chosen), chosen=chosen)

    def loading(self, setup: Setup, preset_id: int | None = None) -> "RulesDraft":
        return self.but(setup=setup, chosen=choices_in(setup), preset_id=preset_id)

    def with_choice(self, name: str, value: object) -> "RulesDraft":
        """Set something that is not a house rule, such as a timer."""
        return self.but(setup=Setup.model_validate(dict(self.setup) | {name: value}))

    def switched(self, on: Collection[str], offered: Mapping[str, object]) -> dict[str, object]:
        """The rule changes that a menu asks for: the switches in `on` go on, and its others go off."""
        changes: dict[str, object] = {}
        for rule, value in offered.items():
            if (rule in on) != (getattr(self.setup.rules, rule) == value):
                changes |= _other_choices_off(rule) if rule in on else {}
                changes[rule] = value if rule in on else getattr(OFFICIAL, rule)
        return changes

    @property
    def changed_rules(self) -> dict[str, object]:
        """The rules that the draft changed, with the others that share a menu with them."""
        changed = _changes(self.opened.rules, self.setup.rules)
        keys = (key for rule in changed for key in (*_other_choices_off(rule), rule))
        return {key: getattr(self.setup.rules, key) for key in keys}

    def with_joker(self, slot: int, place: Place | None) -> "RulesDraft":
        places = self.setup.places
        places[slot : slot + 1] = [place] if place else []
        return self.but(setup=self.setup.with_places(places))

    def applied_to(self, current: Setup, usual: Setup) -> Setup:
        """Apply only what the draft changed, so that edits made elsewhere, such as in the lobby, are kept."""
        if "deck" not in self.changed_rules:  # or else the draft holds the deck's length and Jokers already
            current = with_changes(current, self.changed_rules, usual, self.chosen)
        rules = reconciled(current.rules, self.changed_rules)
        deck = current if self.setup.places == self.opened.places else self.setup
        changed = current.model_copy(update=_changes(self.opened, self.setup) | {"rules": rules})
        return changed.with_places(deck.places)

    def yielding_to(self, current: Setup, usual: Setup) -> Setup:
        """Like `applied_to`, but where both have changed one thing, the edit made elsewhere stands."""
        theirs = self.but(setup=current, chosen=("target", "jokers"))
        return theirs.applied_to(self.applied_to(current, usual), usual)


def _other_choices_off(rule: str) -> dict[str, object]:
    return {key: False for keys in ONE_OF.values() if rule in keys for key in keys if key != rule}


def _changes(before: BaseModel, after: BaseModel) -> dict[str, Any]:
    return {name: value for name, value in after if value != getattr(before, name)}
