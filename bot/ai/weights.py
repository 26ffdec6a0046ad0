"""The weight of each merit, for each kind of table. `tests/fitting/hard_weights.py` writes the file."""

import json
from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache
from pathlib import Path

from bot.ai.card_kinds import traders
from bot.ai.merit import Merit
from bot.engine.house_rules import SINGLE_ROUND
from bot.engine.view import View

FILE = Path(__file__).with_name("weights.json")

Weights = Mapping[Merit, float]


class Setting(StrEnum):
    """The kinds of table that have weights of their own. All but the last have two players."""

    DUEL = auto()
    POINTS = auto()
    """A duel in a match to a target."""
    TRADING = auto()
    """Coloured cards move whole hands."""
    FORCED_TRADING = auto()
    """They do, and a card that fits must be played, as in No Mercy."""
    CROWD = auto()


def setting_of(view: View) -> Setting:
    if len(view.order) > 2:
        return Setting.CROWD
    if traders(view.ruleset):
        return Setting.FORCED_TRADING if view.ruleset.forced_play else Setting.TRADING
    return Setting.DUEL if view.rules.target == SINGLE_ROUND else Setting.POINTS


@cache
def shipped() -> dict[Setting, Weights]:
    columns = json.loads(FILE.read_text(encoding="utf-8"))
    return {setting: {merit: columns[setting][merit] for merit in Merit} for setting in Setting}


def weights_for(view: View) -> Weights:
    return shipped()[setting_of(view)]
