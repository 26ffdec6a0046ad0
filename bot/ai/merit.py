"""The things that `hard` weighs in a move."""

from enum import StrEnum, auto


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


OF_POINTS = (Merit.POINTS_SHED, Merit.POINTS_SHED_UNDER_THREAT)
