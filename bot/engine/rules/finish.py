"""Nobody may go out on a wild card (`no_wild`), or on anything but a number (`number`)."""

from bot.engine.cards import Card, Cards, Colour, Face
from bot.engine.ruleset import Ruleset


def amend(ruleset: Ruleset, finish: str) -> Ruleset:
    def bars(ruleset: Ruleset, card: Card, hand: Cards, colour: Colour | None) -> bool:
        unfit = card.colour is None if finish == "no_wild" else card.face is not Face.NUMBER
        return unfit and ruleset.left_after(card, hand) == 0

    return ruleset.barring(bars)
