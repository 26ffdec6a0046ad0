"""How many of each card each deck holds, and what each is worth."""

from collections import Counter
from itertools import chain

import pytest

from bot.engine.cards import turned
from bot.engine.house_rules import HouseRules
from bot.engine.jokers.gallery import BLANK
from bot.engine.match import Match
from bot.engine.ruleset import deck_named


def in_each_colour(symbols, count):
    return {colour + symbol: count for colour in "RYGB" for symbol in symbols}


COUNTS = {
    "classic": in_each_colour("0", 1) | in_each_colour("123456789SRD", 2) | {"W": 4, "W4": 4, "WS": 1},
    "no_mercy": in_each_colour("0123456789FE", 2)
    | in_each_colour("SRDA", 3)
    | {"WR": 8, "W6": 4, "W10": 4, "WC": 8},
}


@pytest.mark.parametrize("jokers", [0, 3, 10])
@pytest.mark.parametrize("deck", COUNTS)
def test_a_round_is_dealt_from_so_many_of_each_card(deck, jokers):
    round = Match.start(4, HouseRules(deck=deck), (BLANK,) * jokers, "count")[0].round
    dealt = Counter(chain(round.draw, round.discard, *round.hands))
    assert dealt == COUNTS[deck] | {f"J{number + 1}": 1 for number in range(jokers)}


@pytest.mark.parametrize("deck", COUNTS)
def test_what_each_card_is_worth(deck):
    for card in deck_named(deck).with_jokers(10):
        coloured = int(card[1]) if card[1:].isdigit() else 20
        assert card.points == (40 if card == "WS" or card[0] == "J" else 50 if card[0] == "W" else coloured)


def test_how_many_of_each_face_the_flip_deck_has():
    cards = deck_named("flip").cards
    assert Counter(cards) == in_each_colour("123456789ISRX", 2) | {"W": 4, "W2": 4}
    dark = {colour + symbol: 2 for colour in "POTV" for symbol in "123456789QREX"}
    assert Counter(turned(cards)) == dark | {"W": 4, "WD": 4}
