"""Under random rules and Jokers, moments are true, and no moment or reaction gives a card away."""

from dataclasses import replace
from random import Random

import pytest

from bot.ai.level import Level
from bot.engine.cards import Face
from bot.engine.events import Event, EventKind
from bot.engine.house_rules import HouseRules
from bot.engine.match import Match
from bot.engine.prompts import Turn
from bot.engine.round import Dice
from bot.screens import party
from bot.screens.render_context import RenderContext
from bot.tables.moments import BIG_DRAW, computers_reactions, moment_of
from bot.ui.art.characters import REACTIONS
from bot.ui.catalogue import asked_for, languages
from bot.ui.localizer import localizer_for
from tests.engine.strategies import for_any_match
from tests.screens.checks import ART, tables


def among_computers(table):
    players = (
        replace(p, user_id=None, name=str(n), level=Level.HARD) for n, p in enumerate(table.players, 1)
    )
    return replace(table, players=tuple(players))


def redealt(table, chance):
    """The table with every hand and the pile dealt again, another future, and no record of what is secret."""
    round = table.game.round
    pool = [*round.draw, *(card for hand in round.hands for card in hand)]
    chance.shuffle(pool)
    hands = tuple(tuple(pool.pop() for _ in hand) for hand in round.hands)
    prompt = round.prompt if round.over else Turn()
    round = replace(round, hands=hands, draw=tuple(pool), dice=Dice("another"), prompt=prompt, exposed=None)
    table = replace(table, match=replace(table.game, round=round), history=())
    return table.with_everyone(news=(), shown=())


def shown(table):
    ctx = RenderContext(table, localizer_for("en"), ART)
    return party.moment_line(ctx), party.moment_banner(ctx), computers_reactions(table)


@for_any_match(20)
def test_no_moment_or_reaction_changes_when_the_hidden_cards_do(match):
    chance = Random(0)
    for table in map(among_computers, tables(match, 60)):
        assert shown(table) == shown(redealt(table, chance))


@for_any_match(20)
def test_a_moment_is_true_of_the_round(match):
    for table in tables(match, 60):
        moment, round = moment_of(table), table.game.round
        last = [each for move in table.log[-1:] for each in move if isinstance(each, Event)]
        if any(event.did is EventKind.TOOK and event.count >= BIG_DRAW for event in last):
            assert moment
        match moment and moment.name:
            case "big_draw":
                assert len(round.hands[moment.seat]) >= BIG_DRAW or len(last) > 1
                assert moment.count >= BIG_DRAW
            case "out":
                assert not round.hands[moment.seat]
            case "knockout":
                assert moment.seat not in round.order or round.over
            case "uno":
                assert moment.seat in round.called
            case "joker":
                assert moment.card.face is Face.JOKER and moment.card in round.discard


def test_a_call_that_has_lapsed_is_no_moment():
    """In these deals someone draws a second card, calls, and then keeps it."""
    rules = HouseRules(stacking="same", free_draw_four=True, mercy=20, hand_size=3)
    lapsed = [
        table
        for seed in ("0", "160")
        for table in tables(Match.start(2, rules, (), seed)[0], 60)
        if table.log[-1][0].did is EventKind.CALLED and not table.game.round.called
    ]
    assert lapsed and not any(map(moment_of, lapsed))


def test_computers_react_to_some_moments_and_to_nothing_else():
    match = Match.start(4, HouseRules(seven_zero=True, jump_in=True), (), "party")[0]
    seen = [
        (moment_of(table), computers_reactions(table)) for table in map(among_computers, tables(match, 200))
    ]
    assert not any(felt for moment, felt in seen if not moment)
    assert {bool(felt) for moment, felt in seen if moment} == {True, False}
    assert {reaction for _, felt in seen for reaction in felt.values()} <= set(REACTIONS)


@pytest.mark.parametrize("language", languages())
def test_every_headline_is_short(language):
    words, facts = localizer_for(language), {"name": "A", "target": "B", "card": "C", "count": 9}
    headlines = [name for name in asked_for() if name.startswith("moment-")]
    wordings = {name: "a" if name.endswith("-you") else "abc" for name in headlines}
    said = [words(name, variant=variant, **facts) for name in headlines for variant in wordings[name]]
    assert len(set(said)) == len(said) > 30
    assert [each for each in said if sum(any(map(str.isalpha, word)) for word in each.split()) > 6] == []
