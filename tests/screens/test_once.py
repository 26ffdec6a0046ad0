"""What a table's screens have in common is drawn once, and is never stale or anyone's secret."""

from dataclasses import replace

import pytest

from bot.engine.house_rules import HouseRules
from bot.engine.match import Match
from bot.screens.hand import HandExtras, hand
from bot.screens.once import Onlookers, shared
from bot.screens.public import public
from bot.screens.render_context import RenderContext
from bot.tables.lost_time import shifted
from bot.ui.emojis import Emojis
from bot.ui.localizer import localizer_for
from tests.engine.strategies import for_any_match
from tests.screens.checks import ART, table_for, tables

EN = localizer_for("en")
TABLE = table_for(Match.start(4, HouseRules(), (), "once")[0])


def test_a_shared_part_sees_no_hand_whoever_asks_for_it():
    part = shared(lambda ctx: (ctx.seat, ctx.view.hand, ctx.view.actions))
    assert part(RenderContext(TABLE, EN, ART, 0)) == (None, (), ())
    assert part(RenderContext(TABLE, EN, ART).seen_from(0)) == (None, (), ())


@for_any_match(5)
def test_no_screen_depends_on_those_that_were_drawn_before_it(match):
    for table in tables(match, 20):
        onlooker = RenderContext(table, EN, ART, reactions={})
        for seat in table.game.round.order[:4]:
            alone = hand(RenderContext(table, EN, ART, seat, reactions={}), HandExtras())
            assert hand(onlooker.seen_from(seat), HandExtras()).blocks == alone.blocks
        assert public(onlooker).blocks == public(RenderContext(table, EN, ART, reactions={})).blocks


def test_one_state_is_shared_even_after_the_clock_has_jumped():
    kept = Onlookers()
    first = kept.like(RenderContext(shifted(TABLE, 60), EN, ART))
    kept.like(replace(first, words=localizer_for("de")))
    assert kept.like(RenderContext(shifted(TABLE, 60), EN, ART)) is first


@pytest.mark.parametrize(
    "change",
    [
        {"table": TABLE.with_player(0, name="Renamed")},
        {"table": shifted(TABLE, 1)},
        {"words": localizer_for("de")},
        {"in_words": True},
        {"reactions": {0: "laugh"}},
        {"authors": {"J1": 7}},
    ],
    ids=lambda change: next(iter(change)),
)
def test_nothing_is_shared_with_a_screen_that_would_look_different(change):
    kept = Onlookers()
    other = replace(kept.like(RenderContext(TABLE, EN, ART)), **change)
    assert kept.like(other) is other


def test_pictures_show_as_soon_as_they_are_uploaded():
    kept, emojis = Onlookers(), Emojis()
    public(kept.like(RenderContext(TABLE, EN, emojis)))
    emojis.uploaded = ART.uploaded
    assert (
        public(kept.like(RenderContext(TABLE, EN, emojis))).blocks
        == public(RenderContext(TABLE, EN, ART)).blocks
    )
