"""Every screen of random matches: within Discord's limits, complete, and giving nothing away."""

from dataclasses import replace
from itertools import cycle
from random import Random

import pytest

from bot.engine.cards import in_order
from bot.engine.house_rules import HouseRules
from bot.engine.jokers.effects.dares import LONGEST_DARE, Dare
from bot.engine.jokers.effects.hands import Reveal, Swap
from bot.engine.jokers.joker import LONGEST_NAME, Joker
from bot.engine.match import Match
from bot.engine.prompts import Turn
from bot.screens.hand import HandExtras, hand
from bot.screens.public import public
from bot.screens.render_context import RenderContext
from bot.tables.table import Phase
from bot.ui.catalogue import languages
from bot.ui.localizer import localizer_for
from tests.engine.invariants import with_backs_in_sight
from tests.engine.strategies import for_any_match, jokers_in_hand
from tests.screens.checks import ART, assert_valid, check_screens, table_for, tables
from tests.sizes import LONG

LONGEST = Joker(
    name="*" * LONGEST_NAME,
    emoji="👩‍🚀",
    effects=[Dare(who="everyone", text="🦁" * LONGEST_DARE, forfeit=20)] * 3,
)
BUSIEST = Joker(
    name="_" * LONGEST_NAME,
    effects=[
        Swap(who="everyone", other="everyone"),
        Reveal(who="everyone", to="table"),
        Reveal(who="others"),
    ],
)


@for_any_match(25)
def test_every_screen_is_valid_and_a_hand_offers_exactly_the_legal_moves(match):
    for number, table in enumerate(tables(match, 60)):
        check_screens(table, languages()[number % len(languages())])


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("joker", [LONGEST, BUSIEST], ids=["longest", "busiest"])
def test_ten_players_and_three_of_the_largest_jokers_fit(language, joker):
    jokers = tuple(joker.model_copy(update={"name": joker.name[1:] + letter}) for letter in "abc")
    rules = HouseRules(stacking="mixed", seven_zero=True, jump_in=True, forced_play=True, hand_size=10)
    match = jokers_in_hand(Match.start(10, rules, jokers, "large")[0])
    lobby = replace(table_for(match).with_everyone(approved=False), phase=Phase.LOBBY, match=None)
    lobby = replace(lobby, setup=lobby.setup.with_rules(no_bluff=True, uno_call=False, scoring="lowest"))
    drawn = public(RenderContext(lobby, localizer_for(language), ART))
    assert_valid(drawn)
    assert not drawn.cut, "people approve only what they are shown"
    played = set()
    for table, whose_turn in zip(tables(match, 150), cycle(languages())):
        played.add(table.game.round.top)
        if LONG or whose_turn == language:
            check_screens(table, language)
    assert played & {"J1", "J2", "J3"}


@for_any_match(10)
def test_no_screen_changes_when_the_cards_hidden_from_its_reader_do(match):
    words, chance = localizer_for("en"), Random(0)
    for table in tables(match, 40):
        round = table.game.round
        if not isinstance(round.prompt, Turn):
            continue
        face_up = {rule.holder for rule in round.lasting if rule.kind == "face_up"}
        for reader in (None, round.order[0]):
            known = round.order if None in face_up else {reader, *face_up}
            hidden = [
                *round.draw,
                *(c for seat, cards in enumerate(round.hands) if seat not in known for c in cards),
            ]
            chance.shuffle(hidden)
            hands = tuple(
                cards if seat in known else in_order(hidden.pop() for _ in cards)
                for seat, cards in enumerate(round.hands)
            )
            rearranged = replace(table.game, round=replace(round, hands=hands, draw=tuple(hidden)))
            other = replace(table, match=with_backs_in_sight(rearranged, table.game, reader))
            one, two = (RenderContext(each, words, ART, reader) for each in (table, other))
            draw = public if reader is None else lambda scene: hand(scene, HandExtras())
            assert draw(one).blocks == draw(two).blocks
