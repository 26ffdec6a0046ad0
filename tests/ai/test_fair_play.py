"""Under random rules and Jokers of every block, computers move legally and see no more than their seat."""

from dataclasses import replace
from itertools import chain, islice
from random import Random

import pytest

from bot.ai import sparring
from bot.ai.counting import CardCount, with_hands_given_up
from bot.ai.hints import hint
from bot.ai.level import Level
from bot.ai.lookahead import imagine
from bot.ai.player import decide
from bot.engine.actions import Action, Verb
from bot.engine.cards import in_order, parse_cards
from bot.engine.events import seen_by
from bot.engine.prompts import Penalty, Picks
from bot.engine.round import Dice
from bot.engine.view import View
from tests.engine.invariants import with_backs_in_sight
from tests.engine.scene import Scene
from tests.engine.strategies import random_match


def reshuffled(match, seat, chance):
    """The match with every card that the seat cannot see dealt again, and another future."""
    round = match.round
    seen = {seat, *dict(View.of(match, seat).open_hands)}
    if isinstance(round.prompt, Picks):
        seen |= {pick.owner for pick in round.prompt.picks if pick.seat == seat}
    hidden = [other for other in round.order if other not in seen]
    pool = [*round.draw, *chain(*(round.hands[other] for other in hidden))]
    chance.shuffle(pool)
    hands = list(round.hands)
    for other in hidden:
        hands[other], pool = in_order(pool[: len(hands[other])]), pool[len(hands[other]) :]
    prompt = round.prompt
    if isinstance(prompt, Penalty) and prompt.evidence:
        prompt = replace(prompt, evidence=hands[prompt.source])
    round = replace(round, hands=tuple(hands), draw=tuple(pool), prompt=prompt, dice=Dice("another"))
    return with_backs_in_sight(replace(match, round=round), match, seat)


@pytest.mark.parametrize("seed", range(8))
def test_reshuffling_the_hidden_cards_changes_no_decision_and_no_hint(seed):
    start, chance, history, changed = random_match(seed), Random(seed), (), 0
    levels = [Level.EASY] * len(start.totals)
    for match, events in islice(sparring.moves(start, (), levels, chance), 12):
        history += events
        for seat in match.round.awaited[:1]:
            other, seen = reshuffled(match, seat, chance), seen_by(history, seat)
            changed += other.round.hands != match.round.hands
            views, level = [View.of(each, seat) for each in (match, other)], chance.choice(list(Level))
            one, again = (decide(level, view, seen, Random(1)) for view in views)
            assert one == again and one in views[0].actions and one.verb is not Verb.CALL_OUT
            if level is Level.HARD:
                assert hint(views[0], seen) == hint(views[1], seen)
    assert changed or View.of(match, None).open_hands


@pytest.mark.parametrize("seed", range(6))
def test_a_made_up_round_looks_the_same_from_the_seat(seed):
    start, chance = random_match(seed), Random(seed)
    for match, _ in islice(sparring.moves(start, (), [Level.EASY] * len(start.totals), chance), 40):
        for seat in match.round.awaited[:1]:
            view = View.of(match, seat)
            imagined = View.of(imagine(view, CardCount(view, ()), chance), seat)
            assert replace(imagined, awaited=view.awaited) == view


def test_a_hand_that_is_swapped_away_is_remembered_by_its_owner_alone():
    scene = Scene("R7 G1 W", "B1 B2 B3", "Y1 Y2", rules={"seven_zero": True}).play("0 play R7")
    match, events = scene.match.apply(0, Action.parse("swap 1"))
    events = with_hands_given_up(scene.round, events)
    known = [CardCount(View.of(match, seat), seen_by(events, seat)).known(1) for seat in (0, 2)]
    assert known == [list(parse_cards("G1 W")), []]
