"""At a table of five, a hand has at most 35 words and the table 45, through whole rounds in every style."""

import re
from dataclasses import replace

import pytest

from bot.engine.match import Match
from bot.screens import news, party
from bot.screens.hand import HandExtras, hand
from bot.screens.public import public
from bot.screens.render_context import RenderContext
from bot.store.setup import Setup
from bot.store.setups.styles import STYLES, with_style
from bot.tables.player import Player
from bot.tables.scorecard import Score, Scorecard
from bot.ui.localizer import localizer_for
from bot.ui.message import walk
from tests.screens.checks import ART, tables
from tests.sizes import sized

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed")
NIGHT = Scorecard(2, 3, 10, tuple(Score(seat, 7, seat + 1) for seat in range(5)))


def read(message):
    """What a person reads: not the numbers, the pictures or the buttons."""
    text = "\n".join(block.get("content", "") for block in walk(message.blocks))
    text = re.sub(r"<a?:\w+:\d+>", " ", re.sub(r"<t:\d+:R>", "in 1 minute", re.sub(r"<#\d+>", "uno", text)))
    return [word for word in text.split() if any(map(str.isalpha, word))]


def positions(style, seed):
    setup = with_style(Setup(), style)
    for table in tables(Match.start(5, setup.rules, setup.jokers, f"{style} {seed}")[0], 120):
        if not table.game.round.over:
            players = tuple(
                replace(Player(old.user_id, name), news=old.news, shown=old.shown, presence=old.presence)
                for old, name in zip(table.players, NAMES, strict=True)
            )
            yield replace(table, players=players, place="Game Night", scorecard=NIGHT if seed % 2 else None)


@pytest.mark.parametrize("style", STYLES)
def test_every_hand_and_table_is_within_its_budget(style):
    words, over = localizer_for("en"), []
    for seed in range(sized(2, long=20)):
        for table in positions(style, seed):
            ctx = RenderContext(table, words, ART, reactions={1: "laugh"})
            screens = [(45, public(ctx))]
            screens += [(35, hand(replace(ctx, seat=seat), HandExtras())) for seat in table.game.round.order]
            over += [" ".join(read(screen)) for most, screen in screens if len(read(screen)) > most]
    assert not over, "\n".join([str(len(over)), *over[:: len(over) // 5 + 1]])


@pytest.mark.parametrize(("style", "seed"), [("official", 12), ("flip", 4)])
def test_a_hand_never_leaves_out_a_moment(style, seed):
    """In these deals a moment falls on a hand that a challenge has filled already."""
    words, moments = localizer_for("en"), 0
    for table in positions(style, seed):
        for seat in table.game.round.order:
            ctx = RenderContext(table, words, ART, seat=seat)
            if moment := party.moment_line(ctx):
                moments += 1
                blocks = walk(hand(ctx, HandExtras()).blocks)
                assert any(moment in block.get("content", "") for block in blocks)
    assert moments


def test_a_hand_never_leaves_out_the_last_move_to_tell_older_news():
    words, overtaken = localizer_for("en"), 0
    for table in positions("chaos", 0):
        for seat in table.game.round.order:
            ctx = RenderContext(table, words, ART, seat=seat)
            text = "\n".join(block.get("content", "") for block in walk(hand(ctx, HandExtras()).blocks))
            last = "".join(news.around(ctx, 2)[1][-1:])
            if last and "❗ **" in text and len(last.split()) <= 5:
                overtaken += 1
                assert last in text
    assert overtaken > 10


def test_backs_that_a_hand_has_no_words_for_are_one_tap_away():
    words, seen = localizer_for("en"), set()
    for table in positions("flip", 0):
        for seat in table.game.round.order:
            screen = hand(RenderContext(table, words, ART, seat=seat), HandExtras())
            shown = "backs" in read(screen)
            offered = any(block.get("label") == words("label-backs") for block in walk(screen.blocks))
            assert shown != offered
            seen.add(shown)
    assert seen == {True, False}
