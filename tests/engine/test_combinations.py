"""Seeded rounds under every pair of house rules, and under random rules with random Jokers of every block.

`UNO_TEST_ROUNDS=5000` plays that many random rounds in place of the usual few.
"""

import os
from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from random import Random
from typing import get_args

import pytest

from bot.engine.actions import CATCH, LEAVE
from bot.engine.cards import ALL_JOKER_CARDS, in_order
from bot.engine.ending import MOST_MOVES
from bot.engine.events import EventKind
from bot.engine.house_rules import PARTNERS_PLAYERS, HouseRules, clashes
from bot.engine.jokers.branches import BRANCHES
from bot.engine.jokers.effects import EFFECTS
from bot.engine.jokers.joker import Joker
from bot.engine.match import Match
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Prompt
from bot.engine.ruleset import ruleset_of
from tests.engine import invariants
from tests.engine.random_jokers import any_block, any_effect, any_joker
from tests.engine.strategies import (
    Move,
    jokers_in_hand,
    random_match,
    random_play,
    rule_values,
)
from tests.sizes import sized

ROUNDS = int(os.environ.get("UNO_TEST_ROUNDS", sized(80, long=2000)))
OFFICIAL = dict(HouseRules())
QUESTIONS = {kind.__dataclass_fields__["kind"].default for kind in get_args(get_args(Prompt)[0])} - {"over"}


def settings():
    """Each value of each rule that is not the official one. Of a range of numbers, its two ends."""
    for name, (_, *values) in rule_values().items():
        ends = (min(values), max(values)) if type(values[0]) is int else values
        yield from ((name, value) for value in ends)


PAIRS = {
    pair
    for pair in combinations(settings(), 2)
    if pair[0][0] != pair[1][0] and not clashes(OFFICIAL | dict(pair))
}


def play_round(match, chance, moves):
    """Yield each move, checked, to the end of a round that is put `moves` from being called."""
    match = replace(match, round=replace(match.round, moves=MOST_MOVES - moves))
    for move in random_play(match, 4 * moves):  # calling UNO twice is not counted as a move
        check(move, chance)
        yield move
        if move.after.round.over:
            return
    pytest.fail("the round did not end")


def check(move, chance):
    invariants.check_cards(move)
    invariants.check_events(move)
    invariants.check_someone_can_move(move.after)
    if chance.random() < (0.1 if move.before.round.prompt.kind in ("turn", "drawn") else 0.3):
        invariants.check_snapshot(move)
        invariants.check_view(move.before, chance.choice([None, *move.before.round.seated]), chance)


@pytest.mark.parametrize("first", sorted({pair[0][0] for pair in PAIRS}))
def test_every_pair_of_rules(first):
    for pair in sorted((pair for pair in PAIRS if pair[0][0] == first), key=str):
        chance, rules = Random(str(pair)), HouseRules(**dict(pair))
        players = PARTNERS_PLAYERS if rules.partners else chance.randint(2, 4)
        match, _ = Match.start(players, rules, (), str(pair))
        *_, last = play_round(match, chance, 30)
        assert last.after.results or last.after.winners, pair


def test_flip_with_every_pair_of_rules_and_random_jokers():
    """Half the rounds are turned over first, so that short ones reach the dark side too."""
    sides = Counter()
    for place, pair in enumerate(sorted((pair for pair in PAIRS if "deck" not in dict(pair)), key=str)):
        chance, rules = Random(str(pair)), HouseRules(deck="flip", **dict(pair))
        players = PARTNERS_PLAYERS if rules.partners else chance.randint(2, 4)
        jokers = tuple(any_joker(chance) for _ in range(place % 3))
        match = jokers_in_hand(Match.start(players, rules, jokers, str(pair))[0])
        if place % 2 and match.round.prompt.kind == "turn":
            state = MutableRound(match.round)
            state.turn_everything_over()
            state.resume_turn()
            match = replace(match, round=state.freeze())
        sides.update(move.after.round.side for move in play_round(match, chance, sized(12, long=150)))
    assert min(sides.values()) > sum(sides.values()) / 3


def with_knock_out_waiting(match, seat):
    """The seat is exposed and one card short of the limit, so that a catch knocks it out."""
    round = match.round
    short = ruleset_of(round.rules).hand_limit - 1 - len(round.hands[seat])
    if not 0 <= short < len(round.draw):
        return None
    hands = list(round.hands)
    hands[seat] = in_order((*hands[seat], *round.draw[:short]))
    return replace(match, round=replace(round, hands=tuple(hands), draw=round.draw[short:], exposed=seat))


def departures(match):
    """Each player's leaving, and where there is a hand limit, each one's being knocked out."""
    for seat in match.round.seated:
        yield Move(match, seat, LEAVE, *match.apply(seat, LEAVE))
    for seat in match.round.order:
        if doomed := with_knock_out_waiting(match, seat):
            catcher = next(other for other in match.round.order if other != seat)
            move = Move(doomed, catcher, CATCH, *doomed.apply(catcher, CATCH))
            assert seat not in move.after.round.order
            yield move


def test_random_rules_and_jokers_with_anyone_leaving_or_knocked_out_at_any_question():
    saved, blocks, decks = Counter(), set(), set()
    for seed in range(ROUNDS):
        match, chance, asked = random_match(seed), Random(seed), Counter()
        decks.add(match.round.rules.deck)
        try:
            for move in play_round(match, chance, 100):
                round = move.before.round
                if round.top in ALL_JOKER_CARDS and round.plays:
                    joker = match.jokers[round.top.slot]
                    blocks |= {step.effect for step in (*joker.effects, *joker.every_effect)}
                asked[round.prompt.kind] += 1
                if asked[round.prompt.kind] == 1 or (round.casting and chance.random() < 0.1):
                    invariants.check_snapshot(move)
                    saved[round.prompt.kind] += 1
                    for departure in departures(move.before):
                        saved[round.prompt.kind, departure.action] += 1
                        check(departure, chance)
                        for later in random_play(departure.after, 0 if departure.after.round.over else 2):
                            invariants.check_cards(later)
                            invariants.check_someone_can_move(later.after)
        except Exception as error:
            error.add_note(f"in random_match({seed})")
            raise
    assert {*QUESTIONS, *product(QUESTIONS, [LEAVE, CATCH])} <= set(saved)
    assert (blocks, decks) == ({*EFFECTS, *BRANCHES}, set(rule_values()["deck"]))


@pytest.mark.parametrize("deck", rule_values()["deck"])
@pytest.mark.parametrize(
    ("kind", "fixed", "sign"),
    [
        ("pass", {"cards": "numbers", "who": "others"}, EventKind.GAVE),
        ("redeal", {"who": "chosen"}, EventKind.POOLED),
        ("count", {}, EventKind.COUNTED),
        ("when_drawn", {}, EventKind.SPRUNG),
        ("point", {}, EventKind.POINTED),
        ("out", {}, EventKind.PUT_OUT),
        ("draw", {"who": "smallest"}, EventKind.TOOK),
    ],
)
def test_a_block_among_random_ones_on_every_deck(deck, kind, fixed, sign):
    """Half the Jokers are in the hands, and the others near the top of the draw pile."""
    happened = set()
    for seed in range(sized(3, long=100)):
        chance = Random(f"{deck} {kind} {seed}")
        blocks = ((any_block(chance, EFFECTS[kind], **fixed), any_effect(chance)) for _ in range(6))
        jokers = tuple(Joker(name="Joker", effects=effects) for effects in blocks)
        match, _ = Match.start(chance.randint(3, 5), HouseRules(deck=deck), jokers, str(seed))
        draw = sorted(match.round.draw, key=lambda card: card not in ALL_JOKER_CARDS)
        match = jokers_in_hand(replace(match, round=replace(match.round, draw=tuple(draw[3:]))))
        match = replace(match, round=replace(match.round, draw=(*draw[:3], *match.round.draw)))
        happened |= {event.did for move in play_round(match, chance, 30) for event in move.events}
    assert sign in happened


@pytest.mark.parametrize("seed", range(max(6, ROUNDS // 20)))
def test_a_whole_round_of_random_rules_and_jokers_ends(seed):
    match, chance = random_match(f"whole {seed}"), Random(seed)
    for _ in range(MOST_MOVES):
        if not match.round.over:
            match = invariants.eager_move(match, chance)
    assert match.round.over and match.results
