"""The merits that `hard` looks for in a move, and the weight of each at each kind of table.

`tests/fitting/hard_weights.py` fits the weights and writes their file.
"""

import json
from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache
from pathlib import Path

from bot.ai.card_kinds import traders
from bot.engine.house_rules import SINGLE_ROUND
from bot.engine.view import View


class Merit(StrEnum):
    # Spending a card
    WILD = auto()
    WILD_UNDER_THREAT = auto()
    WILDS_TO_SPARE = auto()
    WILD_FROM_SHORT_HAND = auto()
    SKIP_OR_REVERSE = auto()
    DRAW_CARD = auto()
    CARDS_DEALT_OUT = auto()
    LAST_DRAW_CARD = auto()
    MAY_BE_ANSWERED = auto()
    HITS_NEXT = auto()
    PUSHES_TO_LIMIT = auto()
    TURNS_FROM_THREAT = auto()
    PLAYS_AGAIN = auto()
    RUNS_OUT = auto()
    SHEDS = auto()
    SHEDS_SHARE = auto()
    CLEARS_THE_FINISH = auto()
    JOKER_GAIN = auto()
    BACKFIRES = auto()
    # Trading the hand
    TRADE = auto()
    TRADES = auto()
    TRADE_UNDER_THREAT = auto()
    WILDS_TRADED_AWAY = auto()
    WILDS_TRADED_FOR = auto()
    TRADED_BACK = auto()
    TRADES_FOR_A_TRADER = auto()
    TRADES_A_STUCK_HAND = auto()
    # Drawing or passing instead
    HOLDS_BACK = auto()
    HOLDS_BACK_NEAR_THE_END = auto()
    HOLDS_BACK_UNDER_THREAT = auto()
    HOLDS_BACK_A_DRAWN_CARD = auto()
    # The hand that is left
    HAS_COLOUR = auto()
    HAS_COLOUR_NEAR_THE_END = auto()
    SHARE_OF_COLOUR = auto()
    COLOURS = auto()
    BRIDGES = auto()
    ONLY_WILDS_LEFT = auto()
    TRADER_READY = auto()
    # What the count says
    NEXT_IS_STUCK = auto()
    NEXT_MUST_DRAW = auto()
    NEXT_HAS_COLOUR = auto()
    NEXT_CAN_TRADE = auto()
    OTHERS_LACK_COLOUR = auto()
    COLOUR_UNSEEN = auto()
    COLOUR_COMES_SOON = auto()
    # Where points count
    POINTS_SHED = auto()
    POINTS_SHED_UNDER_THREAT = auto()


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
    """Coloured cards move whole hands, and a card that fits must be played, as in No Mercy."""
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
