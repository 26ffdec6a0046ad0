"""However many cards can be played at once, the hand offers them all within Discord's limits."""

from dataclasses import replace
from random import Random

import pytest

from bot.engine.cards import ALL_JOKER_CARDS, Colour, in_order
from bot.engine.decks import DECKS
from bot.engine.house_rules import HouseRules
from bot.engine.jokers.effects.dares import LONGEST_RULE, MOST_WRITTEN, WRITTEN
from bot.engine.jokers.effects.lasting_rules import WILD_COLOUR
from bot.engine.lasting import Lasting, Until
from bot.engine.match import Match
from bot.engine.prompts import Turn
from bot.engine.replay import Position
from bot.engine.ruleset import deck_named
from bot.screens.hand import HandExtras, hand
from bot.screens.public import public
from bot.screens.render_context import RenderContext
from bot.tables.player import Vote
from bot.ui.catalogue import ENGLISH, languages
from bot.ui.localizer import localizer_for
from bot.ui.message import walk
from tests.engine.random_jokers import any_joker
from tests.screens.checks import ART, assert_valid, check_screens, table_for, tables
from tests.sizes import sized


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


def crowded(deck, chance):
    """A big table with written rules to call out, someone to catch, and a huge hand on its turn."""
    players, jokers = chance.choice([11, 18, 25, 25]), tuple(any_joker(chance) for _ in ALL_JOKER_CARDS)
    rules = HouseRules(deck=deck, jump_in=True, **({"mercy": 40} if deck == "no_mercy" else {}))
    match = Match.start(players, rules, jokers, str(chance.random()))[0]
    round, hands = match.round, list(match.round.hands)
    pile = [*round.draw, *hands[round.turn - 2][1:]]
    hands[round.turn - 2] = hands[round.turn - 2][:1]
    pile.sort(key=lambda card: chance.random() - 0.7 * (card.colour in (None, round.colour)))
    count = chance.randint(5, 30)
    hands[round.turn] = in_order((*hands[round.turn], *pile[:count]))
    written = tuple(
        Lasting(
            WRITTEN, None, Until.ROUND, text=str(number).ljust(LONGEST_RULE, "*"), amount=2, number=number
        )
        for number in range(MOST_WRITTEN)
    )
    round = replace(round, hands=tuple(hands), draw=tuple(pile[count:]), lasting=written, prompt=Turn())
    return replace(match, round=round)


@pytest.mark.parametrize("deck", DECKS)
def test_at_a_big_table_everything_at_once_fits_uncut(deck):
    for seed in range(sized(12, long=120)):
        chance = Random(f"{deck} {seed}")
        match, words = crowded(deck, chance), localizer_for(chance.choice(languages()))
        for table in (table_for(match), *tables(match, 4)):
            table = table.with_player(table.game.round.order[-1], last_round=Vote.AGREED)
            table = table.with_player(table.game.round.turn, timeouts=chance.choice([0, 2]))
            check_screens(table, words.language)
            ctx = RenderContext(table, words, ART, reactions={1: "laugh"}, in_words=chance.random() < 0.3)
            extras = HandExtras(notes=(words("dms-closed"), words("channel-blocked")))
            readers = {table.game.round.turn, chance.choice(table.game.round.order)}
            for message in (public(ctx), *(hand(replace(ctx, seat=seat), extras) for seat in readers)):
                assert_valid(message)
                assert not message.cut
