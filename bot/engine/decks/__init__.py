"""One module for each value of `HouseRules.deck`, under the same name, which holds the deck as `DECK`."""

from typing import get_args

from bot.engine.house_rules import HouseRules
from bot.engine.ruleset import Deck, deck_named

DECKS: dict[str, Deck] = {
    name: deck_named(name) for name in get_args(HouseRules.model_fields["deck"].annotation)
}
