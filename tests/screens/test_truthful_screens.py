"""What the playing screens say is so, for any reader, any names and any size of hand."""

from dataclasses import replace

import pytest

from bot.engine.actions import Action
from bot.engine.cards import deck
from bot.engine.events import Event, EventKind
from bot.engine.jokers.effects import Draw, Swap
from bot.engine.jokers.joker import Joker
from bot.engine.replay import Position
from bot.screens.descriptions import describe_effect
from bot.screens.hand import HandExtras, hand
from bot.screens.names import distinct
from bot.screens.public import public
from bot.screens.render_context import RenderContext
from bot.store.results.standings import Page, Standing
from bot.tables import gameplay
from bot.tables.player import Caller, Player
from bot.ui.catalogue import ENGLISH, asked_for, catalogue_of, languages
from bot.ui.localizer import localizer_for
from bot.ui.message import walk
from cogs.standings.leaderboard_screen import Selection, leaderboard
from tests.engine.strategies import for_any_match
from tests.languages.faults import variables
from tests.screens.checks import ART, table_for, tables

EN = localizer_for(ENGLISH)


def text_of(message):
    return "\n".join(block["content"] for block in walk(message.blocks) if "content" in block)


@for_any_match(10)
def test_no_hand_names_its_own_reader(match):
    players = tuple(Player(seat + 1, f"Name{seat}x") for seat in range(len(match.totals)))
    for number, table in enumerate(tables(match, 40)):
        named = tuple(replace(old, name=new.name) for old, new in zip(table.players, players, strict=True))
        words = localizer_for(("en", "tr")[number % 2])
        for seat in table.game.round.order[:3]:
            ctx = RenderContext(replace(table, players=named), words, ART, seat)
            said = text_of(hand(ctx, HandExtras())).splitlines()
            assert not any(players[seat].name in line for line in said), said


def test_whatever_happens_to_a_player_can_be_said_to_them():
    for name in asked_for():
        if name.startswith(("did-", "noted-")) and not name.endswith(("-you", "-you-and")):
            used = variables(catalogue_of(ENGLISH), name)
            assert "name" not in used or EN.has(f"{name}-you"), name
            assert "target" not in used or EN.has(f"{name}-at-you"), name


def test_a_number_never_makes_one_name_into_another():
    assert distinct(["Al", "Al #2", "Al", "AL"]) == ["Al", "Al #2", "Al #3", "AL #4"]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("size", [75, 90, 98])
def test_a_huge_hand_is_shown_with_card_art_in_play_and_in_the_results(language, size):
    cards = [card for card in deck(0) if card.colour and card != "R7" and card != "R5"][:size]
    table = table_for(Position(hands=("R7", " ".join(cards)), discard="R5", draw="W").match())
    over = gameplay.advance(table, 2e9, *table.game.apply(0, Action.parse("play R7")))
    words = localizer_for(language)
    for message in (
        hand(RenderContext(table, words, ART, 1), HandExtras()),
        public(RenderContext(over, words, ART)),
    ):
        said = text_of(message)
        assert "???" not in said
        assert said.count("<:") >= len(cards) or "×2" in said
        assert not message.cut


def test_a_fact_of_any_length_is_kept_whole():
    assert EN("list-and", first="a" * 3000, last="b" * 3000) == f"{'a' * 3000} and {'b' * 3000}"


def test_a_joker_is_described_only_if_it_was_played():
    jokers = (Joker(name="Boom", effects=[Draw(amount=5)]),)
    match = Position(hands=("J1 G2 G3", "B1 B2"), discard="R5", draw="Y1 Y2 Y3 Y4 Y6 Y7").match()
    table = table_for(replace(match, jokers=jokers))
    played = gameplay.advance(table, 2e9, *table.game.apply(0, Action.parse("play J1")))
    assert "It reads: “The next player draws 5 cards.”" in text_of(public(RenderContext(played, EN, ART)))

    top = played.game.round.top
    alone = replace(played.game, round=replace(played.game.round, discard=(top,)))
    dealt = replace(played, match=alone, log=((Event(EventKind.DEALT, 1, card=top),),))
    assert "Turned up at the deal, it is a plain wild card." in text_of(public(RenderContext(dealt, EN, ART)))
    for table in (dealt, replace(dealt, log=())):
        assert "draws 5" not in text_of(public(RenderContext(table, EN, ART)))
    assert "draws 5" in text_of(public(RenderContext(replace(played, match=alone), EN, ART))), (
        "after a reshuffle"
    )


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("who", ["me", "next", "previous", "fewest", "most"])
def test_a_swap_with_oneself_is_no_swap(language, who):
    words = localizer_for(language)
    assert describe_effect(words, Swap(who=who, other=who)) == words("effect-swap-nobody", who=who)
    assert describe_effect(words, Swap(who=who, other="chosen")) != words("effect-swap-nobody", who=who)


@pytest.mark.parametrize("period", ["week", "month"])
def test_a_quiet_period_does_not_deny_earlier_matches(period):
    ada, bo = Caller(1, "Ada"), (1, Standing(2, "Bo"))
    empty = text_of(leaderboard(EN, Page(0, 1, [], None), "rating", Selection(period), ada))
    assert f"No match has counted this {period}." in empty
    without_her = text_of(leaderboard(EN, Page(0, 1, [bo], None), "rating", Selection(period), ada))
    assert f"Ada is not ranked this {period}." in without_her


def test_namesakes_differ_on_the_leaderboard_however_it_is_sorted():
    one, two = Standing(1, "Alex", rating=900), Standing(2, "Alex", rating=1100)
    for order in ([one, two], [two, one]):
        page = Page(0, 1, list(enumerate(order, 1)), None)
        said = text_of(leaderboard(EN, page, "rating", Selection("all"), Caller(3, "Alex")))
        assert "Alex · **900**" in said
        assert "Alex \\#2 · **1100**" in said
        assert "Alex \\#3 is not ranked" in said
