"""Named sets of rules. Each has the messages `style-<name>` and `style-<name>-means`."""

from bot.engine.house_rules import HouseRules
from bot.store.setup import Setup
from bot.store.setups.rule_changes import Chosen, with_changes

STYLES: dict[str, HouseRules] = {
    "official": HouseRules(),
    "family": HouseRules(stacking="same", free_draw_four=True, open_on_number=True),
    "party": HouseRules(stacking="upward", seven_zero=True, jump_in=True),
    "chaos": HouseRules(
        stacking="mixed",
        reverse_returns=True,
        skip_passes=True,
        seven_zero=True,
        jump_in=True,
        runs=True,
        draw_until_playable=True,
    ),
    "no_mercy": HouseRules(deck="no_mercy"),
}
_OFFICIAL = Setup()


def with_style(setup: Setup, name: str, usual: Setup = _OFFICIAL, chosen: Chosen = ()) -> Setup:
    """The setup with the style's rules for its own. Its length and Jokers are as `with_changes` says."""
    return with_changes(setup, _without_length(STYLES[name]), usual, chosen)


def style_of(rules: HouseRules) -> str | None:
    """The style that these rules are, at any length of match."""
    chosen = _without_length(rules)
    return next((name for name, style in STYLES.items() if _without_length(style) == chosen), None)


def _without_length(rules: HouseRules) -> dict[str, object]:
    return {key: value for key, value in rules if key != "target"}
