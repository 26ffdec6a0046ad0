"""However many cards can be played at once, the hand offers them all within Discord's limits."""

from dataclasses import replace

import pytest

from bot.engine.cards import ALL_JOKER_CARDS, Colour
from bot.engine.jokers.effects.lasting_rules import WILD_COLOUR
from bot.engine.lasting import Lasting, Until
from bot.engine.replay import Position
from bot.engine.ruleset import deck_named
from bot.screens.hand import HandExtras, hand
from bot.screens.render_context import RenderContext
from bot.ui.catalogue import ENGLISH
from bot.ui.localizer import localizer_for
from bot.ui.message import walk
from tests.screens.checks import ART, check_screens, table_for


def table_with(playable, deck):
    """Red is in force and green is wild."""
    printed = dict.fromkeys(deck_named(deck).cards)
    wilds = [card for card in printed if not card.colour]
    fitting = [c for c in printed if c.colour in (Colour.RED, Colour.GREEN) or c.symbol == "5"]
    cards = [*wilds, *ALL_JOKER_CARDS, *fitting][:playable]
    assert len(cards) == playable
    rules = {"deck": deck, "mercy": 40 if deck == "no_mercy" else 0}
    match = Position(hands=(" ".join(cards), "B1 B2"), discard="R5", draw="Y1", rules=rules).match()
    lasting = (Lasting(WILD_COLOUR, None, next(iter(Until)), turns=2, colour=Colour.GREEN),)
    return table_for(replace(match, round=replace(match.round, lasting=lasting)))


@pytest.mark.parametrize(("deck", "most"), [("classic", 41), ("no_mercy", 39)])
def test_every_playable_card_is_offered_and_menus_come_only_when_buttons_run_out(deck, most):
    for playable in range(8, most + 1):
        table = table_with(playable, deck)
        check_screens(table, ENGLISH)
        message = hand(RenderContext(table, localizer_for(ENGLISH), ART, 0), HandExtras())
        in_menus = sum(len(block.get("options", ())) for block in walk(message.blocks))
        assert in_menus <= max(0, playable - 8) and not (in_menus and playable <= 10), "two fit in a row"
